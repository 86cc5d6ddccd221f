// Variants of the one shader source, each compiled when a batch first needs it.
#ifndef KOMA_RENDER_GL_PROGRAM_H
#define KOMA_RENDER_GL_PROGRAM_H

#include "render/gl/api.h"

#define VARIANT_OPTIONS(X) \
    X(POINTS)              \
    X(MIPMAPS)             \
    X(MASKED)              \
    X(TO_MASK)             \
    X(CUTS)                \
    X(MIXES)

#define OPTION_INDEX(name) OPTION_INDEX_##name,
enum { VARIANT_OPTIONS(OPTION_INDEX) };
#define OPTION_BIT(name) WITH_##name = 1 << OPTION_INDEX_##name,
enum { VARIANT_OPTIONS(OPTION_BIT) };

typedef struct Variant {
    uint32_t features, options;
    uint32_t mesh; // 0 for records; otherwise it is of the source for scenes, and see scene.h
} Variant;

typedef struct ProgramInput {
    char name[UNIFORM_NAME_SIZE];
    GLint location, length;
    GLenum type;
} ProgramInput;

typedef struct Program {
    Variant variant;
    GLuint id; // 0 if it did not compile
    GLint batch_location;
    BUFFER(ProgramInput) inputs; // the user's uniforms
} Program;

// `shader` may be NULL. The result lasts until the next call.
const Program *km__gl_program(Variant variant, Shader *shader);
int km__gl_program_count(Shader *shader);
// Whether a program was built since this was last asked.
bool km__gl_built_programs(void);
const char *km__gl_check_shader(Shader *shader, const char *name);
void km__gl_release_shader(Shader *shader);
void km__gl_release_programs(void);

#endif

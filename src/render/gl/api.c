#include "render/gl/api.h"

#include <string.h>

GlApi km__gl;

static bool has_extension(const char *name) {
    GLint count = 0;
    gl.GetIntegerv(GL_NUM_EXTENSIONS, &count);
    for (GLuint i = 0; i < (GLuint)count; i++)
        if (strcmp((const char *)gl.GetStringi(GL_EXTENSIONS, i), name) == 0) return true;
    return false;
}

bool km__gl_ran_out(void) {
    constexpr int KINDS_OF_ERROR = 8;
    bool ran_out = false;
    GLenum error = GL_NO_ERROR;
    for (int i = 0; i < KINDS_OF_ERROR && (error = gl.GetError()); i++)
        ran_out |= error == GL_OUT_OF_MEMORY;
    return ran_out;
}

const char *km__gl_load(GlFunction (*find)(const char *name), bool es) {
    const char *missing = nullptr;
#define LOAD(Result, name, ...)                                    \
    gl.name = (Result(GLAPIENTRY *)(__VA_ARGS__))find("gl" #name); \
    if (!gl.name) missing = "the graphics driver lacks gl" #name;
    GL_FUNCTIONS(LOAD)
    if (missing) return missing;

    gl.context++;
    gl.es = es;
    const char *renderer = (const char *)gl.GetString(GL_RENDERER);
    gl.software = renderer && strstr(renderer, "llvmpipe");
    gl.dual_source = !es || has_extension("GL_EXT_blend_func_extended");
    gl.anisotropic = !gl.software && has_extension("GL_EXT_texture_filter_anisotropic");
    gl.GetIntegerv(GL_MAX_TEXTURE_SIZE, &gl.largest_side);
    GLfloat point_sizes[2] = {};
    gl.GetFloatv(es ? GL_ALIASED_POINT_SIZE_RANGE : GL_POINT_SIZE_RANGE, point_sizes);
    gl.points = point_sizes[1] >= 4 * SMALL_REACH;
    return nullptr;
}

#include "render/gl/program.h"

#include "base/log.h"
#include "render/gl/scene.h"
#include "render/gl/shader_log.h"
#include "render/gl/storage.h"

#include <stdio.h>
#include <string.h>

static const char common_source[] = {
#embed "common.glsl" suffix(, 0)
};
static const char vertex_source[] = {
#embed "vertex.glsl" suffix(, 0)
};
static const char fragment_source[] = {
#embed "fragment.glsl" suffix(, 0)
};
static const char mesh_common_source[] = {
#embed "mesh_common.glsl" suffix(, 0)
};
static const char mesh_vertex_source[] = {
#embed "mesh_vertex.glsl" suffix(, 0)
};
static const char mesh_fragment_source[] = {
#embed "mesh_fragment.glsl" suffix(, 0)
};

// A BUFFER of them.
typedef struct Programs {
    Program *items;
    int count, capacity;
    unsigned context; // of a user's shader's
} Programs;

static Programs built_in;
static bool built_lately;

typedef struct Preamble {
    char text[6144];
    size_t length;
} Preamble;

KM_PRINTF(2, 3) static void add(Preamble *preamble, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    preamble->length +=
        (size_t)vsnprintf(preamble->text + preamble->length,
                          sizeof preamble->text - preamble->length, format, arguments);
    va_end(arguments);
}

// How many of a cell's points reach its pixels as varyings, which is far quicker than reading them.
static int chain_length(uint32_t features) {
    int length = 0;
    for (int i = 0; 4 + 2 * i <= LONGEST_CHAIN; i++)
        if (features & (uint32_t)USES_CHAIN_4 << i) length = 4 + 2 * i;
    return length;
}

static void define_variant(Preamble *preamble, Variant variant) {
#define NAME(name) #name,
    static const char *const features[] = {RECORD_FEATURES(NAME)};
    static const char *const options[] = {VARIANT_OPTIONS(NAME)};
    // The first features are the kinds. In a batch of one kind, no test is left.
    uint32_t kinds = variant.features & ((2U << RECORD_CELL) - 1);
    for (int i = 0; i < FEATURE_COUNT; i++) {
        bool used = variant.features >> i & 1;
        add(preamble, "#define USES_%s %s\n", features[i], used ? "true" : "false");
        if (i > RECORD_CELL) continue;
        if (used && kinds != 1U << i)
            add(preamble, "#define IS_%s (kind == %du)\n", features[i], i);
        else
            add(preamble, "#define IS_%s USES_%s\n", features[i], features[i]);
    }
    add(preamble, "#define ONLY_GLYPHS %s\n#define HAS_EDGES %s\n#define CHAIN %d\n",
        kinds == USES_GLYPH ? "true" : "false",
        variant.features & (USES_EDGES | USES_CHAINS) ? "true" : "false",
        chain_length(variant.features));
    add(preamble, "#define QUADS_OF_GLYPHS %d\n",
        kinds == USES_GLYPH && !(variant.options & WITH_POINTS));
    for (int i = 0; i < km_count(options); i++)
        add(preamble, "#define %s %s\n", options[i], variant.options >> i & 1 ? "true" : "false");
}

static void define_numbers(Preamble *preamble) {
#define NUMBER(name) \
    {                \
        #name, name  \
    }
    static const struct {
        const char *name;
        int value;
    } numbers[] = {NUMBER(STREAM_WIDTH),
                   NUMBER(HEADER_PIECE_SHIFT),
                   NUMBER(HEADER_HARD),
                   NUMBER(HEADER_ADDITIVE),
                   NUMBER(HEADER_STYLE_SHIFT),
                   NUMBER(RING_PIECES),
                   NUMBER(CELL_WINDING_SHIFT),
                   NUMBER(PAINT_NONE),
                   NUMBER(PAINT_SOLID),
                   NUMBER(PAINT_RADIAL),
                   NUMBER(PAINT_CORNERS),
                   {"CAP_BUTT", KM_CAP_BUTT},
                   {"CAP_ROUND", KM_CAP_ROUND},
                   NUMBER(END_BUTT),
                   NUMBER(PAINT_KIND_MASK),
                   NUMBER(PAINT_STOPS_SHIFT),
                   NUMBER(PAINT_STOPS_MASK),
                   NUMBER(END_ROUND),
                   NUMBER(END_MITER)};
    for (int i = 0; i < km_count(numbers); i++)
        add(preamble, "#define %s %du\n", numbers[i].name, numbers[i].value);
    add(preamble, "#define FIELD_SPREAD %d.0\n", FIELD_SPREAD);
}

static GLuint compile(GLenum stage, Variant variant, const Shader *shader) {
    bool vertex = stage == GL_VERTEX_SHADER,
         user = shader && (!vertex || variant.mesh & MESH_DEFORMS);
    bool dual_source = !vertex && gl.dual_source && variant.options & WITH_MIXES;
    Preamble preamble = {};
    add(&preamble, "#version %s\n", gl.es ? "300 es" : "330 core");
    if (gl.es && dual_source) add(&preamble, "#extension GL_EXT_blend_func_extended : require\n");
    if (gl.es)
        add(&preamble, "precision highp float; precision highp int; precision highp sampler2D;\n");
    add(&preamble,
        "#define VARYING flat SMOOTH_VARYING\n#define SMOOTH_VARYING %s\n#define DUAL_SOURCE "
        "%d\n#define USER_SHADER %d\n",
        vertex ? "out" : "in", dual_source, user);
    define_variant(&preamble, variant);
    define_numbers(&preamble);
    add(&preamble, "#define MESH_VARIANT %u\n#line %d\n", variant.mesh, FIRST_LINE_OF_KOMA);

    const char *sources[] = {preamble.text,
                             variant.mesh ? mesh_common_source : common_source,
                             variant.mesh ? (vertex ? mesh_vertex_source : mesh_fragment_source)
                                          : (vertex ? vertex_source : fragment_source),
                             "#line 1\n",
                             user ? shader->source : "",
                             "\n"};
    GLuint id = gl.CreateShader(stage);
    gl.ShaderSource(id, km_count(sources), sources, nullptr);
    gl.CompileShader(id);
    return id;
}

static const char *link_errors(GLuint program, const GLuint stages[2]) {
    constexpr int LONGEST_LOG = 4000;
    char *log = km_frame_memory(LONGEST_LOG);
    for (int i = 0; i < 2; i++) {
        GLint compiled = 0;
        gl.GetShaderiv(stages[i], GL_COMPILE_STATUS, &compiled);
        if (compiled) continue;
        gl.GetShaderInfoLog(stages[i], LONGEST_LOG, nullptr, log);
        return log;
    }
    gl.GetProgramInfoLog(program, LONGEST_LOG, nullptr, log);
    return log;
}

static void find_inputs(Program *program) {
    GLint count = 0;
    gl.GetProgramiv(program->id, GL_ACTIVE_UNIFORMS, &count);
    for (GLuint i = 0; i < (GLuint)count; i++) {
        ProgramInput input = {};
        gl.GetActiveUniform(program->id, i, sizeof input.name, nullptr, &input.length, &input.type,
                            input.name);
        if (strncmp(input.name, "km_", 3) == 0) continue;
        input.location = gl.GetUniformLocation(program->id, input.name);
        // An array goes by the name of its first item.
        size_t length = strlen(input.name);
        if (length > 3 && strcmp(input.name + length - 3, "[0]") == 0)
            input.name[length - 3] = '\0';
        BUFFER_PUSH(program->inputs, input);
    }
}

// Gives NULL, or the driver's log.
static const char *build(Program *program, const Shader *shader) {
    built_lately = true;
    GLuint id = gl.CreateProgram();
    GLuint stages[] = {compile(GL_VERTEX_SHADER, program->variant, shader),
                       compile(GL_FRAGMENT_SHADER, program->variant, shader)};
    for (int i = 0; i < 2; i++) gl.AttachShader(id, stages[i]);
    gl.LinkProgram(id);
    GLint linked = 0;
    gl.GetProgramiv(id, GL_LINK_STATUS, &linked);
    const char *log = linked ? nullptr : link_errors(id, stages);
    for (int i = 0; i < 2; i++) gl.DeleteShader(stages[i]);
    if (!linked) {
        gl.DeleteProgram(id);
        return log;
    }

    program->id = id;
    program->batch_location = gl.GetUniformLocation(id, "km_batch");
    gl.UseProgram(id);
    gl.Uniform1i(gl.GetUniformLocation(id, "km_source"), UNIT_SOURCE);
    gl.Uniform1i(gl.GetUniformLocation(id, "km_records"), UNIT_RECORDS);
    gl.Uniform1i(gl.GetUniformLocation(id, "km_extras"), UNIT_EXTRAS);
    gl.Uniform1i(gl.GetUniformLocation(id, "km_mask"), UNIT_MASK);
    if (shader) find_inputs(program);
    return nullptr;
}

static Programs *programs_of(Shader *shader) {
    if (!shader) return &built_in;
    if (shader->backend && ((Programs *)shader->backend)->context != gl.context)
        km__gl_release_shader(shader);
    if (!shader->backend) shader->backend = km__allocate(sizeof(Programs));
    ((Programs *)shader->backend)->context = gl.context;
    return shader->backend;
}

const Program *km__gl_program(Variant variant, Shader *shader) {
    Programs *programs = programs_of(shader);
    for (int i = 0; i < programs->count; i++)
        if (memcmp(&programs->items[i].variant, &variant, sizeof variant) == 0)
            return &programs->items[i];
    Program program = {.variant = variant};
    const char *log = build(&program, shader);
    if (log) km_log("the graphics driver refused a shader, so some drawing is left out: %s", log);
    BUFFER_PUSH(*programs, program);
    return &programs->items[programs->count - 1];
}

int km__gl_program_count(Shader *shader) { return programs_of(shader)->count; }

bool km__gl_built_programs(void) {
    bool built = built_lately;
    built_lately = false;
    return built;
}

const char *km__gl_check_shader(Shader *shader, const char *name) {
    // The variant that a whole canvas is most often drawn with.
    Program program = {.variant.features = USES_STAMP | USES_STYLE | USES_GRADIENT};
    const char *log = build(&program, shader);
    if (log) return km__gl_explain_log(log, name);
    Programs *programs = programs_of(shader);
    BUFFER_PUSH(*programs, program);
    if (!shader->deforms) return nullptr;

    program = (Program){.variant.mesh = (FORM_SOLID + 1) | MESH_DISCARDS | MESH_DEFORMS};
    log = build(&program, shader);
    BUFFER_PUSH(*programs, program);
    if (log) km__gl_release_shader(shader);
    return log ? km__gl_explain_log(log, name) : nullptr;
}

static void release(Programs *programs) {
    for (int i = 0; i < programs->count; i++) {
        gl.DeleteProgram(programs->items[i].id);
        BUFFER_FREE(programs->items[i].inputs);
    }
    BUFFER_FREE(*programs);
}

void km__gl_release_shader(Shader *shader) {
    if (shader->backend) release(shader->backend);
    free(shader->backend);
    shader->backend = nullptr;
}

void km__gl_release_programs(void) { release(&built_in); }

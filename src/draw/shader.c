#include "draw/shader.h"

#include "base/file.h"
#include "base/log.h"
#include "base/watch.h"
#include "draw/queue.h"
#include "draw/texture.h"

#include <koma/shader.h>

#include <string.h>

constexpr int LARGEST_SOURCE = 1 << 20;
constexpr int MOST_NUMBERS = 4096;

typedef struct Value {
    char name[UNIFORM_NAME_SIZE];
    BUFFER(float) numbers;
    KmTexture texture; // if there are no numbers
} Value;

typedef struct UserShader {
    Shader good; // has no source until one compiles
    uint32_t id;
    char *path;
    BUFFER(Value) values;
    uint32_t queued_in;
    // The frame's copy of the values, while they and the target are as they were.
    const Surface *copied_for;
    int first_uniform;
} UserShader;

static void drop_version(UserShader *shader) {
    km__flush_for(&shader->queued_in);
    if (km__renderer) km__renderer->release_shader(&shader->good);
    free(shader->good.source);
}

static void destroy(void *object) {
    UserShader *shader = object;
    km__unwatch(shader);
    drop_version(shader);
    for (int i = 0; i < shader->values.count; i++) BUFFER_FREE(shader->values.items[i].numbers);
    BUFFER_FREE(shader->values);
    free(shader->path);
    free(shader);
}

static const KmHandleType shader_type = {"shader", destroy};

static void set_error(const UserShader *shader, const char *error) {
    km__handle_set_error(shader->id, error);
    if (error) km__announce("%s", error);
}

// Drivers refuse bytes outside ASCII even in comments, where people do write Japanese.
static char *plain_source(const char *source) {
    char *text = km__copy_string(km__skip_bom(source));
    bool in_line_comment = false, in_block_comment = false;
    for (char *at = text; *at; at++) {
        if (at[0] == '\r' && at[1] != '\n') *at = '\n';
        if (*at == '\n') in_line_comment = false;
        // A no-break space comes with code copied from a web page, and a wide one from an IME.
        if (strncmp(at, "\xC2\xA0", 2) == 0) memset(at, ' ', 2);
        if (strncmp(at, "\xE3\x80\x80", 3) == 0) memset(at, ' ', 3);
        if (!in_line_comment && !in_block_comment && at[0] == '/' &&
            (at[1] == '/' || at[1] == '*')) {
            *(*++at == '/' ? &in_line_comment : &in_block_comment) = true;
        } else if (in_block_comment && at[0] == '*' && at[1] == '/') {
            in_block_comment = false;
            at++;
        } else if ((in_line_comment || in_block_comment) && *at != '\n') {
            *at = ' ';
        }
    }
    return text;
}

static void compile(UserShader *shader, const char *source, const char *name) {
    if (!km__renderer) {
        set_error(shader, km_format("%s: a shader needs the window, so call km_open first", name));
        return;
    }
    Shader version = {.source = plain_source(source)};
    version.deforms = strstr(version.source, "void deform(");
    const char *error = strstr(version.source, "shade")
                            ? km__renderer->check_shader(&version, name)
                            : km_format("%s: it must define vec4 shade(vec2 uv, vec4 color)", name);
    set_error(shader, error);
    if (error) {
        free(version.source);
        return;
    }
    drop_version(shader);
    shader->good = version;
}

static void reload(void *owner) {
    UserShader *shader = owner;
    FileBytes file = {};
    const char *cause = km__read_file(shader->path, LARGEST_SOURCE, &file);
    if (!cause && strlen((const char *)file.bytes) != file.size) cause = "it is not UTF-8 text";
    if (cause)
        set_error(shader, km_format("cannot load shader \"%s\": %s", shader->path, cause));
    else
        compile(shader, (const char *)file.bytes, shader->path);
    free(file.bytes);
}

static UserShader *new_shader(void) {
    UserShader *shader = km__allocate(sizeof *shader);
    shader->id = km_handle_new(&shader_type, shader);
    return shader;
}

KmShader km_shader_load(const char *path) {
    UserShader *shader = new_shader();
    shader->path = km__copy_string(path ? path : "");
    km__watch(shader->path, reload, shader);
    reload(shader);
    return (KmShader){shader->id};
}

KmShader km_shader(const char *source) {
    UserShader *shader = new_shader();
    compile(shader, source ? source : "", "km_shader");
    return (KmShader){shader->id};
}

void km_shade(KmShader shader) {
    km__change_setting()->shader =
        shader.id && km__handle_get(&shader_type, shader.id) ? shader.id : 0;
}

bool km__shader_is_usable(uint32_t id) {
    const UserShader *shader = km__handle_peek(&shader_type, id);
    return shader && shader->good.source;
}

// The value to overwrite, once what was drawn with the old one is safely queued.
static Value *value_to_set(KmShader handle, const char *name) {
    UserShader *shader = km__handle_get(&shader_type, handle.id);
    if (!shader) return nullptr;
    if (!name || strlen(name) >= UNIFORM_NAME_SIZE) {
        km_log("a uniform's name must be text of under %d bytes", UNIFORM_NAME_SIZE);
        return nullptr;
    }
    km__close_block();
    shader->copied_for = nullptr;
    for (int i = 0; i < shader->values.count; i++)
        if (strcmp(shader->values.items[i].name, name) == 0) return &shader->values.items[i];

    // Copied before anything is logged, which would change a name that came from km_last_error.
    Value value = {};
    memcpy(value.name, name, strlen(name) + 1);
    // It is kept all the same, for a later version of the file.
    if (shader->good.source && !strstr(shader->good.source, name))
        km_log("%s: there is no uniform \"%s\"", shader->path ? shader->path : "km_shader", name);
    BUFFER_PUSH(shader->values, value);
    return &shader->values.items[shader->values.count - 1];
}

void km_uniform_floats(KmShader shader, const char *name, const float *values, int count) {
    if (!values || count < 1 || count > MOST_NUMBERS) {
        km_log("a uniform takes from 1 to %d numbers, not %d", MOST_NUMBERS, values ? count : 0);
        return;
    }
    Value *value = value_to_set(shader, name);
    if (!value) return;
    value->numbers.count = 0;
    for (int i = 0; i < count; i++) BUFFER_PUSH(value->numbers, values[i]);
}

void km_uniform_number(KmShader shader, const char *name, double value) {
    km_uniform_floats(shader, name, &(float){(float)value}, 1);
}

void km_uniform_vec2(KmShader shader, const char *name, KmVec2 value) {
    km_uniform_floats(shader, name, (float[]){value.x, value.y}, 2);
}

void km_uniform_color(KmShader shader, const char *name, KmColor value) {
    km_uniform_floats(shader, name, (float[]){value.r, value.g, value.b, value.a}, 4);
}

void km_uniform_texture(KmShader shader, const char *name, KmTexture value) {
    Value *place = value_to_set(shader, name);
    if (!place) return;
    place->numbers.count = 0;
    place->texture = value;
}

static void copy_value(const Value *value, uint32_t queue_number, Frame *frame,
                       const Surface *target) {
    Uniform uniform = {.first = frame->numbers.count, .count = value->numbers.count};
    memcpy(uniform.name, value->name, sizeof uniform.name);
    for (int i = 0; i < value->numbers.count; i++)
        BUFFER_PUSH(frame->numbers, value->numbers.items[i]);
    if (!uniform.count) {
        uniform.texture = km__texture(value->texture)->surface;
        if (uniform.texture == target) {
            km_log("the uniform \"%s\" is the canvas that is being drawn to; give it a copy",
                   value->name);
            uniform.texture = km__placeholder()->surface;
        }
        uniform.texture->queued_in = queue_number;
    }
    BUFFER_PUSH(frame->uniforms, uniform);
}

void km__apply_shader(uint32_t id, uint32_t queue_number, Frame *frame, Mode *mode) {
    UserShader *shader = km__handle_peek(&shader_type, id);
    if (!shader || !shader->good.source) return;
    if (shader->queued_in != queue_number || shader->copied_for != mode->target) {
        shader->queued_in = queue_number;
        shader->copied_for = mode->target;
        shader->first_uniform = frame->uniforms.count;
        for (int i = 0; i < shader->values.count; i++)
            copy_value(&shader->values.items[i], queue_number, frame, mode->target);
    }
    mode->shader = &shader->good;
    mode->first_uniform = shader->first_uniform;
    mode->uniform_count = shader->values.count;
}

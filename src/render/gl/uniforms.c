#include "render/gl/uniforms.h"

#include "base/log.h"
#include "render/gl/storage.h"

#include <string.h>

typedef struct InputType {
    const char *name;
    GLenum type;
    int numbers;
    enum { FLOATS, INTEGERS, MATRIX, TEXTURE } form;
} InputType;

static const InputType input_types[] = {{"float", GL_FLOAT, 1, FLOATS},
                                        {"vec2", GL_FLOAT_VEC2, 2, FLOATS},
                                        {"vec3", GL_FLOAT_VEC3, 3, FLOATS},
                                        {"vec4", GL_FLOAT_VEC4, 4, FLOATS},
                                        {"int", GL_INT, 1, INTEGERS},
                                        {"ivec2", GL_INT_VEC2, 2, INTEGERS},
                                        {"ivec3", GL_INT_VEC3, 3, INTEGERS},
                                        {"ivec4", GL_INT_VEC4, 4, INTEGERS},
                                        {"bool", GL_BOOL, 1, FLOATS},
                                        {"mat2", GL_FLOAT_MAT2, 4, MATRIX},
                                        {"mat3", GL_FLOAT_MAT3, 9, MATRIX},
                                        {"mat4", GL_FLOAT_MAT4, 16, MATRIX},
                                        {"sampler2D", GL_SAMPLER_2D, 0, TEXTURE}};

static void set_integers(GLint location, int numbers, int length, const float *values) {
    GLint *integers = km_frame_memory((size_t)(numbers * length) * sizeof *integers);
    for (int i = 0; i < numbers * length; i++)
        integers[i] = (GLint)km_clamp(values[i], -2e9f, 2e9f);
    (numbers == 1   ? gl.Uniform1iv
     : numbers == 2 ? gl.Uniform2iv
     : numbers == 3 ? gl.Uniform3iv
                    : gl.Uniform4iv)(location, length, integers);
}

static void set_numbers(const ProgramInput *input, const InputType *type, const float *values,
                        int count) {
    // A colour may be given for a vec3, and fewer items than an array holds.
    if (type->numbers == 3 && count == 4) count = 3;
    if (!count || count % type->numbers) {
        km_log("the uniform \"%s\" is a %s, but was given %s", input->name, type->name,
               count ? km_format("%d number%s", count, count > 1 ? "s" : "") : "a texture");
        return;
    }
    int numbers = type->numbers, length = min_int(count / numbers, input->length);
    if (type->form == INTEGERS)
        set_integers(input->location, numbers, length, values);
    else if (type->form == MATRIX)
        (numbers == 4   ? gl.UniformMatrix2fv
         : numbers == 9 ? gl.UniformMatrix3fv
                        : gl.UniformMatrix4fv)(input->location, length, GL_FALSE, values);
    else
        (numbers == 1   ? gl.Uniform1fv
         : numbers == 2 ? gl.Uniform2fv
         : numbers == 3 ? gl.Uniform3fv
                        : gl.Uniform4fv)(input->location, length, values);
}

static const InputType *type_of(const ProgramInput *input) {
    for (int i = 0; i < km_count(input_types); i++)
        if (input_types[i].type == input->type) return &input_types[i];
    return nullptr;
}

static const Uniform *value_of(const ProgramInput *input, const Frame *frame, const Mode *mode) {
    for (int i = 0; i < mode->uniform_count; i++) {
        const Uniform *uniform = &frame->uniforms.items[mode->first_uniform + i];
        if (strcmp(uniform->name, input->name) == 0) return uniform;
    }
    return nullptr;
}

int km__gl_set_uniforms(const Program *program, const Frame *frame, const Mode *mode) {
    int textures = 0;
    for (int i = 0; i < program->inputs.count; i++) {
        const ProgramInput *input = &program->inputs.items[i];
        const InputType *type = type_of(input);
        const Uniform *value = value_of(input, frame, mode);
        if (!type) {
            if (value) km_log("the uniform \"%s\" is of a type that Koma cannot set", input->name);
        } else if (type->form != TEXTURE) {
            if (value) set_numbers(input, type, frame->numbers.items + value->first, value->count);
        } else if (textures == MOST_SHADER_TEXTURES) {
            km_log("a shader can have at most %d textures of its own", MOST_SHADER_TEXTURES);
        } else {
            if (value && value->count)
                km_log("the uniform \"%s\" is a sampler2D, but was given numbers", input->name);
            int unit = UNIT_FIRST_OF_USER + textures++;
            km__gl_bind_surface(value ? value->texture : nullptr, (GLuint)unit, false);
            gl.Uniform1i(input->location, unit);
        }
    }
    return textures;
}

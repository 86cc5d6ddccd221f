// Pixel shaders of your own, for shapes, sprites and text. The source is GLSL that defines
//
//     vec4 shade(vec2 uv, vec4 color) { return km_texture(uv) * color; }
//
// with no #version line. docs/shaders.md lists what it can use.
#ifndef KM_SHADER_H
#define KM_SHADER_H

#include "texture.h"

KM_BEGIN_C

// If a shader has never compiled, shapes are drawn without it.
typedef struct KmShader {
    uint32_t id;
} KmShader;

// Loads a shader from a GLSL file, and reloads it whenever the file is saved. It needs the window.
// While the file has an error, km_error gives the line, and the last good version stays in use.
KmShader km_shader_load(const char *path);
// Makes a shader from GLSL text. It needs the window.
KmShader km_shader(const char *source);

// Colours what is drawn with a shader. A setter for km_with. A zero handle turns shading off.
void km_shade(KmShader shader);

// km_uniform(shader, name, value) sets a shader's variable to a number, KmVec2, KmColor or
// KmTexture. The value holds for the drawing that follows, in later frames too.
#define km_uniform(shader, name, ...) KM_DETAIL_UNIFORM(__VA_ARGS__)(shader, name, __VA_ARGS__)

void km_uniform_number(KmShader shader, const char *name, double value);
void km_uniform_vec2(KmShader shader, const char *name, KmVec2 value);
void km_uniform_color(KmShader shader, const char *name, KmColor value);
void km_uniform_texture(KmShader shader, const char *name, KmTexture value);
// Sets a shader's vector, matrix or array from up to 4096 floats. A matrix goes column by column.
void km_uniform_floats(KmShader shader, const char *name, const float *values, int count);

KM_END_C

#ifdef __cplusplus
#include <type_traits>
inline auto km_detail_uniform(double) { return km_uniform_number; }
inline auto km_detail_uniform(KmVec2) { return km_uniform_vec2; }
inline auto km_detail_uniform(KmColor) { return km_uniform_color; }
inline auto km_detail_uniform(KmTexture) { return km_uniform_texture; }
#define KM_DETAIL_UNIFORM(...) km_detail_uniform(std::remove_cvref_t<decltype(__VA_ARGS__)>{})
#else
// clang-format off
#define KM_DETAIL_UNIFORM(...) _Generic((__VA_ARGS__), KmVec2: km_uniform_vec2, \
    KmColor: km_uniform_color, KmTexture: km_uniform_texture, default: km_uniform_number)
// clang-format on
#endif

#endif

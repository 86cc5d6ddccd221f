// Pixel shaders of your own, for shapes, sprites and text. The source is GLSL that defines
//
//     vec4 shade(vec2 uv, vec4 color) { return km_texture(uv) * color; }
//
// with no #version line. docs/shaders.md lists what it can use.
#ifndef KM_SHADER_H
#define KM_SHADER_H

#include "texture.h"

KM_BEGIN_C

// With one that has never compiled, drawing goes on unshaded.
typedef struct KmShader {
    uint32_t id;
} KmShader;

// Both need the window. Saving the file reloads it; while it has an error, km_error gives the file
// and line, and the last good version stays in use.
KmShader km_shader_load(const char *path);
KmShader km_shader(const char *source);

// A setter for km_with. A zero handle turns shading off.
void km_shade(KmShader shader);

// Sets a uniform for the drawing that follows: to a number, KmVec2, KmColor or KmTexture.
#define km_uniform(shader, name, ...) KM_DETAIL_UNIFORM(__VA_ARGS__)(shader, name, __VA_ARGS__)

void km_uniform_number(KmShader shader, const char *name, double value);
void km_uniform_vec2(KmShader shader, const char *name, KmVec2 value);
void km_uniform_color(KmShader shader, const char *name, KmColor value);
void km_uniform_texture(KmShader shader, const char *name, KmTexture value);
// For any vector, matrix (by columns) or array: up to 4096 numbers.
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

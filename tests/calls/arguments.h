// Arguments that are mostly ordinary, and now and then wild. They have a generator of their own,
// since Koma's is among the things that are called.
#ifndef KOMA_TESTS_CALLS_ARGUMENTS_H
#define KOMA_TESTS_CALLS_ARGUMENTS_H

#include "support/test.h"

#include <float.h>
#include <limits.h>

void seed_arguments(uint64_t seed);
uint64_t any_bits(void);
int below(int count);
bool one_in(int count);
#define ANY(array) (array)[below(km_count(array))]
// All of the choices are evaluated.
#define ONE_OF(Type, ...) \
    ((Type[]){__VA_ARGS__})[below(sizeof((Type[]){__VA_ARGS__}) / sizeof(Type))]

// The chance that an argument is wild.
void set_wildness(float chance);
bool is_wild(void);
// Whether none of this call's arguments was.
bool all_were_tame(void);

// Zeroed heap memory that is freed after the call, so that AddressSanitizer sees a read past its
// end, and a pointer that is kept.
void *lend(size_t size);
const char *lend_text(const char *text);
void take_back_arguments(void);
// For `count` items; NULL at times if there are none.
void *lend_items(int count, size_t item_size);

// ---- Numbers and text

float any_float(float low, float high);
double any_double(double low, double high);
int any_int(int low, int high);
// An enum's value, from 0 to `count` - 1.
int any_enum(int count);
// From 0 to `most`. A wild one is negative, so that no array is shorter than its count.
int any_count(int most);
bool any_bool(void);
float any_share(void);
float any_angle(void);
float any_length(void);
float any_seconds(void);
// In pixels. A wild one is refused or thin: a vast picture is slow by right.
KmSize any_size(void);
KmColor any_color(void);
const KmColor *any_colors(int count);

// One of a few names, which the assets use too.
const char *any_name(void);
const char *any_string(void);
#define any_string_of(...) any_string_like(ONE_OF(const char *, __VA_ARGS__))
const char *any_string_like(const char *usual);

// An option that is mostly left out.
#define MAYBE(value) (one_in(4) ? (value) : (typeof(value)){0})
#define OR_NULL(pointer) (is_wild() ? note_text(nullptr), (typeof(&*(pointer)))nullptr : (pointer))
#define OPTIONS(Type, ...) OR_NULL(KM_OPTIONS(Type, __VA_ARGS__))

// ---- Handles

// X(Type, name, KIND). Canvases are kept apart from other textures, so that targets mostly work.
#define HANDLE_KINDS(X)                     \
    X(KmBroadphase, broadphase, BROADPHASE) \
    X(KmTexture, canvas, CANVAS)            \
    X(KmData, data, DATA)                   \
    X(KmDrawing, drawing, DRAWING)          \
    X(KmFlipbook, flipbook, FLIPBOOK)       \
    X(KmFont, font, FONT)                   \
    X(KmImage, image, IMAGE)                \
    X(KmMesh, mesh, MESH)                   \
    X(KmParticles, particles, PARTICLES)    \
    X(KmTexture, picture, PICTURE)          \
    X(KmShader, shader, SHADER)             \
    X(KmShatter, shatter, SHATTER)          \
    X(KmSheet, sheet, SHEET)                \
    X(KmSound, sound, SOUND)                \
    X(KmTilemap, tilemap, TILEMAP)
#define NAME_KIND(Type, name, KIND) KIND,
typedef enum HandleKind { HANDLE_KINDS(NAME_KIND) OWN_HANDLE, HANDLE_KIND_COUNT } HandleKind;

// Frees an older handle of the kind to make room, whatever is still using that.
void keep(HandleKind kind, uint32_t id);
void free_kept_handles(void);
// A wild one is freed, failed, zero, built in, made up or of another kind.
uint32_t any_id(HandleKind kind);
uint32_t any_handle(void);

#define DEFINE_ANY_HANDLE(Type, name, KIND) \
    static inline Type any_##name(void) { return (Type){any_id(KIND)}; }
HANDLE_KINDS(DEFINE_ANY_HANDLE)
static inline KmTexture any_texture(void) { return one_in(3) ? any_canvas() : any_picture(); }

// ---- Shapes

// any_circle, any_rect and so on.
#define DECLARE_ANY_SHAPE(Type, name, KIND) Type any_##name(void);
KM_DETAIL_DRAWABLES(DECLARE_ANY_SHAPE)
#define any_shape any_any
// About the origin.
KmVec2 any_vector(float most);
KmTransform any_transform(void);
KmPaint any_paint(void);

#endif

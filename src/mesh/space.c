#include "mesh/space.h"

#include "base/exit.h"
#include "base/log.h"
#include "mesh/affine.h"
#include "mesh/srgb.h"

static Space default_space = {.transform = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}},
                              .lights.lighting = {.ambient = {0.2f, 0.2f, 0.2f, 0}, .haze_end = 1}};
static BUFFER(Space) spaces;
Space *km__spaces = &default_space;

static void free_spaces(void) {
    BUFFER_FREE(spaces);
    km__spaces = &default_space;
    km__look.space = 0;
}

static NEVER_INLINE void add_spaces(int count) {
    km__on_exit(EXIT_CACHES, free_spaces);
    while (spaces.count < count) BUFFER_PUSH(spaces, default_space);
    km__spaces = spaces.items;
}

static Space *own_space(void) {
    int index = km__scope_depth() + 1;
    if (UNLIKELY(index >= spaces.count)) add_spaces(index + 1);
    Space *own = &km__spaces[index];
    const Space *current = &km__spaces[km__look.space];
    own->transform = current->transform;
    own->stage_from = current->stage_from;
    own->lights_from = current->lights_from;
    km__look.space = index;
    return own;
}

static Lighting *own_lighting(void) {
    Space *own = own_space();
    own->lights = (Lights){.lighting = km__lights()->lighting};
    own->lights_from = km__look.space;
    return &own->lights.lighting;
}

void km_look_through3d(KmCamera3d camera) {
    static uint32_t last_serial;
    Space *own = own_space();
    // An enclosing scene may go on after this one, and needs its depths then.
    int depth_buffer = own->stage_from ? km__spaces[own->stage_from].stage.depth_buffer +
                                             (own->stage_from != km__look.space)
                                       : 0;
    if (depth_buffer >= MOST_DEPTH_BUFFERS)
        km_log("scenes are nested over %d deep; the inner ones are left out", MOST_DEPTH_BUFFERS);
    own->stage =
        (Stage){.to_pixels = km__look.transform,
                .pixel_scale = sqrtf(fabsf(km_cross(km__look.transform.x, km__look.transform.y))),
                .serial = ++last_serial,
                .depth_buffer = depth_buffer,
                .antialiased = !camera.hard};
    own->stage.sees = depth_buffer < MOST_DEPTH_BUFFERS && km__view_of(&camera, &own->stage.view);
    own->stage_from = km__look.space;
    own->transform = IDENTITY_3D;
    km__change_setting()->target.has_scene = true;
}

void km_transform3d(KmTransform3d transform) {
    KmTransform3d *own = &own_space()->transform;
    *own = composed(own, &transform);
}

void km_translate3d(KmVec3 offset) {
    KmTransform3d *own = &own_space()->transform;
    own->origin = transformed_point(own, offset);
}

void km_rotate3d(KmVec3 axis, float angle) {
    axis = km_vec3_normalize(axis);
    if (km_vec3_dot(axis, axis) == 0) return;
    KmVec2 turn = km_polar(1, angle);
    KmVec3 across = km_vec3_mul(axis, turn.y), along = km_vec3_mul(axis, 1 - turn.x);
    km_transform3d(
        (KmTransform3d){.x = km_vec3_advance(km_vec3(turn.x, across.z, -across.y), along, axis.x),
                        .y = km_vec3_advance(km_vec3(-across.z, turn.x, across.x), along, axis.y),
                        .z = km_vec3_advance(km_vec3(across.y, -across.x, turn.x), along, axis.z)});
}

void km_stretch3d(KmVec3 factors) {
    km_transform3d((KmTransform3d){.x.x = factors.x, .y.y = factors.y, .z.z = factors.z});
}

static KmColor light_of(KmColor color) {
    const float most = LARGEST_HALF_FLOAT;
    float strength = km_clamp(color.a, 0, most);
    return km_rgba(linear_level(km_clamp(color.r, 0, most)) * strength,
                   linear_level(km_clamp(color.g, 0, most)) * strength,
                   linear_level(km_clamp(color.b, 0, most)) * strength, 0);
}

void km_ambient_light(KmColor color) { own_lighting()->ambient = light_of(color); }

static void add_light(KmVec3 position, float inverse_range, KmColor color) {
    Lighting *lighting = own_lighting();
    if (!is_finite(position) || !isfinite(inverse_range))
        km_log("a light has a NaN or infinite number in it, and is left out");
    else if ((int)lighting->count == KM_MAX_LIGHTS)
        km_log("only %d lights can shine at once; the rest are left out", KM_MAX_LIGHTS);
    else
        lighting->lights[(int)lighting->count++] =
            (Light){position, inverse_range, light_of(color)};
}

void km_directional_light(KmVec3 direction, KmColor color) {
    KmVec3 towards = km_vec3_mul(transformed_vector(km__transform_3d(), direction), -1);
    add_light(is_finite(towards) ? km_vec3_normalize(towards) : towards, 0, color);
}

void km_point_light(KmVec3 position, float range, KmColor color) {
    const KmTransform3d *t = km__transform_3d();
    range *= largest(km_vec3(km_vec3_length(t->x), km_vec3_length(t->y), km_vec3_length(t->z)));
    add_light(transformed_point(t, position),
              isnan(range) ? NAN : 1 / km_clamp(range, 1e-15f, 1e15f),
              range > 0 ? color : KM_TRANSPARENT);
}

void km_haze(float start, float end, KmColor color) {
    Lighting *lighting = own_lighting();
    lighting->haze = km_rgba(km_clamp(color.r, 0, 1), km_clamp(color.g, 0, 1),
                             km_clamp(color.b, 0, 1), km_clamp(color.a, 0, 1));
    lighting->haze_start = start = km_clamp(start, -1e30f, 1e30f);
    lighting->haze_end = km_clamp(end, start + fabsf(start) * 1e-4f + 1e-9f, 2e30f);
}

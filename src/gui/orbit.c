// Steering a 3D camera with the mouse, when no widget wants it.
#include <koma.h>

constexpr float ZOOM_PER_NOTCH = 1.12f;
// From the target. Any nearer or further, and the wheel could not come back.
constexpr float LEAST_DISTANCE = 1e-4f;
constexpr float MOST_DISTANCE = 1e8f;

// What was under the mouse at the target's depth stays under it.
static void pan(KmCamera3d *camera, KmVec2 from, KmVec2 to) {
    KmVec3 ahead = km_vec3_sub(camera->target, camera->eye), ends[2];
    for (int i = 0; i < 2; i++) {
        KmRay3d ray = km_to_ray(*camera, i ? to : from);
        float along = km_vec3_dot(ray.direction, ahead);
        if (!(along > 0)) return;
        ends[i] = km_vec3_advance(ray.origin, ray.direction, km_vec3_dot(ahead, ahead) / along);
    }
    KmVec3 shift = km_vec3_sub(ends[0], ends[1]);
    camera->eye = km_vec3_add(camera->eye, shift);
    camera->target = km_vec3_add(camera->target, shift);
}

static void zoom(KmCamera3d *camera, float factor) {
    bool perspective = camera->field_of_view > 0;
    float now = perspective ? km_vec3_distance(camera->eye, camera->target) : camera->height;
    float wanted = km_clamp(now * factor, LEAST_DISTANCE, MOST_DISTANCE);
    if (!perspective)
        camera->height = wanted;
    else if (wanted > km_vec3_length(camera->target) * 1e-5f && now > 0)
        camera->eye = km_vec3_lerp(camera->target, camera->eye, wanted / now);
}

static bool drags(KmButton button) { return km_held(button) && !km_pressed(button); }

void km_orbit(KmCamera3d *camera) {
    if (!camera || km_gui_wants_mouse()) return;
    KmVec2 step = km_mouse_delta();
    float height = camera->area.h > 0 ? camera->area.h : km_size().y;
    if (drags(KM_MOUSE_LEFT))
        *camera = km_orbited(*camera, -KM_PI * step.x / height, KM_PI * step.y / height);
    else if (drags(KM_MOUSE_RIGHT) || drags(KM_MOUSE_MIDDLE))
        pan(camera, km_sub(km_mouse(), step), km_mouse());
    if (km_wheel().y != 0) zoom(camera, powf(ZOOM_PER_NOTCH, km_wheel().y));
}

#include "mesh/camera.h"

#include "base/log.h"
#include "mesh/affine.h"

#include <koma/scope.h>

#include <cglm/cglm.h>

#include <string.h>

// Without perspective, depth is kept for this many times the camera's height or distance.
#define ORTHOGRAPHIC_DEPTH 200
#define STEEPEST (89 * KM_DEGREE)

KmVec3 km_vec3_rotated(KmVec3 v, KmVec3 axis, float angle) {
    axis = km_vec3_normalize(axis);
    vec3 turned = {v.x, v.y, v.z};
    if (km_vec3_dot(axis, axis) != 0)
        glm_vec3_rotate(turned, angle, (vec3){axis.x, axis.y, axis.z});
    return km_vec3(turned[0], turned[1], turned[2]);
}

static const char *fault_of(const KmCamera3d *camera, KmRect area) {
    float sum = camera->field_of_view + camera->height + camera->roll + camera->nearest + area.x +
                area.y + area.w + area.h;
    float distance = km_vec3_distance(camera->eye, camera->target);
    if (!isfinite(sum + distance)) return "it has a NaN or infinite number in it";
    if (distance == 0) return "its eye is at its target";
    if (camera->field_of_view >= KM_PI) return "its field of view, in radians, must be under KM_PI";
    if (camera->field_of_view <= 0 && camera->height <= 0)
        return "it needs a field of view or a height above zero";
    return nullptr;
}

static void project(View *view, float distance) {
    KmVec2 reach = view->reach;
    float nearest = view->nearest;
    mat4 look, lens, both;
    glm_look((vec3){view->eye.x, view->eye.y, view->eye.z},
             (vec3){-view->backward.x, -view->backward.y, -view->backward.z},
             (vec3){view->up.x, view->up.y, view->up.z}, look);
    if (view->perspective) {
        glm_frustum(-reach.x, reach.x, -reach.y, reach.y, 1, 2, lens);
        // There is no far plane. The margin keeps rounding from cutting away what is far off.
        const float margin = 0x1p-20f;
        lens[2][2] = margin - 1;
        lens[3][2] = (margin - 2) * nearest;
    } else {
        glm_ortho(-reach.x, reach.x, -reach.y, reach.y, nearest,
                  nearest + ORTHOGRAPHIC_DEPTH * max_float(2 * reach.y, distance), lens);
    }
    glm_mat4_mul(lens, look, both);
    memcpy(view->to_clip, both, sizeof view->to_clip);
}

// Looking straight up or down, x is to the right.
static KmVec3 right_of(KmVec3 backward) {
    if (backward.x == 0 && backward.z == 0) return KM_X_AXIS;
    return km_vec3_normalize(km_vec3_cross(KM_Y_AXIS, backward));
}

bool km__view_of(const KmCamera3d *camera, View *view) {
    KmRect area = camera->area;
    if (area.x == 0 && area.y == 0 && area.w == 0 && area.h == 0) area = km_screen();
    const char *fault = fault_of(camera, area);
    if (fault) km_log("a 3D camera sees nothing: %s", fault);
    if (fault || area.w <= 0 || area.h <= 0) return false;

    float distance = km_vec3_distance(camera->eye, camera->target);
    *view = (View){.eye = camera->eye, .perspective = camera->field_of_view > 0, .area = area};
    view->backward = km_vec3_normalize(km_vec3_sub(camera->eye, camera->target));
    view->right = km_vec3_rotated(right_of(view->backward), view->backward, -camera->roll);
    view->up = km_vec3_cross(view->backward, view->right);
    float half = view->perspective ? tanf(camera->field_of_view / 2) : camera->height / 2;
    view->reach = km_vec2(half * area.w / area.h, half);
    view->nearest = view->perspective && camera->nearest <= 0 ? distance / 100 : camera->nearest;
    project(view, distance);
    return true;
}

KmRay3d km_to_ray(KmCamera3d camera, KmVec2 point) {
    View view;
    if (!km__view_of(&camera, &view)) return (KmRay3d){};
    float x = (2 * (point.x - view.area.x) / view.area.w - 1) * view.reach.x;
    float y = (1 - 2 * (point.y - view.area.y) / view.area.h) * view.reach.y;
    KmVec3 aside = km_vec3_advance(km_vec3_mul(view.right, x), view.up, y);
    if (view.perspective)
        return (KmRay3d){view.eye, km_vec3_normalize(km_vec3_sub(aside, view.backward))};
    KmVec3 origin = km_vec3_advance(km_vec3_add(view.eye, aside), view.backward, -view.nearest);
    return (KmRay3d){origin, km_vec3_mul(view.backward, -1)};
}

#define FAR_AWAY km_vec2(-1e9f, -1e9f)

KmVec2 km__view_point(const View *view, KmVec3 point) {
    float depth = view->perspective ? depth_of(view, point) : 1;
    if (!(depth > 0)) return FAR_AWAY;
    KmVec3 offset = km_vec3_sub(point, view->eye);
    float x = km_vec3_dot(offset, view->right) / (depth * view->reach.x);
    float y = km_vec3_dot(offset, view->up) / (depth * view->reach.y);
    return km_vec2(view->area.x + view->area.w * (1 + x) / 2,
                   view->area.y + view->area.h * (1 - y) / 2);
}

KmVec2 km_to_screen3d(KmCamera3d camera, KmVec3 point) {
    View view;
    return km__view_of(&camera, &view) ? km__view_point(&view, point) : FAR_AWAY;
}

KmCamera3d km_orbited(KmCamera3d camera, float right, float up) {
    KmVec3 offset = km_vec3_sub(camera.eye, camera.target);
    float pitch = atan2f(offset.y, hypotf(offset.x, offset.z));
    if (up != 0)
        offset = km_vec3_rotated(offset, right_of(offset),
                                 pitch - km_clamp(pitch + up, -STEEPEST, STEEPEST));
    offset = km_vec3_rotated(offset, KM_Y_AXIS, right);
    if (isfinite(right + up)) camera.eye = km_vec3_add(camera.target, offset);
    return camera;
}

#include <koma.h>

#define SHAKES_A_SECOND 24

static float kept_within(float center, float reach, float low, float length) {
    if (length <= 2 * reach) return low + length / 2;
    return km_clamp(center, low + reach, low + length - reach);
}

static KmVec2 bounded_center(const KmCamera *camera) {
    KmRect bounds = camera->bounds;
    if (bounds.w == 0 && bounds.h == 0) return camera->center;
    KmVec2 half = km_mul(km_center(), 1 / fabsf(camera->zoom));
    float along = fabsf(cosf(camera->angle)), across = fabsf(sinf(camera->angle));
    return km_vec2(
        kept_within(camera->center.x, half.x * along + half.y * across, bounds.x, bounds.w),
        kept_within(camera->center.y, half.y * along + half.x * across, bounds.y, bounds.h));
}

void km_follow(KmCamera *camera, KmVec2 target, float rate) {
    if (!camera || !isfinite(target.x + target.y) || !(rate >= 0)) return;
    KmCamera goal = *camera;
    KmVec2 center = bounded_center(camera), slack = camera->slack;
    goal.center = km_vec2(km_clamp(center.x, target.x - slack.x, target.x + slack.x),
                          km_clamp(center.y, target.y - slack.y, target.y + slack.y));
    // Bounding the goal makes the camera ease up to an edge, rather than strike it.
    KmVec2 to = bounded_center(&goal);
    camera->center = isinf(rate) ? to : km_damp(center, to, rate, km_dt());
}

void km_zoom_at(KmCamera *camera, KmVec2 screen_point, float factor) {
    if (!camera || !(factor > 0) || !isnormal(camera->zoom * factor)) return;
    KmVec2 pivot = km_to_world(*camera, screen_point);
    camera->center = km_lerp(pivot, bounded_center(camera), 1 / factor);
    camera->zoom *= factor;
}

static float shake_left(const KmCamera *camera) {
    double end = camera->detail_shake_end;
    float share = 1 - km_progress(km_time(), end - (double)camera->detail_shake_seconds, end);
    return camera->detail_shake * share * share;
}

void km_shake(KmCamera *camera, float amount, float seconds) {
    if (!camera || !isfinite(amount + seconds) || seconds <= 0 || amount < shake_left(camera))
        return;
    camera->detail_shake = amount;
    camera->detail_shake_seconds = seconds;
    camera->detail_shake_end = km_time() + (double)seconds;
}

KmTransform km_camera_transform(KmCamera camera) {
    KmTransform view =
        km_compose(km_rotation(-camera.angle), km_scaling(km_vec2(camera.zoom, camera.zoom)));
    view.origin = km_sub(km_center(), km_transform_point(view, bounded_center(&camera)));
    float shake = shake_left(&camera);
    if (shake > 0) {
        // Noise leaves the game's random numbers alone, and is the same at any frame rate.
        double phase = km_time() * SHAKES_A_SECOND;
        KmVec2 jolt = {km_noise(phase, 0.37, .seed = 1), km_noise(phase, 0.61, .seed = 2)};
        view.origin = km_advance(view.origin, km_limit(km_mul(jolt, 2), 1), shake);
    }
    if (camera.snap)
        view.origin = km_vec2(floorf(view.origin.x + 0.5f), floorf(view.origin.y + 0.5f));
    return view;
}

void km_look_through(KmCamera camera) { km_transform(km_camera_transform(camera)); }

KmVec2 km_to_screen(KmCamera camera, KmVec2 world_point) {
    return km_transform_point(km_camera_transform(camera), world_point);
}

KmVec2 km_to_world(KmCamera camera, KmVec2 screen_point) {
    return km_transform_point(km_transform_inverse(km_camera_transform(camera)), screen_point);
}

KmRect km_camera_view(KmCamera camera) {
    KmVec2 size = km_size();
    return km_bounds(km_quad(km_to_world(camera, km_vec2(0, 0)),
                             km_to_world(camera, km_vec2(size.x, 0)), km_to_world(camera, size),
                             km_to_world(camera, km_vec2(0, size.y))));
}

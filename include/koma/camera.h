// A 2D camera, to scroll, zoom and shake the world. Its screen is the current target.
//
//     KmCamera camera = km_camera(hero, 2, .bounds = km_tilemap_bounds(level));
//     km_follow(&camera, hero, 5);
//     km_with(km_look_through(camera)) draw_world();
#ifndef KM_CAMERA_H
#define KM_CAMERA_H

#include "math.h"

// km_camera(center, zoom, ...) makes a camera that looks at `center`. The options are the fields of
// KmCamera.
#define km_camera(at, ...) KM_DETAIL_MAKE2(KmCamera, center, zoom, at, __VA_ARGS__)

KM_BEGIN_C

typedef struct KmCamera {
    KmVec2 center; // the point of the world in the middle of the screen
    float zoom;    // 2 shows the world twice as large
    float angle;   // as the camera turns clockwise, the world turns the other way
    // The view stays inside this, or is centred on it where it is too small. All zeros is no limit.
    KmRect bounds;
    // How far, on each axis, what it follows may stray from the centre before it moves.
    KmVec2 slack;
    // Moves the world by whole logical pixels only, so that pixel art does not shimmer.
    bool snap;

    float detail_shake, detail_shake_seconds;
    double detail_shake_end;
} KmCamera;

// Moves the camera smoothly towards a target; call it once a frame. It closes in at `rate` times
// the gap a second: 5 is gentle, and INFINITY keeps up exactly.
void km_follow(KmCamera *camera, KmVec2 target, float rate);
// Zooms by `factor` about a point of the screen, such as the mouse.
void km_zoom_at(KmCamera *camera, KmVec2 screen_point, float factor);
// Starts a shake of up to `amount` screen pixels, which dies away. It does not replace a stronger
// one.
void km_shake(KmCamera *camera, float amount, float seconds);

// Draws the world as the camera sees it. A setter for km_with.
void km_look_through(KmCamera camera);
// Gives the transform from the world to the screen, with the bounds and the shake applied.
KmTransform km_camera_transform(KmCamera camera);
// Gives the point of the world that is at a point of the screen.
KmVec2 km_to_world(KmCamera camera, KmVec2 screen_point);
// Gives the point of the screen where a point of the world shows.
KmVec2 km_to_screen(KmCamera camera, KmVec2 world_point);
// Gives a rectangle around the part of the world that the camera shows.
KmRect km_camera_view(KmCamera camera);

KM_END_C

#endif

// Scenes: a title, a level, a game-over screen. Each is a function that runs one frame.
//
//     static void title(void) {
//         if (km_pressed(KM_KEY_SPACE)) km_go_to(level, 0.5f);
//     }
//     while (km_frame()) km_run_scene(title);
#ifndef KM_SCENE_H
#define KM_SCENE_H

#include "color.h"

// km_go_to(scene, seconds, ...) covers the current scene for half of the time, and uncovers the
// next for the rest. Both go on running meanwhile. The options are the fields of KmTransition. It
// is ignored while a scene is already being left, so it can be called every frame.
#define km_go_to(scene, ...) \
    km_change_scene(scene, KM_OPTIONS(KmTransition, .seconds = __VA_ARGS__))

KM_BEGIN_C

typedef void KmScene(void);
// Draws over the scene, from nothing at 0 to hiding all of it at 1.
typedef void KmCover(float amount, KmColor color);

typedef struct KmTransition {
    float seconds;  // with 0, the next frame is the new scene's
    KmCover *cover; // km_cover_fade if left out
    KmColor color;  // taken as opaque, so black if left out
} KmTransition;

// Runs one frame of the current scene, which is `first` until km_go_to names another. Each scene
// starts from the same drawing state.
void km_run_scene(KmScene *first);
// A scene may go to itself, and so start again.
void km_change_scene(KmScene *scene, const KmTransition *how);
KmScene *km_current_scene(void);
// True in a scene's first frame: the time to set it up.
bool km_scene_entered(void);
// True from km_go_to until the next scene is entered.
bool km_scene_leaving(void);
// The seconds since it was entered.
float km_scene_time(void);

void km_cover_fade(float amount, KmColor color);
// A slanted edge that crosses from left to right.
void km_cover_wipe(float amount, KmColor color);
// A circle that closes on the centre.
void km_cover_iris(float amount, KmColor color);
// Diamonds that grow until they meet.
void km_cover_diamonds(float amount, KmColor color);

KM_END_C

#endif

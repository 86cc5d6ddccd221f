// Scenes: a title, a level, a game-over screen. Each is a function that runs one frame.
//
//     static void title(void) {
//         if (km_pressed(KM_KEY_SPACE)) km_go_to(level, 0.5f);
//     }
//     while (km_frame()) km_run_scene(title);
#ifndef KM_SCENE_H
#define KM_SCENE_H

#include "color.h"

// km_go_to(scene, seconds, ...) changes to another scene, with a fade or another cover. Half of the
// time covers this scene, and half uncovers the next; both keep running. The options are the fields
// of KmTransition. It needs km_run_scene in the frame loop. It is ignored while a scene is already
// being left, so it can be called every frame.
#define km_go_to(scene, ...) \
    km_scene_change(scene, KM_OPTIONS(KmTransition, .seconds = __VA_ARGS__))

KM_BEGIN_C

typedef void KmScene(void);
// Draws over the scene, from nothing at 0 to hiding all of it at 1.
typedef void KmCover(float amount, KmColor color);

typedef struct KmTransition {
    float seconds;  // with 0, the next frame is the new scene's
    KmCover *cover; // km_cover_fade if left out
    KmColor color;  // taken as opaque, so black if left out
} KmTransition;

// Runs one frame of the current scene; call it once a frame. The scene is `first` until km_go_to
// names another. What a scene does to the drawing state ends with it.
void km_run_scene(KmScene *first);
// A scene may go to itself, and so start again.
void km_scene_change(KmScene *scene, const KmTransition *how);
// Gives the scene that is running, or NULL before km_run_scene.
KmScene *km_current_scene(void);
// Tells whether this is the scene's first frame: the time to set it up.
bool km_scene_entered(void);
// Tells whether the scene is ending, from km_go_to until the next one starts.
bool km_scene_leaving(void);
// Gives the seconds since the scene started.
float km_scene_time(void);

// Covers a scene by fading to the colour.
void km_cover_fade(float amount, KmColor color);
// Covers a scene with a slanted edge that crosses from left to right.
void km_cover_wipe(float amount, KmColor color);
// Covers a scene with a circle that closes on the centre.
void km_cover_iris(float amount, KmColor color);
// Covers a scene with diamonds that grow until they meet.
void km_cover_diamonds(float amount, KmColor color);

KM_END_C

#endif

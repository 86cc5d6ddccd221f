// The state that km_with saves and restores.
#ifndef KOMA_DRAW_STATE_H
#define KOMA_DRAW_STATE_H

#include "render/renderer.h"

typedef struct Target {
    // Handles are looked up again after every change, since a program may free them at any time.
    uint32_t canvas, drawing; // an image counts as a canvas
    Surface *surface;         // unless it is a canvas; NULL if there is nowhere to draw
    KmTransform base;         // from logical pixels to the surface's
    KmVec2 size;              // in logical pixels
    PixelBox area;
    bool has_scene; // km_look_through3d was called for it
} Target;

// The part of the state whose change may end a batch.
typedef struct Setting {
    Target target;
    PixelBox clip;
    Surface *mask;
    uint32_t masks_in_use; // a bit for each mask surface that this scope or an enclosing one needs
    Blending blending;
    uint32_t shader;
    KmFilter filter;
    KmWrap wrap;
} Setting;

// The part that records carry themselves.
typedef struct Look {
    KmTransform transform; // to the surface's pixels
    KmColor tint;
    float brighten[3];
    int space; // which 3D state is current, for src/mesh; 0 is the default
} Look;

// Call km__mark_stale after changing it.
extern Look km__look;
// Read it freely, but change it only through km__change_setting.
extern Setting km__setting;

Setting *km__change_setting(void);

// For an image, whose pixels the program may then read through a pointer that it holds.
void km__flush_when_scope_ends(void);

// How many scopes are open.
int km__scope_depth(void);

// The masks that must outlast the current scope.
uint32_t km__enclosing_masks(void);

// Points drawing at a target, with no transform, clip or mask.
void km__set_target(Target target);
Target km__whole_surface(Surface *surface);
// Sets all but the target, transform, clip and mask to their defaults.
void km__default_paint_state(void);
// Ends the scopes that are still open, and returns to the default state on `screen`.
void km__restart_state(Target screen);

extern const Blending km__normal_blending, km__adding_blending, km__copying_blending;

#endif

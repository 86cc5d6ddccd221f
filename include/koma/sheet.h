// Sprite sheets and their animations, cut by a grid or exported by Aseprite.
//
//     KmAnimation hero = {.sheet = km_sheet_load("hero.json")};
//     km_animate(&hero, running ? "run" : "idle");
//     km_fill(km_pose(hero, feet, 2, .anchor = KM_BOTTOM, .flip_x = facing_left), KM_WHITE);
#ifndef KM_SHEET_H
#define KM_SHEET_H

#include "clock.h"
#include "texture.h"

// km_sheet(texture, w, h, ...) cuts a texture into frames of `w` by `h` pixels, row by row. The
// options are the fields of KmSheetGrid. A frame lasts 0.1 s unless a tag says otherwise. The sheet
// borrows the texture, so do not free that first.
#define km_sheet(texture, width, ...) \
    km_sheet_cut(texture, KM_OPTIONS(KmSheetGrid, .w = width, .h = __VA_ARGS__))
// km_tag(sheet, name, first, last, ...) names a run of frames as an animation. The options are the
// fields of KmTag. Using a name again replaces it.
#define km_tag(sheet, name, from, ...) \
    km_sheet_tag(sheet, name, KM_OPTIONS(KmTag, .first = from, .last = __VA_ARGS__))
// km_sheet_sprite(sheet, frame, position, scale, ...) makes a sprite of one frame. It takes the
// options of km_sprite, other than `source`. A trimmed frame is placed as if it were whole.
#define km_sheet_sprite(sheet, frame, at, ...) \
    km_sheet_place(sheet, frame, KM_DETAIL_MAKE2(KmSprite, position, scale, at, __VA_ARGS__))
// km_pose(animation, position, scale, ...) makes a sprite of the frame that an animation shows now.
#define km_pose(animation, at, ...) \
    km_animation_place(animation, KM_DETAIL_MAKE2(KmSprite, position, scale, at, __VA_ARGS__))

KM_BEGIN_C

// One that is not ok has no frames, and gives sprites that draw as the placeholder.
typedef struct KmSheet {
    uint32_t id;
} KmSheet;

enum { KM_MAX_SHEET_FRAMES = 1 << 20 };

typedef struct KmSheetGrid {
    int w, h;
    int margin, spacing; // before the first frame, and between frames
} KmSheetGrid;

typedef struct KmTag {
    int first, last; // frames count from 0; it runs backwards if `last` is the lower
    float fps;       // left out, each frame keeps its own time
    bool ping_pong;  // every second pass runs the other way
    int passes;      // after so many it stays on its final frame; left out, it loops for ever
} KmTag;

// Loads the JSON file that Aseprite exports, and the image that it names. The frames may be a hash
// or an array.
KmSheet km_sheet_load(const char *path);
KmSheet km_sheet_cut(KmTexture texture, const KmSheetGrid *grid);
void km_sheet_tag(KmSheet sheet, const char *name, const KmTag *tag);
// Gives the number of frames.
int km_sheet_count(KmSheet sheet);
// Gives the frame that a tag shows `seconds` after its start. A NULL tag loops over all the frames.
int km_sheet_frame_at(KmSheet sheet, const char *tag, double seconds);
// A frame out of range wraps around.
KmSprite km_sheet_place(KmSheet sheet, int frame, KmSprite how);

// A tag that is being played, on the frame clock. A new one rests on the sheet's first frame.
typedef struct KmAnimation {
    KmSheet sheet;
    KmStopwatch clock; // pause it to pause the animation; set it to km_stopwatch() to start again
    int detail_tag;    // one more than its index; -1 for all the frames
} KmAnimation;

// Plays a tag from its start, unless it is playing already. So it can be called every frame. NULL
// plays all the frames.
void km_animate(KmAnimation *animation, const char *tag);
// Gives the frame of the sheet that an animation shows now.
int km_animation_frame(KmAnimation animation);
// Tells whether an animation has finished. One that loops for ever is done after its first pass.
bool km_animation_done(KmAnimation animation);
KmSprite km_animation_place(KmAnimation animation, KmSprite how);

KM_END_C

#endif

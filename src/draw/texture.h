// What a KmTexture stands for.
#ifndef KOMA_DRAW_TEXTURE_H
#define KOMA_DRAW_TEXTURE_H

#include "base/handle.h"
#include "draw/atlas.h"
#include "image/image.h"

typedef struct Texture {
    Surface *surface; // a canvas's has no pixels in main memory
    KmVec2 size;
    float reach;     // from its centre, however it is turned
    AtlasCell cell;  // its copy in the live atlas
    uint32_t serial; // tells its pictures apart in caches
    // A texture that keeps being pushed out of the atlas is better off without it.
    uint32_t added_in;
    int quick_returns;
    // So is one whose parts are ever new, as in scrolling: their area in the atlas, in one epoch of
    // it.
    uint32_t parts_epoch;
    int parts_area;
    // And one that keeps changing. These are frames' numbers.
    uint32_t recently_updated_until, restless_until;
} Texture;

extern const KmHandleType km__texture_type;

Texture *km__placeholder(void);
// NULL, or why there can be no texture of this size.
const char *km__texture_size_fault(int w, int h);
// Takes over the pixels of a bitmap whose size has no fault.
KmTexture km__texture_owning(Bitmap bitmap);
// For a new texture: if it is large, the renderer makes room for it now. If it cannot, the texture
// is freed, and the one given instead fails with "cannot ACTION: CAUSE".
KmTexture km__with_room(KmTexture texture, const char *action);
// Gives it a new surface, as km__surface_new makes it.
void km__renew_texture(Texture *texture, int w, int h, SurfaceFormat format, KmPixel *pixels);
// For when its pixels change. What is queued goes on using the old copies in the atlas.
void km__forget_copies(Texture *texture);

// The texture, or the placeholder for one that is not ok.
static inline Texture *km__texture(KmTexture handle) {
    Texture *texture = km__handle_get(&km__texture_type, handle.id);
    return LIKELY(texture) ? texture : km__placeholder();
}

// NULL, with no message, unless the handle is a canvas.
Surface *km__canvas_surface(uint32_t id);
// NULL, with a message that names `caller`, unless it is one.
Surface *km__require_canvas(uint32_t id, const char *caller);

#endif

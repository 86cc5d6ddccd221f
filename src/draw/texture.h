// What a KmTexture stands for.
#ifndef KOMA_DRAW_TEXTURE_H
#define KOMA_DRAW_TEXTURE_H

#include "base/handle.h"
#include "draw/atlas.h"

typedef struct Texture {
    Surface *surface; // a canvas's has no pixels in main memory
    KmVec2 size;
    float reach;     // from its centre, however it is turned
    AtlasCell cell;  // its copy in the live atlas
    uint32_t serial; // tells its pictures apart in caches
    // A texture that keeps being pushed out of the atlas is better off without it.
    uint32_t added_in;
    int quick_returns;
} Texture;

extern const HandleType km__texture_type;

Texture *km__placeholder(void);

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

// Keeps textures, and parts of them, in the live atlas.
#ifndef KOMA_DRAW_PICTURE_CACHE_H
#define KOMA_DRAW_PICTURE_CACHE_H

#include "draw/texture.h"

// Makes `texture->cell` current. False if the texture is better drawn from its own storage.
bool km__cache_texture(Texture *texture);
// A copy of part of a texture, halved so many times (or none) across and down. It holds nothing
// from outside `part`, as a mipmap would. NULL if that is too large to keep.
const AtlasCell *km__cache_part(Texture *texture, PixelBox part, int across, int down);

#endif

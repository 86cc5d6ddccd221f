// Choosing a few colours to stand for many.
#ifndef KOMA_TOOL_PALETTE_H
#define KOMA_TOOL_PALETTE_H

#include <koma.h>

constexpr int MOST_COLORS = 255;

// Fills `palette`, and `indices` with an entry of it for each pixel, and gives the number of
// entries. Pixels that have no more than MOST_COLORS colours keep them exactly.
int quantize(const KmPixel *pixels, int count, KmPixel *palette, uint8_t *indices);

#endif

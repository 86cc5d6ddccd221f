// Recorded drawings: draw many shapes once, and show them again at almost no cost to the CPU.
#ifndef KM_DRAWING_H
#define KM_DRAWING_H

#include "base.h"

KM_BEGIN_C

// Holds up to about a million shapes. It keeps the textures that it draws, even after km_free.
typedef struct KmDrawing {
    uint32_t id;
} KmDrawing;

// Makes an empty drawing.
KmDrawing km_drawing(void);
// Records what is drawn into a drawing, and does not show it. A setter for km_with. It replaces the
// drawing's content, and starts from the default state.
void km_record(KmDrawing drawing);
// Draws all that was recorded, with the current transform, clip, mask and tint.
void km_replay(KmDrawing drawing);

KM_END_C

#endif

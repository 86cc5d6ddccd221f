// Drawing that is recorded once, and replayed with no work on the CPU for each shape.
#ifndef KM_DRAWING_H
#define KM_DRAWING_H

#include "base.h"

KM_BEGIN_C

// Holds up to about a million shapes. It keeps the textures that it draws, even after km_free.
typedef struct KmDrawing {
    uint32_t id;
} KmDrawing;

// An empty drawing.
KmDrawing km_drawing(void);
// A setter for km_with: what is drawn replaces the drawing's content, and does not show. It starts
// from the default state.
void km_record(KmDrawing drawing);
// Draws it under the current state, transform included.
void km_replay(KmDrawing drawing);

KM_END_C

#endif

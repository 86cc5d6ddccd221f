// Chooses how text is drawn, from its size on the target and the effects asked for.
#ifndef KOMA_TEXT_LOOK_H
#define KOMA_TEXT_LOOK_H

#include "text/pictures.h"

typedef struct Look {
    unsigned tier;       // of outline glyphs; 0 to draw them as paths
    unsigned color_tier; // of colour glyphs; 0 to leave them out
    int trim;            // the pixels around a field that this look does not reach
    float reach;         // beyond the outline, in ems
    StampRun run;        // all but its place
} Look;

// `stroke` is 0 for a fill. `size` is above 0.
void km__choose_look(float size, float stroke, const KmPaint *paint, Look *look);

#endif

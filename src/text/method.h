// Chooses how text is drawn, from its size on the target and the effects asked for.
#ifndef KOMA_TEXT_METHOD_H
#define KOMA_TEXT_METHOD_H

#include "text/pictures.h"

typedef struct Method {
    unsigned tier;       // of outline glyphs; 0 to draw them as paths
    unsigned color_tier; // of colour glyphs; 0 to leave them out
    int trim;            // the pixels around a field that the effects do not reach
    float reach;         // beyond the outline, in ems
    StampRun run;        // all but its place
} Method;

// `stroke` is 0 for a fill. `size` is above 0.
void km__choose_method(float size, float stroke, const KmPaint *paint, Method *method);

#endif

// Text and fonts.
#ifndef KM_TEXT_H
#define KM_TEXT_H

#include "texture.h"

KM_BEGIN_C

typedef struct KmText {
    const char *utf8;
    KmVec2 position;
    float size;
    KmVec2 anchor;
} KmText;

// km_text(utf8, position, size, ...)
#define km_text(string, at, ...) \
    KM_VALUE(KmText, .utf8 = string, .position = at, .size = __VA_ARGS__)

KmShape km_shape_text(KmText shape);

KM_END_C

#endif

// Rewrites a document in the part of SVG that NanoSVG reads: no <use>, no CSS, one viewport.
#ifndef KOMA_IMAGE_SVG_SIMPLIFY_H
#define KOMA_IMAGE_SVG_SIMPLIFY_H

#include "image/svg/tree.h"

#include <koma/math.h>

// Gives NULL or the cause. `left_out` becomes the name of a feature that could not be kept, if any.
const char *km__svg_simplify(SvgTree *tree, Bytes *out, const char **left_out);

// Reads the number at the start of the text, in any locale.
double km__svg_number(const char *text);
KmTransform km__svg_transform(const char *text);

#endif

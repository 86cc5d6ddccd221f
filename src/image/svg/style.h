// The CSS that drawing programs write: rules for a tag, a class or an id, and style attributes.
#ifndef KOMA_IMAGE_SVG_STYLE_H
#define KOMA_IMAGE_SVG_STYLE_H

#include "image/svg/tree.h"

constexpr int SVG_MOST_RULES = 2000;

typedef struct SvgRule {
    const char *selector, *declarations;
    int rank; // a higher one wins
} SvgRule;

typedef struct SvgSheet {
    BUFFER(SvgRule) rules;
    bool incomplete; // some rule was beyond it
} SvgSheet;

// An element's attributes and styles, each name once, with the value that wins.
typedef struct SvgStyle {
    BUFFER(SvgProperty) properties;
    Bytes text;
} SvgStyle;

// The rules point into `css`, which this cuts up.
SvgSheet km__svg_sheet(char *css);
// Reuses the buffers of `out`.
void km__svg_style(const SvgSheet *sheet, const SvgNode *node, SvgStyle *out);
// NULL if it has none.
const char *km__svg_property(const SvgStyle *style, const char *name);

#endif

// An SVG document's elements.
#ifndef KOMA_IMAGE_SVG_TREE_H
#define KOMA_IMAGE_SVG_TREE_H

#include "base/bytes.h"

#include <string.h>

enum { SVG_MOST_BYTES = 64 << 20, SVG_MOST_ELEMENTS = 200000, SVG_MOST_DEPTH = 100 };

typedef struct SvgProperty {
    const char *name, *value;
} SvgProperty;

typedef struct SvgNode SvgNode;
struct SvgNode {
    const char *tag;
    SvgNode *parent, *first_child, *last_child, *next;
    int attribute_count;
    SvgProperty attributes[];
};

typedef struct SvgName {
    const char *id;
    const SvgNode *node;
} SvgName;

typedef struct SvgTree {
    BUFFER(SvgNode *) nodes; // in the document's order, so the root is first
    BUFFER(SvgName) names;   // sorted
    Bytes styles;            // the text of every <style>, then a zero
} SvgTree;

// Gives NULL or the cause. Free the tree either way. Nothing outside `bytes` is ever read.
const char *km__svg_parse(const uint8_t *bytes, size_t size, SvgTree *out);
void km__svg_free(SvgTree *tree);
// These give NULL if there is none.
const char *km__svg_attribute(const SvgNode *node, const char *name);
const SvgNode *km__svg_find(const SvgTree *tree, const char *id);

static inline bool same_text(const char *a, const char *b) { return a && strcmp(a, b) == 0; }

#endif

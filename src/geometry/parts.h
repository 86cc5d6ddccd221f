// Walks the parts of a custom shape.
#ifndef KOMA_GEOMETRY_PARTS_H
#define KOMA_GEOMETRY_PARTS_H

#include <koma/shapes.h>

constexpr int DEEPEST_NESTING = 16;

typedef void PartVisitor(const KmShape *part, void *context);

// Calls `visit` for each direct part, moved by the shape's offset. The shape's margin is left to
// the caller. Once shapes nest too deeply, it reports that and visits no more parts at any level.
void km__visit_parts(const KmShape *shape, PartVisitor *visit, void *context);

#endif

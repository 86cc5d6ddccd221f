#include "geometry/parts.h"

#include "base/log.h"

struct KmParts {
    PartVisitor *visit;
    void *context;
    KmVec2 offset;
};

static int depth;
static bool too_deep;

void km_parts_add(KmParts *parts, KmShape part) {
    if (!parts || too_deep) return;
    part.offset = km_add(part.offset, parts->offset);
    parts->visit(&part, parts->context);
}

void km__visit_parts(const KmShape *shape, PartVisitor *visit, void *context) {
    if (!shape->type || !shape->type->parts || too_deep) return;
    if (depth == DEEPEST_NESTING) {
        km_log("custom shapes nest more than %d deep: is one a part of itself?", depth);
        too_deep = true;
        return;
    }
    depth++;
    shape->type->parts(shape->as.custom, &(KmParts){visit, context, shape->offset});
    if (--depth == 0) too_deep = false;
}

// Makes KmShape values and path steps.
#include "base/log.h"

#include <koma/shapes.h>

#include <string.h>

#define DEFINE_WRAPPER(Type, name, KIND) \
    KmShape km_shape_##name(Type shape) { return (KmShape){.kind = KIND, .as.name = shape}; }
KM_DETAIL_SHAPES(DEFINE_WRAPPER)

KmShape km_shape_custom(const KmShapeType *type, const void *value, size_t size) {
    KmShape shape = {0};
    if (!type || (size && !value)) {
        km__report("a custom shape needs a type and a value");
    } else if (size > KM_SHAPE_SIZE) {
        km__report("a custom shape of %zu bytes is larger than the limit of %d", size,
                   KM_SHAPE_SIZE);
    } else {
        shape.kind = KM_SHAPE_CUSTOM;
        shape.type = type;
        if (size) memcpy(shape.as.custom, value, size);
    }
    return shape;
}

KmStep km_move_to(KmVec2 point) { return (KmStep){.kind = KM_STEP_MOVE, .to = point}; }

KmStep km_line_to(KmVec2 point) { return (KmStep){.kind = KM_STEP_LINE, .to = point}; }

KmStep km_bezier_to(KmVec2 control, KmVec2 point) {
    return (KmStep){.kind = KM_STEP_QUADRATIC, .to = point, .control_a = control};
}

KmStep km_cubic_to(KmVec2 control_a, KmVec2 control_b, KmVec2 point) {
    return (KmStep){
        .kind = KM_STEP_CUBIC, .to = point, .control_a = control_a, .control_b = control_b};
}

KmStep km_arc_to(KmArc arc) {
    return (KmStep){.kind = KM_STEP_ARC,
                    .to = arc.center,
                    .radius = arc.radius,
                    .start = arc.start,
                    .sweep = arc.sweep};
}

KmStep km_close_path(void) { return (KmStep){.kind = KM_STEP_CLOSE}; }

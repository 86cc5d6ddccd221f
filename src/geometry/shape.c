// Makes KmShape values and path steps.
#include "base/log.h"

#include <koma/shapes.h>

#include <string.h>

#define DEFINE_WRAPPER(Type, name, KIND) \
    KmShape km_shape_##name(Type shape) { return (KmShape){.kind = KIND, .as.name = shape}; }
KM_DETAIL_SHAPES(DEFINE_WRAPPER)

KmShape km_shape_custom(const KmShapeType *type, const void *value, size_t size) {
    KmShape shape = {};
    if (!type || (size && !value)) {
        km_log("a custom shape needs a type and a value");
    } else if (size > KM_SHAPE_SIZE) {
        km_log("a custom shape of %zu bytes is larger than the limit of %d", size, KM_SHAPE_SIZE);
    } else {
        shape.kind = KM_SHAPE_CUSTOM;
        shape.type = type;
        if (size) memcpy(shape.as.custom, value, size);
    }
    return shape;
}

KmPathStep km_move_to(KmVec2 point) { return (KmPathStep){.kind = KM_PATH_MOVE, .to = point}; }

KmPathStep km_line_to(KmVec2 point) { return (KmPathStep){.kind = KM_PATH_LINE, .to = point}; }

KmPathStep km_bezier_to(KmVec2 control, KmVec2 point) {
    return (KmPathStep){.kind = KM_PATH_QUADRATIC, .to = point, .control_a = control};
}

KmPathStep km_cubic_to(KmVec2 control_a, KmVec2 control_b, KmVec2 point) {
    return (KmPathStep){
        .kind = KM_PATH_CUBIC, .to = point, .control_a = control_a, .control_b = control_b};
}

KmPathStep km_arc_to(KmArc arc) {
    return (KmPathStep){.kind = KM_PATH_ARC,
                        .to = arc.center,
                        .radius = arc.radius,
                        .start = arc.start,
                        .sweep = arc.sweep};
}

KmPathStep km_close_path(void) { return (KmPathStep){.kind = KM_PATH_CLOSE}; }

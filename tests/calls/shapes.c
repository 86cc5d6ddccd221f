// Shapes and paints as arguments.
#include "calls/aftermath.h"
#include "calls/area.h"

KmVec2 any_point(void) {
    return (KmVec2){any_float(-20, WINDOW_H - 20), any_float(-20, WINDOW_H - 20)};
}

KmVec2 any_vector(float most) { return (KmVec2){any_float(-most, most), any_float(-most, most)}; }

KmTransform any_transform(void) {
    return (KmTransform){any_vector(2), any_vector(2), any_vector(40)};
}

static KmVec2 any_radii(void) { return (KmVec2){any_length(), any_length()}; }

KmCircle any_circle(void) { return km_circle(any_point(), any_length()); }
KmEllipse any_ellipse(void) { return (KmEllipse){any_point(), any_radii(), MAYBE(any_angle())}; }

KmRect any_rect(void) {
    return km_rect(any_length(), any_length(), any_float(-20, 60), any_float(-20, 60));
}

KmRoundRect any_round_rect(void) { return km_round_rect(any_rect(), any_float(0, 20)); }
KmLine any_line(void) { return km_line(any_point(), any_point()); }
KmCapsule any_capsule(void) { return km_capsule(any_point(), any_point(), any_float(0, 20)); }
KmTriangle any_triangle(void) { return km_triangle(any_point(), any_point(), any_point()); }

KmQuad any_quad(void) {
    if (one_in(3)) return km_quad(any_point(), any_point(), any_point(), any_point());
    return km_quad(any_vector(20), km_add(any_vector(20), km_vec2(60, 0)),
                   km_add(any_vector(20), km_vec2(60, 60)), km_add(any_vector(20), km_vec2(0, 60)));
}

KmBezier any_bezier(void) {
    if (any_bool()) return km_bezier(any_point(), any_point(), any_point());
    return km_cubic(any_point(), any_point(), any_point(), any_point());
}

KmArc any_arc(void) { return km_arc(any_point(), any_length(), any_angle(), any_angle()); }

KmSector any_sector(void) {
    if (one_in(3)) return km_pie(any_point(), any_length(), any_angle(), any_angle());
    if (one_in(2)) return km_ring(any_point(), any_float(0, 20), any_length());
    return km_sector(any_point(), any_float(0, 20), any_length(), any_angle(), any_angle());
}

KmNgon any_ngon(void) { return (KmNgon){any_point(), any_length(), any_int(3, 9), any_angle()}; }

KmStar any_star(void) {
    return (KmStar){any_point(), any_length(), any_length(), any_int(2, 9), MAYBE(any_angle())};
}

KmAstroid any_astroid(void) { return (KmAstroid){any_point(), any_radii(), MAYBE(any_angle())}; }

KmArrow any_arrow(void) {
    return km_arrow(any_point(), any_point(), any_float(0, 10), any_float(0, 30));
}

// Many points wander, as a pen's do, and have one wild point at most.
static const KmVec2 *any_points(int *count) {
    bool many = one_in(100);
    *count = any_count(many ? 1200 : 9);
    KmVec2 *points = lend_items(*count, sizeof *points);
    for (int i = 0; i < *count; i++)
        points[i] =
            many && i ? km_add(points[i - 1], km_vec2(below(9) - 4, below(9) - 4)) : any_point();
    if (*count > 0) points[below(*count)] = any_point();
    return points;
}

KmPolygon any_polygon(void) {
    KmPolygon polygon = {.hole_count = MAYBE(any_count(2))};
    polygon.points = any_points(&polygon.count);
    KmPolygon *holes = lend_items(polygon.hole_count, sizeof *holes);
    for (int i = 0; i < polygon.hole_count; i++) holes[i] = any_polygon();
    polygon.holes = holes;
    return polygon;
}

KmPolyline any_polyline(void) {
    KmPolyline polyline = {.closed = any_bool()};
    polyline.points = any_points(&polyline.count);
    return polyline;
}

KmSpline any_spline(void) {
    KmPolyline through = any_polyline();
    return (KmSpline){through.points, through.count, through.closed};
}

static KmPathStep any_step(void) {
    int kind = any_enum(KM_PATH_CLOSE + 1);
    switch (kind) {
    case KM_PATH_MOVE: return km_move_to(any_point());
    case KM_PATH_LINE: return km_line_to(any_point());
    case KM_PATH_QUADRATIC: return km_bezier_to(any_point(), any_point());
    case KM_PATH_CUBIC: return km_cubic_to(any_point(), any_point(), any_point());
    case KM_PATH_ARC: return km_arc_to(any_arc());
    case KM_PATH_CLOSE: return km_close_path();
    default: return (KmPathStep){.kind = kind, .to = any_point()};
    }
}

KmPath any_path(void) {
    int count = any_count(8);
    KmPathStep *steps = lend_items(count, sizeof *steps);
    for (int i = 0; i < count; i++) steps[i] = any_step();
    return km_path(steps, count);
}

KmSprite any_sprite(void) {
    KmSprite sprite = km_sprite(any_texture(), any_point(), any_float(0, 2), MAYBE(any_angle()));
    if (one_in(2)) return sprite;
    sprite.anchor = MAYBE(any_vector(1));
    sprite.source = one_in(3) ? km_rect(below(8), 0, below(40), 8) : MAYBE(any_rect());
    sprite.stretch = MAYBE(any_vector(1));
    sprite.flip_x = one_in(4);
    sprite.flip_y = one_in(4);
    return sprite;
}

KmWarp any_warp(void) { return km_warp(any_texture(), any_quad()); }

KmText any_text(void) {
    float size = one_in(20) ? any_float(0, 400) : any_bool() ? 16 : any_float(0, 40);
    KmText text = km_text(any_string(), any_point(), size);
    if (one_in(3)) return text;
    text.font = one_in(3) ? any_font() : (KmFont){below(5)};
    text.anchor = MAYBE(any_vector(1));
    text.width = any_bool() ? any_float(0, 120) : 0;
    text.height = MAYBE(any_length());
    text.max_lines = MAYBE(any_int(0, 3));
    text.align = any_enum(KM_ALIGN_JUSTIFY + 1);
    text.line_spacing = MAYBE(any_float(-1, 1));
    text.letter_spacing = MAYBE(any_float(-1, 1));
    return one_in(5) ? km_text_part(text, any_int(0, 5), any_int(0, 9)) : text;
}

typedef struct Group {
    const KmShape *members;
    int count;
} Group;

static void add_members(const void *self, KmParts *parts) {
    const Group *group = self;
    for (int i = 0; i < group->count; i++) km_add_part(parts, group->members[i]);
}

static void fill_members(const void *self, const KmPaint *paint) {
    const Group *group = self;
    for (int i = 0; i < group->count; i++) km_fill_any(group->members[i], paint);
}

static void stroke_members(const void *self, float width, const KmPaint *paint) {
    const Group *group = self;
    for (int i = 0; i < group->count; i++) km_stroke_any(group->members[i], width, paint);
}

static KmShape any_group(void) {
    static const KmShapeType plain = {.parts = add_members}, hollow = {},
                             drawn = {add_members, fill_members, stroke_members};
    int count = below(4);
    KmShape *members = lend_items(count, sizeof *members);
    for (int i = 0; i < count; i++) members[i] = any_shape();
    Group group = {members, count};
    if (!is_wild()) return km_custom_shape(one_in(4) ? &drawn : &plain, group);
    if (one_in(2)) return km_shape_custom(&plain, lend(KM_SHAPE_SIZE + 1), KM_SHAPE_SIZE + 1);
    // A group that has itself for a member.
    if (count && one_in(2)) return members[0] = km_custom_shape(&plain, group);
    return km_custom_shape(any_bool() ? &hollow : nullptr, group);
}

static KmShape any_plain_shape(void) {
#define COUNT(Type, name, KIND) +1
#define GIVE_IF_CHOSEN(Type, name, KIND) \
    if (choice-- == 0) return note_text(#name), km_shape_##name(any_##name());
    int choice = below(3 KM_DETAIL_SHAPES(COUNT) + 2);
    KM_DETAIL_SHAPES(GIVE_IF_CHOSEN)
    GIVE_IF_CHOSEN(KmSprite, sprite, -)
    GIVE_IF_CHOSEN(KmWarp, warp, -)
    GIVE_IF_CHOSEN(KmText, text, -)
    note_text("group");
    return any_group();
}

KmShape any_shape(void) {
    if (one_in(8) && is_wild())
        return (KmShape){.kind = ONE_OF(int, 0, -1, KM_SHAPE_CUSTOM, KM_SHAPE_CUSTOM + 1, INT_MAX)};
    KmShape shape = any_plain_shape();
    if (one_in(10)) note_text("moved"), shape = km_moved(shape, any_vector(20));
    if (one_in(10)) note_text("grown"), shape = km_grown(shape, any_float(-8, 8));
    return shape;
}

static KmGradient any_gradient(void) {
    int count = any_count(one_in(4) ? 2 * KM_MAX_STOPS : 4);
    switch (below(6)) {
    case 0: return km_linear(any_color(), any_angle());
    case 1: return km_radial(any_color());
    case 2: return km_linear_stops(any_colors(count), count, any_angle());
    case 3: return km_radial_stops(any_colors(count), count);
    case 4: return km_corners(OR_NULL(any_colors(4)));
    default: return (KmGradient){any_color(), .kind = (uint8_t)any_enum(KM_GRADIENT_CORNERS + 1)};
    }
}

KmPaint any_paint(void) {
    KmPaint paint = {.color = any_color()};
    if (any_bool()) return paint;
    if (one_in(3)) paint.gradient = any_gradient();
    if (one_in(6)) note_text("blur"), paint.blur = any_float(0, 9);
    paint.hard = one_in(8);
    paint.cap = (uint8_t)any_enum(KM_CAP_SQUARE + 1);
    paint.join = (uint8_t)any_enum(KM_JOIN_BEVEL + 1);
    paint.side = MAYBE(any_float(KM_INSIDE, KM_OUTSIDE));
    paint.miter_limit = MAYBE(any_float(0, 12));
    if (one_in(4)) {
        note_text("dashes");
        paint.dash = any_float(0, 20);
        paint.gap = any_float(0, 20);
        paint.phase = any_float(-60, 60);
    }
    return paint;
}

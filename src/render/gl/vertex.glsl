// Expands a record into a quad, or a point, and tells its pixels where they are in the shape.

uniform highp usampler2D km_records;

const float PI = 3.14159265;
const float EVERYWHERE = 1e9;
// Pixel centres often lie exactly on an edge. Hard edges are tested just off centre, to break the tie.
const vec2 TIE_BREAK = vec2(0.00293, 0.00171);

// The record.
uint kind, piece;
bool hard;
vec4 head, tail;
uvec4 head_bits, tail_bits;

// From the record's coordinates to the target's pixels.
mat2 axes;
vec2 origin;
float sigma;

// The shape, in the record's coordinates.
vec2 center, extent, direction;
float corner, wall;

// The shape, on the target.
vec2 middle;
mat2 to_shape, from_shape;
vec2 units; // of the record's coordinates, in one width of the filter
float padding;
vec2 focus; // the middle of its quad, in the shape's own measure

vec4 premultiplied(uint bits) {
    vec4 color = vec4((uvec4(bits) >> uvec4(0, 8, 16, 24)) & 255u) / 255.0;
    return vec4(color.rgb * color.a, color.a);
}

vec2 pair(uint bits) { return vec2(bits & 65535u, bits >> 16); }
vec2 turn(float angle) { return vec2(cos(angle), sin(angle)); }
mat2 diagonal(vec2 v) { return mat2(v.x, 0, 0, v.y); }
vec4 columns(mat2 m) { return vec4(m[0], m[1]); }
float least(vec2 v) { return min(v.x, v.y); }
float greatest(vec2 v) { return max(v.x, v.y); }

// A map from offsets on the target, as one from offsets in window coordinates.
vec4 from_window(mat2 m) { return vec4(m[0], m[1] * km_flip); }

void read_shape() {
    center = head.xy;
    extent = head.zw;
    direction = vec2(1, 0);
    corner = 0.0;
    wall = 0.0;
    if (IS_DISC || IS_SECTOR) {
        extent = head.zz;
        corner = head.z;
        wall = head.w;
    }
    if (IS_BOX) {
        corner = tail.x;
        wall = tail.y;
    }
    if (IS_LINE) {
        vec2 half_way = (head.zw - head.xy) * 0.5;
        float reach = length(half_way);
        center += half_way;
        direction = reach > 0.0 ? half_way / reach : direction;
        extent = vec2(reach + (tail_bits.y == CAP_BUTT ? 0.0 : tail.x), tail.x);
        corner = tail_bits.y == CAP_ROUND ? tail.x : 0.0;
    }
    if (IS_SEGMENT) {
        center = head.zw;
        direction = normalize(head.zw - head.xy);
        extent = tail.zz;
    }
    if (IS_ELLIPSE || IS_SECTOR || (USES_TURNED && IS_SPRITE)) direction = turn(tail.x);
    if (IS_STAMP || IS_GLYPH || IS_FIELD) extent = pair(tail_bits.y) * (head.z * 0.5);
    if (USES_TURNED && (IS_STAMP || IS_GLYPH)) direction = turn(head.w);
    if (IS_CELL) {
        center = vec2(0);
        extent = vec2(1);
    }
}

void place_shape() {
    middle = axes * center + origin;
    mat2 frame = axes * mat2(direction, -direction.y, direction.x);
    bool round_stays_round = !USES_SKEW || abs(dot(frame[0], frame[1])) +
        abs(dot(frame[0], frame[0]) - dot(frame[1], frame[1])) < 1e-4 * dot(frame[0], frame[0]);
    if (IS_DISC && round_stays_round) frame = mat2(length(frame[0]));

    mat2 back = inverse(frame);
    vec2 across_x = vec2(back[0].x, back[1].x), across_y = vec2(back[0].y, back[1].y);
    vec2 per_pixel = vec2(length(across_x), length(across_y));
    units = per_pixel;
    padding = 0.5;
    km_outer.w = USES_SKEW ? dot(across_x, across_y) / (per_pixel.x * per_pixel.y) : 0.0;

    // A slanted hairline has its true ink only if the filter is as wide as the rows are apart.
    if (IS_BOX || IS_LINE || IS_SEGMENT) {
        float thickness = least((wall > 0.0 ? vec2(wall) : 2.0 * extent) / per_pixel);
        vec2 rows = vec2(greatest(abs(across_x)), greatest(abs(across_y)));
        units = mix(rows, per_pixel, clamp(thickness / 3.0 - 0.7, 0.0, 1.0));
    }
    if (IS_CELL) units = min(units, 2.0 * km_cell_margin);
    if (USES_SOFT && sigma > 0.0) {
        units = sqrt(sigma * sigma + per_pixel * per_pixel / 12.0);
        padding = 3.0;
    }
    if (hard && !IS_CELL) {
        units = per_pixel / 1024.0;
        padding = 256.0;
    }
    if (hard) middle -= TIE_BREAK;
    to_shape = diagonal(1.0 / units) * back;
    from_shape = frame * diagonal(units);
}

// Discs, boxes, lines, ellipses and sectors are all a box with elliptical corners, less a smaller one.
vec2 describe_outline(uint vertex, vec2 side) {
    vec2 size = extent / units, radii = IS_ELLIPSE ? size : corner / units;
    vec2 hole = wall > 0.0 ? max(size - wall / units, 0.0) : vec2(0);
    vec2 hole_radii = max(radii - wall / units, 0.0);
    float bias = 0.5;
    if (IS_DISC && wall == 0.0 && padding == 0.5) {
        // A ramp around a curve adds ink. Below a pixel or so, a square of the same area is exact.
        bias -= 1.0 / (24.0 * greatest(size));
        if (greatest(size) < 0.9) {
            size *= 0.886227;
            radii = vec2(0);
        }
    }
    km_box.zw = size;
    km_outer.xyz = vec3(radii, bias);
    km_inner = vec4(hole, hole_radii);

    vec2 position = side * (size + padding);
    float half_sweep = PI;
    if (IS_SECTOR) {
        half_sweep = tail.y;
        vec2 end = turn(half_sweep);
        km_more.xy = normalize(end / units);
        float left = end.x * (end.x > 0.0 ? hole.x : size.x) - padding;
        float top = (end.x > 0.0 ? end.y : 1.0) * size.y + padding;
        position = vec2(side.x < 0.0 ? left : position.x, side.y * top);
    }
    if (USES_PIECES && piece > 0u) {
        // Neighbours work out a shared corner from the same numbers, so no pixel is missed or doubled.
        uint spoke = piece - 1u + (vertex & 1u);
        if (IS_BOX) {
            vec2 signs = vec2(((spoke + 1u) & 2u) != 0u ? 1 : -1, (spoke & 2u) != 0u ? 1 : -1);
            vec2 inside = max(hole - 0.3 * hole_radii - 2.0 * padding, 0.0);
            position = signs * (side.y < 0.0 ? inside : size + padding);
        } else {
            vec2 inside = max(hole - 2.0 * padding, 0.0);
            float reach = min(half_sweep + 2.0 * padding / max(least(inside), 1e-6), PI);
            if (reach == PI && spoke == RING_PIECES) spoke = 0u;
            float half_step = reach / float(RING_PIECES);
            vec2 outside = (size + 2.0 * padding) / cos(half_step);
            position = turn(2.0 * half_step * float(spoke) - reach) * (side.y < 0.0 ? inside : outside);
        }
    }
    return position;
}

vec2 describe_segment(vec2 side) {
    float half_width = extent.y / units.y, reach = distance(head.xy, head.zw) / units.x;
    vec2 onward = piece == END_BUTT ? vec2(1, 0) : normalize(to_shape * (axes * (tail.xy - head.zw)));
    vec2 outward = onward.x < 0.9999 ? normalize(vec2(1, 0) - onward) : vec2(0, 1);
    km_box.zw = vec2(half_width);
    km_more = vec4(-onward.y, onward.x, reach, piece);
    km_inner = piece == END_BUTT ? vec4(1, 0, 0, 0) : vec4(outward, half_width * abs(outward.y), 0);
    float tip = piece == END_MITER ? abs(onward.y) / clamp(1.0 + onward.x, 1e-4, 1.0) : 1.0;
    float beyond = max(half_width * tip + padding, 2.0 * padding);
    return vec2(side.x < 0.0 ? -reach - padding : beyond, side.y * (half_width + padding));
}

vec2 describe_picture(vec2 side) {
    vec4 source = IS_SPRITE || IS_BLUR ? km_extra(tail_bits.y) : vec4(pair(tail_bits.x), pair(tail_bits.y));
    vec2 size = abs(extent) / units, texels = 0.5 * source.zw * units / extent;
    vec2 uv = (source.xy + 0.5 * source.zw + km_nearest_bias) * km_source_texel;
    km_outer = vec4(uv, texels * km_source_texel);

    // Samples stay far enough inside the source for its neighbours not to bleed in.
    float inset = 0.5;
    if (MIPMAPS && source.zw != km_source_size) {
        float level = km_taps_and_level(km_outer.zw * to_shape[0], km_outer.zw * to_shape[1]).y;
        if (level > 0.0) inset = 1.5 * exp2(ceil(level));
    }
    vec2 margin = min(vec2(inset), 0.5 * source.zw);
    km_inner = vec4(source.xy + margin, source.xy + source.zw - margin) * km_source_texel.xyxy;
    if (!km_clamps) km_inner = vec4(-1, -1, 1, 1) * EVERYWHERE;

    km_more = vec4(0.5 * source.zw * km_source_texel, 0, 0);
    if (IS_BLUR) km_more.zw = vec2(tail.x, 0);
    if (IS_FIELD) {
        vec3 look = km_extra(head_bits.w).xyz;
        // The ramp may not be wider than what is left of the spread, or the whole cell would show.
        float room = max(2.0 * (FIELD_SPREAD - look.x - look.y), 0.5);
        km_more = vec4(look, min(0.5 * (abs(texels.x) + abs(texels.y)), room));
    }

    vec2 first_axis = normalize(from_shape[0]), second_axis = normalize(from_shape[1]);
    bool upright = !USES_TURNED || abs(first_axis.x * first_axis.y) + abs(second_axis.x * second_axis.y) < 1e-6;
    bool smooth_edge = !upright && !hard && (IS_STAMP || IS_SPRITE);
    km_box.zw = smooth_edge ? size : vec2(EVERYWHERE);
    if (smooth_edge) return side * (size + padding);
    // Half of the empty border is left out, so no sample leaves the cell.
    if (IS_GLYPH) return side * (size - 0.5 / abs(texels));
    if (!upright || IS_FIELD) return side * size;

    // Upright pictures end on whole pixels, and would rather overlap than leave a gap.
    vec2 reach = from_shape * (side * size), outward = sign(reach), edge = middle + reach;
    return to_shape * (floor(edge + 0.5 - TIE_BREAK + outward * 0.0005) - middle);
}

vec2 describe_warp(vec2 side) {
    uint first = tail_bits.x;
    vec3 u = km_extra(first).xyz, v = km_extra(first + 1u).xyz, w = km_extra(first + 2u).xyz;
    mat2 to_record = km_matrix(from_window(diagonal(units) * to_shape));
    km_outer = vec4(u.xy * to_record, u.z, 0);
    km_inner = vec4(v.xy * to_record, v.z, 0);
    km_more = vec4(w.xy * to_record, w.z, 0);
    km_box.zw = vec2(EVERYWHERE);
    return side * (extent / units + padding);
}

vec2 describe_cell(vec2 side) {
    km_outer = vec4(1.0 / units, 0, 0);
    km_inner = head / units.xyxy;
    km_more = vec4(tail_bits.x, tail_bits.y & ((1u << CELL_WINDING_SHIFT) - 1u),
                   int(tail_bits.y) >> CELL_WINDING_SHIFT, 0);
    km_box.zw = vec2(EVERYWHERE);
    // A quarter pixel more than the cell, whose pixels then test whose they are.
    vec2 slack = 0.25 * vec2(length(vec2(to_shape[0].x, to_shape[1].x)), length(vec2(to_shape[0].y, to_shape[1].y)));
    focus = 0.5 * (km_inner.xy + km_inner.zw);
#if CHAIN > 0
    vec2 points[CHAIN];
    for (int i = 0; i < CHAIN; i++) {
        vec2 point = km_extra(tail_bits.x + (float(i) < km_more.y ? uint(i) : 0u)).xy;
        points[i] = km_more.y > 0.0 ? point / units : vec2(0);
    }
    float slopes[12];
    for (int i = 0; i < 12; i++) slopes[i] = km_slope(points[i % CHAIN], points[(i + 1) % CHAIN]);
    km_outer = vec4(slopes[0], slopes[1], slopes[2], slopes[3]);
    km_slopes[0] = vec4(slopes[4], slopes[5], slopes[6], slopes[7]);
    km_slopes[1] = vec4(slopes[8], slopes[9], slopes[10], slopes[11]);
    for (int i = 0; i < CHAIN / 2; i++) km_chain[i] = vec4(points[2 * i], points[2 * i + 1]);
#endif
    return mix(km_inner.xy - slack, km_inner.zw + slack, step(0.0, side));
}

void read_paint(uint first, uint paint_kind) {
    mat2 to_box = km_matrix(km_extra(first));
    vec4 second = km_extra(first + 1u);
    km_to_paint = from_window(to_box * inverse(axes));
    km_paint = vec4(to_box * center + second.xy, second.zw);
    km_color = km_extra(first + 2u);
    km_color_b = paint_kind == PAINT_SOLID ? km_color : km_extra(first + 3u);
    if (USES_CORNERS && paint_kind == PAINT_CORNERS) {
        km_color_c = km_extra(first + 4u);
        km_color_d = km_extra(first + 5u);
    }
}

void main() {
    uint vertex = POINTS ? 0u : uint(gl_VertexID) & 3u;
    uint index = uint(km_first_record) + (POINTS ? uint(gl_VertexID) : uint(gl_VertexID) >> 2);
    head_bits = km_fetch(km_records, 2u * index);
    tail_bits = km_fetch(km_records, 2u * index + 1u);
    head = uintBitsToFloat(head_bits);
    tail = uintBitsToFloat(tail_bits);
    uint header = tail_bits.w, style = header >> HEADER_STYLE_SHIFT, paint_kind = PAINT_NONE, stops = 0u;
    kind = header & 15u;
    piece = (header >> HEADER_PIECE_SHIFT) & 31u;
    hard = USES_HARD && (header & HEADER_HARD) != 0u;

    axes = km_style_axes;
    origin = km_style_origin;
    sigma = 0.0;
    km_brighten = km_batch_brighten;
    if (USES_STYLE && style != 0u) {
        uvec4 rest = km_fetch(km_extras, style + 1u);
        axes = km_placement_axes * km_matrix(km_extra(style));
        origin = km_placement_axes * uintBitsToFloat(rest.xy) + km_placement_origin;
        paint_kind = rest.z & PAINT_KIND_MASK;
        stops = (rest.z >> PAINT_STOPS_SHIFT) & PAINT_STOPS_MASK;
        sigma = uintBitsToFloat(rest.z & ~255u);
        km_brighten += vec3(ivec3(uvec3(rest.w) << uvec3(22, 12, 2)) >> 22) / 511.0;
    }

    read_shape();
    place_shape();
    vec2 side = vec2(vertex & 1u, vertex >> 1) * 2.0 - 1.0, position;
    km_more = vec4(0);
    focus = vec2(0);
    if (IS_CELL) position = describe_cell(side);
    else if (IS_SEGMENT) position = describe_segment(side);
    else if (IS_WARP) position = describe_warp(side);
    else if (IS_STAMP || IS_GLYPH || IS_FIELD || IS_SPRITE || IS_BLUR) position = describe_picture(side);
    else position = describe_outline(vertex, side);

    km_color = IS_SEGMENT ? vec4(1) : premultiplied(tail_bits.z);
    km_color_b = km_color;
    km_color_c = km_color_d = km_to_paint = km_paint = vec4(0);
    if (USES_GRADIENT && paint_kind != PAINT_NONE) read_paint(style + 2u, paint_kind);
    vec4 tint = vec4(km_tint.rgb, (header & HEADER_ADDITIVE) != 0u ? 0.0 : km_tint.a);
    km_color *= tint;
    km_color_b *= tint;
    km_color_c *= tint;
    km_color_d *= tint;
    if (USES_CORNERS && stops > 0u) km_color_c.xy = vec2(style + 6u, stops - 1u);

    km_kinds = vec4(kind, paint_kind, sigma > 0.0, hard);
    km_to_shape = from_window(to_shape);
    km_box.xy = vec2(middle.x, km_flip < 0.0 ? km_target_size.y - middle.y : middle.y);

#if QUADS_OF_GLYPHS
    km_glyph_uv = km_outer.xy + km_outer.zw * position;
#endif
    if (ONLY_GLYPHS) {
        km_to_shape *= km_outer.zwzw;
        km_box.zw = km_outer.xy;
    }

    vec2 pixel = middle + from_shape * position;
    if (POINTS) {
        // Some GPUs drop a point whose centre is out of view, so it is moved in to cover what shows.
        vec2 reach = abs(from_shape[0] * (position.x - focus.x)) + abs(from_shape[1] * (position.y - focus.y));
        middle += from_shape * focus;
        vec2 low = max(floor(middle - reach + 0.5), 0.0), high = min(ceil(middle + reach - 0.5), km_target_size);
        float size = max(greatest(high - low), 1.0);
        gl_PointSize = size;
        pixel = max(min(low + 0.5 * size, km_target_size - 0.5 * size), 0.5 * min(vec2(size), km_target_size));
        if (least(high - low) <= 0.0) pixel = -km_target_size - 2.0;
    }
    gl_Position = vec4((pixel / km_target_size * 2.0 - 1.0) * vec2(1, km_flip), 0, 1);
}

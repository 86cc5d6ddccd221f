// Works out how much of its pixel a record covers, and in what colour.

uniform sampler2D km_source;
uniform sampler2D km_mask;

#if DUAL_SOURCE
layout(location = 0, index = 0) out vec4 km_result;
layout(location = 0, index = 1) out vec4 km_result_coverage;
#else
layout(location = 0) out vec4 km_result;
#endif

// The share of a unit Gaussian that lies below x (Abramowitz and Stegun 7.1.27).
vec2 km_gaussian_below(vec2 x) {
    vec2 a = abs(x) * 0.70710678;
    vec2 t = 1.0 + a * (0.278393 + a * (0.230389 + a * (0.000972 + a * 0.078108)));
    t *= t;
    return 0.5 + sign(x) * (0.5 - 0.5 / (t * t));
}

// How far outside a box with elliptical corners `p` is. Deep inside, it gives minus the radius.
float km_past_corner(vec2 p, vec2 size, vec2 radii) {
    vec2 q = max(abs(p) - size + radii, 0.0);
    if (!USES_SKEW) return length(q) - radii.x;
    radii = max(radii, 1e-3);
    vec2 k = max(q / radii, 1e-6), slope = k / radii;
    float level = length(k), lean = 2.0 * km_outer.w * sign(p.x * p.y) * slope.x * slope.y;
    return level < 1e-3 ? -1e3 : (level - 1.0) * level * inversesqrt(max(dot(slope, slope) + lean, 1e-30));
}

float km_box_coverage(vec2 p, vec2 size, vec2 radii, float bias, bool rounded) {
    vec2 overlap = clamp(size + 0.5 - abs(p), vec2(0), min(2.0 * size, 1.0));
    float coverage = overlap.x * overlap.y;
    if (rounded && max(radii.x, radii.y) >= 0.5)
        coverage = clamp(bias - km_past_corner(p, size, radii), 0.0, coverage);
    return coverage;
}

float km_box_distance(vec2 p, vec2 size, float radius) {
    vec2 q = abs(p) - size + radius;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - radius;
}

// A blurred box. Each of a few slices across it is blurred exactly along x.
float km_soft_coverage(vec2 p, vec2 size, vec2 radii) {
    if (USES_HOLLOW && km_inner.x > 0.0) {
        vec2 inside = km_gaussian_below(-vec2(km_box_distance(p, size, radii.x), km_box_distance(p, km_inner.xy, km_inner.z)));
        return inside.x - inside.y;
    }
    const int slices = 8;
    vec2 span = clamp(vec2(-size.y, size.y) - p.y, -3.0, 3.0);
    float pitch = (span.y - span.x) / float(slices), sum = 0.0;
    for (int i = 0; i < slices; i++) {
        float y = span.x + pitch * (float(i) + 0.5);
        float into_corner = max(abs(p.y + y) - size.y + radii.y, 0.0) / max(radii.y, 1e-6);
        float half_width = size.x - radii.x * (1.0 - sqrt(max(1.0 - into_corner * into_corner, 0.0)));
        vec2 ends = km_gaussian_below(vec2(half_width, -half_width) - p.x);
        sum += (ends.x - ends.y) * exp(-0.5 * y * y);
    }
    return min(sum * pitch * 0.4, 1.0);
}

float km_wedge_coverage(vec2 p, vec2 end) {
    float near = clamp(0.5 + p.x * end.y - abs(p.y) * end.x, 0.0, 1.0);
    float far = clamp(0.5 + p.x * end.y + abs(p.y) * end.x, 0.0, 1.0);
    // Only in a thin wedge, or a thin gap, does the far side cross the same pixel.
    return end.x > 0.9 ? max(near + far - 1.0, 0.0) : end.x < -0.9 ? min(near + far, 1.0) : near;
}

// A step of a stroke ends at the origin, and goes on past it only inside the join with the next.
float km_segment_coverage(vec2 p) {
    float half_width = km_box.w, join = clamp(half_width + 0.5 - abs(dot(p, km_more.xy)), 0.0, 1.0);
    uint end = uint(km_more.w);
    if (end == END_ROUND) join = clamp(half_width + 0.5 - length(p), 0.0, 1.0);
    else if (end != END_MITER) join = clamp(km_inner.z + 0.5 - dot(p, km_inner.xy), 0.0, join);
    float along = min(p.x + km_more.z + 0.5, max(0.5 - p.x, join));
    return clamp(min(half_width + 0.5 - abs(p.y), along), 0.0, min(2.0 * half_width, 1.0));
}

// What an edge adds to the winding of a pixel, the unit square about the origin: the signed area of
// the square that lies right of the edge.
float km_winding(vec2 a, vec2 b, float slope) {
    if (USES_HARD && km_kinds.w > 0.0) {
        float way = float(b.y > 0.0) - float(a.y > 0.0);
        return (a.x * b.y - a.y * b.x) * way < 0.0 ? way : 0.0;
    }
    vec2 y = clamp(vec2(a.y, b.y), -0.5, 0.5);
    // Leaning every edge a little more within the pixel spares upright ones a case of their own.
    float half_rise = 0.5 * (y.y - y.x), lean = abs(slope) + 1.0 / 128.0;
    float middle = 0.5 - a.x - (y.x + half_rise - a.y) * slope;
    // Far from the edge the subtraction below would lose digits. A chain is too small for that.
    if (CHAIN == 0) middle = min(middle, 1.0 + lean);
    vec2 depth = middle + vec2(1, -1) * (half_rise * lean), within = clamp(depth, 0.0, 1.0);
    vec2 integral = within * (depth - 0.5 * within);
    return (integral.x - integral.y) / lean;
}

float km_cell_coverage(vec2 p) {
    if (any(lessThan(p, km_inner.xy)) || any(greaterThanEqual(p, km_inner.zw))) return 0.0;
    p -= km_inner.xy;
    float winding = km_more.z;
#if CHAIN > 0
    // Written out, since a driver that keeps a loop indexes the varyings at great cost.
#define PAIR(i) (km_chain[(i) % (CHAIN / 2)] - p.xyxy)
#define FOLLOW(i, slopes) winding += km_winding(PAIR(i).xy, PAIR(i).zw, slopes.x) + km_winding(PAIR(i).zw, PAIR(i + 1).xy, slopes.y)
    FOLLOW(0, km_outer.xy);
    FOLLOW(1, km_outer.zw);
    if (CHAIN > 4) FOLLOW(2, km_slopes[0].xy);
    if (CHAIN > 6) FOLLOW(3, km_slopes[0].zw);
    if (CHAIN > 8) FOLLOW(4, km_slopes[1].xy);
    if (CHAIN > 10) FOLLOW(5, km_slopes[1].zw);
#undef PAIR
#undef FOLLOW
#else
    for (uint i = 0u; HAS_EDGES && i < uint(km_more.y); i++) {
        vec4 edge = km_extra(uint(km_more.x) + i) * km_outer.xyxy;
        winding += km_winding(edge.xy - p, edge.zw - p, km_slope(edge.xy, edge.zw));
    }
#endif
    return min(abs(winding), 1.0);
}

float km_field_coverage(float stored) {
    float inside = (stored - 0.5) * 2.0 * FIELD_SPREAD + km_more.x;
    vec2 depths = inside + vec2(km_more.y, -km_more.y);
    vec2 shares = clamp(depths / km_more.w + 0.5, 0.0, 1.0);
    if (USES_SOFT && km_more.z > 0.0)
        shares = km_gaussian_below(depths / length(vec2(km_more.z, 0.29 * km_more.w))) * min(stored * 16.0, 1.0);
    return km_more.y > 0.0 ? shares.x - shares.y : shares.x;
}

// Where this pixel is in the texture, how that changes from pixel to pixel, and its limits.
vec2 km_uv, km_uv_per_x, km_uv_per_y;
vec4 km_uv_limits;

vec4 km_texel(vec2 uv, float level) {
    if (QUADS_OF_GLYPHS == 0) uv = clamp(uv, km_uv_limits.xy, km_uv_limits.zw);
    return textureLod(km_source, uv, level);
}

// Anisotropic filtering is done here: it is only an extension in GL, and slow in software.
vec4 km_picture(vec2 uv) {
    if (!MIPMAPS) return km_texel(uv, 0.0);
    vec2 plan = km_taps_and_level(km_uv_per_x, km_uv_per_y);
    vec2 along = length(km_uv_per_x * km_source_size) > length(km_uv_per_y * km_source_size) ? km_uv_per_x : km_uv_per_y;
    vec4 sum = vec4(0);
    for (float tap = 0.5; tap < plan.x; tap++) sum += km_texel(uv + along * (tap / plan.x - 0.5), plan.y);
    return sum / plan.x;
}

// Each sample falls between two texels, and so reads both.
vec4 km_blurred(float sigma) {
    vec2 pitch = km_source_texel * (sigma < 0.0 ? vec2(0, 1) : vec2(1, 0));
    vec4 sum = km_texel(km_uv, 0.0);
    float total = 1.0;
    for (float x = 1.0; x < 3.0 * abs(sigma) + 0.5; x += 2.0) {
        vec2 weights = exp(-0.5 * vec2(x * x, (x + 1.0) * (x + 1.0)) / (sigma * sigma));
        float weight = weights.x + weights.y;
        vec2 offset = pitch * (x + weights.y / weight);
        sum += weight * (km_texel(km_uv + offset, 0.0) + km_texel(km_uv - offset, 0.0));
        total += 2.0 * weight;
    }
    return sum / total;
}

// Sets the texture's place, and gives the coverage.
float km_warp(vec2 offset) {
    vec3 at = vec3(offset, 1);
    float depth = dot(km_more.xyz, at), nearness = 1.0 / max(depth, 1e-12);
    km_uv = clamp(vec2(dot(km_outer.xyz, at), dot(km_inner.xyz, at)) * nearness, -1e3, 1e3);
    km_uv_per_x = (vec2(km_outer.x, km_inner.x) - km_uv * km_more.x) * nearness;
    km_uv_per_y = (vec2(km_outer.y, km_inner.y) - km_uv * km_more.y) * nearness;
    km_uv_limits = vec4(-1e9, -1e9, 1e9, 1e9);
    // Distances to the edges, from their straight-line equations.
    vec3 right = km_more.xyz - km_outer.xyz, bottom = km_more.xyz - km_inner.xyz;
    vec4 inside = vec4(dot(km_outer.xyz, at), dot(km_inner.xyz, at), dot(right, at), dot(bottom, at)) /
                  vec4(length(km_outer.xy), length(km_inner.xy), length(right.xy), length(bottom.xy));
    vec4 shares = USES_HARD && km_kinds.w > 0.0 ? step(0.0, inside) : clamp(inside + 0.5, 0.0, 1.0);
    vec2 overlap = max(shares.xy + shares.zw - 1.0, 0.0);
    float coverage = depth > 0.0 ? overlap.x * overlap.y : 0.0;
    if (coverage == 0.0) km_uv_per_x = km_uv_per_y = vec2(0);
    return coverage;
}

// Solves p = (u, v) + u * v * bulge.
vec2 km_unbend(vec2 p, vec2 bulge) {
    float b = 1.0 + p.x * bulge.y - p.y * bulge.x;
    float v = 2.0 * p.y / max(b + sqrt(max(b * b + 4.0 * bulge.x * p.y, 0.0)), 1e-6);
    return vec2(p.x / max(1.0 + v * bulge.x, 1e-6), v);
}

vec4 km_paint_color(vec2 at) {
    uint paint_kind = uint(km_kinds.y);
    if (USES_CORNERS && paint_kind == PAINT_CORNERS) {
        vec2 t = clamp(km_unbend(at, km_paint.zw), 0.0, 1.0);
        return max(mix(mix(km_color, km_color_b, t.x), mix(km_color_d, km_color_c, t.x), t.y), 0.0);
    }
    float t = paint_kind == PAINT_RADIAL ? length(2.0 * at - 1.0) : dot(at - 0.5, km_paint.zw) + 0.5;
    t = clamp(t, 0.0, 1.0);
    // With stops, the third colour holds the index of the first, and the number of steps.
    if (USES_CORNERS && km_color_c.y > 0.0) {
        float along = t * km_color_c.y, before = min(floor(along), km_color_c.y - 1.0);
        uint stop = uint(km_color_c.x + before);
        return km_color * mix(km_extra(stop), km_extra(stop + 1u), along - before);
    }
    return mix(km_color, km_color_b, t);
}

vec4 km_straight(vec4 color) { return vec4(color.a > 0.0 ? color.rgb / color.a : vec3(0), color.a); }

#if USER_SHADER
vec4 shade(vec2 uv, vec4 color);

vec4 km_source_box; // the top left and size of what is drawn; no size for a shape or text
vec2 km_texture_size;
vec2 km_pixel;
vec3 km_position = vec3(0), km_normal = vec3(0, 0, 1), km_eye = vec3(0, 0, 1); // for solids

vec4 km_texture(vec2 uv) {
    return km_source_box.z > 0.0 ? km_straight(km_picture(km_source_box.xy + uv * km_source_box.zw)) : vec4(1);
}

vec4 km_sample(sampler2D picture, vec2 uv) { return km_straight(textureLod(picture, uv, 0.0)); }
#endif

void main() {
    uint kind = uint(km_kinds.x);
    // After a clear, Mesa turns gl_FragCoord over for the new target only if a uniform that is read
    // here has changed too. So km_flip, which is 1 or -1, is read in every variant.
    vec2 offset = gl_FragCoord.xy - vec2(km_box.x, km_box.y * abs(km_flip)), p = km_matrix(km_to_shape) * offset;
    if (UPRIGHT && !ONLY_GLYPHS) p = offset * vec2(1, km_flip);
    vec2 pixel = vec2(gl_FragCoord.x, km_flip < 0.0 ? km_target_size.y - gl_FragCoord.y : gl_FragCoord.y);
    bool outlined = IS_DISC || IS_BOX || IS_LINE || IS_ELLIPSE || IS_SECTOR;
    bool pictured = IS_STAMP || IS_SPRITE || IS_WARP;

    float coverage = 1.0;
    if (outlined || (USES_TURNED && !ONLY_GLYPHS)) coverage = km_box_coverage(p, km_box.zw, km_outer.xy, km_outer.z, USES_ROUND && outlined);
    if (USES_HOLLOW && outlined) coverage = max(coverage - km_box_coverage(p, km_inner.xy, km_inner.zw, 0.5, USES_ROUND), 0.0);
    if (IS_SECTOR) coverage *= km_wedge_coverage(p, km_more.xy);
    if (USES_SOFT && outlined && km_kinds.z > 0.0) coverage = km_soft_coverage(p, km_box.zw, km_outer.xy);
    if (USES_HARD && outlined && km_kinds.w > 0.0) coverage = step(0.5, coverage);
    if (IS_SEGMENT) coverage = km_segment_coverage(p);
    if (IS_CELL) coverage = km_cell_coverage(p);

    km_uv = ONLY_GLYPHS ? km_box.zw + p : km_outer.xy + km_outer.zw * p;
#if QUADS_OF_GLYPHS
    km_uv = km_glyph_uv;
#endif
    km_uv_per_x = km_outer.zw * km_to_shape.xy;
    km_uv_per_y = km_outer.zw * km_to_shape.zw;
    km_uv_limits = km_inner;
    if (IS_WARP) coverage = km_warp(offset);

    vec4 texel = vec4(1);
    if (IS_BLUR) texel = km_blurred(km_more.z);
    else if ((pictured && USER_SHADER == 0) || IS_GLYPH || IS_FIELD) texel = km_picture(km_uv);
    if (IS_FIELD) {
        coverage = km_field_coverage(texel.a);
        texel = vec4(1);
    }
    if (IS_GLYPH && (CUTS || MIXES || USER_SHADER != 0)) {
        coverage = texel.a;
        texel = vec4(km_straight(texel).rgb, 1);
    }

    vec2 in_paint = km_paint.xy + km_matrix(km_to_paint) * offset;
    vec4 color = (USES_GRADIENT ? km_paint_color(in_paint) : km_color) * texel;
#if USER_SHADER
    vec2 half_source = IS_WARP ? vec2(0.5) : km_more.xy, source_middle = IS_WARP ? vec2(0.5) : km_outer.xy;
    km_source_box = pictured ? vec4(source_middle - half_source, 2.0 * half_source) : vec4(0);
    km_texture_size = pictured ? km_source_box.zw * km_source_size : vec2(1);
    km_pixel = pixel;
    vec2 uv = pictured ? (km_uv - km_source_box.xy) / km_source_box.zw : in_paint;
    if (!pictured && uint(km_kinds.y) == PAINT_NONE) uv = 0.5 + 0.5 * p / km_box.zw;
    color = shade(clamp(uv, 0.0, 1.0), km_straight(color));
    color = max(color, 0.0);
    color.a = min(color.a, 1.0);
    color.rgb = min(color.rgb, km_brightest) * color.a;
#endif
    if (USES_BRIGHTEN) color.rgb = clamp(color.rgb + km_brighten * color.a, vec3(0), max(color.rgb, color.a));
    if (MASKED) coverage *= texelFetch(km_mask, ivec2(pixel), 0).r;
    if (TO_MASK) color = color.aaaa;

    if (CUTS && coverage < 0.5) discard;
    km_result = CUTS ? color : color * coverage;
#if DUAL_SOURCE
    km_result_coverage = vec4(coverage);
#else
    if (MIXES && km_writes_coverage) km_result = vec4(coverage);
#endif
}

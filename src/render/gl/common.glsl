// What both stages share. program.c defines the USES_, IS_ and RECORD_ names, and the numbers of
// record.h, ahead of this. Global names start with km_, so that a user's shader can use any other.

uniform highp usampler2D km_extras;
uniform vec4 km_batch[8];
#define km_style_axes mat2(km_batch[0].xy, km_batch[0].zw)
#define km_placement_axes mat2(km_batch[1].xy, km_batch[1].zw)
#define km_style_origin km_batch[2].xy
#define km_placement_origin km_batch[2].zw
#define km_target_size km_batch[3].xy
#define km_flip km_batch[3].z // -1 if the target's rows run upwards, else 1
#define km_first_record km_batch[3].w
#define km_source_size km_batch[4].xy
#define km_source_texel km_batch[4].zw
#define km_tint km_batch[5]
#define km_cell_margin km_batch[6].x
#define km_nearest_bias km_batch[6].y
#define km_clamps (km_batch[6].z > 0.0)
#define km_writes_coverage (km_batch[6].w > 0.0)
#define km_batch_brighten km_batch[7].xyz
#define km_brightest km_batch[7].w

// Each is constant over a record, and a pixel works out its own place from gl_FragCoord. That place is
// measured in widths of the pixel's filter, from the middle of the shape and along its own axes.
VARYING vec4 km_to_shape;
VARYING vec4 km_box;   // middle in window coordinates; half size
VARYING vec4 km_outer; // corner radii, edge bias, cosine between the axes | uv at the middle, uv step
VARYING vec4 km_inner; // half size and corner radii of the hole | least and greatest uv
VARYING vec4 km_more;  // depends on the kind
VARYING vec4 km_kinds; // RecordKind, PaintKind, whether soft, whether hard
VARYING vec4 km_color;
#if CHAIN > 0
VARYING vec4 km_chain[CHAIN / 2]; // the points of a cell, two in each
VARYING vec4 km_slopes[2];        // of the edges that start at them, after the four in km_outer
#define FOR_PAINT
#else
#define FOR_PAINT VARYING
#endif
FOR_PAINT vec4 km_to_paint;
FOR_PAINT vec4 km_paint; // the middle, in the paint's unit square; the paint's parameter
FOR_PAINT vec4 km_color_b;
FOR_PAINT vec4 km_color_c;
FOR_PAINT vec4 km_color_d;
FOR_PAINT vec3 km_brighten;

#if QUADS_OF_GLYPHS
SMOOTH_VARYING vec2 km_glyph_uv;
#endif

// The shape's axes are the target's, and the filter is one pixel wide.
#define UPRIGHT (!(USES_STYLE || USES_SKEW || USES_TURNED || USES_SOFT || USES_HARD || USES_LINE || USES_ELLIPSE || USES_SECTOR || USES_SEGMENT))

uvec4 km_fetch(highp usampler2D stream, uint index) {
    return texelFetch(stream, ivec2(index % STREAM_WIDTH, index / STREAM_WIDTH), 0);
}

// How far an edge runs along x for each step along y.
float km_slope(vec2 a, vec2 b) { return abs(b.y - a.y) > 1e-6 ? (b.x - a.x) / (b.y - a.y) : 0.0; }

vec4 km_extra(uint index) { return uintBitsToFloat(km_fetch(km_extras, index)); }

mat2 km_matrix(vec4 columns) { return mat2(columns.xy, columns.zw); }

// How many samples to take along the longer axis of a pixel's footprint, and from which mipmap.
vec2 km_taps_and_level(vec2 uv_per_x, vec2 uv_per_y) {
    vec2 texels = vec2(length(uv_per_x * km_source_size), length(uv_per_y * km_source_size));
    float longer = max(texels.x, texels.y), shorter = max(min(texels.x, texels.y), 1.0);
    float taps = clamp(ceil(longer / shorter - 0.25), 1.0, 8.0);
    return vec2(taps, log2(max(longer / taps, 1.0)));
}

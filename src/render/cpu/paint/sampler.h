// Reads textures as a GPU does. Places are in texels of the first level, from its top left corner.
#ifndef KOMA_RENDER_CPU_SAMPLER_H
#define KOMA_RENDER_CPU_SAMPLER_H

#include "render/cpu/paint/strips.h"

// Further out, floats no longer tell texels apart.
constexpr float FARTHEST_TEXEL = 4194304.0f;

typedef struct Sampler {
    const Mipmaps *mipmaps;
    KmFilter filter;
    KmWrap wrap;
    KmVec2 low, high; // samples stay within these
} Sampler;

ALWAYS_INLINE Ints wrapped(Floats at, int count, KmWrap wrap) {
    float side = (float)count, period = wrap == KM_MIRROR ? 2 * side : side;
    if (wrap != KM_CLAMP) at -= period * floored((at + 0.5f) * (1 / period));
    if (wrap == KM_MIRROR) at = lesser(at, period - 1 - at);
    return truncated(within(at, 0, side - 1));
}

ALWAYS_INLINE Colors texels_at(const Texels *texels, Ints indices) {
    if (texels->bytes) return scaled(unpacked(gather(texels->bytes, indices)), all(1.0f / 255));
    int32_t at[LANES];
    float channels[4][LANES];
    memcpy(at, &indices, sizeof at);
    for (int lane = 0; lane < LANES; lane++)
        for (int i = 0; i < 4; i++)
            channels[i][lane] = ((const float *)&texels->floats[at[lane]])[i];
    return (Colors){load(channels[0]), load(channels[1]), load(channels[2]), load(channels[3])};
}

// Four texels for each lane, as the index of the top left one, and how far a place lies towards the
// bottom right one.
typedef struct Squares {
    uint32_t indices[LANES];
    Points shares;
} Squares;

typedef struct Quartet {
    Bits top_left, top_right, bottom_left, bottom_right;
} Quartet;

// A filtered colour, with two channels to a lane. They run from 0 to FILTERED_ONE.
typedef struct Filtered {
    Bits red_blue, green_alpha;
} Filtered;

#define FILTERED_ONE (255.0f * 256)

ALWAYS_INLINE bool has_byte_squares(const Texels *texels) {
    return texels->bytes && texels->w > 1 && texels->h > 1;
}

// `at` is from the centre of the first texel, and no further than the centre of the last.
ALWAYS_INLINE void find_squares(Squares *squares, const Texels *texels, Points at) {
    Ints x = truncated(lesser(at.x, all((float)texels->w - 2)));
    Ints y = truncated(lesser(at.y, all((float)texels->h - 2)));
    Ints indices = y * texels->w + x;
    memcpy(squares->indices, &indices, sizeof indices);
    squares->shares = (Points){at.x - to_floats(x), at.y - to_floats(y)};
}

ALWAYS_INLINE Quartet fetch_squares(const Texels *texels, const Squares *squares) {
    Quartet around;
    gather_pairs(texels->bytes, squares->indices, &around.top_left, &around.top_right);
    gather_pairs(texels->bytes + texels->w, squares->indices, &around.bottom_left,
                 &around.bottom_right);
    return around;
}

ALWAYS_INLINE Bits even_bytes(Bits pixels) { return pixels & 0x00ff00ffU; }

// As on a GPU, a weight has 8 bits.
ALWAYS_INLINE Bits weight_of(Floats share) { return twice(truncated(share * 256 + 0.5f)); }

ALWAYS_INLINE Filtered mixed_pixels(Bits from, Bits to, Bits weight) {
    return (Filtered){mixed_halves(even_bytes(from), even_bytes(to), weight),
                      mixed_halves(odd_bytes(from), odd_bytes(to), weight)};
}

ALWAYS_INLINE Filtered mixed_again(Filtered from, Filtered to, Bits weight) {
    const uint32_t half = 0x00800080;
    return (Filtered){
        mixed_halves(odd_bytes(from.red_blue + half), odd_bytes(to.red_blue + half), weight),
        mixed_halves(odd_bytes(from.green_alpha + half), odd_bytes(to.green_alpha + half), weight)};
}

ALWAYS_INLINE Filtered bilinear(Quartet of, Points shares) {
    Bits x = weight_of(shares.x);
    return mixed_again(mixed_pixels(of.top_left, of.top_right, x),
                       mixed_pixels(of.bottom_left, of.bottom_right, x), weight_of(shares.y));
}

ALWAYS_INLINE Colors colors_of(Filtered color) {
    return (Colors){
        to_floats((Ints)(color.red_blue & 65535)), to_floats((Ints)(color.green_alpha & 65535)),
        to_floats((Ints)(color.red_blue >> 16)), to_floats((Ints)(color.green_alpha >> 16))};
}

// Alpha alone, from 0 to 1, at full precision.
ALWAYS_INLINE Floats bilinear_alpha(Quartet of, Points shares) {
    return between(between(unpacked(of.top_left).a, unpacked(of.top_right).a, shares.x),
                   between(unpacked(of.bottom_left).a, unpacked(of.bottom_right).a, shares.x),
                   shares.y) *
           (1.0f / 255);
}

ALWAYS_INLINE Points limited(Points at, const Sampler *sampler) {
    return (Points){within(at.x, sampler->low.x, sampler->high.x),
                    within(at.y, sampler->low.y, sampler->high.y)};
}

ALWAYS_INLINE Points from_first_centre(Points at, const Texels *texels) {
    return (Points){within(at.x - 0.5f, 0, (float)texels->w - 1),
                    within(at.y - 0.5f, 0, (float)texels->h - 1)};
}

NEVER_INLINE static void sample_level(Colors *out, const Sampler *sampler, int level, Points at) {
    const Texels *first = sampler->mipmaps->levels, *texels = first + level;
    KmWrap wrap = sampler->wrap;
    int w = texels->w, h = texels->h;
    at = limited(at, sampler);
    if (level) {
        at.x *= (float)w / (float)first->w;
        at.y *= (float)h / (float)first->h;
    }
    if (sampler->filter == KM_NEAREST) {
        *out = texels_at(texels,
                         wrapped(floored(at.y), h, wrap) * w + wrapped(floored(at.x), w, wrap));
    } else if (wrap == KM_CLAMP && has_byte_squares(texels)) {
        Squares squares;
        find_squares(&squares, texels, from_first_centre(at, texels));
        *out = scaled(colors_of(bilinear(fetch_squares(texels, &squares), squares.shares)),
                      all(1 / FILTERED_ONE));
    } else {
        Floats x = floored(at.x - 0.5f), y = floored(at.y - 0.5f), rightwards = at.x - 0.5f - x;
        Ints left = wrapped(x, w, wrap), right = wrapped(x + 1, w, wrap);
        Ints top = wrapped(y, h, wrap) * w, bottom = wrapped(y + 1, h, wrap) * w;
        *out = mixed(
            mixed(texels_at(texels, top + left), texels_at(texels, top + right), rightwards),
            mixed(texels_at(texels, bottom + left), texels_at(texels, bottom + right), rightwards),
            at.y - 0.5f - y);
    }
}

// How to sample a pixel that spans many texels. This follows km_taps_and_level in common.glsl.
typedef struct Footprint {
    Floats taps, level;
    Points along; // its longer axis
    int most_taps, first_level, last_level;
} Footprint;

// The base 2 logarithm of a value of at least 1, to four places.
ALWAYS_INLINE Floats octaves(Floats value) {
    Bits bits = bits_of(value);
    Floats whole = to_floats((Ints)(bits >> 23) - 127), rest = to_floats((Ints)(bits & 0x7fffff));
    Floats t = rest / (rest + (float)(1 << 24));
    return whole + t * (2.88539f + t * t * (0.9618f + t * t * 0.62f));
}

ALWAYS_INLINE Footprint footprint_of(Points per_x, Points per_y, const Mipmaps *mipmaps) {
    Floats x = length_of(per_x.x, per_x.y), y = length_of(per_y.x, per_y.y);
    Floats longer = greater(x, y), shorter = greater(lesser(x, y), all(1));
    if (all_set(longer <= 1)) return (Footprint){.taps = all(1), .most_taps = 1};
    Footprint print = {.taps = -floored(-within(longer / shorter - 0.25f, 1, 8)),
                       .along = {choose(x > y, per_x.x, per_y.x), choose(x > y, per_x.y, per_y.y)}};
    print.level =
        within(octaves(within(longer / print.taps, 1, 32768)), 0, (float)(mipmaps->count - 1));
    print.most_taps = (int)greatest_lane(print.taps);
    print.first_level = (int)-greatest_lane(-print.level);
    print.last_level = (int)ceilf(greatest_lane(print.level));
    return print;
}

static void sample_footprint(Colors *out, const Sampler *sampler, const Footprint *print,
                             Points at) {
    if (print->most_taps == 1 && !print->last_level) {
        sample_level(out, sampler, 0, at);
        return;
    }
    Colors sum = all_colors(km_rgba(0, 0, 0, 0));
    Floats each = 1 / print->taps;
    for (int tap = 0; tap < print->most_taps; tap++) {
        Floats t = ((float)tap + 0.5f) * each - 0.5f, weight = only((float)tap < print->taps, each);
        Points place = {at.x + print->along.x * t, at.y + print->along.y * t};
        for (int level = print->first_level; level <= print->last_level; level++) {
            sample_level(out, sampler, level, place);
            sum = plus_scaled(sum, *out, weight * share(1 - absolute(print->level - (float)level)));
        }
    }
    *out = sum;
}

#endif

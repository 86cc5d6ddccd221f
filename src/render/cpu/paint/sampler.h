// Reads textures as a GPU does. Places are in texels of the first level, from its top left corner.
#ifndef KOMA_RENDER_CPU_SAMPLER_H
#define KOMA_RENDER_CPU_SAMPLER_H

#include "render/cpu/paint/strips.h"

// Further out, floats no longer tell texels apart.
#define FARTHEST_TEXEL 4194304.0f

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

// The four texels around a place, and how far it lies towards the lower right one.
typedef struct Corner4 {
    Bits top_left, top_right, bottom_left, bottom_right;
    Points shares;
} Corner4;

ALWAYS_INLINE bool has_byte_squares(const Texels *texels) {
    return texels->bytes && texels->w > 1 && texels->h > 1;
}

// `at` is from the centre of the first texel, and no further than the centre of the last.
ALWAYS_INLINE Corner4 corners_at(const Texels *texels, Points at) {
    Ints x = truncated(lesser(at.x, all((float)texels->w - 2)));
    Ints y = truncated(lesser(at.y, all((float)texels->h - 2)));
    Ints indices = y * texels->w + x;
    Corner4 around = {.shares = {at.x - to_floats(x), at.y - to_floats(y)}};
    gather_pairs(texels->bytes, indices, &around.top_left, &around.top_right);
    gather_pairs(texels->bytes + texels->w, indices, &around.bottom_left, &around.bottom_right);
    return around;
}

ALWAYS_INLINE Bits even_bytes(Bits pixels) { return pixels & 0x00ff00ffU; }
ALWAYS_INLINE Bits odd_bytes(Bits pixels) { return pixels >> 8 & 0x00ff00ffU; }

// Two channels at once, in 256ths.
ALWAYS_INLINE Bits mixed_halves(Bits from, Bits to, Bits weight) {
    return times_halves(from, 256 - weight) + times_halves(to, weight);
}

// Channels from 0 to BILINEAR_ONE. As on a GPU, the weights have 8 bits.
#define BILINEAR_ONE (255.0f * 256)
ALWAYS_INLINE Colors bilinear(Corner4 of) {
    const uint32_t half = 0x00800080;
    Bits x = (Bits)truncated(of.shares.x * 256 + 0.5f),
         y = (Bits)truncated(of.shares.y * 256 + 0.5f);
    Bits red_blue = mixed_halves(
        odd_bytes(mixed_halves(even_bytes(of.top_left), even_bytes(of.top_right), x) + half),
        odd_bytes(mixed_halves(even_bytes(of.bottom_left), even_bytes(of.bottom_right), x) + half),
        y);
    Bits green_alpha = mixed_halves(
        odd_bytes(mixed_halves(odd_bytes(of.top_left), odd_bytes(of.top_right), x) + half),
        odd_bytes(mixed_halves(odd_bytes(of.bottom_left), odd_bytes(of.bottom_right), x) + half),
        y);
    return (Colors){to_floats((Ints)(red_blue & 65535)), to_floats((Ints)(green_alpha & 65535)),
                    to_floats((Ints)(red_blue >> 16)), to_floats((Ints)(green_alpha >> 16))};
}

// Alpha alone, from 0 to 1, at full precision.
ALWAYS_INLINE Floats bilinear_alpha(Corner4 of) {
    return between(between(unpacked(of.top_left).a, unpacked(of.top_right).a, of.shares.x),
                   between(unpacked(of.bottom_left).a, unpacked(of.bottom_right).a, of.shares.x),
                   of.shares.y) *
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
        *out = scaled(bilinear(corners_at(texels, from_first_centre(at, texels))),
                      all(1 / BILINEAR_ONE));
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

// The base 2 logarithm of a value from 1 to 65536, to four places.
ALWAYS_INLINE Floats octaves(Floats value) {
    Floats whole = all(0);
    for (int bits = 8; bits; bits /= 2) {
        Ints above = value >= (float)(1 << bits);
        whole += only(above, all((float)bits));
        value = choose(above, value * (1 / (float)(1 << bits)), value);
    }
    Floats t = (value - 1) / (value + 1);
    return whole + t * (2.88539f + t * t * (0.9618f + t * t * 0.62f));
}

static Footprint footprint_of(Points per_x, Points per_y, const Mipmaps *mipmaps) {
    Floats x = length_of(per_x.x, per_x.y), y = length_of(per_y.x, per_y.y);
    Floats longer = greater(x, y), shorter = greater(lesser(x, y), all(1));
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

// The group of colours with the largest squared error is split at its mean, until there are enough.
#include "palette.h"

#include <math.h>

typedef struct Shade {
    uint8_t channels[3];
    uint32_t weight;
} Shade;

typedef struct Group {
    Shade *shades;
    double mean[3], error;
    int count;
    int widest; // the channel that varies most
} Group;

// For each colour, first its number of pixels and then its entry. All zeros between calls.
static uint32_t *table;
static KmArray(Shade) shades;

static uint32_t *pixel_slot(KmPixel p) { return &table[p.r << 16 | p.g << 8 | p.b]; }

static uint32_t *shade_slot(const Shade *shade) {
    return pixel_slot((KmPixel){shade->channels[0], shade->channels[1], shade->channels[2], 255});
}

static Group measure(Shade *first, int count) {
    Group group = {.shades = first, .count = count};
    double weight = 0, sums[3] = {}, squares[3] = {}, largest = 0;
    for (const Shade *shade = first; shade < first + count; shade++) {
        weight += shade->weight;
        for (int c = 0; c < 3; c++) {
            sums[c] += (double)shade->weight * shade->channels[c];
            squares[c] += (double)shade->weight * shade->channels[c] * shade->channels[c];
        }
    }
    for (int c = 0; c < 3; c++) {
        group.mean[c] = sums[c] / weight;
        double error = count > 1 ? squares[c] - sums[c] * group.mean[c] : 0;
        group.error += error;
        if (error > largest) largest = error, group.widest = c;
    }
    return group;
}

// Leaves the lower half in `group`, and gives the upper.
static Group split(Group *group) {
    int lower = 0;
    for (int i = 0; i < group->count; i++) {
        Shade shade = group->shades[i];
        if (shade.channels[group->widest] > group->mean[group->widest]) continue;
        group->shades[i] = group->shades[lower];
        group->shades[lower++] = shade;
    }
    Group upper = measure(group->shades + lower, group->count - lower);
    *group = measure(group->shades, lower);
    return upper;
}

static void count_shades(const KmPixel *pixels, int count) {
    if (!table) table = km_frame_memory(sizeof *table << 24);
    km_array_clear(shades);
    for (const KmPixel *p = pixels; p < pixels + count; p++)
        if (!(*pixel_slot(*p))++) km_push(shades, (Shade){{p->r, p->g, p->b}, 0});
    km_each(Shade, shade, shades) shade->weight = *shade_slot(shade);
}

int quantize(const KmPixel *pixels, int count, KmPixel *palette, uint8_t *indices) {
    if (!count) return 0;
    count_shades(pixels, count);
    Group groups[MOST_COLORS] = {measure(shades.items, shades.count)};
    int size = 1;
    for (; size < MOST_COLORS && size < shades.count; size++) {
        Group *worst = groups;
        for (Group *group = groups; group < groups + size; group++)
            if (group->error > worst->error) worst = group;
        groups[size] = split(worst);
    }
    for (int i = 0; i < size; i++) {
        const double *mean = groups[i].mean;
        palette[i] = (KmPixel){lrint(mean[0]), lrint(mean[1]), lrint(mean[2]), 255};
        for (int j = 0; j < groups[i].count; j++) *shade_slot(&groups[i].shades[j]) = i;
    }
    for (int i = 0; i < count; i++) indices[i] = (uint8_t)*pixel_slot(pixels[i]);
    km_each(Shade, shade, shades) *shade_slot(shade) = 0;
    return size;
}

// Reads the JSON that Aseprite's "Export Sprite Sheet" writes.
#include "sheet.h"

#include <stdlib.h>
#include <string.h>

static KmRect rect_of(KmValue value, KmRect fallback) {
    return km_rect(
        km_as_float(km_at(value, "x"), fallback.x), km_as_float(km_at(value, "y"), fallback.y),
        km_as_float(km_at(value, "w"), fallback.w), km_as_float(km_at(value, "h"), fallback.h));
}

static const char *read_frames(Sheet *sheet, KmValue frames) {
    KmVec2 size = km_texture_size(sheet->texture);
    km_each_value(entry, frames) {
        int index = sheet->frames.count;
        KmRect source = rect_of(km_at(entry, "frame"), km_rect(-1, -1, -1, -1));
        if (!(source.x >= 0 && source.y >= 0 && source.w >= 0 && source.h >= 0 &&
              source.x + source.w <= size.x && source.y + source.h <= size.y))
            return km_format("frame %d does not lie in its image, which is %g by %g", index,
                             (double)size.x, (double)size.y);
        if (km_as_bool(km_at(entry, "rotated"), false))
            return km_format("frame %d is rotated; pack the sheet with rotation off", index);

        KmRect untrimmed = {0, 0, source.w, source.h};
        KmRect kept = rect_of(km_at(entry, "spriteSourceSize"), untrimmed);
        KmRect whole = rect_of(km_at(entry, "sourceSize"), untrimmed);
        // By centres, since inner padding makes the source larger than what was kept.
        Frame frame = {source,
                       {whole.w, whole.h},
                       .shift = km_sub(km_rect_center(kept), km_rect_center(whole))};
        km__add_frame(sheet, frame, fmax(km_as_double(km_at(entry, "duration"), 100), 0) / 1000);
    }
    return nullptr;
}

static const char *read_tags(Sheet *sheet, KmValue tags) {
    km_each_value(entry, tags) {
        const char *name = km_as_string(km_at(entry, "name"), "");
        const char *direction = km_as_string(km_at(entry, "direction"), "");
        bool reverse = strstr(direction, "reverse");
        KmValue repeat = km_at(entry, "repeat"); // Aseprite writes it as a string.
        KmTag run = {.first = km_as_int(km_at(entry, reverse ? "to" : "from"), -1),
                     .last = km_as_int(km_at(entry, reverse ? "from" : "to"), -1),
                     .ping_pong = strstr(direction, "pingpong"),
                     .passes = km_kind_of(repeat) == KM_DATA_STRING
                                   ? (int)strtol(km_as_string(repeat, ""), nullptr, 10)
                                   : km_as_int(repeat, 0)};
        if (!km__add_tag(sheet, name, run))
            return km_format("tag \"%s\" needs frames that the sheet lacks; export all frames, "
                             "with Ignore Empty off",
                             name);
    }
    return nullptr;
}

// Aseprite may write the whole path that the image had when it was exported.
static const char *image_path(const char *path, const char *image) {
    if (image[0] != '/' && image[0] != '\\' && image[1] != ':') return km_path_beside(path, image);
    const char *name = image + strlen(image);
    while (name > image && name[-1] != '/' && name[-1] != '\\') name--;
    return km_path_beside(path, name);
}

// The message of a file that failed to load is passed on as it is, so that it is logged once.
static const char *read_sheet(Sheet *sheet, KmData data, const char *path) {
    if (!km_ok(data)) return km_format("%s", km_error(data));
    const char *image = km_as_string(km_at(data, "meta", "image"), ""), *cause = nullptr;
    int count = km_count_of(km_at(data, "frames"));
    if (count < 1 || count > KM_MAX_SHEET_FRAMES)
        cause = km_format("it has %d frames, but a sheet from Aseprite has from 1 to %d", count,
                          KM_MAX_SHEET_FRAMES);
    else if (!*image)
        cause = "it names no image; export with both Output File and JSON Data on";
    if (!cause) {
        KmTexture texture = km_texture_load(image_path(path, image));
        if (!km_ok(texture)) {
            const char *message = km_format("%s", km_error(texture));
            km_free(texture);
            return message;
        }
        sheet->texture = texture;
        sheet->owns_texture = true;
        cause = read_frames(sheet, km_at(data, "frames"));
    }
    if (!cause) cause = read_tags(sheet, km_at(data, "meta", "frameTags"));
    return cause ? km_format("cannot load sprite sheet \"%s\": %s", path, cause) : nullptr;
}

KmSheet km_sheet_load(const char *path) {
    Sheet *sheet = km_allocate(sizeof *sheet);
    KmData data = km_data_load(path);
    const char *message = read_sheet(sheet, data, path);
    km_free(data);
    return km__finish_sheet(sheet, message);
}

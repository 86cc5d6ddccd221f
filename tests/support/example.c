#include "support/example.h"

#include <ctype.h>

enum { REDUCTION = 4, LARGEST_STEP = 24 };
#define LARGEST_MEAN_STEP 0.6

Outcome play(const Play *how) {
    int fps = how->fps ? how->fps : 60, frames = (int)fmax(1, round(how->seconds * fps));
    const char *script = how->script ? how->script : "", *picture = scratch_path("last-frame.png");
    remove(picture);
    Program program = run_program(
        km_format(KOMA_BUILD_DIR "/examples/%s", how->name), .arguments = {how->argument},
        .environment = {km_format("KOMA_FPS=%d", fps), km_format("KOMA_FRAMES=%d", frames),
                        km_format("KOMA_INPUT=%s",
                                  scratch_file("input.txt", script, strlen(script))),
                        km_format("KOMA_SCREENSHOT=%s", picture)},
        .folder = how->folder);
    if (program.status)
        fail_msg("%s ended with status %d:\n%s", how->name, program.status, program.errors);
    Outcome outcome = {km_image_load(picture), program.output, program.errors};
    assert_true(km_ok(outcome.picture));
    return outcome;
}

KmColor mean_color(KmImage picture, KmRect part) {
    double sums[4] = {}, count = 0;
    for (int y = (int)part.y; y < (int)(part.y + part.h); y++)
        for (int x = (int)part.x; x < (int)(part.x + part.w); x++) {
            KmPixel pixel = pixel_at(picture, x, y);
            sums[0] += pixel.r, sums[1] += pixel.g, sums[2] += pixel.b, sums[3] += pixel.a;
            count += 255;
        }
    assert_true(count > 0);
    return km_rgba(sums[0] / count, sums[1] / count, sums[2] / count, sums[3] / count);
}

static KmImage reduced(KmImage picture) {
    KmSize size = km_image_size(picture);
    KmImage small = km_image(size.w / REDUCTION, size.h / REDUCTION);
    KmPixel *pixel = km_image_pixels(small);
    for (int y = 0; y + REDUCTION <= size.h; y += REDUCTION)
        for (int x = 0; x + REDUCTION <= size.w; x += REDUCTION) {
            KmColor mean = mean_color(picture, km_rect(x, y, REDUCTION, REDUCTION));
            *pixel++ =
                (KmPixel){lrintf(mean.r * 255), lrintf(mean.g * 255), lrintf(mean.b * 255), 255};
        }
    return small;
}

void assert_picture(KmImage picture, const char *name) {
    const char *path = km_format(KOMA_SOURCE_DIR "/tests/examples/pictures/%s.png", name);
    KmImage small = reduced(picture);
    if (getenv("KOMA_UPDATE_PICTURES")) assert_true(km_image_save(small, path));
    KmImage reference = km_image_load(path);
    int largest = largest_difference(small, reference),
        count = 4 * km_image_size(small).w * km_image_size(small).h;
    const uint8_t *a = (const uint8_t *)km_image_pixels(small),
                  *b = (const uint8_t *)km_image_pixels(reference);
    double mean = 0;
    for (int i = 0; i < count; i++) mean += abs(a[i] - b[i]) / (double)count;
    if (largest <= LARGEST_STEP && mean <= LARGEST_MEAN_STEP) return;
    const char *kept = km_format(KOMA_BUILD_DIR "/%s-differs.png", name);
    km_image_save(picture, kept);
    fail_msg("%s differs from %s by up to %d, and %.2f on average", kept, path, largest, mean);
}

int example_size(const char *file) {
    int size = 0;
    char quote = 0;
    for (const char *at = file_text(km_format(KOMA_SOURCE_DIR "/examples/%s", file)); *at; at++) {
        if (!quote && at[0] == '/' && at[1] == '/') {
            at += strcspn(at, "\n") - 1;
            continue;
        }
        if (quote && *at == '\\')
            size++, at++;
        else if (*at == quote)
            quote = 0;
        else if (!quote && (*at == '"' || *at == '\''))
            quote = *at;
        bool continues_a_character = (*at & 0xc0) == 0x80;
        size += !isspace((unsigned char)*at) && !continues_a_character;
    }
    return size;
}

// images --operations FOLDER   times the operations on images, and saving into that folder
// images --write FILE W H      saves a picture to convert to other formats
// images FILE...               times decoding each file
#include <koma.h>

#include <SDL3/SDL_iostream.h>
#include <SDL3/SDL_timer.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Prints the best time of the rounds that fit in a tenth of a second, and of at least two.
#define TIME(...)                                                            \
    do {                                                                     \
        Uint64 best = UINT64_MAX, first = SDL_GetTicksNS(), now = first;     \
        for (int round = 0; round < 2 || now - first < 100000000; round++) { \
            Uint64 start = now;                                              \
            __VA_ARGS__;                                                     \
            now = SDL_GetTicksNS();                                          \
            best = SDL_min(best, now - start);                               \
        }                                                                    \
        printf(" %11.4f", (double)best / 1e6);                               \
    } while (0)

#define ROW(name, ...)                                \
    do {                                              \
        printf("%-36s", name);                        \
        for (int i = 0; i < km_count(images); i++) {  \
            KmImage image = km_image_copy(images[i]); \
            int w = sizes[i].w, h = sizes[i].h;       \
            (void)w, (void)h;                         \
            __VA_ARGS__;                              \
            km_free(image);                           \
        }                                             \
        puts("");                                     \
    } while (0)

// Smooth colour and a little grain, like a photo.
static KmImage picture(int w, int h) {
    KmImage image = km_image(w, h);
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
            float wave = sinf(x / 61.0f + 3 * sinf(y / 97.0f)), grain = km_random(0, 0.02f);
            km_image_set(image, x, y,
                         km_rgb(0.5f + 0.4f * wave + grain, (float)y / h + grain, 0.3f + grain));
        }
    return image;
}

static void time_updates(KmImage image, bool direct) {
    KmTexture texture = km_texture(image);
    if (direct) km_image_pixels(image);
    TIME(km_image_set(image, 9, 9, km_gray(round % 2)), km_texture_update(texture, image));
    km_free(texture);
}

static void time_operations(const char *folder) {
    const KmSize sizes[] = {{64, 64}, {1280, 720}, {4000, 3000}};
    KmImage images[km_count(sizes)];
    printf("%-36s", "milliseconds");
    for (int i = 0; i < km_count(sizes); i++) {
        images[i] = picture(sizes[i].w, sizes[i].h);
        printf(" %11s", km_format("%dx%d", sizes[i].w, sizes[i].h));
    }
    puts("");
    ROW("copy", TIME(km_free(km_image_copy(image))));
    ROW("flip_x", TIME(km_image_flip_x(image)));
    ROW("quarter turn", TIME(km_free(km_image_turned(image, 1))));
    ROW("resize to a quarter", TIME(km_free(km_image_resized(image, w / 4, h / 4))));
    ROW("resize to 5/4", TIME(km_free(km_image_resized(image, w * 5 / 4, h * 5 / 4))));
    ROW("blur, sigma 1", TIME(km_image_blur(image, 1)));
    ROW("blur, sigma 2.25", TIME(km_image_blur(image, 2.25f)));
    ROW("blur, sigma 14", TIME(km_image_blur(image, 14)));
    ROW("blur, sigma 200", TIME(km_image_blur(image, 200)));
    ROW("adjust", TIME(km_image_adjust(image, .hue = 1, .contrast = 0.01f)));
    ROW("make a texture", TIME(km_free(km_texture(image))));
    ROW("update a texture by a pixel", time_updates(image, false));
    ROW("the same, after km_image_pixels", time_updates(image, true));
    ROW("save as PNG", TIME(km_image_save(image, km_format("%s/out.png", folder))));
    ROW("save as JPEG", TIME(km_image_save(image, km_format("%s/out.jpg", folder))));
}

static bool time_loading(const char *path) {
    size_t size;
    void *bytes = SDL_LoadFile(path, &size);
    bool ok = km_ok(km_image_decode(bytes, size));
    printf("decode %-29s", strrchr(path, '/') ? strrchr(path, '/') + 1 : path);
    if (ok) TIME(km_free(km_image_decode(bytes, size)));
    puts("");
    SDL_free(bytes);
    return ok;
}

int main(int count, char **words) {
    if (count == 5 && strcmp(words[1], "--write") == 0)
        return !km_image_save(
            picture((int)strtol(words[3], NULL, 10), (int)strtol(words[4], NULL, 10)), words[2]);
    if (count == 3 && strcmp(words[1], "--operations") == 0) {
        time_operations(words[2]);
        return 0;
    }
    for (int i = 1; i < count; i++)
        if (!time_loading(words[i])) return 1;
}

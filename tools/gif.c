// Writing a GIF. A frame holds only the pixels that changed, with a palette made for just those.
#include "movie.h"
#include "palette.h"

#include <gif_lib.h>

constexpr int UNCHANGED = MOST_COLORS; // the transparent entry

static struct {
    GifFileType *file;
    SDL_IOStream *stream;
    KmSize size;
    int fps, frames;
    KmPixel *shown, *changed;
    uint8_t *indices, *row;
} gif;

static void check(bool ok) {
    if (!ok) fail("cannot write the GIF: %s", SDL_GetError());
}

static int write_bytes(GifFileType *file, const GifByteType *bytes, int count) {
    return (int)SDL_WriteIO(file->UserData, bytes, (size_t)count);
}

static void open_gif(const char *path, KmSize size, int fps) {
    size_t count = (size_t)size.w * (size_t)size.h;
    gif.size = size;
    gif.fps = fps;
    gif.shown = km_frame_memory(count * sizeof(KmPixel));
    gif.changed = km_frame_memory(count * sizeof(KmPixel));
    gif.indices = km_frame_memory(count);
    gif.row = km_frame_memory((size_t)size.w);
    gif.stream = SDL_IOFromFile(path, "wb");
    check(gif.stream);
    gif.file = EGifOpen(gif.stream, write_bytes, nullptr);
    check(gif.file);
    EGifSetGifVersion(gif.file, true);
    check(EGifPutScreenDesc(gif.file, size.w, size.h, 8, 0, nullptr) &&
          EGifPutExtensionLeader(gif.file, APPLICATION_EXT_FUNC_CODE) &&
          EGifPutExtensionBlock(gif.file, 11, "NETSCAPE2.0") &&
          EGifPutExtensionBlock(gif.file, 3, (uint8_t[]){1, 0, 0}) && // loop for ever
          EGifPutExtensionTrailer(gif.file));
}

static bool has_changed(const KmPixel *pixels, int at) {
    return !gif.frames || memcmp(&pixels[at], &gif.shown[at], sizeof *pixels) != 0;
}

// Puts them in `gif.changed`, and gives their number. With none, the box is one pixel.
static int gather_changes(const KmPixel *pixels, SDL_Rect *box) {
    int count = 0, left = gif.size.w, top = gif.size.h, right = 0, bottom = 0;
    for (int y = 0; y < gif.size.h; y++)
        for (int x = 0; x < gif.size.w; x++) {
            if (!has_changed(pixels, y * gif.size.w + x)) continue;
            gif.changed[count++] = pixels[y * gif.size.w + x];
            left = SDL_min(left, x), right = SDL_max(right, x);
            top = SDL_min(top, y), bottom = y;
        }
    *box =
        count ? (SDL_Rect){left, top, right - left + 1, bottom - top + 1} : (SDL_Rect){0, 0, 1, 1};
    return count;
}

// Delays are in hundredths of a second. Rounding each frame's end keeps the sum exact.
static int hundredths(int frames) { return (int)lround(frames * 100.0 / gif.fps); }

static void begin_frame(SDL_Rect box, const KmPixel *palette) {
    GifColorType colors[MOST_COLORS + 1] = {{0}};
    for (int i = 0; i < MOST_COLORS; i++)
        colors[i] = (GifColorType){palette[i].r, palette[i].g, palette[i].b};
    GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                    .DelayTime =
                                        hundredths(gif.frames + 1) - hundredths(gif.frames),
                                    .TransparentColor = UNCHANGED};
    GifByteType bytes[4];
    int size = (int)EGifGCBToExtension(&control, bytes);
    ColorMapObject map = {.ColorCount = km_count(colors), .BitsPerPixel = 8, .Colors = colors};
    check(EGifPutExtension(gif.file, GRAPHICS_EXT_FUNC_CODE, size, bytes) &&
          EGifPutImageDesc(gif.file, box.x, box.y, box.w, box.h, false, &map));
}

static void add_frame(const KmPixel *pixels) {
    SDL_Rect box;
    KmPixel palette[MOST_COLORS] = {{0}};
    quantize(gif.changed, gather_changes(pixels, &box), palette, gif.indices);
    begin_frame(box, palette);
    const uint8_t *index = gif.indices;
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = 0; x < box.w; x++)
            gif.row[x] = has_changed(pixels, y * gif.size.w + box.x + x) ? *index++ : UNCHANGED;
        check(EGifPutLine(gif.file, gif.row, box.w));
    }
    memcpy(gif.shown, pixels, (size_t)gif.size.w * (size_t)gif.size.h * sizeof *pixels);
    gif.frames++;
}

static void close_gif(void) { check(EGifCloseFile(gif.file, nullptr) && SDL_CloseIO(gif.stream)); }

const MovieWriter gif_writer = {open_gif, add_frame, close_gif};

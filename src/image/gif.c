// GIF, through giflib. Each frame paints over the ones before, on a screen that starts transparent.
#include "image/format.h"

#include <gif_lib.h>

typedef struct Player {
    GifFileType *gif;
    ByteSource source;
    GraphicsControlBlock control; // of the next frame
    // Until a pass over the whole file has counted the frames and found its end, none is painted.
    int count;
    KmSize size;
    Bitmap screen, before;
    GifPixelType *line;
    Reel *reel;
} Player;

static const GraphicsControlBlock no_control = {.TransparentColor = NO_TRANSPARENT_COLOR};

static int read_bytes(GifFileType *gif, GifByteType *bytes, int count) {
    return (int)take_bytes(gif->UserData, bytes, (size_t)count);
}

static const char *explain(const Player *player, int error) {
    if (player->source.ran_out) return CAUSE_CUT_OFF;
    const char *text = GifErrorString(error);
    return km_format("bad GIF data (%s)", text ? text : "a frame is empty or has no colours");
}

static bool read_extension(Player *player) {
    int code = 0;
    GifByteType *block = nullptr;
    if (!DGifGetExtension(player->gif, &code, &block)) return false;
    if (block && code == GRAPHICS_EXT_FUNC_CODE)
        DGifExtensionToGCB(block[0], block + 1, &player->control);
    while (block)
        if (!DGifGetExtensionNext(player->gif, &block)) return false;
    return true;
}

static const char *count_frame(Player *player) {
    const GifImageDesc *frame = &player->gif->Image;
    // Browsers make room for a first frame that sticks out of the screen, and clip later ones.
    if (!player->count++)
        player->size = (KmSize){max_int(player->gif->SWidth, frame->Left + frame->Width),
                                max_int(player->gif->SHeight, frame->Top + frame->Height)};
    int kept = player->reel->first_only ? 1 : player->count;
    const char *cause = km__reel_fault(kept, max_int(player->size.w, frame->Width),
                                       max_int(player->size.h, frame->Height));
    for (GifByteType *block = &(GifByteType){}; block && !cause;)
        if (!DGifGetCodeNext(player->gif, &block)) cause = explain(player, player->gif->Error);
    return cause;
}

static bool paint_lines(Player *player, PixelBox box) {
    static const struct {
        int first, step;
    } passes[] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    const GifImageDesc *frame = &player->gif->Image;
    const ColorMapObject *map = frame->ColorMap ? frame->ColorMap : player->gif->SColorMap;
    if (!map || !frame->Width || !frame->Height) return false;
    KmPixel palette[256] = {{0}};
    for (int i = 0; i < map->ColorCount; i++)
        palette[i] = (KmPixel){map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue,
                               i == player->control.TransparentColor ? 0 : 0xFF};

    for (int pass = frame->Interlace; pass < (frame->Interlace ? km_count(passes) : 1); pass++)
        for (int y = passes[pass].first; y < frame->Height; y += passes[pass].step) {
            if (!DGifGetLine(player->gif, player->line, frame->Width)) return false;
            if (frame->Top + y >= box.y1) continue;
            KmPixel *row = row_of(&player->screen, frame->Top + y);
            for (int x = box.x0; x < box.x1; x++) {
                KmPixel color = palette[player->line[x - box.x0]];
                if (color.a) row[x] = color;
            }
        }
    return true;
}

static const char *play_frame(Player *player) {
    const GifImageDesc *frame = &player->gif->Image;
    Bitmap *screen = &player->screen;
    PixelBox box = {frame->Left, frame->Top, frame->Left + frame->Width,
                    frame->Top + frame->Height};
    box = box_overlap(box, whole_of(screen));
    int disposal = player->control.DisposalMode;
    if (disposal == DISPOSE_PREVIOUS)
        memcpy(player->before.pixels, screen->pixels, bytes_of(screen));
    if (!paint_lines(player, box)) return explain(player, player->gif->Error);
    const char *cause = km__reel_add(player->reel, screen, player->control.DelayTime * 10);

    if (disposal == DISPOSE_PREVIOUS)
        memcpy(screen->pixels, player->before.pixels, bytes_of(screen));
    for (int y = box.y0; disposal == DISPOSE_BACKGROUND && y < box.y1; y++)
        memset(row_of(screen, y) + box.x0, 0, (size_t)(box.x1 - box.x0) * sizeof(KmPixel));
    return cause;
}

static const char *read_records(Player *player, const char *(*take_frame)(Player *player)) {
    GifFileType *gif = player->gif;
    for (GifRecordType type; DGifGetRecordType(gif, &type);) {
        if (type == TERMINATE_RECORD_TYPE) return player->count ? nullptr : "the GIF has no frames";
        if (type == EXTENSION_RECORD_TYPE) {
            if (!read_extension(player)) break;
            continue;
        }
        if (!DGifGetImageHeader(gif)) break;
        const char *cause = take_frame(player);
        if (cause || (player->reel->first_only && player->reel->frames.count)) return cause;
        player->control = no_control;
    }
    return explain(player, gif->Error);
}

static const char *make_pass(Player *player, const uint8_t *bytes, size_t size,
                             const char *(*take_frame)(Player *player)) {
    int error = 0;
    player->source = (ByteSource){bytes, size, false};
    player->control = no_control;
    player->gif = DGifOpen(&player->source, read_bytes, &error);
    if (!player->gif) return explain(player, error);
    const char *cause = read_records(player, take_frame);
    DGifCloseFile(player->gif, &error);
    return cause;
}

static const char *decode_reel(const uint8_t *bytes, size_t size, Reel *out) {
    Player player = {.reel = out, .line = km__allocate(UINT16_MAX)};
    const char *cause = make_pass(&player, bytes, size, count_frame);
    if (!cause) cause = km__bitmap_new(player.size.w, player.size.h, &player.screen);
    if (!cause) cause = km__bitmap_new(player.size.w, player.size.h, &player.before);
    if (!cause) cause = make_pass(&player, bytes, size, play_frame);
    free(player.line);
    free(player.screen.pixels);
    free(player.before.pixels);
    return cause;
}

static bool recognizes(const uint8_t *bytes, size_t size) {
    return starts_with(bytes, size, "GIF8");
}

const ImageFormat km__gif_format = {"GIF", recognizes, .decode_reel = decode_reel};

// WebP, still or animated, through libwebp.
#include "image/format.h"

#include <webp/demux.h>

#define CAUSE_BAD_DATA "bad WebP data"

static const char *decode_still(WebPData file, WebPDemuxer *parts, int w, int h, Reel *out) {
    BUFFER_PUSH(out->frames, (ReelFrame){});
    Bitmap *bitmap = &out->frames.items[0].bitmap;
    const char *cause = km__bitmap_new(w, h, bitmap);
    if (cause) return cause;
    if (!WebPDecodeRGBAInto(file.bytes, file.size, (uint8_t *)bitmap->pixels, bytes_of(bitmap),
                            w * (int)sizeof(KmPixel)))
        return CAUSE_BAD_DATA;
    WebPChunkIterator exif;
    if (!WebPDemuxGetChunk(parts, "EXIF", 1, &exif)) return nullptr;
    cause = km__turn_upright(bitmap, exif.chunk.bytes, exif.chunk.size);
    WebPDemuxReleaseChunkIterator(&exif);
    return cause;
}

static const char *decode_frames(WebPData file, int count, int w, int h, Reel *out) {
    const char *cause = km__reel_fault(count, w, h);
    if (cause) return cause;
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&file, nullptr);
    if (!decoder) return CAUSE_BAD_DATA;
    for (int start = 0, end = 0; !cause && out->frames.count < count; start = end) {
        uint8_t *pixels = nullptr;
        cause = WebPAnimDecoderGetNext(decoder, &pixels, &end)
                    ? km__reel_add(out, &(Bitmap){w, h, (KmPixel *)pixels},
                                   (int)((unsigned)end - (unsigned)start))
                    : CAUSE_BAD_DATA;
    }
    WebPAnimDecoderDelete(decoder);
    return cause;
}

static const char *decode_reel(const uint8_t *bytes, size_t size, Reel *out) {
    if (little_endian(bytes + 4, 4) > size - 8) return CAUSE_CUT_OFF;
    WebPData file = {bytes, size};
    WebPDemuxer *parts = WebPDemux(&file);
    if (!parts) return CAUSE_BAD_DATA;
    int w = (int)WebPDemuxGetI(parts, WEBP_FF_CANVAS_WIDTH);
    int h = (int)WebPDemuxGetI(parts, WEBP_FF_CANVAS_HEIGHT);
    int count = out->first_only ? 1 : max_int((int)WebPDemuxGetI(parts, WEBP_FF_FRAME_COUNT), 1);
    const char *cause = WebPDemuxGetI(parts, WEBP_FF_FORMAT_FLAGS) & ANIMATION_FLAG
                            ? decode_frames(file, count, w, h, out)
                            : decode_still(file, parts, w, h, out);
    WebPDemuxDelete(parts);
    return cause;
}

static bool recognizes(const uint8_t *bytes, size_t size) {
    return size >= 12 && starts_with(bytes, 4, "RIFF") && starts_with(bytes + 8, 4, "WEBP");
}

const ImageFormat km__webp_format = {"WebP", recognizes, .decode_reel = decode_reel};

// JPEG, through libjpeg-turbo.
#include "image/format.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

// jpeglib.h needs stdio.h first, and jerror.h needs jpeglib.h.
#include <jpeglib.h>

#include <jerror.h>

constexpr int QUALITY = 90;
// Real progressive files have about ten scans. Each costs a pass over the whole picture.
constexpr int MOST_SCANS = 200;
constexpr int EXIF_MARKER = JPEG_APP0 + 1;
constexpr int OUTPUT_STEP = 64 * 1024;

typedef struct Trouble {
    struct jpeg_error_mgr manager;
    jmp_buf escape;
    const char *cause;
} Trouble;

[[noreturn]] static void give_up(j_common_ptr jpeg, const char *cause) {
    Trouble *trouble = (Trouble *)jpeg->err;
    trouble->cause = cause;
    longjmp(trouble->escape, 1);
}

static void fail(j_common_ptr jpeg) {
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    give_up(jpeg, km_format("bad JPEG data (%s)", message));
}

// libjpeg would fill what is lost with grey and go on. Its other warnings leave the picture whole.
static void judge_warning(j_common_ptr jpeg, int level) {
    if (level >= 0) return;
    int code = jpeg->err->msg_code;
    if (code == JWRN_JPEG_EOF) give_up(jpeg, CAUSE_CUT_OFF);
    if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)
        fail(jpeg);
}

static struct jpeg_error_mgr *catch_errors(Trouble *trouble) {
    jpeg_std_error(&trouble->manager);
    trouble->manager.error_exit = fail;
    trouble->manager.emit_message = judge_warning;
    trouble->cause = nullptr;
    return &trouble->manager;
}

static void limit_scans(j_common_ptr jpeg) {
    if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_SCANS)
        give_up(jpeg, km_format("it has over %d progressive scans", MOST_SCANS));
}

static uint8_t multiply(int a, int b) { return (uint8_t)((a * b + 127) / 255); }

// Files with Adobe's marker store how much light each ink lets through; others store the ink.
static void convert_cmyk(Bitmap *bitmap, bool adobe) {
    int flip = adobe ? 0 : 0xFF;
    for (int i = 0; i < bitmap->w * bitmap->h; i++) {
        KmPixel inks = bitmap->pixels[i];
        int light = inks.a ^ flip;
        bitmap->pixels[i] =
            (KmPixel){multiply(inks.r ^ flip, light), multiply(inks.g ^ flip, light),
                      multiply(inks.b ^ flip, light), 0xFF};
    }
}

static const char *read_picture(j_decompress_ptr jpeg, const uint8_t *bytes, size_t size,
                                Bitmap *out) {
    static struct jpeg_progress_mgr progress = {.progress_monitor = limit_scans};
    if (setjmp(((Trouble *)jpeg->err)->escape)) return ((Trouble *)jpeg->err)->cause;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &progress;
    jpeg_mem_src(jpeg, bytes, (unsigned long)size);
    jpeg_save_markers(jpeg, EXIF_MARKER, 0xFFFF);
    jpeg_read_header(jpeg, TRUE);
    const char *cause = km__bitmap_new(jpeg->image_width, jpeg->image_height, out);
    if (cause) return cause;

    if (jpeg->out_color_space != JCS_CMYK) jpeg->out_color_space = JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    for (int y = 0; y < out->h; y++)
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)&out->pixels[y * out->w]}, 1);
    if (jpeg->out_color_space == JCS_CMYK) convert_cmyk(out, jpeg->saw_Adobe_marker);

    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next)
        if (marker->data_length > 4 && memcmp(marker->data, "Exif", 4) == 0)
            return km__turn_upright(out, marker->data, marker->data_length);
    return nullptr;
}

static const char *decode(const uint8_t *bytes, size_t size, Bitmap *out) {
    Trouble trouble;
    struct jpeg_decompress_struct jpeg = {.err = catch_errors(&trouble)};
    const char *cause = read_picture(&jpeg, bytes, size, out);
    jpeg_destroy_decompress(&jpeg);
    return cause;
}

static const char *reserve_step(void *out) {
    BUFFER_RESERVE(*(ByteBuffer *)out, OUTPUT_STEP);
    return nullptr;
}

// The buffer's count includes the room that is on offer, until the end takes back what is left.
static void offer_room(j_compress_ptr jpeg) {
    ByteBuffer *out = jpeg->client_data;
    if (km__attempt(reserve_step, out)) give_up((j_common_ptr)jpeg, CAUSE_NO_MEMORY);
    jpeg->dest->next_output_byte = out->items + out->count;
    jpeg->dest->free_in_buffer = OUTPUT_STEP;
    out->count += OUTPUT_STEP;
}

static boolean offer_more_room(j_compress_ptr jpeg) {
    offer_room(jpeg);
    return TRUE;
}

static void take_back_room(j_compress_ptr jpeg) {
    ((ByteBuffer *)jpeg->client_data)->count -= (int)jpeg->dest->free_in_buffer;
}

static uint8_t over_white(int value, int alpha) {
    return (uint8_t)(0xFF - multiply(0xFF - value, alpha));
}

static void write_picture(j_compress_ptr jpeg, struct jpeg_destination_mgr *destination,
                          const Bitmap *bitmap, KmPixel *row) {
    if (setjmp(((Trouble *)jpeg->err)->escape)) return;
    jpeg_create_compress(jpeg);
    jpeg->dest = destination;
    jpeg->image_width = (JDIMENSION)bitmap->w;
    jpeg->image_height = (JDIMENSION)bitmap->h;
    jpeg->input_components = 4;
    jpeg->in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, QUALITY, TRUE);
    // Colour at full resolution, or thin coloured lines and text would smear.
    jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(jpeg, TRUE);
    for (int y = 0; y < bitmap->h; y++) {
        for (int x = 0; x < bitmap->w; x++) {
            KmPixel p = bitmap->pixels[y * bitmap->w + x];
            row[x] = p.a == 0xFF ? p
                                 : (KmPixel){over_white(p.r, p.a), over_white(p.g, p.a),
                                             over_white(p.b, p.a), 0xFF};
        }
        jpeg_write_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)row}, 1);
    }
    jpeg_finish_compress(jpeg);
}

const char *km__encode_jpeg(const Bitmap *bitmap, ByteBuffer *out) {
    if (max_int(bitmap->w, bitmap->h) > JPEG_MAX_DIMENSION)
        return km_format("a JPEG's sides are at most %ld pixels", JPEG_MAX_DIMENSION);
    Trouble trouble;
    struct jpeg_compress_struct jpeg = {.err = catch_errors(&trouble), .client_data = out};
    struct jpeg_destination_mgr destination = {.init_destination = offer_room,
                                               .empty_output_buffer = offer_more_room,
                                               .term_destination = take_back_room};
    KmPixel *row = km__allocate((size_t)bitmap->w * sizeof *row);
    write_picture(&jpeg, &destination, bitmap, row);
    jpeg_destroy_compress(&jpeg);
    free(row);
    return trouble.cause;
}

static bool recognizes(const uint8_t *bytes, size_t size) {
    return size >= 2 && bytes[0] == 0xFF && bytes[1] == 0xD8;
}

const ImageFormat km__jpeg_format = {"JPEG", recognizes, .decode = decode};

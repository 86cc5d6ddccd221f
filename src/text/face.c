#include "text/face.h"

#include "base/exit.h"
#include "base/log.h"
#include "text/table.h"

#include FT_COLOR_H
#include FT_MODULE_H
#include FT_MULTIPLE_MASTERS_H

#include <errno.h>
#include <math.h>

constexpr int MOST_AXES = 64;
constexpr int REGULAR_WEIGHT = 400;
constexpr int LEAST_BOLD_WEIGHT = 600;
constexpr int LARGE_BLOCK = 1 << 20;

hb_user_data_key_t km__stream_key;

static FT_Library library;
static uint32_t last_serial;
static int open_count;

static void close_library(void) {
    FT_Done_Library(library);
    library = nullptr;
}

// Without some of its small blocks FreeType crashes, or goes on for good without a module. A large
// one, which a damaged font may ask for, it can do without.
static void *resize_block(FT_Memory, long, long size, void *block) {
    return size < LARGE_BLOCK ? km__reallocate(block, (size_t)size) : realloc(block, (size_t)size);
}

static void *new_block(FT_Memory memory, long size) {
    return resize_block(memory, 0, size, nullptr);
}

static void free_block(FT_Memory memory, void *block) { (void)memory, free(block); }

static void open_library(void) {
    static struct FT_MemoryRec_ memory = {nullptr, new_block, free_block, resize_block};
    if (library) return;
    if (FT_New_Library(&memory, &library)) km__run_out();
    FT_Add_Default_Modules(library);
    km__on_exit(EXIT_BASE, close_library);
}

// FreeType and HarfBuzz would both make do without a table that runs past the end of the file.
static bool is_cut_off(Table file, int index) {
    bool collection = read_32(file, 0) == HB_TAG('t', 't', 'c', 'f');
    uint64_t font = collection ? read_32(file, 12 + 4 * (uint64_t)index) : 0;
    for (uint64_t i = 0; i < read_16(file, font + 4); i++) {
        uint64_t entry = font + 12 + 16 * i;
        if (read_32(file, entry + 8) + read_32(file, entry + 12) > file.size) return true;
    }
    return false;
}

static void set_weight(Face *face, float weight) {
    FT_MM_Var *axes;
    if (!FT_HAS_MULTIPLE_MASTERS(face->ft) || FT_Get_MM_Var(face->ft, &axes)) return;
    hb_variation_t variation = {HB_TAG('w', 'g', 'h', 't'),
                                weight > 0 ? min_float(weight, 1000) : REGULAR_WEIGHT};
    FT_Fixed values[MOST_AXES];
    unsigned count = axes->num_axis < MOST_AXES ? axes->num_axis : MOST_AXES;
    for (unsigned i = 0; i < count; i++)
        values[i] = axes->axis[i].tag == variation.tag ? (FT_Fixed)(variation.value * 65536)
                                                       : axes->axis[i].def;
    FT_Set_Var_Design_Coordinates(face->ft, count, values);
    FT_Done_MM_Var(library, axes);
    hb_font_set_variations(face->hb, &variation, 1);
    face->bold = variation.value >= LEAST_BOLD_WEIGHT;
}

static void measure(Face *face) {
    face->unit = 1 / (float)hb_face_get_upem(hb_font_get_face(face->hb));
    hb_font_extents_t line;
    hb_font_get_extents_for_direction(face->hb, HB_DIRECTION_LTR, &line);
    float gap = (float)max_int(line.line_gap, 0) / 2;
    face->ascent = ((float)line.ascender + gap) * face->unit;
    face->descent = ((float)-line.descender + gap) * face->unit;
    if (face->ascent + face->descent <= 0) face->ascent = 1, face->descent = 0.25f;
}

static const char *open_in_freetype(Face *face, hb_blob_t *blob, int index) {
    Table file = table_in(blob);
    unsigned count = hb_face_count(blob);
    if (!file.size) return "the file is empty";
    if (!count) return "it is not a whole TTF, OTF or font collection";
    if (index < 0 || (unsigned)index >= count)
        return km_format("it has no font at index %d, as it holds %u", index, count);
    open_library();
    FT_Stream stream = hb_blob_get_user_data(blob, &km__stream_key);
    FT_Open_Args source = {stream ? FT_OPEN_STREAM : FT_OPEN_MEMORY, file.bytes, (FT_Long)file.size,
                           .stream = stream};
    if (is_cut_off(file, index) || FT_Open_Face(library, &source, index, &face->ft))
        return "the file is damaged or cut off";
    face->has_color = FT_HAS_COLOR(face->ft);
    if (!FT_IS_SCALABLE(face->ft) && !(face->has_color && FT_HAS_FIXED_SIZES(face->ft)))
        return "it has neither outlines nor colour pictures";
    return nullptr;
}

Face *km__face_open(hb_blob_t *file, int index, float weight, const char **cause) {
    Face *face = km__allocate(sizeof *face);
    face->serial = ++last_serial;
    open_count++;
    hb_face_t *tables = hb_face_create(file, (unsigned)max_int(index, 0));
    face->hb = hb_font_create(tables);
    hb_face_destroy(tables);
    // From here on `face->hb` keeps the bytes alive, for FreeType too.
    errno = 0;
    *cause = km__or_no_memory(open_in_freetype(face, file, index));
    hb_blob_destroy(file);
    if (*cause) {
        km__face_close(face);
        return nullptr;
    }
    face->bold = face->ft->style_flags & FT_STYLE_FLAG_BOLD;
    set_weight(face, weight);
    measure(face);
    km__study_rules(face);
    return face;
}

Face *km__face_map(const char *path, int index, float weight, const char **cause) {
    hb_blob_t *file = hb_blob_create_from_file_or_fail(path);
    *cause = "the file cannot be read";
    return file ? km__face_open(file, index, weight, cause) : nullptr;
}

void km__face_close(Face *face) {
    if (!face) return;
    if (face->ft) FT_Done_Face(face->ft);
    hb_font_destroy(face->hb);
    hb_set_destroy(face->tangled);
    hb_set_destroy(face->ligating);
    hb_set_destroy(face->kerning);
    free(face->pairs);
    free(face);
    open_count--;
}

int km__face_count(void) { return open_count; }

bool km__face_has(const Face *face, uint32_t code) {
    hb_codepoint_t glyph;
    return face && hb_font_get_nominal_glyph(face->hb, code, &glyph);
}

bool km__is_color_glyph(const Face *face, unsigned glyph) {
    if (!face->has_color) return false;
    FT_UInt layer, color;
    FT_LayerIterator layers = {};
    return FT_HAS_FIXED_SIZES(face->ft) ||
           FT_Get_Color_Glyph_Layer(face->ft, glyph, &layer, &color, &layers);
}

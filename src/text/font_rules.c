// Finds which glyphs a font's layout rules mention. One that no rule mentions, apart from pair
// kerning, ends every context: the text on its two sides can be shaped apart.
#include "text/face.h"
#include "text/table.h"

#include <hb-aat.h>
#include <hb-ot.h>

enum { PAIR_LOOKUP = 2, FIRST_MARK_LOOKUP = 4, LAST_MARK_LOOKUP = 6, EXTENSION_LOOKUP = 9 };

// What HarfBuzz turns on for horizontal left-to-right text in the scripts that join no letters.
static const char default_features[][5] = {"abvm", "blwm", "calt", "ccmp", "clig", "curs",
                                           "dist", "kern", "liga", "locl", "ltra", "ltrm",
                                           "mark", "mkmk", "rand", "rclt", "rlig", "rvrn"};

// HarfBuzz does not tell a lookup's type. This gives 0 for a pair lookup that also moves the second
// glyph, since that glyph then starts no pair of its own.
static uint64_t positioning_type(Table gpos, unsigned index) {
    uint64_t list = read_16(gpos, 8), lookup = list + read_16(gpos, list + 2 + 2 * (uint64_t)index);
    uint64_t type = 0;
    for (uint64_t i = 0; i < read_16(gpos, lookup + 4); i++) {
        uint64_t part = lookup + read_16(gpos, lookup + 6 + 2 * i);
        type = read_16(gpos, lookup);
        if (type == EXTENSION_LOOKUP) {
            type = read_16(gpos, part + 2);
            part += read_32(gpos, part + 4);
        }
        if (type == PAIR_LOOKUP && read_16(gpos, part + 6)) return 0;
    }
    return type;
}

static hb_set_t *default_lookups(hb_face_t *tables, hb_tag_t table) {
    hb_tag_t features[km_count(default_features) + 1] = {0};
    for (int i = 0; i < km_count(default_features); i++)
        features[i] = hb_tag_from_string(default_features[i], 4);
    hb_set_t *lookups = hb_set_create();
    hb_ot_layout_collect_lookups(tables, table, NULL, NULL, features, lookups);
    return lookups;
}

// Text with marks is never shaped in pieces, so a rule that acts on marks alone is left out.
static void add_tangles(Face *face, hb_tag_t table, unsigned lookup, const hb_set_t *marks) {
    hb_set_t *input = hb_set_create(), *context = hb_set_create();
    hb_ot_layout_lookup_collect_glyphs(hb_font_get_face(face->hb), table, lookup, context, input,
                                       context, NULL);
    if (!hb_set_is_subset(input, marks)) {
        hb_set_union(face->tangled, input);
        hb_set_union(face->tangled, context);
    }
    hb_set_destroy(input);
    hb_set_destroy(context);
}

static void study_positioning(Face *face, const hb_set_t *marks) {
    hb_face_t *tables = hb_font_get_face(face->hb);
    hb_blob_t *blob = hb_face_reference_table(tables, HB_OT_TAG_GPOS);
    Table gpos = table_in(blob);
    hb_set_t *lookups = default_lookups(tables, HB_OT_TAG_GPOS);
    for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(lookups, &lookup);) {
        uint64_t type = positioning_type(gpos, lookup);
        if (type == PAIR_LOOKUP)
            hb_ot_layout_lookup_collect_glyphs(tables, HB_OT_TAG_GPOS, lookup, NULL, face->kerning,
                                               NULL, NULL);
        else if (type < FIRST_MARK_LOOKUP || type > LAST_MARK_LOOKUP)
            add_tangles(face, HB_OT_TAG_GPOS, lookup, marks);
    }
    hb_set_destroy(lookups);
    hb_blob_destroy(blob);

    hb_blob_t *old_kerning = hb_face_reference_table(tables, HB_TAG('k', 'e', 'r', 'n'));
    if (hb_blob_get_length(old_kerning)) hb_set_add_range(face->kerning, 0, UINT16_MAX);
    hb_blob_destroy(old_kerning);
}

void km__study_rules(Face *face) {
    hb_face_t *tables = hb_font_get_face(face->hb);
    if (face->has_color || hb_aat_layout_has_substitution(tables) ||
        hb_aat_layout_has_positioning(tables) || hb_aat_layout_has_tracking(tables))
        return;
    face->tangled = hb_set_create();
    face->kerning = hb_set_create();
    hb_set_t *marks = hb_set_create(), *lookups = default_lookups(tables, HB_OT_TAG_GSUB);
    hb_ot_layout_get_glyphs_in_class(tables, HB_OT_LAYOUT_GLYPH_CLASS_MARK, marks);
    for (hb_codepoint_t lookup = HB_SET_VALUE_INVALID; hb_set_next(lookups, &lookup);)
        add_tangles(face, HB_OT_TAG_GSUB, lookup, marks);
    study_positioning(face, marks);
    hb_set_destroy(lookups);
    hb_set_destroy(marks);
}

// Finds which glyphs a font's layout rules mention. One that no rule mentions, apart from pair
// kerning, ends every context: the text on its two sides can be shaped apart. So can two glyphs
// that only ligatures mention, unless one of those has them side by side.
#include "text/face.h"
#include "text/table.h"

#include <hb-ot.h>

// Types of lookup in GSUB, and in GPOS.
constexpr int LIGATURES = 4;
constexpr int EXTENDED_SUBSTITUTION = 7;
constexpr int PAIRS = 2;
constexpr int FIRST_MARKS = 4;
constexpr int LAST_MARKS = 6;
constexpr int EXTENDED_POSITIONING = 9;
constexpr int SKIPS_LETTERS = 6; // among a lookup's flags

// What HarfBuzz turns on for horizontal left-to-right text in the scripts that join no letters.
static const char default_features[][5] = {"abvm", "blwm", "calt", "ccmp", "clig", "curs",
                                           "dist", "kern", "liga", "locl", "ltra", "ltrm",
                                           "mark", "mkmk", "rand", "rclt", "rlig", "rvrn"};

// HarfBuzz tells neither a lookup's type nor its ligatures, so those are read from the bytes.
typedef struct Rules {
    hb_face_t *tables;
    hb_tag_t tag;
    hb_blob_t *blob;
    Table table;
    hb_set_t *lookups; // those that are on by default
    int patience;      // steps left, as a damaged table can claim any counts
} Rules;

typedef struct Mentions {
    hb_set_t *input, *context, *output;
} Mentions;

static bool has_table(hb_face_t *tables, const char *name) {
    hb_blob_t *blob = hb_face_reference_table(tables, hb_tag_from_string(name, 4));
    bool found = hb_blob_get_length(blob);
    hb_blob_destroy(blob);
    return found;
}

static Rules open_rules(const Face *face, hb_tag_t tag) {
    Rules rules = {hb_font_get_face(face->hb), tag, .lookups = hb_set_create(), .patience = 200000};
    rules.blob = hb_face_reference_table(rules.tables, tag);
    rules.table = table_in(rules.blob);
    hb_tag_t features[km_count(default_features) + 1] = {};
    for (int i = 0; i < km_count(default_features); i++)
        features[i] = hb_tag_from_string(default_features[i], 4);
    hb_ot_layout_collect_lookups(rules.tables, tag, nullptr, nullptr, features, rules.lookups);
    return rules;
}

static void close_rules(Rules *rules) {
    hb_set_destroy(rules->lookups);
    hb_blob_destroy(rules->blob);
}

// Where the `index`th offset of the list at `base + list` leads.
static uint64_t follow(Table table, uint64_t base, uint64_t list, uint64_t index) {
    return base + read_16(table, base + list + 2 * index);
}

static uint64_t find_lookup(const Rules *rules, unsigned index) {
    return follow(rules->table, read_16(rules->table, 8), 2, index);
}

static uint64_t part_count(const Rules *rules, uint64_t lookup) {
    return read_16(rules->table, lookup + 4);
}

// Gives the type of one of a lookup's subtables, and where it is.
static uint64_t find_part(const Rules *rules, uint64_t lookup, uint64_t index, uint64_t *part) {
    uint64_t type = read_16(rules->table, lookup);
    *part = follow(rules->table, lookup, 6, index);
    if (type != (rules->tag == HB_OT_TAG_GSUB ? EXTENDED_SUBSTITUTION : EXTENDED_POSITIONING))
        return type;
    type = read_16(rules->table, *part + 2);
    *part += read_32(rules->table, *part + 4);
    return type;
}

static uint64_t type_of(const Rules *rules, uint64_t lookup) {
    uint64_t part;
    return find_part(rules, lookup, 0, &part);
}

static uint64_t covered_glyph(Rules *rules, uint64_t coverage, uint64_t index) {
    const Table table = rules->table;
    if (read_16(table, coverage) == 1) return read_16(table, coverage + 4 + 2 * index);
    for (uint64_t i = read_16(table, coverage + 2); i > 0 && rules->patience-- > 0; i--) {
        uint64_t range = coverage + 4 + 6 * (i - 1), first = read_16(table, range + 4);
        if (index >= first) return read_16(table, range) + index - first;
    }
    return 0;
}

static bool note_ligatures_from(Face *face, Rules *rules, uint64_t first_glyph, uint64_t set) {
    const Table table = rules->table;
    for (uint64_t i = 0; i < read_16(table, set); i++) {
        uint64_t ligature = follow(table, set, 2, i), length = read_16(table, ligature + 2);
        rules->patience -= (int)length;
        if (length < 2 || rules->patience < 0) return false;
        for (uint64_t j = 1, left = first_glyph; j < length; j++) {
            uint64_t right = read_16(table, ligature + 2 + 2 * j);
            face->ties[tie_slot((unsigned)left, (unsigned)right)] = true;
            left = right;
        }
    }
    return true;
}

// False unless the lookup is plain ligatures.
static bool note_ties(Face *face, Rules *rules, uint64_t lookup) {
    const Table table = rules->table;
    if (read_16(table, lookup + 2) & SKIPS_LETTERS) return false;
    for (uint64_t i = 0, part; i < part_count(rules, lookup); i++) {
        if (find_part(rules, lookup, i, &part) != LIGATURES || --rules->patience < 0) return false;
        for (uint64_t j = 0; j < read_16(table, part + 4); j++) {
            uint64_t first = covered_glyph(rules, follow(table, part, 2, 0), j);
            if (--rules->patience < 0 ||
                !note_ligatures_from(face, rules, first, follow(table, part, 6, j)))
                return false;
        }
    }
    return true;
}

// A pair that moves its second glyph keeps that glyph from starting a pair of its own.
static bool is_plain_kerning(Rules *rules, uint64_t lookup) {
    for (uint64_t i = 0, part; i < part_count(rules, lookup); i++)
        if (find_part(rules, lookup, i, &part) != PAIRS || read_16(rules->table, part + 6) ||
            --rules->patience < 0)
            return false;
    return true;
}

static void collect(const Rules *rules, unsigned lookup, Mentions *mentions) {
    hb_set_clear(mentions->input), hb_set_clear(mentions->context), hb_set_clear(mentions->output);
    hb_ot_layout_lookup_collect_glyphs(rules->tables, rules->tag, lookup, mentions->context,
                                       mentions->input, mentions->context, mentions->output);
}

// Text with marks is never shaped in pieces, so a rule that acts on marks alone is left out.
static void tangle(Face *face, const Mentions *mentions, const hb_set_t *marks) {
    if (hb_set_is_subset(mentions->input, marks)) return;
    hb_set_union(face->tangled, mentions->input);
    hb_set_union(face->tangled, mentions->context);
}

static bool overlap(const hb_set_t *a, const hb_set_t *b) {
    for (hb_codepoint_t glyph = HB_SET_VALUE_INVALID; hb_set_next(a, &glyph);)
        if (hb_set_has(b, glyph)) return true;
    return false;
}

static void study_positioning(Face *face, Mentions *mentions, const hb_set_t *marks) {
    Rules rules = open_rules(face, HB_OT_TAG_GPOS);
    for (hb_codepoint_t index = HB_SET_VALUE_INVALID; hb_set_next(rules.lookups, &index);) {
        uint64_t lookup = find_lookup(&rules, index), type = type_of(&rules, lookup);
        if (type >= FIRST_MARKS && type <= LAST_MARKS) continue;
        collect(&rules, index, mentions);
        if (is_plain_kerning(&rules, lookup))
            hb_set_union(face->kerning, mentions->input);
        else
            tangle(face, mentions, marks);
    }
    if (has_table(rules.tables, "kern")) hb_set_add_range(face->kerning, 0, UINT16_MAX);
    close_rules(&rules);
}

static void study_substitution(Face *face, Mentions *mentions, const hb_set_t *marks) {
    Rules rules = open_rules(face, HB_OT_TAG_GSUB);
    hb_set_t *products = hb_set_create();
    for (hb_codepoint_t index = HB_SET_VALUE_INVALID; hb_set_next(rules.lookups, &index);) {
        collect(&rules, index, mentions);
        hb_set_union(products, mentions->output);
        if (type_of(&rules, find_lookup(&rules, index)) != LIGATURES) tangle(face, mentions, marks);
    }
    hb_set_subtract(products, marks);
    // A ligature that takes from or gives to another rule depends on more than its own pairs.
    for (hb_codepoint_t index = HB_SET_VALUE_INVALID; hb_set_next(rules.lookups, &index);) {
        uint64_t lookup = find_lookup(&rules, index);
        if (type_of(&rules, lookup) != LIGATURES) continue;
        collect(&rules, index, mentions);
        if (overlap(mentions->input, products) || overlap(mentions->output, face->tangled) ||
            !note_ties(face, &rules, lookup))
            tangle(face, mentions, marks);
        else
            hb_set_union(face->ligating, mentions->input);
    }
    hb_set_destroy(products);
    close_rules(&rules);
}

void km__study_rules(Face *face) {
    hb_face_t *tables = hb_font_get_face(face->hb);
    // Apple's kinds of rules are not studied.
    if (face->has_color || has_table(tables, "morx") || has_table(tables, "mort") ||
        has_table(tables, "kerx") || has_table(tables, "trak"))
        return;
    face->tangled = hb_set_create();
    face->ligating = hb_set_create();
    face->kerning = hb_set_create();
    Mentions mentions = {hb_set_create(), hb_set_create(), hb_set_create()};
    hb_set_t *marks = hb_set_create();
    hb_ot_layout_get_glyphs_in_class(tables, HB_OT_LAYOUT_GLYPH_CLASS_MARK, marks);
    study_positioning(face, &mentions, marks);
    study_substitution(face, &mentions, marks);
    hb_set_destroy(marks);
    hb_set_destroy(mentions.input), hb_set_destroy(mentions.context);
    hb_set_destroy(mentions.output);
}

// Splits a paragraph into runs of one face, script and direction, and has each one shaped.
#include "base/exit.h"
#include "text/bidi.h"
#include "text/shaping.h"

// HarfBuzz's time grows with the square of the marks on one letter. Those past this many start a
// new run.
constexpr int LONGEST_CLUSTER = 64;

static BUFFER(const Letter *) letters;
static BUFFER(uint8_t) levels;

static void release(void) {
    BUFFER_FREE(letters);
    BUFFER_FREE(levels);
}

// Whether a face can show the mark at `index` on the letter at `base`, or need not.
static bool can_attach(const Face *face, const uint32_t *codes, int base, int index) {
    const Letter *mark = letters.items[index];
    hb_codepoint_t both;
    return mark->traits & LETTER_BLANK || !mark->glyph || km__face_has(face, mark->code) ||
           (hb_unicode_compose(hb_unicode_funcs_get_default(), codes[base], mark->code, &both) &&
            km__face_has(face, both));
}

// The face for the letter at `first` together with the marks and selectors that follow it.
static Face *cluster_face(const Font *font, const uint32_t *codes, int first, int end) {
    Face *face = letters.items[first]->face;
    for (int i = first + 1; i < end; i++) {
        uint32_t code = codes[i];
        Face *other = letters.items[i]->face;
        if (code == AS_EMOJI || code == KEYCAP || km__is_skin_tone(code))
            other = face->has_color ? face : km__face_for(font, codes[first], true);
        else if (code == AS_TEXT && face->has_color)
            other = km__face_has(font->face, codes[first]) ? font->face
                                                           : km__system_face(codes[first], false);
        else if (face->has_color || can_attach(face, codes, first, i))
            continue;
        if (km__face_has(other, codes[first])) return other;
    }
    return face;
}

static void shape(const Run *run, unsigned shared_traits, Glyphs *glyphs) {
    bool plain = shared_traits & LETTER_PLAIN && km__is_plain_script(run->script) && !run->level &&
                 run->spacing == 0;
    if (!plain || !km__shape_plain_run(run, glyphs)) km__shape_run(run, glyphs);
}

// `run` comes with the paragraph's codes and first script.
static void shape_runs(const Font *font, Run run, bool has_levels, Glyphs *glyphs) {
    const int length = run.paragraph_length;
    unsigned shared_traits = ~0U;
    for (int at = 0, end; at < length; at = end) {
        const Letter *letter = run.letters[at];
        unsigned traits = letter->traits;
        const int limit = min_int(length, at + LONGEST_CLUSTER);
        for (end = at + 1; end < limit && run.letters[end]->traits & LETTER_EXTENDS; end++)
            traits = 0;
        Face *face = end > at + 1 ? cluster_face(font, run.codes, at, end) : letter->face;
        // A mark that no face has together with its letter stands alone.
        for (int i = at + 1; i < end; i++)
            if (!can_attach(face, run.codes, at, i)) end = i;
        if (UNLIKELY(at && run.codes[at - 1] == ZERO_WIDTH_JOINER) && run.face->has_color &&
            letter->code > 0x2000 && km__face_has(run.face, letter->code))
            face = run.face;
        hb_script_t script = letter->script ? letter->script : run.script;
        uint8_t level = has_levels ? levels.items[at] : 0;
        if (face != run.face || script != run.script || level != run.level ||
            letter->traits & LETTER_EXTENDS) {
            run.count = at - run.first;
            if (run.count) shape(&run, shared_traits, glyphs);
            run.first = at, run.face = face, run.script = script, run.level = level;
            shared_traits = ~0U;
        }
        shared_traits &= face == letter->face ? traits : 0;
    }
    run.count = length - run.first;
    if (run.count) shape(&run, shared_traits, glyphs);
}

Paragraph km__shape_paragraph(Font *font, uint32_t *codes, int count, float spacing,
                              Glyphs *glyphs) {
    if (!letters.items) km__on_exit(EXIT_CACHES, release);
    BUFFER_RESERVE(letters, count + 1);
    Run run = {.codes = codes, .letters = letters.items, .spacing = spacing};
    unsigned any_traits = 0, shared_traits = ~0U;
    bool uniform = true;
    int length = 0;
    for (; length < count; length++) {
        const Letter *letter = km__letter(font, codes[length]);
        if (letter->traits & LETTER_NEWLINE) break;
        letters.items[length] = letter;
        codes[length] = letter->code;
        any_traits |= letter->traits;
        shared_traits &= letter->traits;
        if (!run.script) run.script = letter->script;
        uniform &=
            (letter->face == font->face) & (!letter->script | (letter->script == run.script));
    }
    letters.items[length] = km__letter(font, '\n');
    run.paragraph_length = run.count = length;
    run.face = font->face;
    bool has_levels = any_traits & LETTER_BIDI;
    if (has_levels) BUFFER_RESERVE(levels, length);
    Paragraph paragraph = {letters.items, length,
                           has_levels && km__bidi_levels(codes, length, levels.items)};
    if (length && uniform && shared_traits & LETTER_PLAIN)
        shape(&run, shared_traits, glyphs);
    else
        shape_runs(font, run, has_levels, glyphs);
    return paragraph;
}

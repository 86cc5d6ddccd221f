// Shaping piece by piece, from what HarfBuzz said before. A piece is one letter, or a stretch such
// as "ffi" whose letters the font's rules may tie together. Between pieces there is only kerning.
#include "base/exit.h"
#include "text/shaping.h"

#include <string.h>

constexpr int LONGEST_KNOT = 12;
constexpr int KNOT_SLOTS = 2048;
constexpr int PAIR_SLOTS = 2 * 128 * 128;

// A piece that needs shaping, and its glyphs, whose clusters count from its start.
typedef struct Knot {
    uint32_t face;
    hb_script_t script;
    int length, count; // of codes and of glyphs
    uint32_t codes[LONGEST_KNOT];
    Glyph glyphs[LONGEST_KNOT];
} Knot;

typedef struct Pair {
    uint32_t glyphs;
    hb_script_t script;
    float kerning; // NaN if the pieces do more to each other than that
} Pair;

typedef struct Piece {
    int first, length; // in the paragraph
    int first_glyph;
} Piece;

static Knot *knots;
static Glyphs trial;

static void release(void) {
    free(knots);
    knots = nullptr;
    BUFFER_FREE(trial);
}

static void shape_trial(const Run *run, int first, int count) {
    km__on_exit(EXIT_CACHES, release);
    Run part = *run;
    part.first = first;
    part.count = count;
    trial.count = 0;
    km__shape_run(&part, &trial);
}

// NULL if the stretch is too long to keep.
static const Knot *find_knot(const Run *run, int first, int length) {
    if (length > LONGEST_KNOT) return nullptr;
    if (!knots) knots = km__allocate(KNOT_SLOTS * sizeof *knots);
    const uint32_t *codes = run->codes + first;
    uint32_t slot = run->face->serial * 131 + (uint32_t)run->script;
    for (int i = 0; i < length; i++) slot = slot * 61 + codes[i];
    Knot *knot = &knots[slot % KNOT_SLOTS];
    bool same =
        knot->face == run->face->serial && knot->script == run->script && knot->length == length;
    for (int i = 0; same && i < length; i++) same = knot->codes[i] == codes[i];
    if (same) return knot;

    shape_trial(run, first, length);
    if (!trial.count || trial.count > LONGEST_KNOT) return nullptr;
    *knot = (Knot){
        .face = run->face->serial, .script = run->script, .length = length, .count = trial.count};
    memcpy(knot->codes, codes, (size_t)length * sizeof *codes);
    for (int i = 0; i < trial.count; i++) {
        knot->glyphs[i] = trial.items[i];
        knot->glyphs[i].cluster -= first;
    }
    return knot;
}

// Shapes two pieces together, and compares that with `apart`, their glyphs when shaped alone.
static NEVER_INLINE float learn_kerning(const Run *run, Piece left, Piece right, const Glyph *apart,
                                        int count) {
    shape_trial(run, left.first, left.length + right.length);
    if (trial.count != count) return NAN;
    int last = right.first_glyph - left.first_glyph - 1;
    for (int i = 0; i < count; i++) {
        const Glyph *together = &trial.items[i];
        if (together->id != apart[i].id || together->cluster != apart[i].cluster ||
            together->shift.x != apart[i].shift.x || together->shift.y != apart[i].shift.y ||
            (together->advance != apart[i].advance && i != last))
            return NAN;
    }
    return trial.items[last].advance - apart[last].advance;
}

// No two letters of ASCII share a slot, and ligatures take those of its control codes.
static uint32_t slot_of(const Letter *letter, uint32_t glyph) {
    return glyph == letter->glyph ? letter->code % 128 : glyph % 32;
}

// The glyphs of `right` end at `end`.
ALWAYS_INLINE float kerning(const Run *run, Piece left, Piece right, const Glyph *glyphs, int end) {
    uint32_t before = glyphs[right.first_glyph - 1].id, after = glyphs[right.first_glyph].id;
    uint32_t row = slot_of(run->letters[right.first - 1], before);
    uint32_t column = slot_of(run->letters[right.first], after);
    Pair *pair =
        &run->face->pairs[(run->script == HB_SCRIPT_LATIN ? 128 * 128 : 0) + row * 128 + column];
    uint32_t key = ~(before << 16 | after);
    if (UNLIKELY(pair->glyphs != key || pair->script != run->script))
        *pair = (Pair){
            key, run->script,
            learn_kerning(run, left, right, glyphs + left.first_glyph, end - left.first_glyph)};
    return pair->kerning;
}

// Without branches, which ordinary text would keep mispredicting.
ALWAYS_INLINE bool are_tied(const Face *face, const Letter *left, const Letter *right) {
    const unsigned mentioned = LETTER_TANGLED | LETTER_LIGATES;
    unsigned both =
        (unsigned)((left->traits & mentioned) != 0) & ((right->traits & mentioned) != 0);
    unsigned tangled = ((left->traits | right->traits) & LETTER_TANGLED) != 0;
    return both & (tangled | face->ties[tie_slot(left->glyph, right->glyph)]);
}

bool km__shape_plain_run(const Run *run, Glyphs *glyphs) {
    Face *face = run->face;
    if (!face->pairs) face->pairs = km__allocate(PAIR_SLOTS * sizeof(Pair));
    const int end = run->first + run->count;
    BUFFER_RESERVE(*glyphs, run->count);
    int count = glyphs->count;
    Piece left = {};
    bool left_kerns = false;
    for (int at = run->first; at < end;) {
        const Letter *letter = run->letters[at];
        Piece piece = {at, 1, count};
        while (at + piece.length < end && piece.length <= LONGEST_KNOT &&
               are_tied(face, run->letters[at + piece.length - 1], run->letters[at + piece.length]))
            piece.length++;
        const bool knotted = piece.length > 1 || letter->traits & LETTER_TANGLED;
        if (knotted) {
            const Knot *knot = find_knot(run, at, piece.length);
            if (!knot) return false;
            BUFFER_RESERVE(*glyphs, count - glyphs->count + knot->count + end - at);
            for (int i = 0; i < knot->count; i++) {
                glyphs->items[count] = knot->glyphs[i];
                glyphs->items[count++].cluster += at;
            }
        } else {
            glyphs->items[count++] = (Glyph){.face = face,
                                             .advance = (float)letter->advance * face->unit,
                                             .cluster = at,
                                             .id = letter->glyph};
        }
        if (left_kerns) {
            float amount = kerning(run, left, piece, glyphs->items, count);
            if (UNLIKELY(isnan(amount))) return false;
            glyphs->items[piece.first_glyph - 1].advance += amount;
        }
        left = piece;
        left_kerns = knotted || letter->traits & LETTER_KERNS;
        at += piece.length;
    }
    glyphs->count = count;
    return true;
}

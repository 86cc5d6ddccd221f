// Breaks paragraphs into lines, and puts each glyph in its place.
#include "text/layout.h"

#include "base/exit.h"
#include "text/decode.h"

#include <linebreak.h>

#include <limits.h>

// The most closing marks in a row that are kept from the start of a line inside a broken word.
constexpr int LONGEST_CLOSING = 3;
constexpr int TYPICAL_KANJI = 0x4E00;
static const double tab_stop = 2;
// "Strict" also keeps small kana and the long vowel mark from the start of a line.
static const char line_rules[] = "und-strict";

static Decoded decoded;
static Glyphs glyphs;
static BUFFER(Line) lines;

typedef struct Flow {
    Font *font;
    const LayoutOptions *options;
    double room; // for the advances of a line
    Paragraph paragraph;
    // From the start of the paragraph.
    const uint32_t *codes;
    const int *offsets;
    bool has_breaks;
} Flow;

static void release(void) {
    km__decoded_free(&decoded);
    BUFFER_FREE(glyphs);
    BUFFER_FREE(lines);
}

static unsigned traits_at(const Flow *flow, int index) {
    return flow->paragraph.letters[glyphs.items[index].cluster]->traits;
}

// The pen after the glyph at `index`.
static double advance_pen(const Flow *flow, int index, double pen) {
    if (UNLIKELY(traits_at(flow, index) & LETTER_TAB))
        return (floor(pen / tab_stop) + 1) * tab_stop;
    return pen + (double)glyphs.items[index].advance;
}

static bool starts_cluster(int index) {
    return index == glyphs.count || glyphs.items[index].cluster != glyphs.items[index - 1].cluster;
}

static int cluster_start(int first, int index) {
    while (index > first && !starts_cluster(index)) index--;
    return index;
}

static int next_cluster(int index) {
    do index++;
    while (!starts_cluster(index));
    return index;
}

// The cluster that first passes `room`, or the end of the paragraph.
static int find_overflow(const Flow *flow, int first, double room) {
    double pen = 0;
    for (int i = first; i < glyphs.count; i++) {
        pen = advance_pen(flow, i, pen);
        if (pen > room && !(traits_at(flow, i) & LETTER_SPACE)) return cluster_start(first, i);
    }
    return glyphs.count;
}

static Glyph lone_glyph(const Flow *flow, uint32_t code, int cluster, uint8_t level) {
    const Letter *letter = km__letter(flow->font, code);
    return (Glyph){.face = letter->face,
                   .advance = (float)letter->advance * letter->face->unit + flow->options->spacing,
                   .cluster = cluster,
                   .id = letter->glyph,
                   .level = level};
}

// Shows the soft hyphen before `end`, if the line has room for it.
static bool hyphenate(const Flow *flow, int first, int end) {
    Glyph *last = &glyphs.items[end - 1],
          hyphen = lone_glyph(flow, '-', last->cluster, last->level);
    if (find_overflow(flow, first, flow->room - (double)hyphen.advance) < end) return false;
    *last = hyphen;
    return true;
}

static bool may_start_line(const Flow *flow, int index) {
    return index == glyphs.count ||
           is_line_breakable(TYPICAL_KANJI, flow->codes[glyphs.items[index].cluster], line_rules) ==
               LINEBREAK_ALLOWBREAK;
}

// Cuts a word that is wider than the line, near `overflow`.
static int break_word(const Flow *flow, int first, int overflow) {
    int earliest = overflow > first ? overflow : next_cluster(first);
    for (int at = overflow, n = 0; at > first && n <= LONGEST_CLOSING; n++) {
        if (may_start_line(flow, at)) return at;
        at = cluster_start(first, at - 1);
    }
    for (int at = earliest, n = 0; n <= LONGEST_CLOSING; at = next_cluster(at)) {
        if (may_start_line(flow, at)) return at;
        if (!(traits_at(flow, at) & LETTER_SPACE)) n++;
    }
    return earliest;
}

// The glyph that starts the line after the one from `first`.
static int find_line_end(Flow *flow, int first) {
    if (flow->options->wrap == 0) return glyphs.count;
    int overflow = find_overflow(flow, first, flow->room);
    if (overflow == glyphs.count) return overflow;
    char *breaks = decoded.breaks.items;
    if (!flow->has_breaks)
        set_linebreaks_utf32(flow->codes, (size_t)flow->paragraph.length, line_rules, breaks);
    flow->has_breaks = true;
    for (int at = overflow; at > first; at--) {
        int before = glyphs.items[at].cluster - 1;
        if (!starts_cluster(at) || before < 0 || breaks[before] != LINEBREAK_ALLOWBREAK) continue;
        if (flow->codes[before] != SOFT_HYPHEN || hyphenate(flow, first, at)) return at;
    }
    return break_word(flow, first, overflow);
}

static int trim_spaces(const Flow *flow, int first, int end) {
    while (end > first && traits_at(flow, end - 1) & LETTER_SPACE) end--;
    return end;
}

static void reverse(Glyph *first, Glyph *end) {
    for (; first < --end; first++) {
        Glyph swapped = *first;
        *first = *end;
        *end = swapped;
    }
}

// Rule L2 of the bidirectional algorithm.
static void reorder(Glyph *first, Glyph *end, int highest) {
    for (int level = highest; level > 0; level--)
        for (Glyph *at = first; at < end; at++) {
            Glyph *from = at;
            while (at < end && at->level >= level) at++;
            if (at > from) reverse(from, at);
        }
}

// Spreads `extra` over the line's spaces or, if it has none, between its characters.
static void justify(const Flow *flow, int first, int end, float extra) {
    int spaces = 0, gaps = 0;
    for (int i = first + 1; i < end; i++) {
        spaces += (traits_at(flow, i) & LETTER_SPACE) != 0;
        gaps += starts_cluster(i);
    }
    for (int i = first + 1; i < end; i++) {
        if (spaces && traits_at(flow, i) & LETTER_SPACE)
            glyphs.items[i].advance += extra / (float)spaces;
        else if (!spaces && starts_cluster(i))
            glyphs.items[glyphs.items[i].level & 1 ? i : i - 1].advance += extra / (float)gaps;
    }
}

// Gives each glyph its x, in reading order. The result is the highest level among them.
static int run_pen(const Flow *flow, int first, int end, double *pen) {
    int highest = 0;
    double x = 0;
    for (int i = first; i < end; i++) {
        Glyph *glyph = &glyphs.items[i];
        glyph->x = (float)x;
        if (UNLIKELY(traits_at(flow, i) & LETTER_TAB))
            glyph->advance = (float)(advance_pen(flow, i, x) - x);
        x += (double)glyph->advance;
        highest = max_int(highest, glyph->level);
    }
    *pen = x;
    return highest;
}

static int offset_of(const Flow *flow, int index) {
    return flow
        ->offsets[index < glyphs.count ? glyphs.items[index].cluster : flow->paragraph.length];
}

// `line` comes with its glyphs still in reading order, and with its offsets and `wrapped` set.
static void finish_line(const Flow *flow, Line line) {
    const LayoutOptions *options = flow->options;
    const int first = line.first, end = first + line.count;
    Glyph *all = glyphs.items;
    int visible_end = line.wrapped ? trim_spaces(flow, first, end) : end;
    for (int i = visible_end; i < end; i++) all[i].level = flow->paragraph.right_to_left;

    double pen;
    int highest = run_pen(flow, first, end, &pen);
    float width = visible_end < end ? all[visible_end].x : (float)pen;
    float hanging = (float)pen - width;
    line.width = max_float(line.count ? width - options->spacing : 0, 0);
    line.right_to_left = flow->paragraph.right_to_left;
    bool stretch = options->align == KM_ALIGN_JUSTIFY && line.wrapped && line.width < options->wrap;
    if (stretch) {
        justify(flow, first, visible_end, options->wrap - line.width);
        line.width = options->wrap;
    }
    if (highest || stretch) {
        reorder(all + first, all + end, highest);
        pen = line.right_to_left ? (double)-hanging : 0;
        for (int i = first; i < end; pen += (double)all[i++].advance) all[i].x = (float)pen;
    }
    for (int i = first; i < end; i++) all[i].cluster = flow->offsets[all[i].cluster];
    BUFFER_PUSH(lines, line);
}

// Makes the last line out of as much as fits before an ellipsis.
static void finish_with_ellipsis(const Flow *flow, int first, int start) {
    Glyph ellipsis = lone_glyph(flow, ELLIPSIS, 0, flow->paragraph.right_to_left);
    int end = flow->options->wrap > 0
                  ? find_overflow(flow, first, flow->room - (double)ellipsis.advance)
                  : glyphs.count;
    end = trim_spaces(flow, first, end);
    Line line = {first, end - first + 1, start, end > first ? offset_of(flow, end) : start,
                 .wrapped = false};
    ellipsis.cluster = end > first ? glyphs.items[end - 1].cluster : flow->paragraph.length;
    ellipsis.added = true;
    glyphs.count = end;
    BUFFER_PUSH(glyphs, ellipsis);
    finish_line(flow, line);
}

// Gives false once the text has been cut short.
static bool flow_paragraph(Flow *flow, int first, int max_lines, bool more_follows) {
    int start = flow->offsets[0];
    do {
        int end = find_line_end(flow, first);
        bool wrapped = end < glyphs.count;
        if (lines.count + 1 == max_lines && (wrapped || more_follows)) {
            finish_with_ellipsis(flow, first, start);
            return false;
        }
        int next_start = offset_of(flow, end);
        finish_line(flow, (Line){first, end - first, start, next_start, .wrapped = wrapped});
        first = end;
        start = next_start;
    } while (first < glyphs.count);
    return true;
}

static int line_limit(const Layout *layout) {
    const LayoutOptions *options = &layout->options;
    int limit = options->max_lines ? options->max_lines : INT_MAX;
    if (options->height == 0 || layout->line_step <= 0) return limit;
    float more = (options->height - layout->line_height) / layout->line_step + 1e-3f;
    return min_int(limit, 1 + (int)km_clamp(more, 0, KM_MAX_TEXT_BYTES));
}

static void align_lines(const Layout *layout) {
    int align = layout->options.align;
    for (Line *line = lines.items; line < lines.items + lines.count; line++) {
        float share = align == KM_ALIGN_CENTER ? 0.5f
                      : align == KM_ALIGN_LEFT ? 0
                                               : align == KM_ALIGN_RIGHT || line->right_to_left;
        line->x = (layout->size.x - line->width) * share;
        if (line->x == 0) continue;
        for (int i = 0; i < line->count; i++) glyphs.items[line->first + i].x += line->x;
    }
}

void km__lay_out(Font *font, Layout *layout) {
    const LayoutOptions *options = &layout->options;
    if (!lines.items) km__on_exit(EXIT_CACHES, release);
    if (font->generation != km__font_generation) km__forget_letters(font);
    layout->ascent = font->face->ascent;
    layout->line_height = font->face->ascent + font->face->descent;
    layout->line_step = max_float(layout->line_height + options->line_spacing, 0);
    const int max_lines = line_limit(layout);

    km__decode(layout->utf8, 0, options->length, &decoded);
    uint32_t *codes = decoded.codes.items;
    const int count = decoded.codes.count;
    glyphs.count = lines.count = 0;
    BUFFER_RESERVE(glyphs, 1);
    // The slack lets text fit the width that it was measured to have, despite rounding.
    Flow flow = {font, options, (double)(options->wrap * 1.00001f + options->spacing + 1e-4f),
                 .has_breaks = false};
    for (int at = 0; at <= count && lines.count < max_lines;) {
        int first = glyphs.count;
        flow.paragraph =
            km__shape_paragraph(font, codes + at, count - at, options->spacing, &glyphs);
        flow.codes = codes + at;
        flow.offsets = decoded.offsets.items + at;
        flow.has_breaks = false;
        at += flow.paragraph.length + 1;
        if (at < count && codes[at - 1] == '\r' && codes[at] == '\n') at++;
        layout->cut_short = !flow_paragraph(&flow, first, max_lines, at < count);
    }

    for (int i = 0; i < lines.count; i++)
        layout->longest_line = max_float(layout->longest_line, lines.items[i].width);
    layout->size = km_vec2(options->wrap > 0 ? options->wrap : layout->longest_line,
                           layout->line_height + layout->line_step * (float)(lines.count - 1));
    align_lines(layout);
    layout->lines = lines.items;
    layout->line_count = lines.count;
    layout->glyphs = glyphs.items;
    layout->glyph_count = glyphs.count;
}

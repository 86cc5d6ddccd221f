// Where each character of a layout lies: for parts, carets and selections.
#include "base/exit.h"
#include "text/decode.h"
#include "text/layout.h"

#include <graphemebreak.h>

#include <string.h>

typedef struct Character {
    int start, line;
    float left, right; // in ems
    bool right_to_left;
} Character;

// After the last character comes one of no width, for the caret at the end.
typedef struct Characters {
    uint64_t layout_serial;
    BUFFER(Character) list;
} Characters;

static Characters recent[8];
static unsigned next_recent;
static Decoded decoded;

static void release(void) {
    for (int i = 0; i < km_count(recent); i++) BUFFER_FREE(recent[i].list);
    memset(recent, 0, sizeof recent);
    km__decoded_free(&decoded);
}

static int length_of(const Characters *all) { return all->list.count - 1; }

// The character that holds the byte at `offset`, or else the nearest.
static int index_at(const Characters *all, int offset) {
    int low = 0, high = all->list.count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (all->list.items[middle].start <= offset)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

static float leading_edge(const Character *c) { return c->right_to_left ? c->right : c->left; }
static float trailing_edge(const Character *c) { return c->right_to_left ? c->left : c->right; }
static bool has_glyph(const Character *c) { return c->left <= c->right; }

static void split_characters(const Layout *layout, Characters *all) {
    km__decode(layout->utf8, 0, layout->lines[layout->line_count - 1].end, &decoded);
    int count = decoded.codes.count, line = 0;
    if (count)
        set_graphemebreaks_utf32(decoded.codes.items, (size_t)count, nullptr, decoded.breaks.items);
    all->list.count = 0;
    for (int i = 0; i <= count; i++) {
        if (i && i < count && decoded.breaks.items[i - 1] != GRAPHEMEBREAK_BREAK) continue;
        int start = decoded.offsets.items[i];
        while (line + 1 < layout->line_count && layout->lines[line + 1].start <= start) line++;
        BUFFER_PUSH(all->list, (Character){start, line, INFINITY, -INFINITY, false});
    }
}

static void cover_glyphs(const Layout *layout, Characters *all) {
    for (int i = 0; i < layout->glyph_count; i++) {
        const Glyph *glyph = &layout->glyphs[i];
        if (glyph->added) continue;
        Character *c = &all->list.items[index_at(all, glyph->cluster)];
        c->left = min_float(c->left, glyph->x);
        c->right = max_float(c->right, glyph->x + max_float(glyph->advance, 0));
        c->right_to_left = glyph->level & 1;
    }
}

// The characters of a ligature get equal shares of it.
static void share_ligature(Character *first, int count) {
    const Character whole = *first;
    float share = (whole.right - whole.left) / (float)count;
    for (int i = 0; i < count; i++) {
        first[i].left = whole.left + share * (float)(whole.right_to_left ? count - 1 - i : i);
        first[i].right = first[i].left + share;
        first[i].right_to_left = whole.right_to_left;
    }
}

static void place_the_rest(const Layout *layout, Characters *all) {
    Character *first = all->list.items, *end = first + all->list.count;
    for (Character *c = first; c < end; c++) {
        const Line *line = &layout->lines[c->line];
        if (has_glyph(c)) {
            int count = 1;
            while (c + count < end && !has_glyph(&c[count]) && c[count].start < line->end) count++;
            if (count > 1) share_ligature(c, count);
        } else if (c > first && c[-1].line == c->line &&
                   c[-1].right_to_left == line->right_to_left) {
            c->left = c->right = trailing_edge(&c[-1]);
            c->right_to_left = line->right_to_left;
        } else {
            c->left = c->right = line->right_to_left ? line->x : line->x + line->width;
            c->right_to_left = line->right_to_left;
        }
    }
}

static const Characters *characters_of(const Layout *layout) {
    for (int i = 0; i < km_count(recent); i++)
        if (recent[i].layout_serial == layout->serial) return &recent[i];
    km__on_exit(EXIT_CACHES, release);
    Characters *all = &recent[next_recent++ % km_count(recent)];
    all->layout_serial = layout->serial;
    split_characters(layout, all);
    cover_glyphs(layout, all);
    place_the_rest(layout, all);
    return all;
}

static KmRect rect_in_line(const Placed *placed, int line, float left, float right) {
    const Layout *layout = placed->layout;
    return km_rect(placed->box.x + left * placed->size,
                   placed->box.y + (float)line * layout->line_step * placed->size,
                   (right - left) * placed->size, layout->line_height * placed->size);
}

static KmRect caret_before(const Placed *placed, const Character *c) {
    return rect_in_line(placed, c->line, leading_edge(c), leading_edge(c));
}

// Gives the number of characters in the part.
static int find_part(const KmText *text, const Layout *layout, const Character **first) {
    const Characters *all = characters_of(layout);
    int index = min_int(max_int(text->detail_part_first, 0), length_of(all));
    *first = &all->list.items[index];
    return min_int(max_int(text->detail_part_size, 1) - 1, length_of(all) - index);
}

bool km__part_span(const KmText *text, const Layout *layout, Span *span) {
    const Character *first;
    int count = find_part(text, layout, &first);
    if (count) *span = (Span){first->start, first[count].start, first->line, first[count - 1].line};
    return count > 0;
}

KmRect km__part_box(const KmText *text, const Placed *placed) {
    const Character *first;
    int count = find_part(text, placed->layout, &first);
    if (!count) return caret_before(placed, first);
    float left = first->left, right = first->right;
    for (int i = 1; i < count; i++) {
        left = min_float(left, first[i].left);
        right = max_float(right, first[i].right);
    }
    KmRect box = rect_in_line(placed, first->line, left, right);
    box.h += rect_in_line(placed, first[count - 1].line, left, right).y - box.y;
    return box;
}

int km_text_length(KmText text) {
    Placed placed;
    return km__place(&text, &placed) ? length_of(characters_of(placed.layout)) : 0;
}

KmCharacter km_text_character(KmText text, int index) {
    Placed placed;
    const Characters *all = km__place(&text, &placed) ? characters_of(placed.layout) : nullptr;
    if (!all || index < 0 || index >= length_of(all)) return (KmCharacter){};
    const Character *c = &all->list.items[index];
    return (KmCharacter){rect_in_line(&placed, c->line, c->left, c->right), c->start, c[1].start,
                         c->line, c->right_to_left};
}

KmRect km_text_caret(KmText text, int offset) {
    Placed placed;
    if (!km__place(&text, &placed)) return placed.box;
    const Characters *all = characters_of(placed.layout);
    return caret_before(&placed, &all->list.items[index_at(all, offset)]);
}

int km_text_offset_at(KmText text, KmVec2 point) {
    Placed placed;
    if (!km__place(&text, &placed)) return 0;
    const Layout *layout = placed.layout;
    const Characters *all = characters_of(layout);
    double x = (double)km_clamp((point.x - placed.box.x) / placed.size, -1e9f, 1e9f);
    float y = (point.y - placed.box.y) / placed.size - layout->line_height / 2;
    int line = (int)km_clamp(y / layout->line_step + 0.5f, 0, (float)(layout->line_count - 1));

    const Character *nearest = &all->list.items[index_at(all, layout->lines[line].start)];
    const Character *end = all->list.items + all->list.count;
    if (nearest->line < line && nearest + 1 < end) nearest++;
    for (const Character *c = nearest + 1; c < end && c->line == line; c++)
        if (fabs((double)leading_edge(c) - x) < fabs((double)leading_edge(nearest) - x))
            nearest = c;
    return nearest->start;
}

// Gives the number of rectangles, and fills in `rects` unless it is NULL.
static int cover_characters(const Placed *placed, const Character *c, const Character *end,
                            KmRect *rects) {
    const float touching = 1e-3f;
    int count = 0;
    while (c < end) {
        Character stretch = *c++;
        for (; c < end && c->line == stretch.line && c->left < stretch.right + touching &&
               c->right > stretch.left - touching;
             c++) {
            stretch.left = min_float(stretch.left, c->left);
            stretch.right = max_float(stretch.right, c->right);
        }
        if (rects) rects[count] = rect_in_line(placed, stretch.line, stretch.left, stretch.right);
        count++;
    }
    return count;
}

KmRects km_text_selection(KmText text, int from, int to) {
    Placed placed;
    if (!km__place(&text, &placed)) return (KmRects){};
    const Characters *all = characters_of(placed.layout);
    const Character *first = &all->list.items[index_at(all, min_int(from, to))];
    const Character *end = &all->list.items[index_at(all, max_int(from, to))];
    int count = cover_characters(&placed, first, end, nullptr);
    KmRect *rects = km_frame_memory((size_t)count * sizeof *rects);
    cover_characters(&placed, first, end, rects);
    return (KmRects){rects, count};
}

// Saves an edited document as patches to its source. A walk over the tree marks the pieces of
// source that it still has, and patches in what is new or changed; unmarked pieces are then cut.
#include "base/file.h"
#include "base/sort.h"
#include "data/date_time.h"
#include "data/formats.h"
#include "data/spelling.h"
#include "data/toml_layout.h"
#include "data/toml_write.h"

#include <SDL3/SDL_stdinc.h>

// Patches at one offset are applied in this order, and then in the order in which they were made.
typedef enum PatchKind { PATCH_WORDS, PATCH_LINES, PATCH_SECTIONS, PATCH_CUT } PatchKind;

typedef struct Patch {
    uint32_t start, end;
    PatchKind kind;
    int text_start, text_end;
} Patch;

typedef struct Rewriter {
    const Tree *tree;
    Scanner scanner;
    Pieces lines;
    BUFFER(Patch) patches;
    Bytes texts;
    TomlWriter writer; // into `texts`
} Rewriter;

// The pairs or items that share a section, or a pair of brackets.
typedef struct Group {
    Pieces *pieces;
    bool is_inline;
    const Piece *last;  // the line that new ones follow, if there is one
    uint32_t new_lines; // where they go otherwise
    // For an inline group, what is to go before and after each addition.
    uint32_t additions_at;
    Slice indent;
    bool on_own_lines, needs_comma;
} Group;

// What has been written since the last patch replaces the source from `start` to `end`.
static void patch(Rewriter *rewriter, uint32_t start, uint32_t end, PatchKind kind) {
    int count = rewriter->patches.count;
    int text_start = count ? rewriter->patches.items[count - 1].text_end : 0;
    if (start == end && text_start == rewriter->texts.count) return;
    BUFFER_PUSH(rewriter->patches, (Patch){start, end, kind, text_start, rewriter->texts.count});
}

static Slice indent_of(const Rewriter *rewriter, const Piece *piece) {
    if (!piece || !piece->line_end) return slice_of("");
    return (Slice){rewriter->tree->source + piece->line_start, piece->start - piece->line_start};
}

// Whether the source has a value for it, as against a header, a dotted key or nothing.
static bool has_value_text(const Tree *tree, const Entry *entry) {
    return entry->serial < tree->source_size && !strchr(".]", tree->source[entry->serial]);
}

static Style style_of(const Tree *tree, const Entry *entry) {
    return is_container(entry) ? container_of(tree, entry)->style : STYLE_NEW;
}

static bool is_unchanged(Scalar old, Scalar now) {
    KmDateTime a, b;
    if (!is_date_or_time(old.kind) || old.kind != now.kind) return km__same_scalar(old, now);
    return km__parse_date_time(old.text, &a) && km__parse_date_time(now.text, &b) &&
           km__same_date_time(a, b);
}

// A new value stays in hexadecimal or in single quotes if the old one was, and it can.
static bool put_like(Bytes *out, const char *old, Scalar now) {
    if (now.kind == KM_DATA_INTEGER && now.integer >= 0 && old[0] == '0' && old[1] == 'x') {
        char digits[24];
        put_text(out, "0x");
        put_text(out, SDL_strupr(SDL_ulltoa((uint64_t)now.integer, digits, 16)));
        return true;
    }
    if (now.kind != KM_DATA_STRING || *old != '\'') return false;
    for (size_t i = 0; i < now.text.size; i++) {
        uint8_t byte = (uint8_t)now.text.bytes[i];
        if (byte < 0x80 && !(km__toml_bytes[byte] & LITERAL_BYTE)) return false;
    }
    put_char(out, '\''), put_slice(out, now.text), put_char(out, '\'');
    return true;
}

static void rewrite_inline(Rewriter *rewriter, const Entry *entry, const Piece *whole);

static Piece *keep_value(Rewriter *rewriter, const Group *group, const Entry *entry) {
    const Tree *tree = rewriter->tree;
    Piece *piece = km__piece_at(group->pieces, entry->serial);
    piece->kept = true;
    if (style_of(tree, entry) == STYLE_INLINE) {
        rewrite_inline(rewriter, entry, piece);
        return piece;
    }
    const char *old_text = rewriter->scanner.at = tree->source + piece->value;
    Scalar old, now = scalar_of(tree, entry);
    if (*old_text != '[' && *old_text != '{' && km__scan_scalar(&rewriter->scanner, &old) &&
        is_unchanged(old, now))
        return piece;
    if (!put_like(&rewriter->texts, old_text, now)) km__put_inline(&rewriter->texts, tree, entry);
    patch(rewriter, piece->value, piece->end, PATCH_WORDS);
    return piece;
}

// Marks the values of a container, and of its dotted tables. Gives the last piece among them.
static const Piece *keep_values(Rewriter *rewriter, const Group *group, const Entry *entry) {
    const Container *container = container_of(rewriter->tree, entry);
    const Piece *last = nullptr;
    for (uint32_t i = 0; i < container->count; i++) {
        const Entry *item = entry_at(container, i);
        const Piece *piece = nullptr;
        if (has_value_text(rewriter->tree, item))
            piece = keep_value(rewriter, group, item);
        else if (style_of(rewriter->tree, item) == STYLE_DOTTED)
            piece = keep_values(rewriter, group, item);
        if (piece && (!last || piece > last)) last = piece;
    }
    return last;
}

// Whether the source's headers for it still serve. Those of an array must come first in it.
static bool keeps_headers(const Tree *tree, const Entry *entry) {
    Style style = style_of(tree, entry);
    if (style != STYLE_HEADER && style != STYLE_IMPLIED) return false;
    const Container *array = container_of(tree, entry);
    if (array->is_table) return true;
    uint32_t headed = 0;
    while (headed < array->count && style_of(tree, entry_at(array, headed)) == STYLE_HEADER)
        headed++;
    for (uint32_t i = headed; i < array->count; i++)
        if (style_of(tree, entry_at(array, i)) == STYLE_HEADER) return false;
    return headed && km__wants_header(tree, entry);
}

static bool is_new(const Tree *tree, const Entry *entry) {
    if (has_value_text(tree, entry) || keeps_headers(tree, entry)) return false;
    // A dotted table lives in the keys of its members, so an empty one has to be spelt out.
    return style_of(tree, entry) != STYLE_DOTTED || !container_of(tree, entry)->count;
}

// Whether a new member is written as sections rather than as a pair. Dotted keys stay among pairs.
static bool gets_header(const Tree *tree, const Container *table, const Entry *member) {
    return table->style != STYLE_DOTTED && style_of(tree, member) != STYLE_DOTTED &&
           km__wants_header(tree, member);
}

static void add_inline(Rewriter *rewriter, Group *group, const KeyPath *path, const Entry *entry) {
    Bytes *out = &rewriter->texts;
    if (group->on_own_lines)
        put_slice(out, group->indent);
    else if (group->needs_comma)
        put_text(out, ", ");
    if (path)
        km__put_pair(&rewriter->writer, path, entry);
    else
        km__put_inline(out, rewriter->tree, entry);
    if (group->on_own_lines) put_char(out, ','), put_text(out, rewriter->writer.line_break);
    group->needs_comma = true;
    patch(rewriter, group->additions_at, group->additions_at, PATCH_WORDS);
}

// Adds the pairs and items that the source lacks. `prefix` leads to a dotted table.
static void add_values(Rewriter *rewriter, Group *group, const KeyPath *prefix,
                       const Entry *entry) {
    const Tree *tree = rewriter->tree;
    const Container *container = container_of(tree, entry);
    const Piece *last = group->last;
    for (uint32_t i = 0; i < container->count && prefix && !group->is_inline; i++)
        if (has_value_text(tree, entry_at(container, i)))
            last = km__piece_at(group->pieces, entry_at(container, i)->serial);

    for (uint32_t i = 0; i < container->count; i++) {
        const Entry *item = entry_at(container, i);
        KeyPath path = {prefix, container->is_table ? key_of(tree, item) : slice_of("")};
        if (!is_new(tree, item)) {
            if (style_of(tree, item) == STYLE_DOTTED) add_values(rewriter, group, &path, item);
        } else if (group->is_inline) {
            add_inline(rewriter, group, container->is_table ? &path : nullptr, item);
        } else if (!gets_header(tree, container, item)) {
            km__put_pair_line(&rewriter->writer, indent_of(rewriter, last), &path, item);
            uint32_t offset = last ? last->line_end : group->new_lines;
            patch(rewriter, offset, offset, PATCH_LINES);
        }
    }
}

static void cut_inline(Rewriter *rewriter, const Piece *piece, bool at_the_end) {
    const char *source = rewriter->tree->source;
    if (piece->line_end) {
        patch(rewriter, piece->line_start, piece->line_end, PATCH_CUT);
        return;
    }
    uint32_t start = piece->start;
    while (at_the_end && (source[start - 1] == ' ' || source[start - 1] == '\t')) start--;
    patch(rewriter, start, piece->end, PATCH_CUT);
    if (!piece->comma) return;
    const char *end = source + piece->comma + 1;
    patch(rewriter, piece->comma, (uint32_t)((at_the_end ? end : skip_spaces(end)) - source),
          PATCH_CUT);
}

static void rewrite_inline(Rewriter *rewriter, const Entry *entry, const Piece *whole) {
    const Tree *tree = rewriter->tree;
    Pieces pieces = km__inline_pieces(tree, &rewriter->scanner, whole->value);
    Group group = {.pieces = &pieces, .is_inline = true};
    const Piece *kept = keep_values(rewriter, &group, entry);
    const Piece *last = pieces.count ? &pieces.items[pieces.count - 1] : nullptr;
    bool has_lines =
        memchr(tree->source + whole->value, '\n', kept ? 0 : whole->end - whole->value);
    if (!kept && !has_lines && (last || container_of(tree, entry)->count)) {
        km__put_inline(&rewriter->texts, tree, entry);
        patch(rewriter, whole->value, whole->end, PATCH_WORDS);
        BUFFER_FREE(pieces);
        return;
    }

    group.on_own_lines = last && last->line_end;
    group.indent = indent_of(rewriter, last);
    group.additions_at = group.on_own_lines ? last->line_end : kept ? kept->end : whole->value + 1;
    group.needs_comma = kept;
    int patch_count = rewriter->patches.count;
    add_values(rewriter, &group, nullptr, entry);
    bool lines_follow = group.on_own_lines && rewriter->patches.count > patch_count;
    if (kept && !kept->comma && lines_follow) {
        put_char(&rewriter->texts, ',');
        patch(rewriter, kept->end, kept->end, PATCH_WORDS);
    } else if (kept && kept->comma && last && !last->comma && !lines_follow) {
        patch(rewriter, kept->comma, kept->comma + 1, PATCH_CUT);
    }
    for (int i = 0; i < pieces.count; i++)
        if (!pieces.items[i].kept)
            cut_inline(rewriter, &pieces.items[i], !kept || &pieces.items[i] > kept);
    BUFFER_FREE(pieces);
}

// The last line of the section that starts at `first`, which is the line before if it has none.
static int end_of_section(const Pieces *lines, int first) {
    while (first < lines->count && !lines->items[first].is_header) first++;
    return first - 1;
}

static int header_line(const Rewriter *rewriter, const Entry *table) {
    return (int)(km__piece_at(&rewriter->lines, table->container.header) - rewriter->lines.items);
}

// The offset after the last section that belongs to it or to anything in it, or 0 if none does.
static uint32_t end_of_sections(const Rewriter *rewriter, const Entry *entry) {
    const Tree *tree = rewriter->tree;
    Style style = style_of(tree, entry);
    if (style != STYLE_DOTTED && !keeps_headers(tree, entry)) return 0;
    const Container *container = container_of(tree, entry);
    uint32_t end = 0;
    if (style == STYLE_HEADER && container->is_table) {
        int last = end_of_section(&rewriter->lines, header_line(rewriter, entry) + 1);
        end = rewriter->lines.items[last].line_end;
    }
    for (uint32_t i = 0; i < container->count; i++) {
        uint32_t inner = end_of_sections(rewriter, entry_at(container, i));
        end = SDL_max(end, inner);
    }
    return end;
}

// The pairs under a table's header, or with no path, those at the top of the file.
static void rewrite_section(Rewriter *rewriter, const KeyPath *path, const Entry *table) {
    Pieces *lines = &rewriter->lines;
    int header = path ? header_line(rewriter, table) : -1, last = end_of_section(lines, header + 1);
    if (path) lines->items[header].kept = true;
    Group group = {.pieces = lines, .last = last >= 0 ? &lines->items[last] : nullptr};
    if (!group.last)
        group.new_lines = lines->items && lines->count
                              ? km__start_of_comments(rewriter->tree, lines->items[0].line_start)
                              : rewriter->tree->source_size;
    keep_values(rewriter, &group, table);
    int patch_count = rewriter->patches.count;
    add_values(rewriter, &group, nullptr, table);
    if (group.last || !lines->count || rewriter->patches.count == patch_count) return;
    put_text(&rewriter->texts, rewriter->writer.line_break);
    patch(rewriter, group.new_lines, group.new_lines, PATCH_LINES);
}

// A table that only other headers named needs one of its own once it has pairs, or is empty.
static void add_header(Rewriter *rewriter, const KeyPath *path, const Container *table) {
    const Tree *tree = rewriter->tree;
    bool has_header = !table->count;
    if (has_header) km__put_header(&rewriter->writer, path, false);
    for (uint32_t i = 0; i < table->count; i++) {
        const Entry *member = entry_at(table, i);
        if (km__wants_header(tree, member)) continue;
        if (!has_header) km__put_header(&rewriter->writer, path, false);
        has_header = true;
        km__put_pair_line(&rewriter->writer, slice_of(""),
                          &(KeyPath){nullptr, key_of(tree, member)}, member);
    }
}

// A table or array of tables that has, or may hold, headers. New sections go after those that it
// has, or else at `end`: there, a header cannot fall into the wrong table of an array.
static void rewrite_sections(Rewriter *rewriter, const KeyPath *path, const Entry *entry,
                             uint32_t end) {
    const Tree *tree = rewriter->tree;
    const Container *container = container_of(tree, entry);
    uint32_t own_end = path ? end_of_sections(rewriter, entry) : 0;
    if (own_end) end = own_end;
    if (container->is_table && container->style == STYLE_HEADER)
        rewrite_section(rewriter, path, entry);
    if (container->style == STYLE_IMPLIED) add_header(rewriter, path, container);
    patch(rewriter, end, end, PATCH_SECTIONS);

    for (uint32_t i = 0; i < container->count; i++) {
        const Entry *item = entry_at(container, i);
        if (has_value_text(tree, item)) continue;
        KeyPath inner = container->is_table || !path ? (KeyPath){path, key_of(tree, item)} : *path;
        if (!is_new(tree, item))
            rewrite_sections(rewriter, &inner, item, end);
        else if (!container->is_table)
            km__put_section(&rewriter->writer, path, item, true);
        else if (gets_header(tree, container, item))
            km__put_sections(&rewriter->writer, &inner, item);
        patch(rewriter, end, end, PATCH_SECTIONS);
    }
}

// A section goes with the comments among its pairs, and with the blank lines on one side.
static void cut_lines(Rewriter *rewriter) {
    const Pieces *lines = &rewriter->lines;
    const char *source = rewriter->tree->source;
    for (int i = 0; i < lines->count; i++) {
        const Piece *line = &lines->items[i];
        if (line->kept) continue;
        if (line->is_header) i = end_of_section(lines, i + 1);
        const char *start = source + line->line_start, *end = source + lines->items[i].line_end;
        while (line->is_header && line_break_size(end)) end += line_break_size(end);
        patch(rewriter, (uint32_t)(start - source), (uint32_t)(end - source), PATCH_CUT);
    }
}

static uint64_t patch_order(const void *item, const void *) {
    const Patch *patch = item;
    return (uint64_t)patch->start << 2 | patch->kind;
}

static void apply_patches(Rewriter *rewriter, Bytes *out) {
    const char *source = rewriter->tree->source, *line_break = rewriter->writer.line_break;
    int bom_size = (int)(km__skip_bom(source) - source);
    km__sort_by_key(rewriter->patches.items, rewriter->patches.count, sizeof(Patch), patch_order,
                    nullptr);
    uint32_t done = 0;
    for (int i = 0; i < rewriter->patches.count; i++) {
        Patch patch = rewriter->patches.items[i];
        if (patch.start > done) put_slice(out, (Slice){source + done, patch.start - done});
        done = SDL_max(done, patch.end);
        if (patch.kind == PATCH_CUT) continue;
        bool at_top = out->count <= bom_size;
        if (patch.kind != PATCH_WORDS && !at_top && out->items[out->count - 1] != '\n')
            put_text(out, line_break);
        const char *text = rewriter->texts.items + patch.text_start;
        // A section comes with a blank line, which is not needed at the top or after another.
        bool after_blank = out->count > 2 && (out->items[out->count - 2] == '\n' ||
                                              memcmp(out->items + out->count - 3, "\n\r", 2) == 0);
        if (patch.kind == PATCH_SECTIONS && (at_top || after_blank)) text += strlen(line_break);
        put_slice(out, slice_between(text, rewriter->texts.items + patch.text_end));
    }
    put_slice(out, (Slice){source + done, rewriter->tree->source_size - done});
}

void km__rewrite_toml(const Tree *tree, Bytes *out) {
    const char *first_break = tree->source + strcspn(tree->source, "\r\n");
    Rewriter rewriter = {.tree = tree, .scanner.end = tree->source + tree->source_size};
    rewriter.writer = (TomlWriter){tree, &rewriter.texts, *first_break == '\r' ? "\r\n" : "\n"};
    rewriter.lines = km__file_pieces(tree, &rewriter.scanner);
    rewrite_sections(&rewriter, nullptr, top_entry(tree), tree->source_size);
    cut_lines(&rewriter);
    apply_patches(&rewriter, out);
    BUFFER_FREE(rewriter.scanner.decoded);
    BUFFER_FREE(rewriter.lines);
    BUFFER_FREE(rewriter.patches);
    BUFFER_FREE(rewriter.texts);
}

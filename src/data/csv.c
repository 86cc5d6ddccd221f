// CSV as in RFC 4180, and the same with tabs or semicolons. Every cell is kept as a string.
#include "data/csv.h"

#include "base/digits.h"
#include "base/file.h"
#include "base/utf8.h"
#include "data/formats.h"
#include "data/spelling.h"

#include <SDL3/SDL_stdinc.h>
#include <yyjson.h>

static bool ends_row(char c) { return c == '\n' || c == '\r' || !c; }
static bool is_blank(char c) { return c == ' ' || c == '\t'; }

static const char *skip_blanks(const char *at, char separator) {
    while (is_blank(*at) && *at != separator) at++;
    return at;
}

static Slice trimmed(Slice text) {
    while (text.size && is_blank(*text.bytes)) text.bytes++, text.size--;
    while (text.size && is_blank(text.bytes[text.size - 1])) text.size--;
    return text;
}

// After a byte order mark, and the line `sep=;` that some programs write for Excel.
static const char *start_of(const Tree *tree) {
    const char *at = km__skip_bom(tree->source);
    bool has_hint = tree->format == KM_CSV && !strncmp(at, "sep=", 4) && at[4] &&
                    strchr(",;\t", at[4]) && ends_row(at[5]);
    return has_hint ? at + 5 : at;
}

// Where the decimal mark is a comma, spreadsheets put semicolons between cells. So those, or tabs,
// separate them if the first row has no comma outside quotes.
static char separator_of(const Tree *tree) {
    if (tree->format == KM_TSV) return '\t';
    const char *at = start_of(tree);
    char separator = ',';
    bool quoted = false;
    const char *first = at + strspn(at, " \r\n");
    for (at = first; *at && (quoted || !ends_row(*at)); at++) {
        if (*at == '"' && (quoted || at == first || strchr("\";\t ", at[-1]))) quoted = !quoted;
        if (!quoted && *at == ',') return ',';
        if (!quoted && (*at == ';' || (*at == '\t' && separator == ','))) separator = *at;
    }
    return separator;
}

// ---- Reading

typedef struct Reader {
    Tree *tree;
    const char *at;
    char separator;
    Bytes unquoted;
} Reader;

static uint32_t offset_of(const Reader *reader) {
    return (uint32_t)(reader->at - reader->tree->source);
}

// Gives NULL, or the cause of a failure at `reader->at`.
static const char *read_quoted(Reader *reader, Slice *cell) {
    const char *start = reader->at + 1, *quote;
    reader->unquoted.count = 0;
    for (; (quote = strchr(start, '"')) && quote[1] == '"'; start = quote + 2)
        put_slice(&reader->unquoted, slice_between(start, quote + 1));
    if (!quote) return "this quote is never closed";
    *cell = slice_between(start, quote);
    if (reader->unquoted.count) {
        put_slice(&reader->unquoted, *cell);
        *cell = slice_of_bytes(&reader->unquoted);
    }
    reader->at = skip_blanks(quote + 1, reader->separator);
    if (*reader->at == reader->separator || ends_row(*reader->at)) return nullptr;
    return "a cell goes on after its closing quote; within quotes, write a quote as \"\"";
}

static const char *read_cell(Reader *reader, Slice *cell) {
    const char *start = reader->at;
    reader->at = skip_blanks(start, reader->separator);
    if (*reader->at == '"') return read_quoted(reader, cell);
    while (*reader->at != reader->separator && !ends_row(*reader->at)) reader->at++;
    *cell = slice_between(start, reader->at);
    return nullptr;
}

static const char *read_row(Reader *reader, uint32_t rows) {
    Tree *tree = reader->tree;
    const Container *above = container_at(tree, (uint32_t)tree->containers.count - 1);
    uint32_t likely_count = container_at(tree, rows)->count ? above->count : 0;
    uint32_t row = km__hold_container(tree, add_item(tree, rows, offset_of(reader)), rows,
                                      KM_DATA_ARRAY, STYLE_NEW);
    km__reserve_entries(tree, row, likely_count);
    for (;; reader->at++) {
        Entry *entry = add_item(tree, row, offset_of(reader));
        Slice cell;
        const char *cause = read_cell(reader, &cell);
        if (cause) return cause;
        hold_scalar(tree, entry, (Scalar){.kind = KM_DATA_STRING, .text = cell});
        if (*reader->at != reader->separator) break;
    }
    km__settle(tree, row);
    return nullptr;
}

static SyntaxError check_encoding(const Tree *tree) {
    const char *at = tree->source;
    while (*at && character_size(at)) at += character_size(at);
    size_t offset = (size_t)(at - tree->source);
    if (offset == tree->source_size) return (SyntaxError){};
    return (SyntaxError){offset, *at ? "this is not UTF-8, but perhaps Shift_JIS or Windows-1252; "
                                       "in Excel, save it as \"CSV UTF-8\""
                                     : "this is a zero byte, as in UTF-16 or a workbook; "
                                       "in Excel, save it as \"CSV UTF-8\""};
}

static void release(void *reader) { BUFFER_FREE(((Reader *)reader)->unquoted); }

SyntaxError km__read_csv(Tree *tree) {
    SyntaxError error = check_encoding(tree);
    Reader reader = {tree, start_of(tree), separator_of(tree), {0}};
    Guard guard;
    km__guard(&guard, release, &reader);
    uint32_t rows = km__hold_container(tree, top_entry(tree), 0, KM_DATA_ARRAY, STYLE_NEW);
    while (!error.cause && *reader.at) {
        const char *first = skip_blanks(reader.at, reader.separator);
        if (ends_row(*first))
            reader.at = first + (*first != '\0');
        else if ((error.cause = read_row(&reader, rows)))
            error.offset = offset_of(&reader);
    }
    km__end_guard(&guard);
    return error;
}

// A cell is followed by something that no number goes on with, so it can be read where it lies.
Entry km__typed_cell(const Tree *tree, const Entry *cell) {
    Slice text = trimmed(text_of(tree, cell->text));
    const char *at = text.bytes, *end = at + text.size;
    if (!text.size) return (Entry){.kind = KM_DATA_NULL};
    if (text.size == 4 && !SDL_strncasecmp(at, "true", 4))
        return (Entry){.kind = KM_DATA_BOOL, .integer = true};
    if (text.size == 5 && !SDL_strncasecmp(at, "false", 5)) return (Entry){.kind = KM_DATA_BOOL};
    double rough = 0;
    if (read_decimal(at, &rough) != end || !isfinite(rough)) return *cell;

    // Without its sign and leading zeros, nearly any number is one that yyjson reads exactly.
    bool negative = *at == '-';
    at += negative || *at == '+';
    while (*at == '0' && is_digit(at[1])) at++;
    yyjson_val number;
    if (yyjson_read_number(at, &number, 0, nullptr, nullptr) != end)
        return (Entry){.kind = KM_DATA_FLOAT, .real = rough};
    uint64_t whole = yyjson_get_uint(&number);
    if (!yyjson_is_uint(&number) || (negative && whole > (uint64_t)INT64_MAX + 1))
        return (Entry){.kind = KM_DATA_FLOAT, .real = copysign(yyjson_get_num(&number), rough)};
    if (!negative && whole > INT64_MAX)
        return (Entry){.kind = KIND_BIG_INTEGER, .integer = (int64_t)whole};
    return (Entry){.kind = KM_DATA_INTEGER, .integer = (int64_t)(negative ? 0 - whole : whole)};
}

int64_t km__find_column(const Tree *tree, const char *name) {
    if (top_entry(tree)->kind != KM_DATA_ARRAY) return -1;
    const Container *rows = container_of(tree, top_entry(tree));
    if (!rows->count || entry_at(rows, 0)->kind != KM_DATA_ARRAY) return -1;
    const Container *titles = container_of(tree, entry_at(rows, 0));
    Slice wanted = trimmed(slice_of(name));
    for (uint32_t i = 0; i < titles->count; i++) {
        const Entry *title = entry_at(titles, i);
        if (has_text(title->kind) && same_slice(trimmed(text_of(tree, title->text)), wanted))
            return i;
    }
    return -1;
}

// ---- Writing

static void write_text(Bytes *out, Slice text, const char *specials, bool is_alone) {
    // Bare, these would be taken for a blank line or a byte order mark.
    bool quoted = (is_alone && !trimmed(text).size) ||
                  (text.size && !out->count && km__skip_bom(text.bytes) != text.bytes);
    for (size_t i = 0; i < text.size && !quoted; i++) quoted = strchr(specials, text.bytes[i]);
    if (quoted) put_char(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        if (text.bytes[i] == '"') put_char(out, '"');
        put_char(out, text.bytes[i]);
    }
    if (quoted) put_char(out, '"');
}

void km__write_csv(const Tree *tree, const Entry *table, KmDataFormat format, Bytes *out) {
    const Container *rows = container_of(tree, table);
    // A file keeps its byte order mark, line breaks and separator.
    const char *source = is_csv(tree->format) ? tree->source : "";
    put_slice(out, slice_between(source, km__skip_bom(source)));
    const char *line_break = source[strcspn(source, "\r\n")] == '\r' ? "\r\n" : "\n";
    char separator = format == KM_TSV ? '\t' : ',';
    // A reader tells the separator from the first row, so that needs two cells, and more quotes.
    if (tree->format == format && rows->count && container_of(tree, entry_at(rows, 0))->count > 1)
        separator = separator_of(tree);
    const char specials[] = {'"', '\r', '\n', separator, '\0'};
    for (uint32_t i = 0; i < rows->count; i++) {
        const Container *row = container_of(tree, entry_at(rows, i));
        for (uint32_t j = 0; j < SDL_max(row->count, 1); j++) {
            Scalar cell = {.kind = KM_DATA_NULL};
            if (row->count) cell = scalar_of(tree, entry_at(row, j));
            if (j) put_char(out, separator);
            if (cell.kind == KM_DATA_NULL || cell.kind == KM_DATA_STRING)
                write_text(out, cell.kind == KM_DATA_NULL ? slice_of("") : cell.text,
                           i || format == KM_TSV ? specials : "\"\r\n,;\t=", row->count <= 1);
            else
                km__put_scalar(out, cell);
        }
        put_text(out, line_break);
    }
}

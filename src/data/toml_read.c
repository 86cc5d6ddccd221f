// TOML's structure: headers, dotted keys, arrays and inline tables.
#include "base/file.h"
#include "data/formats.h"
#include "data/toml_scan.h"

typedef struct Reader {
    Scanner scanner;
    Tree *tree;
} Reader;

// A table or array, and how many hold it, itself included.
typedef struct Level {
    uint32_t index;
    int depth;
} Level;

static uint32_t offset_of(const Reader *reader, const char *at) {
    return (uint32_t)(at - reader->tree->source);
}

// Makes `entry`, which is in `level`, a container, and steps into it.
static bool open_container(Reader *reader, Level *level, Entry *entry, KmDataKind kind,
                           Style style) {
    if (++level->depth > KM_MAX_DATA_DEPTH)
        return km__scan_fails(&reader->scanner, reader->scanner.at, TOO_DEEP);
    level->index = km__hold_container(reader->tree, entry, level->index, kind, style);
    return true;
}

static Style style_of(const Reader *reader, const Entry *entry) {
    return is_container(entry) ? container_of(reader->tree, entry)->style : STYLE_INLINE;
}

static bool redefines(Reader *reader, const char *key, const Entry *old) {
    const Tree *tree = reader->tree;
    uint32_t offset = old->kind == KM_DATA_TABLE && style_of(reader, old) == STYLE_HEADER
                          ? old->container.header
                          : old->serial;
    int line = 1;
    for (uint32_t i = 0; i < offset; i++) line += tree->source[i] == '\n';
    const char *what = old->kind == KM_DATA_TABLE ? "table" : "key";
    if (old->kind == KM_DATA_ARRAY && style_of(reader, old) == STYLE_HEADER)
        what = "array of tables";
    return km__scan_fails(&reader->scanner, key,
                          km_format("this %s is already defined on line %d", what, line));
}

static bool read_inline(Reader *reader, Level level, Entry *entry);

// Most of the values in game data are short whole numbers.
ALWAYS_INLINE bool read_short_integer(Scanner *scanner, Entry *entry) {
    const char *at = scanner->at;
    int64_t sum = 0;
    for (int left = *at == '0' ? 1 : 9; left && *at >= '0' && *at <= '9'; left--)
        sum = sum * 10 + *at++ - '0';
    if (at == scanner->at || (*at != ',' && *at != '\n' && *at != ']')) return false;
    *entry = (Entry){.serial = entry->serial, .kind = KM_DATA_INTEGER, .integer = sum};
    scanner->at = at;
    return true;
}

ALWAYS_INLINE bool read_value(Reader *reader, Level level, Entry *entry) {
    Scanner *scanner = &reader->scanner;
    if (read_short_integer(scanner, entry)) return true;
    if (*scanner->at == '[' || *scanner->at == '{') return read_inline(reader, level, entry);
    Scalar scalar;
    if (!km__scan_scalar(scanner, &scalar)) return false;
    hold_scalar(reader->tree, entry, scalar);
    return true;
}

// A long section is indexed in one go, since checking each key as it comes waits on memory. False
// if it repeats a key.
static bool end_filling(Reader *reader, uint32_t table) {
    Tree *tree = reader->tree;
    if (LIKELY(container_at(tree, table)->style != STYLE_FILLING)) return true;
    Entry *old = nullptr, *repeat = km__index_filled(tree, table, &old);
    if (!repeat) return true;
    const char *line = tree->source + repeat->serial;
    while (line[-1] != '\n') line--;
    return redefines(reader, skip_spaces(line), old);
}

static bool read_pair(Reader *reader, Level table) {
    Scanner *scanner = &reader->scanner;
    Tree *tree = reader->tree;
    for (;;) {
        const char *start = scanner->at;
        Slice key;
        if (!scan_key(scanner, &key)) return false;
        char sign = *scanner->at;
        if (sign != '=' && sign != '.') return km__scan_expected(scanner, "'=' after the key");
        if (sign == '.' && !end_filling(reader, table.index)) return false;
        Container *container = container_at(tree, table.index);
        if (UNLIKELY(container->count == LARGEST_UNINDEXED) && container->style == STYLE_HEADER &&
            sign == '=')
            container->style = STYLE_FILLING;
        Entry *entry =
            container->style == STYLE_FILLING ? nullptr : km__find_member(tree, container, key);
        const char *next = skip_spaces(scanner->at + 1);
        if (LIKELY(sign == '=')) {
            if (entry) return redefines(reader, start, entry);
            scanner->at = next;
            return read_value(reader, table,
                              km__add_member(tree, table.index, key, offset_of(reader, next)));
        }
        if (!entry) {
            entry = km__add_member(tree, table.index, key, offset_of(reader, scanner->at));
            if (!open_container(reader, &table, entry, KM_DATA_TABLE, STYLE_DOTTED)) return false;
        } else if (style_of(reader, entry) == STYLE_DOTTED ||
                   style_of(reader, entry) == STYLE_IMPLIED) {
            container_of(tree, entry)->style = STYLE_DOTTED;
            table = (Level){entry->container.index, table.depth + 1};
        } else {
            return redefines(reader, start, entry);
        }
        scanner->at = next;
    }
}

static bool read_inline(Reader *reader, Level level, Entry *entry) {
    Scanner *scanner = &reader->scanner;
    const char *opening = scanner->at;
    bool is_table = *opening == '{';
    char closing = is_table ? '}' : ']';
    if (!open_container(reader, &level, entry, is_table ? KM_DATA_TABLE : KM_DATA_ARRAY,
                        STYLE_INLINE))
        return false;
    do {
        scanner->at++;
        if (!scan_blanks(scanner)) return false;
        if (*scanner->at == closing || scanner->at == scanner->end) break;
        bool read =
            is_table
                ? read_pair(reader, level)
                : read_value(reader, level,
                             add_item(reader->tree, level.index, offset_of(reader, scanner->at)));
        if (!read || (*scanner->at != ',' && !scan_blanks(scanner))) return false;
    } while (*scanner->at == ',');
    if (scanner->at == scanner->end)
        return km__scan_fails(scanner, opening, km_format("this has no closing '%c'", closing));
    if (*scanner->at != closing)
        return km__scan_expected(scanner, is_table ? "',' or '}'" : "',' or ']'");
    scanner->at++;
    km__settle(reader->tree, level.index);
    return true;
}

// Steps into a table that a header names on the way to its own.
static bool enter_table(Reader *reader, Level *level, const Entry *entry, const char *key) {
    if (style_of(reader, entry) == STYLE_INLINE) return redefines(reader, key, entry);
    if (entry->kind == KM_DATA_ARRAY) {
        const Container *array = container_of(reader->tree, entry);
        entry = entry_at(array, array->count - 1);
        level->depth++;
    }
    *level = (Level){entry->container.index, level->depth + 1};
    return true;
}

// Gives in `level`, which starts at the top, the table that the header opens.
static bool read_header(Reader *reader, Level *level) {
    Scanner *scanner = &reader->scanner;
    Tree *tree = reader->tree;
    const char *opening = scanner->at, *start;
    bool is_array = opening[1] == '[';
    Entry *entry;
    for (scanner->at += is_array;;) {
        Slice key;
        start = scanner->at = skip_spaces(scanner->at + 1);
        if (!scan_key(scanner, &key)) return false;
        bool is_last = *scanner->at != '.';
        if (is_last && (*scanner->at != ']' || (is_array && scanner->at[1] != ']')))
            return km__scan_expected(scanner, is_array ? "']]'" : "']'");
        entry = km__find_member(tree, container_at(tree, level->index), key);
        if (!entry) {
            entry = km__add_member(tree, level->index, key, offset_of(reader, scanner->at));
            bool makes_array = is_last && is_array;
            if (!open_container(reader, &(Level){level->index, level->depth}, entry,
                                makes_array ? KM_DATA_ARRAY : KM_DATA_TABLE,
                                makes_array ? STYLE_HEADER : STYLE_IMPLIED))
                return false;
        }
        if (is_last) break;
        if (!enter_table(reader, level, entry, start)) return false;
    }

    if (is_array ? entry->kind != KM_DATA_ARRAY || style_of(reader, entry) != STYLE_HEADER
                 : style_of(reader, entry) != STYLE_IMPLIED)
        return redefines(reader, start, entry);
    *level = (Level){entry->container.index, level->depth + 1};
    if (is_array) {
        entry = add_item(tree, level->index, offset_of(reader, ++scanner->at));
        if (!open_container(reader, level, entry, KM_DATA_TABLE, STYLE_HEADER)) return false;
    }
    container_of(tree, entry)->style = STYLE_HEADER;
    entry->container.header = offset_of(reader, opening);
    scanner->at++;
    return true;
}

// Packs the table that has ended, and all that were begun within it.
static void end_section(Tree *tree, uint32_t table, int first_new) {
    km__settle(tree, table);
    for (int i = first_new; i < tree->containers.count; i++)
        if (!container_at(tree, (uint32_t)i)->in_arena) km__settle(tree, (uint32_t)i);
}

static bool read_lines(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    Tree *tree = reader->tree;
    Level top = {};
    open_container(reader, &top, top_entry(tree), KM_DATA_TABLE, STYLE_HEADER);
    Level table = top;
    for (int first_new = tree->containers.count; scan_blanks(scanner);) {
        if (scanner->at == scanner->end || *scanner->at == '[') {
            if (!end_filling(reader, table.index)) return false;
            end_section(tree, table.index, first_new);
            if (scanner->at == scanner->end) return true;
            first_new = tree->containers.count;
            table = top;
            if (!read_header(reader, &table)) break;
        } else if (!read_pair(reader, table)) {
            break;
        }
        if (!scan_line_end(scanner)) break;
    }
    // A repeated key would be the earlier fault.
    end_filling(reader, table.index);
    return false;
}

static void release(void *reader) { BUFFER_FREE(((Reader *)reader)->scanner.decoded); }

SyntaxError km__read_toml(Tree *tree) {
    Reader reader = {
        {.at = km__skip_bom(tree->source), .end = tree->source + tree->source_size},
        tree,
    };
    Guard guard;
    km__guard(&guard, release, &reader);
    bool read = read_lines(&reader);
    km__end_guard(&guard);
    return (SyntaxError){offset_of(&reader, reader.scanner.at),
                         read ? nullptr : reader.scanner.cause};
}

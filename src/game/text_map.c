// Tile maps that are written as text.
#include "tilemap.h"

#include <stdlib.h>
#include <string.h>

constexpr int BYTE_ORDER_MARK = 0xfeff;
constexpr int AS_EMOJI = 0xfe0f;
constexpr int NOT_UTF8 = 0xfffd;
constexpr int ASCII_END = 128;

typedef struct Line {
    const char *start, *end;
    int number;
} Line;

typedef KmArray(Line) Lines;

// Keyboards put an invisible mark after some emoji, and it is no cell of its own.
static int read_symbol(const char **text) {
    int symbol = km_read_code_point(text);
    const char *after = *text;
    if (symbol && km_read_code_point(&after) == AS_EMOJI) *text = after;
    return symbol;
}

// Leaves out blanks at the ends of lines, and blank lines before and after the rows.
static Lines split_lines(const char *text, const char *legend) {
    const char *after_mark = text, *blanks = strchr(legend, ' ') ? "\t" : "\t ";
    if (km_read_code_point(&after_mark) == BYTE_ORDER_MARK) text = after_mark;
    Lines lines = {};
    int rows = 0;
    for (int number = 1; *text && lines.count <= KM_MAX_MAP_SIDE; number++) {
        Line line = {text, text + strcspn(text, "\r\n"), number};
        text = line.end + (*line.end != '\0') + (strncmp(line.end, "\r\n", 2) == 0);
        while (line.end > line.start && strchr(blanks, line.end[-1])) line.end--;
        if (line.end > line.start || lines.count) km_push(lines, line);
        if (line.end > line.start) rows = lines.count;
    }
    if (!*text) lines.count = rows;
    return lines;
}

static const char *unknown_symbol(const char *start, const char *end, const char *legend) {
    const char *rest = start;
    int symbol = km_read_code_point(&rest);
    if (symbol == NOT_UTF8) return "this is not UTF-8; save the file with that encoding";
    if (symbol < ' ') return km_format("U+%04X is not in the legend \"%s\"", symbol, legend);
    return km_format("'%.*s' is not in the legend \"%s\"", (int)(end - start), start, legend);
}

static const char *read_rows(Tilemap *map, Lines lines, const char *legend) {
    Layer *layer = km__add_layer(map, "", true);
    int ascii_kinds[ASCII_END];
    for (int i = 0; i < ASCII_END; i++) ascii_kinds[i] = km__find_kind(map, i);

    for (int y = 0; y < lines.count; y++) {
        Line line = lines.items[y];
        int x = 0;
        for (const char *at = line.start; at < line.end; x++) {
            const char *start = at;
            bool is_ascii = ((uint8_t)at[0] | (uint8_t)at[1]) < ASCII_END;
            int kind =
                is_ascii ? ascii_kinds[(uint8_t)*at++] : km__find_kind(map, read_symbol(&at));
            if (kind < 0)
                return km_format("line %d, column %d: %s", line.number, x + 1,
                                 unknown_symbol(start, at, legend));
            if (kind && x < map->columns) km__put_cell(map, layer, x, y, (uint32_t)kind);
        }
        if (x != map->columns)
            return km_format("line %d, column %d: this row has %d cells, but the first has %d",
                             line.number, (x < map->columns ? x : map->columns) + 1, x,
                             map->columns);
    }
    return nullptr;
}

static const char *read_text(Tilemap *map, const char *text, const char *legend, float cell_size) {
    if (!legend || !*legend) return "the legend is empty";
    const char *symbols = legend;
    map->kinds.items[0].number = read_symbol(&symbols);
    while (*symbols) km__add_kind(map, read_symbol(&symbols));

    Lines lines = split_lines(text ? text : "", legend);
    const char *error = "it has no rows";
    if (lines.count) {
        int columns = 0;
        for (const char *at = lines.items[0].start; at < lines.items[0].end; read_symbol(&at))
            columns++;
        error = km__size_tilemap(map, columns, lines.count, km_vec2(cell_size, cell_size));
    }
    if (!error) error = read_rows(map, lines, legend);
    km_array_free(lines);
    return error;
}

KmTilemap km_tilemap_parse(const char *text, const char *legend, float cell_size) {
    Tilemap *map = km__new_tilemap(0);
    return km__finish_tilemap(map, nullptr, read_text(map, text, legend, cell_size));
}

KmTilemap km_tilemap_load(const char *path, const char *legend, float cell_size) {
    Tilemap *map = km__new_tilemap(0);
    KmBytes file = km_read_file(path, (size_t)2 * KM_MAX_MAP_CELLS);
    const char *text = (const char *)file.data, *error = file.error;
    if (!error && strlen(text) != file.size)
        error = "it is not UTF-8 text; save the file with that encoding";
    if (!error) error = read_text(map, text, legend, cell_size);
    free(file.data);
    return km__finish_tilemap(map, path ? path : "", error);
}

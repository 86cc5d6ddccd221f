// Shows a TOML or JSON file as a tree, and follows it as it is saved. Usage: config [FILE]
#include <koma.h>

#include <string.h>

enum { TOP = 84, ROW = 26, ROWS = 23, COLUMN = 620 };

static const uint32_t kind_colors[] = {
    [KM_DATA_NULL] = 0x8d93b3,    [KM_DATA_BOOL] = 0xff8fa3,
    [KM_DATA_INTEGER] = 0xffc36b, [KM_DATA_FLOAT] = 0xff9e64,
    [KM_DATA_STRING] = 0xa6e3a1,  [KM_DATA_OFFSET_DATE_TIME] = 0xd0a9ff,
    [KM_DATA_DATE] = 0xd0a9ff,    [KM_DATA_LOCAL_DATE_TIME] = 0xd0a9ff,
    [KM_DATA_TIME] = 0xd0a9ff,    [KM_DATA_ARRAY] = 0x7fdbda,
    [KM_DATA_TABLE] = 0x82aaff};

static KmText label(const char *text, float x, float y, float size, float width) {
    return km_text(text, km_vec2(x, y), size, .anchor = KM_LEFT, .width = width, .max_lines = 1);
}

// A short array of one kind of plain value fits on its own row.
static bool has_branches(KmValue value) {
    km_each_value(item, value) {
        if (km_count_of(item) || km_kind_of(item) != km_kind_of(km_first_in(value))) return true;
    }
    return km_kind_of(value) == KM_DATA_TABLE || km_count_of(value) > 8;
}

// Draws the rows that are in view, in two columns, and gives the number of the next row.
static int draw_tree(KmValue value, const char *name, int depth, int row) {
    bool branches = has_branches(value);
    if (depth >= 0 && row >= 0) {
        int column = row / ROWS, line = row % ROWS;
        float left = 40 + column * COLUMN, x = left + depth * 20, y = TOP + 16 + line * ROW;
        KmColor color = km_hex(kind_colors[km_kind_of(value)]);
        for (int level = 0; level < depth; level++)
            km_fill(km_rect(left + level * 20, y - ROW / 2.0f, 1, ROW), km_faded(KM_WHITE, 0.15f));
        km_fill(km_circle(km_vec2(x + 0.5f, y), branches ? 5 : 3), color);
        km_fill(label(name, x + 14, y, 16, 156), branches ? color : KM_WHITE);
        if (!branches) km_fill(label(km_spell(value), left + 180, y, 16, 300), color);
        km_fill(km_text(km_kind_name(km_kind_of(value)), km_vec2(left + COLUMN - 40, y), 13,
                        .anchor = KM_RIGHT),
                km_faded(color, 0.6f));
    }
    if (depth >= 0) row++;
    km_each_value(item, value) {
        if (!branches || row >= 2 * ROWS) break;
        bool has_key = km_kind_of(value) == KM_DATA_TABLE;
        row = draw_tree(item, has_key ? km_key_of(item) : km_format("[%d]", km_index_of(item)),
                        depth + 1, row);
    }
    return row;
}

static void draw_fault(KmDataFault fault) {
    KmRoundRect card = km_round_rect(km_rect(120, 540, 1040, 140), 16);
    km_fill(km_screen(), km_faded(KM_BLACK, 0.45f));
    km_fill(card, km_hex(0x3a1626));
    km_stroke(card, 2, KM_SALMON);
    const char *place = km_format("Line %d, column %d: ", fault.line, fault.column);
    km_fill(label(km_format("%s%s", fault.line ? place : "", fault.cause), 150, 580, 20, 980),
            KM_SALMON);
    KmText line = label(km_format("%s%s", fault.before, fault.after), 150, 632, 20, 980);
    KmRect caret = km_text_caret(line, (int)strlen(fault.before));
    if (fault.line) km_fill(km_rect(caret.x - 1, caret.y, 3, caret.h), KM_SALMON);
    km_fill(line, KM_WHITE);
}

int main(int argc, char **argv) {
    km_open("Config", .size = {1280, 720});
    const char *path = argc > 1 ? argv[1] : "assets/config.toml";
    KmData data = km_data_load(path);
    km_watch(data);

    float scroll = 0;
    while (km_frame()) {
        km_fill(km_screen(), km_hex(0x1b1e35), .gradient = km_linear(km_hex(0x101222), KM_PI / 2));
        km_fill(km_rect(0, 0, 1280, 64), km_faded(KM_WHITE, 0.05f));
        km_fill(km_icon("file-tree", km_vec2(44, 32), 28), km_ok(data) ? KM_SKY_BLUE : KM_SALMON);
        km_fill(label(path, 74, 32, 22, 800), KM_WHITE);
        km_fill(km_text("Save the file to see it change. The wheel scrolls.", km_vec2(1240, 32), 15,
                        .anchor = KM_RIGHT),
                KM_SLATE_GRAY);

        KmValue top = km_at(data);
        int rows = km_has(top) ? draw_tree(top, "", has_branches(top) ? -1 : 0, -(int)scroll) : 0;
        if (rows >= 2 * ROWS || km_wheel().y < 0) scroll = fmaxf(scroll + 3 * km_wheel().y, 0);
        if (km_reloaded(data) && rows <= 0) scroll = 0;
        if (!km_ok(data)) draw_fault(km_data_fault(data));
    }
}

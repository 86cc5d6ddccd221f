#include "data/toml_write.h"

#include "data/formats.h"
#include "data/spelling.h"

bool km__wants_header(const Tree *tree, const Entry *value) {
    if (value->kind != KM_DATA_ARRAY) return value->kind == KM_DATA_TABLE;
    const Container *array = container_of(tree, value);
    for (uint32_t i = 0; i < array->count; i++)
        if (entry_at(array, i)->kind != KM_DATA_TABLE) return false;
    return array->count > 0;
}

static void put_path(Bytes *out, const KeyPath *path) {
    if (path->outer) put_path(out, path->outer), put_char(out, '.');
    km__put_key(out, path->key);
}

void km__put_pair(const TomlWriter *writer, const KeyPath *path, const Entry *value) {
    put_path(writer->out, path);
    put_text(writer->out, " = ");
    km__put_inline(writer->out, writer->tree, value);
}

// Numbers fill each line; anything else has a line to itself.
static void put_long_array(const TomlWriter *writer, Slice indent, const Container *array) {
    Bytes *out = writer->out;
    put_text(out, " = [");
    int line_start = out->count - LINE_WIDTH;
    for (uint32_t i = 0; i < array->count; i++) {
        const Entry *item = entry_at(array, i);
        if (item->kind < KM_DATA_STRING && out->count - line_start < LINE_WIDTH - 10) {
            put_char(out, ' ');
        } else {
            put_text(out, writer->line_break);
            line_start = out->count;
            put_slice(out, indent);
            put_text(out, "    ");
        }
        km__put_inline(out, writer->tree, item);
        put_char(out, ',');
    }
    put_text(out, writer->line_break);
    put_slice(out, indent);
    put_char(out, ']');
}

void km__put_pair_line(const TomlWriter *writer, Slice indent, const KeyPath *path,
                       const Entry *value) {
    Bytes *out = writer->out;
    put_slice(out, indent);
    int start = out->count;
    const Container *array =
        value->kind == KM_DATA_ARRAY ? container_of(writer->tree, value) : nullptr;
    bool surely_long = array && array->count > LINE_WIDTH / 3;
    if (!surely_long) km__put_pair(writer, path, value);
    if (surely_long || (array && array->count > 1 && out->count - start > LINE_WIDTH)) {
        out->count = start;
        put_path(out, path);
        put_long_array(writer, indent, array);
    }
    put_text(out, writer->line_break);
}

void km__put_header(const TomlWriter *writer, const KeyPath *path, bool in_array) {
    put_text(writer->out, writer->line_break);
    put_text(writer->out, in_array ? "[[" : "[");
    put_path(writer->out, path);
    put_text(writer->out, in_array ? "]]" : "]");
    put_text(writer->out, writer->line_break);
}

void km__put_section(const TomlWriter *writer, const KeyPath *path, const Entry *value,
                     bool in_array) {
    const Tree *tree = writer->tree;
    const Container *table = container_of(tree, value);
    // The headers of a table's own tables are enough to make it exist.
    bool needs_header = in_array || !table->count;
    for (uint32_t i = 0; i < table->count && !needs_header; i++)
        needs_header = !km__wants_header(tree, entry_at(table, i));
    if (path && needs_header) km__put_header(writer, path, in_array);

    for (uint32_t i = 0; i < table->count; i++) {
        const Entry *member = entry_at(table, i);
        if (km__wants_header(tree, member)) continue;
        km__put_pair_line(writer, slice_of(""), &(KeyPath){nullptr, key_of(tree, member)}, member);
    }
    for (uint32_t i = 0; i < table->count; i++) {
        const Entry *member = entry_at(table, i);
        if (!km__wants_header(tree, member)) continue;
        km__put_sections(writer, &(KeyPath){path, key_of(tree, member)}, member);
    }
}

void km__put_sections(const TomlWriter *writer, const KeyPath *path, const Entry *value) {
    const Container *container = container_of(writer->tree, value);
    if (container->is_table)
        km__put_section(writer, path, value, false);
    else
        for (uint32_t i = 0; i < container->count; i++)
            km__put_section(writer, path, entry_at(container, i), true);
}

void km__write_toml(const Tree *tree, const Entry *table, Bytes *out) {
    km__put_section(&(TomlWriter){tree, out, "\n"}, nullptr, table, false);
    // The first header needs no blank line above it.
    if (out->count && out->items[0] == '\n')
        memmove(out->items, out->items + 1, (size_t)--out->count);
}

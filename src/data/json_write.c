// Lays JSON out for people: a member on each line, and arrays of plain values along the line.
#include "data/formats.h"
#include "data/spelling.h"

#include <math.h>

typedef struct Writer {
    const Tree *tree;
    Bytes *out;
    Slice indent;
    const char *line_break;
    int line_start;
} Writer;

static void new_line(Writer *writer, int depth) {
    put_text(writer->out, writer->line_break);
    writer->line_start = writer->out->count;
    for (int i = 0; i < depth; i++) put_slice(writer->out, writer->indent);
}

static void write_scalar(Writer *writer, Scalar scalar) {
    bool as_string =
        is_date_or_time(scalar.kind) || (scalar.kind == KM_DATA_FLOAT && !isfinite(scalar.real));
    if (as_string) put_char(writer->out, '"');
    km__put_scalar(writer->out, scalar);
    if (as_string) put_char(writer->out, '"');
}

static bool is_flat(const Container *container) {
    for (uint32_t i = 0; i < container->count; i++)
        if (container->is_table || is_container(entry_at(container, i))) return false;
    return true;
}

static void write_value(Writer *writer, const Entry *value, int depth) {
    Bytes *out = writer->out;
    if (!is_container(value)) {
        write_scalar(writer, scalar_of(writer->tree, value));
        return;
    }
    const Container *container = container_of(writer->tree, value);
    bool flat = is_flat(container);
    put_char(out, container->is_table ? '{' : '[');
    for (uint32_t i = 0; i < container->count; i++) {
        const Entry *item = entry_at(container, i);
        if (i) put_char(out, ',');
        if (!flat || (i && out->count - writer->line_start > LINE_WIDTH - 10))
            new_line(writer, depth + 1);
        else if (i)
            put_char(out, ' ');
        if (container->is_table)
            km__put_quoted(out, key_of(writer->tree, item)), put_text(out, ": ");
        write_value(writer, item, depth + 1);
    }
    if (!flat) new_line(writer, depth);
    put_char(out, container->is_table ? '}' : ']');
}

void km__write_json(const Tree *tree, const Entry *value, Bytes *out) {
    Writer writer = {tree, out, slice_of("  "), "\n", out->count};
    // A file that was JSON keeps the line breaks and the indent of its second line.
    const char *second = tree->format == KM_JSON ? strchr(tree->source, '\n') : nullptr;
    if (second) {
        size_t size = strspn(second + 1, " \t");
        if (size >= 1 && size <= 8) writer.indent = (Slice){second + 1, size};
        if (second > tree->source && second[-1] == '\r') writer.line_break = "\r\n";
    }
    write_value(&writer, value, 0);
    new_line(&writer, 0);
}

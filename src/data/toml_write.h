// Writes the parts of a TOML file that have no source.
#ifndef KOMA_DATA_TOML_WRITE_H
#define KOMA_DATA_TOML_WRITE_H

#include "data/tree.h"

// The keys that lead to a table, from the last back to the first.
typedef struct KeyPath {
    const struct KeyPath *outer; // NULL for the first
    Slice key;
} KeyPath;

typedef struct TomlWriter {
    const Tree *tree;
    Bytes *out;
    const char *line_break;
} TomlWriter;

// Whether it is written under headers of its own: a table, or an array of nothing but tables.
bool km__wants_header(const Tree *tree, const Entry *value);

// `path` = `value`, on one line.
void km__put_pair(const TomlWriter *writer, const KeyPath *path, const Entry *value);
// The same with a line break; and a long array takes several lines.
void km__put_pair_line(const TomlWriter *writer, Slice indent, const KeyPath *path,
                       const Entry *value);
// A blank line, and [path] or [[path]].
void km__put_header(const TomlWriter *writer, const KeyPath *path, bool in_array);
// A table with its header and all that is in it. With no path, it is the top of the file.
void km__put_section(const TomlWriter *writer, const KeyPath *path, const Entry *value,
                     bool in_array);
// The same for any value that wants a header.
void km__put_sections(const TomlWriter *writer, const KeyPath *path, const Entry *value);

#endif

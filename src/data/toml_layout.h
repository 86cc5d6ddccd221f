// Where the parts of valid TOML source lie. Saving works this out, so that loading need not.
#ifndef KOMA_DATA_TOML_LAYOUT_H
#define KOMA_DATA_TOML_LAYOUT_H

#include "data/toml_scan.h"

// A header, a key with its value, or an item of an array. These are offsets into the source.
typedef struct Piece {
    uint32_t start, end;
    uint32_t value; // for a header, the same as `start`
    uint32_t comma; // the one that follows it, or 0
    // If it has lines to itself, the start of the first and the end of the last. Otherwise both 0.
    uint32_t line_start, line_end;
    bool is_header;
    bool kept; // the tree still has it
} Piece;

typedef BUFFER(Piece) Pieces;

// The statements of the whole file.
Pieces km__file_pieces(const Tree *tree, Scanner *scanner);
// What is directly within the brackets or braces that open at `offset`.
Pieces km__inline_pieces(const Tree *tree, Scanner *scanner, uint32_t offset);
// The piece whose `value` is that offset.
Piece *km__piece_at(const Pieces *pieces, uint32_t value);
// The start of the comment lines directly above a line, or of that line.
uint32_t km__start_of_comments(const Tree *tree, uint32_t line_start);

#endif

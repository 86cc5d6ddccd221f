#include "data/toml_layout.h"

#include "base/file.h"

#include <SDL3/SDL_stdinc.h>

static void skip_dotted_key(Scanner *scanner) {
    Slice key;
    while (scan_key(scanner, &key) && *scanner->at == '.')
        scanner->at = skip_spaces(scanner->at + 1);
}

static void skip_value(Scanner *scanner) {
    if (*scanner->at != '[' && *scanner->at != '{') {
        km__scan_scalar(scanner, &(Scalar){});
        return;
    }
    int depth = 0;
    do {
        scanner->at += strcspn(scanner->at, "[]{}#\"'");
        char c = *scanner->at;
        if (c == '#')
            km__scan_comment(scanner);
        else if (c == '"' || c == '\'')
            km__scan_string(scanner, &(Slice){});
        else
            depth += c == '[' || c == '{' ? 1 : -1, scanner->at++;
    } while (depth);
}

static uint32_t offset_in(const Tree *tree, const char *at) {
    return (uint32_t)(at - tree->source);
}

static Piece scan_piece(const Tree *tree, Scanner *scanner, bool has_key) {
    Piece piece = {.start = offset_in(tree, scanner->at)};
    if (has_key) skip_dotted_key(scanner), scanner->at = skip_spaces(scanner->at + 1);
    piece.value = offset_in(tree, scanner->at);
    skip_value(scanner); // A header is skipped as if it were an array.
    piece.end = offset_in(tree, scanner->at);
    return piece;
}

// Notes whether nothing but spaces, its comma and a comment shares the piece's lines.
static void find_lines(const Tree *tree, Piece *piece) {
    const char *first = km__skip_bom(tree->source), *start = tree->source + piece->start;
    while (start > first && (start[-1] == ' ' || start[-1] == '\t')) start--;
    if (start > first && start[-1] != '\n') return;
    const char *end = skip_spaces(tree->source + piece->end);
    if (piece->comma && *end != ',') return;
    if (piece->comma) end = skip_spaces(end + 1);
    if (*end == '#') end += strcspn(end, "\r\n");
    if (*end && !line_break_size(end)) return;
    piece->line_start = offset_in(tree, start);
    piece->line_end = offset_in(tree, end + line_break_size(end));
}

Pieces km__file_pieces(const Tree *tree, Scanner *scanner) {
    Pieces pieces = {};
    for (scanner->at = km__skip_bom(tree->source); scan_blanks(scanner) && *scanner->at;) {
        bool is_header = *scanner->at == '[';
        Piece piece = scan_piece(tree, scanner, !is_header);
        piece.is_header = is_header;
        find_lines(tree, &piece);
        BUFFER_PUSH(pieces, piece);
    }
    return pieces;
}

Pieces km__inline_pieces(const Tree *tree, Scanner *scanner, uint32_t offset) {
    Pieces pieces = {};
    scanner->at = tree->source + offset + 1;
    while (scan_blanks(scanner) && *scanner->at != ']' && *scanner->at != '}') {
        Piece piece = scan_piece(tree, scanner, tree->source[offset] == '{');
        scan_blanks(scanner);
        if (*scanner->at == ',') piece.comma = offset_in(tree, scanner->at++);
        find_lines(tree, &piece);
        BUFFER_PUSH(pieces, piece);
    }
    return pieces;
}

static int SDLCALL compare_value(const void *key, const void *piece) {
    uint32_t a = *(const uint32_t *)key, b = ((const Piece *)piece)->value;
    return (a > b) - (a < b);
}

Piece *km__piece_at(const Pieces *pieces, uint32_t value) {
    return SDL_bsearch(&value, pieces->items, (size_t)pieces->count, sizeof(Piece), compare_value);
}

uint32_t km__start_of_comments(const Tree *tree, uint32_t line_start) {
    const char *first = km__skip_bom(tree->source), *start = tree->source + line_start;
    while (start > first) {
        const char *above = start - 1;
        while (above > first && above[-1] != '\n') above--;
        if (*skip_spaces(above) != '#') break;
        start = above;
    }
    return offset_in(tree, start);
}

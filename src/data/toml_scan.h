// TOML's words: keys, strings, numbers, dates, comments and line ends.
#ifndef KOMA_DATA_TOML_SCAN_H
#define KOMA_DATA_TOML_SCAN_H

#include "data/tree.h"

// A function that gives false has left `at` on the fault, and set `cause`.
typedef struct Scanner {
    const char *at;
    const char *end; // a zero byte, which stops every loop
    const char *cause;
    Bytes decoded; // the latest string that differs from its source; free it at the end
} Scanner;

constexpr int BARE_KEY_BYTE = 1;
constexpr int BASIC_BYTE = 2;
constexpr int LITERAL_BYTE = 4;
constexpr int COMMENT_BYTE = 8;
// For each byte, where it stands for itself. Those beyond ASCII have to be checked.
extern const uint8_t km__toml_bytes[256];

static inline const char *skip_class(const char *at, int byte_class) {
    while (km__toml_bytes[(uint8_t)*at] & byte_class) at++;
    return at;
}

static inline const char *skip_spaces(const char *at) {
    while (*at == ' ' || *at == '\t') at++;
    return at;
}

// 1 or 2 at a line break, or else 0.
static inline int line_break_size(const char *at) {
    return *at == '\n' ? 1 : *at == '\r' && at[1] == '\n' ? 2 : 0;
}

bool km__scan_fails(Scanner *scanner, const char *at, const char *cause);
// Fails with "expected WHAT", and what is there instead.
bool km__scan_expected(Scanner *scanner, const char *what);

// From the `#` up to the line break.
bool km__scan_comment(Scanner *scanner);
// Any of the four forms. The text is in the source or in `decoded`.
bool km__scan_string(Scanner *scanner, Slice *text);
bool km__scan_quoted_key(Scanner *scanner, Slice *key);
// Any value but an array or a table.
bool km__scan_scalar(Scanner *scanner, Scalar *value);
// Gives false with no cause, and without moving, at what can only be a date or a time.
bool km__scan_number(Scanner *scanner, Scalar *value);

// One part of a dotted key, and the spaces after it.
ALWAYS_INLINE bool scan_key(Scanner *scanner, Slice *key) {
    const char *end = skip_class(scanner->at, BARE_KEY_BYTE);
    if (LIKELY(end != scanner->at))
        *key = slice_between(scanner->at, end);
    else if (km__scan_quoted_key(scanner, key))
        end = scanner->at;
    else
        return false;
    scanner->at = skip_spaces(end);
    return true;
}

// Spaces, comments and line breaks.
ALWAYS_INLINE bool scan_blanks(Scanner *scanner) {
    for (;;) {
        const char *at = scanner->at;
        while (*at == ' ' || *at == '\n' || *at == '\t' || (*at == '\r' && at[1] == '\n')) at++;
        scanner->at = at;
        if (LIKELY(*at != '#')) return true;
        if (!km__scan_comment(scanner)) return false;
    }
}

// Spaces and a comment, and then a line break or the end of the file.
static inline bool scan_line_end(Scanner *scanner) {
    scanner->at = skip_spaces(scanner->at);
    if (*scanner->at == '#' && !km__scan_comment(scanner)) return false;
    int size = line_break_size(scanner->at);
    scanner->at += size;
    return size || scanner->at == scanner->end || km__scan_expected(scanner, "the end of the line");
}

#endif

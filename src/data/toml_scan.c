#include "data/toml_scan.h"

#include "base/utf8.h"
#include "data/date_time.h"

#include <SDL3/SDL_stdinc.h>

// clang-format off
const uint8_t km__toml_bytes[256] = {
     0,  0,  0,  0,  0,  0,  0,  0,  0, 14,  0,  0,  0,  0,  0,  0,
     0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,
    14, 14, 12, 14, 14, 14, 14, 10, 14, 14, 14, 14, 14, 15, 14, 14,
    15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 14, 14, 14, 14, 14, 14,
    14, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15,
    15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 14, 12, 14, 14, 15,
    14, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15,
    15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 14, 14, 14, 14,  0,
};
// clang-format on

static const char not_utf8[] = "this is not UTF-8; save the file in that encoding";

bool km__scan_fails(Scanner *scanner, const char *at, const char *cause) {
    scanner->at = at;
    scanner->cause = cause;
    return false;
}

static const char *describe(const Scanner *scanner, const char *at) {
    if (at == scanner->end) return "the end of the file";
    if (line_break_size(at)) return "the end of the line";
    if (*at == '\r') return "a carriage return with no line feed";
    if ((uint8_t)*at < ' ' || *at == 0x7F) return km_format("the control character U+%04X", *at);
    const char *next = at;
    int code = km_read_code_point(&next);
    if (code == 0x3000) return "a full-width space";
    if (code == 0xA0) return "a no-break space";
    if (code == 0xFEFF) return "a byte order mark";
    bool full_width = code > 0xFF00 && code < 0xFF5F;
    return km_format("%s'%.*s'", full_width ? "the full-width " : "", (int)(next - at), at);
}

bool km__scan_expected(Scanner *scanner, const char *what) {
    const char *at = scanner->at;
    if (*at && !character_size(at)) return km__scan_fails(scanner, at, not_utf8);
    return km__scan_fails(scanner, at,
                          km_format("expected %s, but found %s", what, describe(scanner, at)));
}

// Stops at ASCII that is not of the class, or at a byte that is not UTF-8.
ALWAYS_INLINE const char *skip_text(const char *at, int byte_class) {
    for (;;) {
        at = skip_class(at, byte_class);
        int size = (uint8_t)*at < 0x80 ? 0 : character_size(at);
        if (!size) return at;
        at += size;
    }
}

static bool refuse_character(Scanner *scanner, const char *at, const char *where) {
    if ((uint8_t)*at >= 0x80) return km__scan_fails(scanner, at, not_utf8);
    return km__scan_fails(scanner, at,
                          km_format("%s cannot hold %s", where, describe(scanner, at)));
}

bool km__scan_comment(Scanner *scanner) {
    const char *at = scanner->at = skip_text(scanner->at, COMMENT_BYTE);
    return line_break_size(at) || at == scanner->end || refuse_character(scanner, at, "a comment");
}

static bool scan_code_point(Scanner *scanner, int digit_count) {
    const char *escape = scanner->at;
    char digits[9] = {};
    for (int i = 0; i < digit_count; i++)
        if (digits[i] = escape[2 + i], !SDL_isxdigit(digits[i]))
            return km__scan_fails(
                scanner, escape,
                km_format("\\%c needs %d hexadecimal digits; for a backslash, write \\\\",
                          escape[1], digit_count));
    unsigned long code = SDL_strtoul(digits, nullptr, 16);
    if (!is_scalar_value(code))
        return km__scan_fails(scanner, escape, km_format("U+%04lX is not a character", code));
    char utf8[4];
    put_slice(&scanner->decoded, slice_between(utf8, SDL_UCS4ToUTF8((uint32_t)code, utf8)));
    scanner->at += 2 + digit_count;
    return true;
}

static bool scan_escape(Scanner *scanner, bool multi_line) {
    static const char letters[] = "btnfre\"\\", meanings[] = "\b\t\n\f\r\x1B\"\\";
    char letter = scanner->at[1];
    const char *known = letter ? strchr(letters, letter) : nullptr;
    if (known) {
        put_char(&scanner->decoded, meanings[known - letters]);
        scanner->at += 2;
        return true;
    }
    if (letter == 'x' || letter == 'u' || letter == 'U')
        return scan_code_point(scanner, letter == 'x' ? 2 : letter == 'u' ? 4 : 8);
    const char *at = skip_spaces(scanner->at + 1);
    if (!multi_line || !line_break_size(at))
        return km__scan_fails(scanner, scanner->at,
                              "unknown escape; for a backslash, write \\\\ or use 'single quotes'");
    while (line_break_size(at)) at = skip_spaces(at + line_break_size(at));
    scanner->at = at;
    return true;
}

// The whole grammar, for strings that have escapes, triple quotes or faults.
static NEVER_INLINE bool decode_string(Scanner *scanner, Slice *text) {
    const char *opening = scanner->at;
    char quote = *opening;
    bool multi_line = opening[1] == quote && opening[2] == quote;
    const char *start = multi_line ? opening + 3 + line_break_size(opening + 3) : opening + 1;
    const char *at = start, *pending = start; // text from `pending` on is not in `decoded` yet
    scanner->decoded.count = 0;
    for (;;) {
        at = skip_text(at, quote == '"' ? BASIC_BYTE : LITERAL_BYTE);
        if (*at == quote) {
            int closing = multi_line ? 3 : 1, run = 1;
            while (multi_line && run < 5 && at[run] == quote) run++;
            at += run;
            if (run < closing) continue;
            *text = slice_between(pending, at - closing);
            break;
        }
        if (*at == '\\') {
            put_slice(&scanner->decoded, slice_between(pending, scanner->at = at));
            if (!scan_escape(scanner, multi_line)) return false;
            pending = at = scanner->at;
        } else if (multi_line && *at == '\n') {
            at++;
        } else if (multi_line && line_break_size(at)) {
            // A file means the same whichever line breaks it was saved with.
            put_slice(&scanner->decoded, slice_between(pending, at));
            pending = ++at;
        } else if (at == scanner->end || line_break_size(at)) {
            return km__scan_fails(scanner, opening, "this string has no closing quote");
        } else {
            return refuse_character(scanner, at, "a string");
        }
    }
    scanner->at = at;
    if (pending == start) return true;
    put_slice(&scanner->decoded, *text);
    *text = slice_of_bytes(&scanner->decoded);
    return true;
}

bool km__scan_string(Scanner *scanner, Slice *text) {
    char quote = *scanner->at;
    const char *start = scanner->at + 1;
    const char *end = skip_text(start, quote == '"' ? BASIC_BYTE : LITERAL_BYTE);
    if (UNLIKELY(*end != quote || end[1] == quote)) return decode_string(scanner, text);
    *text = slice_between(start, end);
    scanner->at = end + 1;
    return true;
}

bool km__scan_quoted_key(Scanner *scanner, Slice *key) {
    const char *at = scanner->at;
    if (*at != '"' && *at != '\'')
        return km__scan_expected(
            scanner, (uint8_t)*at < 0x80 ? "a key"
                                         : "a key (in quotes, unless it is all A-Z, 0-9, - and _)");
    if (at[1] == *at && at[2] == *at)
        return km__scan_fails(scanner, at, "a key cannot have triple quotes");
    return km__scan_string(scanner, key);
}

static bool scan_word(Scanner *scanner, const char *word) {
    const char *end = skip_class(scanner->at, BARE_KEY_BYTE);
    if (!same_slice(slice_between(scanner->at, end), slice_of(word))) return false;
    scanner->at = end;
    return true;
}

static bool scan_date_time(Scanner *scanner, Scalar *value) {
    const char *start = scanner->at;
    KmDateTime date_time;
    scanner->cause = km__scan_date_time(&scanner->at, &date_time);
    *value = (Scalar){.kind = date_time.kind, .text = slice_between(start, scanner->at)};
    return !scanner->cause;
}

bool km__scan_scalar(Scanner *scanner, Scalar *value) {
    const char *start = scanner->at;
    char first = *start;
    if (first == '"' || first == '\'') {
        value->kind = KM_DATA_STRING;
        return km__scan_string(scanner, &value->text);
    }
    if ((first >= '0' && first <= '9') || first == '-' || first == '+' || first == 'i' ||
        first == 'n')
        return km__scan_number(scanner, value) ||
               (!scanner->cause && scan_date_time(scanner, value));
    *value = (Scalar){.kind = KM_DATA_BOOL, .integer = first == 't'};
    if (scan_word(scanner, first == 't' ? "true" : "false")) return true;
    bool is_word = SDL_isalpha(first) || (uint8_t)first >= 0x80;
    return km__scan_expected(scanner, is_word ? "a value (text needs \"quotes\")" : "a value");
}

// TOML's integers and floats. Nothing here depends on the locale.
#include "base/digits.h"
#include "data/toml_scan.h"

#include <yyjson.h>

#include <math.h>

typedef struct Digits {
    uint64_t value; // wraps round past 19 digits
    int count;
} Digits;

static unsigned digit_value(char c) {
    if (is_digit(c)) return (unsigned)(c - '0');
    c |= 'a' - 'A';
    return c >= 'a' && c <= 'f' ? (unsigned)(c - 'a' + 10) : 16;
}

// One or more decimal digits with single underscores between them. NULL if there is none.
ALWAYS_INLINE const char *add_digits(const char *at, Digits *digits) {
    if (!is_digit(*at)) return nullptr;
    for (;; at++) {
        for (; is_digit(*at); at++, digits->count++)
            digits->value = digits->value * 10 + (uint64_t)(*at - '0');
        if (LIKELY(*at != '_') || !is_digit(at[1])) return at;
    }
}

static bool too_large(Scanner *scanner) {
    return km__scan_fails(scanner, scanner->at, "this integer does not fit in 64 bits");
}

static bool scan_prefixed(Scanner *scanner, unsigned base, Scalar *value) {
    const char *at = scanner->at + 2;
    if (digit_value(*at) >= base)
        return km__scan_fails(scanner, at, km_format("expected a digit in base %u", base));
    uint64_t sum = 0;
    for (unsigned digit; (digit = digit_value(*at)) < base; at++) {
        if (sum > ((uint64_t)INT64_MAX - digit) / base) return too_large(scanner);
        sum = sum * base + digit;
        if (at[1] == '_' && digit_value(at[2]) < base) at++;
    }
    *value = (Scalar){.kind = KM_DATA_INTEGER, .integer = (int64_t)sum};
    scanner->at = at;
    return true;
}

// Without its sign and underscores a TOML float is a JSON number, which yyjson rounds correctly.
static NEVER_INLINE bool convert_float(Scanner *scanner, Slice text, double *real) {
    scanner->decoded.count = 0;
    for (size_t i = 0; i < text.size; i++)
        if (text.bytes[i] != '_') put_char(&scanner->decoded, text.bytes[i]);
    put_char(&scanner->decoded, '\0');
    yyjson_val number;
    if (!yyjson_read_number(scanner->decoded.items, &number, 0, nullptr, nullptr))
        return km__scan_fails(scanner, scanner->at, "this number is too large for a 64-bit float");
    *real = yyjson_get_num(&number);
    return true;
}

// `at` is after the whole part, which starts at `start` and is in `digits`.
static bool scan_float(Scanner *scanner, const char *start, const char *at, Digits digits,
                       double *real) {
    static const double powers[] = {1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    int whole_count = digits.count;
    const char *end = *at == '.' ? add_digits(at + 1, &digits) : at;
    if (!end) return km__scan_fails(scanner, at + 1, "expected a digit after the point");
    bool has_exponent = *end == 'e' || *end == 'E';
    if (has_exponent) {
        at = end + 1 + (end[1] == '+' || end[1] == '-');
        end = add_digits(at, &(Digits){});
        if (!end) return km__scan_fails(scanner, at, "expected a digit of the exponent");
    }
    // Both sides of this division are exact, so it is rounded only once.
    if (!has_exponent && digits.count <= 15)
        *real = (double)digits.value / powers[digits.count - whole_count];
    else if (!convert_float(scanner, slice_between(start, end), real))
        return false;
    scanner->at = end;
    return true;
}

static bool scan_special(Scanner *scanner, const char *start, bool negative, Scalar *value) {
    Slice word = slice_between(start, skip_class(start, BARE_KEY_BYTE));
    bool infinite = same_slice(word, slice_of("inf"));
    if (!infinite && !same_slice(word, slice_of("nan"))) {
        bool has_sign = start != scanner->at;
        scanner->at = start;
        return km__scan_expected(scanner, has_sign ? "a digit" : "a value (text needs \"quotes\")");
    }
    double real = infinite ? (double)INFINITY : (double)NAN;
    *value = (Scalar){.kind = KM_DATA_FLOAT, .real = negative ? -real : real};
    scanner->at = start + word.size;
    return true;
}

bool km__scan_number(Scanner *scanner, Scalar *value) {
    bool negative = *scanner->at == '-', has_sign = negative || *scanner->at == '+';
    const char *start = scanner->at + has_sign;
    Digits digits = {};
    const char *at = add_digits(start, &digits);
    if (!at) return scan_special(scanner, start, negative, value);
    if (UNLIKELY(*at == '-' || *at == ':') && !has_sign) return false;
    if (*start == '0') {
        if (digits.count > 1) return km__scan_fails(scanner, start, "a number cannot start with 0");
        if (!has_sign && (*at == 'x' || *at == 'o' || *at == 'b'))
            return scan_prefixed(scanner, *at == 'x' ? 16 : *at == 'o' ? 8 : 2, value);
    }
    if (*at == '.' || *at == 'e' || *at == 'E') {
        value->kind = KM_DATA_FLOAT;
        if (!scan_float(scanner, start, at, digits, &value->real)) return false;
        if (negative) value->real = -value->real;
        return true;
    }
    if (digits.count > 19 || digits.value > (uint64_t)INT64_MAX + negative)
        return too_large(scanner);
    value->kind = KM_DATA_INTEGER;
    value->integer = (int64_t)(negative ? 0 - digits.value : digits.value);
    scanner->at = at;
    return true;
}

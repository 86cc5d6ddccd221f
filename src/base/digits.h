// Reading numbers from text, alike in every locale.
#ifndef KOMA_BASE_DIGITS_H
#define KOMA_BASE_DIGITS_H

#include "base/compiler.h"

#include <koma/math.h>

ALWAYS_INLINE bool is_digit(char c) { return (unsigned char)(c - '0') < 10; }

// Decimal digits and nothing else, up to `most`.
bool km__parse_whole(const char *text, uint64_t most, uint64_t *value);

// Adds digits to `*whole` while it has room, and gives how many that was.
ALWAYS_INLINE int take_digits(const char **at, uint64_t *whole) {
    int taken = 0;
    for (; is_digit(**at) && *whole < UINT64_C(100000000000000000); ++*at, taken++)
        *whole = *whole * 10 + (uint64_t)(**at - '0');
    return taken;
}

// Reads a number such as -1.5e3, and gives its end, or NULL. strtod follows the locale, and would
// take most of the time of loading a model. Past 15 digits, or with an exponent, the last bit may
// be off.
ALWAYS_INLINE const char *read_decimal(const char *at, double *number) {
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8, 1e9,
                                    1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18};
    bool negative = *at == '-';
    at += negative | (*at == '+');
    if (!is_digit(at[*at == '.'])) return nullptr;
    uint64_t whole = 0;
    int64_t exponent = 0;
    for (take_digits(&at, &whole); is_digit(*at); at++) exponent++;
    if (*at == '.') {
        at++;
        exponent -= take_digits(&at, &whole);
        while (is_digit(*at)) at++;
    }
    if (UNLIKELY(*at == 'e' || *at == 'E')) {
        bool down = *++at == '-';
        at += down | (*at == '+');
        uint64_t power = 0;
        if (!take_digits(&at, &power)) return nullptr;
        exponent += down ? -(int64_t)power : (int64_t)power;
    }
    double value = (double)(int64_t)whole;
    if (LIKELY(exponent <= 0 && -exponent < km_count(powers)))
        value /= powers[-exponent];
    else if (whole)
        value *= pow(10, (double)exponent);
    *number = negative ? -value : value;
    return at;
}

#endif

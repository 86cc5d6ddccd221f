#include "mesh/wavefront.h"

#include <SDL3/SDL_stdinc.h>

const char *km__wavefront_text(const uint8_t *bytes, size_t size, char **owned) {
    const char *text = (const char *)bytes;
    bool little = strncmp(text, "\xFF\xFE", 2) == 0, big = strncmp(text, "\xFE\xFF", 2) == 0;
    *owned =
        little || big ? SDL_iconv_string("UTF-8", big ? "UTF-16BE" : "UTF-16LE", text, size) : NULL;
    return km__skip_bom(*owned ? *owned : text);
}

bool km__take_word(const char **at, const char *word) {
    size_t length = strlen(word);
    if (SDL_strncasecmp(*at, word, length) != 0 || !ends_word((*at)[length])) return false;
    *at = after_blanks(*at + length);
    return true;
}

// Adds digits to `*whole` while it has room, and gives how many that was.
ALWAYS_INLINE int take_digits(const char **at, uint64_t *whole) {
    int taken = 0;
    for (; is_digit(**at) && *whole < UINT64_C(100000000000000000); ++*at, taken++)
        *whole = *whole * 10 + (uint64_t)(**at - '0');
    return taken;
}

// strtod follows the locale, and would take most of the time of loading. Gives the end, or NULL.
ALWAYS_INLINE const char *read_number(const char *at, float *number) {
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8, 1e9,
                                    1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18};
    bool negative = *at == '-';
    at += negative | (*at == '+');
    if (!is_digit(at[*at == '.'])) return NULL;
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
        if (!take_digits(&at, &power)) return NULL;
        exponent += down ? -(int64_t)power : (int64_t)power;
    }
    double value = (double)(int64_t)whole;
    if (LIKELY(exponent <= 0 && -exponent < km_count(powers)))
        value /= powers[-exponent];
    else if (whole)
        value *= pow(10, (double)exponent);
    *number = (float)(negative ? -value : value);
    return ends_word(*at) && isfinite(*number) ? at : NULL;
}

int km__take_numbers(const char **at, float *numbers, int most) {
    const char *next = after_blanks(*at);
    int count = 0;
    for (; count < most; count++) {
        float number;
        const char *end = read_number(next, &number);
        if (!end) break;
        numbers[count] = number;
        next = after_blanks(end);
    }
    *at = next;
    return count;
}

const char *km__rest_of_line(const char *at) {
    at = after_blanks(at);
    int length = (int)strcspn(at, "\r\n");
    while (length && is_blank(at[length - 1])) length--;
    return km_format("%.*s", length, at);
}

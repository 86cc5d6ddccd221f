#include "mesh/wavefront.h"

#include <SDL3/SDL_stdinc.h>

const char *km__wavefront_text(const uint8_t *bytes, size_t size, char **owned) {
    const char *text = (const char *)bytes;
    bool little = strncmp(text, "\xFF\xFE", 2) == 0, big = strncmp(text, "\xFE\xFF", 2) == 0;
    *owned = little || big ? SDL_iconv_string("UTF-8", big ? "UTF-16BE" : "UTF-16LE", text, size)
                           : nullptr;
    return km__skip_bom(*owned ? *owned : text);
}

bool km__take_word(const char **at, const char *word) {
    size_t length = strlen(word);
    if (SDL_strncasecmp(*at, word, length) != 0 || !ends_word((*at)[length])) return false;
    *at = after_blanks(*at + length);
    return true;
}

// Gives the end, or NULL.
ALWAYS_INLINE const char *read_number(const char *at, float *number) {
    double value = 0;
    at = read_decimal(at, &value);
    *number = (float)value;
    return at && ends_word(*at) && isfinite(*number) ? at : nullptr;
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

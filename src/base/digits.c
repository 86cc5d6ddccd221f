#include "base/digits.h"

#include <errno.h>
#include <stdlib.h>

bool km__parse_whole(const char *text, uint64_t most, uint64_t *value) {
    char *end;
    errno = 0;
    unsigned long long parsed = strtoull(text, &end, 10);
    if (!is_digit(*text) || *end || errno || parsed > most) return false;
    *value = parsed;
    return true;
}

#include "base/utf8.h"

int km_read_code_point(const char **text) {
    if (!text || !*text || !**text) return 0;
    uint32_t code;
    *text += max_int(decode_character(*text, &code), 1);
    return (int)code;
}

bool km__is_utf8(const char *text) {
    for (int size; *text; text += size)
        if (size = character_size(text), !size) return false;
    return true;
}

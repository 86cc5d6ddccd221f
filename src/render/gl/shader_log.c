#include "render/gl/shader_log.h"

#include <koma/base.h>

#include <stdlib.h>
#include <string.h>

// Mesa writes "0:12(5): error: ...", NVIDIA "0(12) : error ...", and the rest "ERROR: 0:12: ...".
// Gives the line's number and moves `text` past it, or gives 0.
static long take_line_number(const char **text) {
    const char *at = *text + strspn(*text, "ERORWANIG: ");
    size_t digits = strspn(at, "0123456789");
    if (!digits || (at[digits] != ':' && at[digits] != '(')) return 0;
    char *end = nullptr;
    long line = strtol(at + digits + 1, &end, 10);
    const char *colon = end + strspn(end, "0123456789() ");
    if (*colon != ':') return 0;
    *text = colon + 1 + strspn(colon + 1, " ");
    return line;
}

const char *km__gl_explain_log(const char *log, const char *name) {
    const char *result = "";
    while (*(log += strspn(log, "\r\n"))) {
        long line = take_line_number(&log);
        int length = (int)strcspn(log, "\r\n");
        const char *place = line > 0 && line < FIRST_LINE_OF_KOMA ? km_format(":%ld", line) : "";
        result = km_format("%s%s%s%s: %.*s", result, *result ? "\n" : "", name, place, length, log);
        log += length;
    }
    return *result ? result : km_format("%s: the shader did not compile", name);
}

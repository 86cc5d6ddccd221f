// What cases make their input with.
#include "../case.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

KmVec2 *scatter(int count, KmRect area) {
    KmVec2 *points = km_allocate(count * sizeof *points);
    REPEAT(count) points[i] = km_random_in(area);
    return points;
}

char *repeated(const char *unit, int size) {
    size_t length = strlen(unit);
    char *text = km_allocate(size + 1);
    REPEAT(size / length) memcpy(text + i * length, unit, length + 1);
    return text;
}

void append(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *more = km_format_list(format, arguments);
    va_end(arguments);
    int length = (int)strlen(more);
    km_reserve(*text, text->count + length + 1);
    memcpy(text->items + text->count, more, length + 1);
    text->count += length;
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0) abort();
}

void run_command(const char *command) {
    if (system(command) != 0) abort();
}

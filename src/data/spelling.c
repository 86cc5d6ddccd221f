#include "data/spelling.h"

#include "data/date_time.h"
#include "data/toml_scan.h"

#include <SDL3/SDL_stdinc.h>
#include <yyjson.h>

#include <math.h>
#include <stdio.h>

void km__put_quoted(Bytes *out, Slice text) {
    static const char specials[] = "\b\t\n\f\r\"\\", letters[] = "btnfr\"\\";
    put_char(out, '"');
    const char *pending = text.bytes, *end = text.bytes + text.size;
    for (const char *at = pending; at < end; at++) {
        uint8_t byte = (uint8_t)*at;
        if (byte >= ' ' && byte != '"' && byte != '\\' && byte != 0x7F) continue;
        const char *special = byte ? strchr(specials, byte) : nullptr;
        char escape[8];
        if (special)
            snprintf(escape, sizeof escape, "\\%c", letters[special - specials]);
        else
            snprintf(escape, sizeof escape, "\\u%04X", byte);
        put_slice(out, slice_between(pending, at));
        put_text(out, escape);
        pending = at + 1;
    }
    put_slice(out, slice_between(pending, end));
    put_char(out, '"');
}

void km__put_key(Bytes *out, Slice key) {
    bool bare = key.size > 0;
    for (size_t i = 0; i < key.size && bare; i++)
        bare = km__toml_bytes[(uint8_t)key.bytes[i]] & BARE_KEY_BYTE;
    if (bare)
        put_slice(out, key);
    else
        km__put_quoted(out, key);
}

// yyjson writes the fewest digits that read back exactly, with a point or an exponent.
static void put_float(Bytes *out, double real) {
    if (!isfinite(real)) {
        put_text(out, isnan(real) ? "nan" : real < 0 ? "-inf" : "inf");
        return;
    }
    yyjson_val number = {};
    yyjson_set_real(&number, real);
    char memory[256];
    yyjson_alc allocator;
    yyjson_alc_pool_init(&allocator, memory, sizeof memory);
    put_text(out, yyjson_val_write_opts(&number, 0, &allocator, nullptr, nullptr));
}

void km__put_scalar(Bytes *out, Scalar scalar) {
    char text[DATE_TIME_TEXT_SIZE];
    KmDateTime date_time;
    if (scalar.kind == KM_DATA_STRING)
        km__put_quoted(out, scalar.text);
    else if (scalar.kind == KM_DATA_INTEGER && scalar.integer < 0)
        put_char(out, '-'), put_text(out, SDL_ulltoa(0 - (uint64_t)scalar.integer, text, 10));
    else if (scalar.kind == KM_DATA_INTEGER || scalar.kind == KIND_BIG_INTEGER)
        put_text(out, SDL_ulltoa((uint64_t)scalar.integer, text, 10));
    else if (scalar.kind == KM_DATA_FLOAT)
        put_float(out, scalar.real);
    else if (scalar.kind == KM_DATA_BOOL)
        put_text(out, scalar.integer ? "true" : "false");
    else if (is_date_or_time(scalar.kind) && km__parse_date_time(scalar.text, &date_time))
        put_slice(out, km__format_date_time(date_time, text));
    else
        put_text(out, "null");
}

void km__put_inline(Bytes *out, const Tree *tree, const Entry *value) {
    if (!is_container(value)) {
        km__put_scalar(out, scalar_of(tree, value));
        return;
    }
    const Container *container = container_of(tree, value);
    put_text(out, !container->is_table ? "[" : container->count ? "{ " : "{");
    for (uint32_t i = 0; i < container->count; i++) {
        const Entry *item = entry_at(container, i);
        if (i) put_text(out, ", ");
        if (container->is_table) km__put_key(out, key_of(tree, item)), put_text(out, " = ");
        km__put_inline(out, tree, item);
    }
    put_text(out, !container->is_table ? "]" : container->count ? " }" : "}");
}

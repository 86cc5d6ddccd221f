// Reads the members of a glTF document, and says where one is wrong.
#include "mesh/gltf.h"

#include "data/embedded.h"

#include <limits.h>

void km__gltf_fail(Gltf *gltf, KmValue value, const char *format, ...) {
    if (gltf->fault) return;
    va_list arguments;
    va_start(arguments, format);
    const char *cause = km_format_list(format, arguments);
    va_end(arguments);
    const char *place = km__path_to(value);
    gltf->fault = km_format("%s%s%s", place, *place ? " " : "", cause);
}

static bool is_number(KmValue value) {
    return km_kind_of(value) == KM_DATA_INTEGER || km_kind_of(value) == KM_DATA_FLOAT;
}

KmValue km__gltf_member(Gltf *gltf, KmValue table, const char *key, KmDataKind kind) {
    KmValue value = km_at(table, key);
    if (km_kind_of(value) == kind) return value;
    if (is_there(value))
        km__gltf_fail(gltf, value, "must be %s",
                      kind == KM_DATA_TABLE   ? "an object"
                      : kind == KM_DATA_ARRAY ? "an array"
                      : kind == KM_DATA_BOOL  ? "true or false"
                                              : "a string");
    return (KmValue){};
}

const char *km__gltf_text(Gltf *gltf, KmValue table, const char *key, const char *fallback) {
    return km_as_string(km__gltf_member(gltf, table, key, KM_DATA_STRING), fallback);
}

bool km__gltf_flag(Gltf *gltf, KmValue table, const char *key) {
    return km_as_bool(km__gltf_member(gltf, table, key, KM_DATA_BOOL), false);
}

static float number_of(Gltf *gltf, KmValue value, float fallback) {
    double number = is_number(value) ? km_as_double(value, 0) : (double)NAN;
    if (fabs(number) < 1e38) return (float)number;
    if (is_there(value)) km__gltf_fail(gltf, value, "must be a finite number");
    return fallback;
}

float km__gltf_number(Gltf *gltf, KmValue table, const char *key, float fallback) {
    return number_of(gltf, km_at(table, key), fallback);
}

bool km__gltf_numbers(Gltf *gltf, KmValue table, const char *key, float *numbers, int count) {
    KmValue array = km__gltf_member(gltf, table, key, KM_DATA_ARRAY);
    if (!is_there(array)) return false;
    if (km_count_of(array) != count) km__gltf_fail(gltf, array, "must have %d numbers", count);
    for (int i = 0; i < count; i++) numbers[i] = number_of(gltf, km_at(array, i), numbers[i]);
    return true;
}

static int whole_of(Gltf *gltf, KmValue value) {
    double number = is_number(value) ? km_as_double(value, 0) : -1;
    if (number >= 0 && number <= INT_MAX && number == floor(number)) return (int)number;
    km__gltf_fail(gltf, value, "must be a whole number from 0 to %d", INT_MAX);
    return 0;
}

int km__gltf_whole(Gltf *gltf, KmValue table, const char *key, int fallback) {
    if (km_has(table, key)) return whole_of(gltf, km_at(table, key));
    if (fallback == REQUIRED) km__gltf_fail(gltf, table, "has no \"%s\"", key);
    return max_int(fallback, 0);
}

KmValue km__gltf_item(Gltf *gltf, KmValue index, const char *list) {
    if (!is_there(index)) return index;
    KmValue items = km__gltf_member(gltf, gltf->top, list, KM_DATA_ARRAY);
    int number = whole_of(gltf, index);
    KmValue item = km_at(items, number);
    if (!is_there(item))
        km__gltf_fail(gltf, index, "is %d, and there are %d %s", number, km_count_of(items), list);
    else if (km_kind_of(item) != KM_DATA_TABLE)
        km__gltf_fail(gltf, item, "must be an object");
    return gltf->fault ? (KmValue){} : item;
}

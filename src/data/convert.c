#include "data/convert.h"

#include "base/log.h"
#include "data/csv.h"
#include "data/date_time.h"
#include "data/fault.h"

#include <SDL3/SDL_stdinc.h>

#include <inttypes.h>
#include <limits.h>

static bool is_cell(Node node) {
    return node.entry->kind == KM_DATA_STRING && is_csv(node.document->tree.format);
}

static Entry typed(Node node) {
    return is_cell(node) ? km__typed_cell(&node.document->tree, node.entry) : *node.entry;
}

const char *km__wrong_kind(Node node, const char *wanted) {
    return km_format("is %s, not %s",
                     is_cell(node) ? km_spell(km__value(node)) : km__a_kind(node.entry->kind),
                     wanted);
}

static Slice text_in(Node node) {
    return has_text(node.entry->kind) ? text_of(&node.document->tree, node.entry->text)
                                      : slice_of("");
}

const char *km__to_bool(Node node, bool *result) {
    Entry entry = typed(node);
    if (entry.kind != KM_DATA_BOOL) return km__wrong_kind(node, "true or false");
    *result = entry.integer;
    return nullptr;
}

// TOML has no integers above INT64_MAX, so those are stored as strings of digits.
static bool is_big_in_quotes(Slice text, uint64_t *number) {
    *number = 0;
    for (size_t i = 0; i < text.size; i++) {
        uint64_t digit = (uint64_t)(text.bytes[i] - '0');
        if (digit > 9 || *number > (UINT64_MAX - digit) / 10) return false;
        *number = *number * 10 + digit;
    }
    return *number > INT64_MAX;
}

const char *km__to_integer(Node node, int64_t low, uint64_t high, uint64_t *result) {
    const Entry value = typed(node), *entry = &value;
    uint64_t bits = (uint64_t)entry->integer;
    bool negative = false, fits = true;
    if (LIKELY(entry->kind == KM_DATA_INTEGER)) {
        negative = entry->integer < 0;
    } else if (entry->kind == KM_DATA_FLOAT && entry->real == floor(entry->real)) {
        // Beyond this a float may be the rounding of another integer.
        fits = fabs(entry->real) <= 0x1p53;
        negative = entry->real < 0;
        bits = fits ? (uint64_t)(int64_t)entry->real : 0;
    } else if (entry->kind != KIND_BIG_INTEGER && !is_big_in_quotes(text_in(node), &bits)) {
        return km__wrong_kind(node, "an integer");
    }
    if (!fits || (negative ? (int64_t)bits < low : bits > high))
        return km_format("is %s, not an integer from %" PRId64 " to %" PRIu64,
                         km_spell(km__value(node)), low, high);
    *result = bits;
    return nullptr;
}

const char *km__to_double(Node node, double *result) {
    const Entry value = typed(node), *entry = &value;
    if (entry->kind == KM_DATA_FLOAT)
        *result = entry->real;
    else if (entry->kind == KM_DATA_INTEGER)
        *result = (double)entry->integer;
    else if (entry->kind == KIND_BIG_INTEGER)
        *result = (double)(uint64_t)entry->integer;
    else if (same_slice(text_in(node), slice_of("inf")))
        *result = (double)INFINITY;
    else if (same_slice(text_in(node), slice_of("-inf")))
        *result = -(double)INFINITY;
    else if (same_slice(text_in(node), slice_of("nan")))
        *result = (double)NAN;
    else
        return km__wrong_kind(node, "a number");
    return nullptr;
}

const char *km__to_float(Node node, float *result) {
    double real = 0;
    const char *cause = km__to_double(node, &real);
    if (cause) return cause;
    // From here on it would round to infinity.
    if (isfinite(real) && fabs(real) >= 0x1.ffffffp127)
        return km_format("is %s, which is too large for a float", km_spell(km__value(node)));
    *result = (float)real;
    return nullptr;
}

const char *km__to_date_time(Node node, KmDateTime *result) {
    KmDateTime value;
    if (!km__parse_date_time(text_in(node), &value)) return km__wrong_kind(node, "a date or time");
    *result = value;
    return nullptr;
}

const char *km__to_floats(Node node, const char *letters, uint32_t least, float *results) {
    uint32_t most = (uint32_t)strlen(letters);
    bool is_table = node.entry->kind == KM_DATA_TABLE;
    bool fits = is_table || child_count(node) <= most;
    float numbers[4];
    memcpy(numbers, results, most * sizeof *results);
    for (uint32_t i = 0; i < most && fits; i++) {
        const char key[] = {letters[i], '\0'};
        Entry *part =
            km__step(&node.document->tree, node.entry, (KmDataStep){is_table ? key : nullptr, i});
        fits = part ? !km__to_float(child_node(node, part), &numbers[i]) : i >= least;
    }
    if (fits) {
        memcpy(results, numbers, most * sizeof *results);
        return nullptr;
    }
    const char *list = km_format("%c", *letters);
    while (*++letters) list = km_format("%s, %c", list, *letters);
    return km_format("is not the numbers [%s]", list);
}

const char *km__to_color(Node node, KmColor *result) {
    float parts[4] = {0, 0, 0, 1};
    if (!km__to_floats(node, "rgba", 3, parts)) {
        *result = km_rgba(parts[0], parts[1], parts[2], parts[3]);
        return nullptr;
    }
    Slice text = text_in(node);
    char copy[32] = {};
    if (text.size < sizeof copy) memcpy(copy, text.bytes, text.size);
    if (node.entry->kind == KM_DATA_STRING && km_color_parse(copy, result)) return nullptr;
    return "is not a colour, such as \"#ff8800\" or [1, 0.5, 0]";
}

// Finding a value's line takes time, so each is reported once, and only the first few.
static bool accepts(Node node, const char *cause) {
    if (LIKELY(!cause)) return true;
    Document *document = node.document;
    for (int i = 0; i < document->complaint_count; i++)
        if (document->complaints[i] == node.entry->serial) return false;
    if (document->complaint_count == MOST_COMPLAINTS) return false;
    document->complaints[document->complaint_count++] = node.entry->serial;
    km_log("%s", km__about(node, cause));
    return false;
}

// Each reads into a `result` of its own type.
typedef const char *Conversion(Node node, void *result);

static const char *to_bool(Node node, void *result) { return km__to_bool(node, result); }
static const char *to_float(Node node, void *result) { return km__to_float(node, result); }
static const char *to_double(Node node, void *result) { return km__to_double(node, result); }
static const char *to_color(Node node, void *result) { return km__to_color(node, result); }
static const char *to_date_time(Node node, void *result) { return km__to_date_time(node, result); }
static const char *to_vec2(Node node, void *result) { return km__to_floats(node, "xy", 2, result); }

static const char *to_int64(Node node, void *result) {
    return km__to_integer(node, INT64_MIN, INT64_MAX, result);
}

static const char *to_uint64(Node node, void *result) {
    return km__to_integer(node, 0, UINT64_MAX, result);
}

static const char *to_int(Node node, void *result) {
    uint64_t bits = 0;
    const char *cause = km__to_integer(node, INT_MIN, INT_MAX, &bits);
    if (!cause) *(int *)result = (int)(int64_t)bits;
    return cause;
}

static const char *to_string(Node node, void *result) {
    if (node.entry->kind != KM_DATA_STRING) return km__wrong_kind(node, "a string");
    *(const char **)result = km__pool_string(&node.document->strings, text_in(node));
    return nullptr;
}

ALWAYS_INLINE void read_value(KmValue value, Conversion *convert, void *result) {
    Node node = km__node(value);
    if (!node.entry || node.entry->kind == KM_DATA_NULL) return;
    const char *cause = convert(node, result);
    // A blank cell is no fault, any more than null is.
    if (cause && typed(node).kind != KM_DATA_NULL) accepts(node, cause);
}

static int read_items(KmValue value, Conversion *convert, void *items, size_t size, int capacity) {
    Node array = km__node(value);
    if (!array.entry || array.entry->kind == KM_DATA_NULL || !items) return 0;
    if (array.entry->kind != KM_DATA_ARRAY)
        return accepts(array, km__wrong_kind(array, "an array"));
    int count = SDL_clamp(capacity, 0, (int)child_count(array));
    for (int i = 0; i < count; i++) {
        Node item = child_at(array, (uint32_t)i);
        if (!accepts(item, convert(item, (char *)items + (size_t)i * size))) return i;
    }
    return count;
}

#define DEFINE_GETTER(name, Type)                     \
    Type km_as_##name(KmValue value, Type fallback) { \
        read_value(value, to_##name, &fallback);      \
        return fallback;                              \
    }
#define DEFINE_ARRAY_GETTER(name, Type)                                      \
    int km_as_##name##s(KmValue array, Type *items, int capacity) {          \
        return read_items(array, to_##name, items, sizeof *items, capacity); \
    }

DEFINE_GETTER(bool, bool)
DEFINE_GETTER(int, int)
DEFINE_GETTER(int64, int64_t)
DEFINE_GETTER(uint64, uint64_t)
DEFINE_GETTER(float, float)
DEFINE_GETTER(double, double)
DEFINE_GETTER(string, const char *)
DEFINE_GETTER(date_time, KmDateTime)
DEFINE_GETTER(vec2, KmVec2)
DEFINE_GETTER(color, KmColor)
DEFINE_ARRAY_GETTER(bool, bool)
DEFINE_ARRAY_GETTER(int, int)
DEFINE_ARRAY_GETTER(int64, int64_t)
DEFINE_ARRAY_GETTER(float, float)
DEFINE_ARRAY_GETTER(double, double)
DEFINE_ARRAY_GETTER(string, const char *)

size_t km_string_size(KmValue value) {
    const Entry *entry = km__node(value).entry;
    return entry && entry->kind == KM_DATA_STRING ? entry->text.size : 0;
}

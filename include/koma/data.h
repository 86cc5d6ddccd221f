// Settings, levels and tables in TOML, JSON and CSV. They need no window.
//
//     KmData config = km_data_load("config.toml");
//     int width = km_as_int(km_at(config, "window", "width"), 800);
//     km_set_int(config, "window", "width", width * 2);
//     km_data_save(config, "config.toml"); // with its comments and layout
//
// CSV is an array of rows, and a row is an array of strings, which also read as numbers. The first
// row names the columns: km_as_float(km_at(sales, 1, "price"), 0).
#ifndef KM_DATA_H
#define KM_DATA_H

#include "color.h"
#include "math.h"

KM_BEGIN_C

// A document: the content of one file. In one that failed to load, every value is missing.
typedef struct KmData {
    uint32_t id;
} KmData;

// KM_TSV is CSV with tabs between its cells.
typedef enum KmDataFormat { KM_TOML, KM_JSON, KM_CSV, KM_TSV } KmDataFormat;

enum {
    KM_MAX_DATA_BYTES = 128 << 20, // in one file
    KM_MAX_DATA_DEPTH = 256        // tables and arrays inside one another
};

// Loads a TOML, JSON, CSV or TSV file. The extension says which; TOML and JSON are also told apart
// by their content.
KmData km_data_load(const char *path);
// Loads a file, or gives an empty document if there is no such file yet.
KmData km_data_open(const char *path);
// Reads a document from a string.
KmData km_data_parse(const char *text, KmDataFormat format);
// Makes a document that holds an empty table.
KmData km_data(void);
// Saves a document as .toml, .json, .csv or .tsv. With another extension it keeps its own format.
bool km_data_save(KmData data, const char *path);

// The parts of km_error(data). Lines and columns count characters from 1, and are 0 if the fault
// has no place. The texts are "" if there is none, and last until the document is freed.
typedef struct KmDataFault {
    int line, column;
    const char *before, *after; // the line's text on each side of the column; cut if it is long
    const char *cause;
} KmDataFault;

// Tells where and why a document failed to load, for showing on screen.
KmDataFault km_data_fault(KmData data);

// ---- Looking up

// A value in a document, which may be missing. It needs no freeing. It becomes missing when it is
// erased, or its document is reloaded or freed. The fields are private; all zeros is missing.
typedef struct KmValue {
    uint32_t document, version, parent, serial, position;
} KmValue;

typedef enum KmDataKind {
    KM_DATA_MISSING,
    KM_DATA_NULL,
    KM_DATA_BOOL,
    KM_DATA_INTEGER,
    KM_DATA_FLOAT,
    KM_DATA_STRING,
    KM_DATA_OFFSET_DATE_TIME,
    KM_DATA_LOCAL_DATE_TIME,
    KM_DATA_DATE,
    KM_DATA_TIME,
    KM_DATA_ARRAY,
    KM_DATA_TABLE
} KmDataKind;

// km_at(document or value, steps...) finds a value by up to six keys and indexes. For example,
// km_at(map, "layers", 0). Dots in a key are part of it. With no steps, it gives the top value.
#define km_at(...) km_value_at(KM_DETAIL_PLACE(__VA_ARGS__))
// km_has(document or value, steps...) tells whether that value is there.
#define km_has(...) (km_kind_of(km_at(__VA_ARGS__)) != KM_DATA_MISSING)
// Loops over the values of a table or array, in file order. The loop may erase and add values.
#define km_each_value(item, container) \
    for (KmValue item = km_first_in(km_at(container)); (item).document; item = km_next_after(item))

// Tells whether a value is a number, a string, a table and so on, or is missing.
KmDataKind km_kind_of(KmValue value);
// Gives a kind's name in English, such as "integer" or "table".
const char *km_kind_name(KmDataKind kind);
// Gives the number of values in a table or array, or else 0.
int km_count_of(KmValue value);
// Gives a value's key in its table, or else "". The text lasts until the document is freed.
const char *km_key_of(KmValue value);
// Gives a value's position in its table or array, from 0, or else -1.
int km_index_of(KmValue value);
// These step through a table or array by hand, and give a missing value at its end.
KmValue km_first_in(KmValue container);
KmValue km_next_after(KmValue value);

// ---- Reading

// One of TOML's four kinds of date and time. Fields that the kind lacks are 0.
typedef struct KmDateTime {
    KmDataKind kind;
    int year, month, day; // months and days count from 1
    int hour, minute, second, nanosecond;
    int offset; // minutes east of UTC
} KmDateTime;

// These read a value as a C type, or give `fallback` if it is missing or null. One of another kind,
// or out of range, logs a message and gives `fallback` too. Integers read as floats, and whole
// floats as integers. The strings that stand for dates, inf and nan in JSON read as those.
bool km_as_bool(KmValue value, bool fallback);
int km_as_int(KmValue value, int fallback);
int64_t km_as_int64(KmValue value, int64_t fallback);
uint64_t km_as_uint64(KmValue value, uint64_t fallback);
float km_as_float(KmValue value, float fallback);
double km_as_double(KmValue value, double fallback);
// Reads a string, or gives `fallback`. The text lasts until the document is freed, through any
// edits and reloads.
const char *km_as_string(KmValue value, const char *fallback);
// Reads a date, a time or both, or gives `fallback`.
KmDateTime km_as_date_time(KmValue value, KmDateTime fallback);
// Reads [x, y], or a table with those keys, or gives `fallback`.
KmVec2 km_as_vec2(KmValue value, KmVec2 fallback);
// Reads a colour such as "#ff8800" or [1, 0.5, 0], or gives `fallback`. It also takes [r, g, b, a],
// and a table with those keys.
KmColor km_as_color(KmValue value, KmColor fallback);
// Gives a string's length in bytes, even if it holds U+0000. Any other value gives 0.
size_t km_string_size(KmValue value);

// These copy up to `capacity` items of an array, and give the number copied. They stop, with a
// message, at an item that cannot be read.
int km_as_bools(KmValue array, bool *items, int capacity);
int km_as_ints(KmValue array, int *items, int capacity);
int km_as_int64s(KmValue array, int64_t *items, int capacity);
int km_as_floats(KmValue array, float *items, int capacity);
int km_as_doubles(KmValue array, double *items, int capacity);
int km_as_strings(KmValue array, const char **items, int capacity);

// Gives a document or value as the text of a file, in frame memory. If the format cannot hold it,
// this logs where, and gives NULL.
#define km_data_text(from, format) km_value_text(km_at(from), format)
const char *km_value_text(KmValue value, KmDataFormat format);
// Gives any value as one line of text, for printing. It is spelled as in TOML, and is in frame
// memory. A missing value gives "".
const char *km_spell(KmValue value);

// ---- Editing

// These replace or add a value, and make the tables and arrays on the way to it. Write
// km_set_bool(document or value, steps..., value), with steps as for km_at. They give that value;
// on failure they change nothing, and give a missing one.
#define km_set_bool(...) KM_DETAIL_SET(km_put_bool, __VA_ARGS__)
#define km_set_int(...) KM_DETAIL_SET(km_put_int, __VA_ARGS__)
#define km_set_float(...) KM_DETAIL_SET(km_put_float, __VA_ARGS__)
#define km_set_double(...) KM_DETAIL_SET(km_put_double, __VA_ARGS__)
#define km_set_string(...) KM_DETAIL_SET(km_put_string, __VA_ARGS__)
#define km_set_date_time(...) KM_DETAIL_SET(km_put_date_time, __VA_ARGS__)
#define km_set_vec2(...) KM_DETAIL_SET(km_put_vec2, __VA_ARGS__)
#define km_set_color(...) KM_DETAIL_SET(km_put_color, __VA_ARGS__)
// km_set_empty(document or value, steps..., kind) sets an empty table, an empty array or null. The
// kind is KM_DATA_TABLE, KM_DATA_ARRAY or KM_DATA_NULL.
#define km_set_empty(...) KM_DETAIL_SET(km_put_empty, __VA_ARGS__)
// km_set_copy(document or value, steps..., value) sets a copy of a value from any document.
#define km_set_copy(...) KM_DETAIL_SET(km_put_copy, __VA_ARGS__)
// km_erase(document or value, steps...) removes a value, and tells whether it was there.
#define km_erase(...) km_value_erase(km_at(__VA_ARGS__))

// The index that adds to the end of an array: km_set_int(save, "scores", KM_APPEND, 1200).
#define KM_APPEND INT32_MIN

// ---- What the macros are made of, for bindings

typedef struct KmDataStep {
    const char *key; // NULL for an index
    int64_t index;
} KmDataStep;

typedef struct KmDataPlace {
    KmValue from;
    const KmDataStep *steps;
    int step_count;
} KmDataPlace;

KmValue km_data_top(KmData data);
KmValue km_value_at(KmDataPlace place);
bool km_value_erase(KmValue value);
KmValue km_put_bool(KmDataPlace place, bool value);
KmValue km_put_int(KmDataPlace place, int64_t value);
KmValue km_put_float(KmDataPlace place, float value);
KmValue km_put_double(KmDataPlace place, double value);
KmValue km_put_string(KmDataPlace place, const char *value);
KmValue km_put_date_time(KmDataPlace place, KmDateTime value);
KmValue km_put_vec2(KmDataPlace place, KmVec2 value);
KmValue km_put_color(KmDataPlace place, KmColor value);
KmValue km_put_empty(KmDataPlace place, KmDataKind kind);
KmValue km_put_copy(KmDataPlace place, KmValue value);

KM_INLINE KmValue km_detail_same_value(KmValue value) { return value; }
// A NULL key becomes an index that no array has.
KM_INLINE KmDataStep km_detail_key(const char *key) { return KM_VALUE(KmDataStep, key, -1); }
KM_INLINE KmDataStep km_detail_index(int64_t index) { return KM_VALUE(KmDataStep, NULL, index); }

KM_END_C

#ifdef __cplusplus
#include <initializer_list>
inline KmValue km_detail_from(KmData data) { return km_data_top(data); }
inline KmValue km_detail_from(KmValue value) { return value; }
template <class Step> KmDataStep km_detail_step(Step step) {
    if constexpr (requires { km_detail_key(step); })
        return km_detail_key(step);
    else
        return km_detail_index(static_cast<int64_t>(step));
}
inline const KmDataStep *km_detail_steps(const std::initializer_list<KmDataStep> &steps) {
    return steps.begin();
}
#define KM_DETAIL_FROM(from) km_detail_from(from)
#define KM_DETAIL_STEP(step) km_detail_step(step)
#define KM_DETAIL_STEPS(...) km_detail_steps({__VA_ARGS__})
#else
// clang-format off
#define KM_DETAIL_FROM(from) \
    _Generic((from), KmData: km_data_top, KmValue: km_detail_same_value)(from)
#define KM_DETAIL_STEP(step) \
    _Generic((step), char *: km_detail_key, const char *: km_detail_key, \
             default: km_detail_index)(step)
// clang-format on
#define KM_DETAIL_STEPS(...) ((const KmDataStep[]){__VA_ARGS__})
#endif

// clang-format off
#define KM_DETAIL_NINTH(a, b, c, d, e, f, g, h, ninth, ...) ninth
#define KM_DETAIL_COUNTED(name, ...) \
    KM_DETAIL_JOIN(name, KM_DETAIL_NINTH(__VA_ARGS__, 8, 7, 6, 5, 4, 3, 2, 1, 0))

#define KM_DETAIL_STEPS_1(a) KM_DETAIL_STEP(a)
#define KM_DETAIL_STEPS_2(a, ...) KM_DETAIL_STEP(a), KM_DETAIL_STEPS_1(__VA_ARGS__)
#define KM_DETAIL_STEPS_3(a, ...) KM_DETAIL_STEP(a), KM_DETAIL_STEPS_2(__VA_ARGS__)
#define KM_DETAIL_STEPS_4(a, ...) KM_DETAIL_STEP(a), KM_DETAIL_STEPS_3(__VA_ARGS__)
#define KM_DETAIL_STEPS_5(a, ...) KM_DETAIL_STEP(a), KM_DETAIL_STEPS_4(__VA_ARGS__)
#define KM_DETAIL_STEPS_6(a, ...) KM_DETAIL_STEP(a), KM_DETAIL_STEPS_5(__VA_ARGS__)
#define KM_DETAIL_PATH(count, from, ...) KM_VALUE(KmDataPlace, KM_DETAIL_FROM(from), \
    KM_DETAIL_STEPS(KM_DETAIL_STEPS_##count(__VA_ARGS__)), count)

#define KM_DETAIL_PLACE(...) KM_DETAIL_COUNTED(KM_DETAIL_PLACE_, __VA_ARGS__)(__VA_ARGS__)
#define KM_DETAIL_PLACE_1(from) KM_VALUE(KmDataPlace, KM_DETAIL_FROM(from), NULL, 0)
#define KM_DETAIL_PLACE_2(...) KM_DETAIL_PATH(1, __VA_ARGS__)
#define KM_DETAIL_PLACE_3(...) KM_DETAIL_PATH(2, __VA_ARGS__)
#define KM_DETAIL_PLACE_4(...) KM_DETAIL_PATH(3, __VA_ARGS__)
#define KM_DETAIL_PLACE_5(...) KM_DETAIL_PATH(4, __VA_ARGS__)
#define KM_DETAIL_PLACE_6(...) KM_DETAIL_PATH(5, __VA_ARGS__)
#define KM_DETAIL_PLACE_7(...) KM_DETAIL_PATH(6, __VA_ARGS__)

#define KM_DETAIL_SET(set, ...) set(KM_DETAIL_COUNTED(KM_DETAIL_SET_, __VA_ARGS__)(__VA_ARGS__))
#define KM_DETAIL_SET_2(a, value) KM_DETAIL_PLACE_1(a), value
#define KM_DETAIL_SET_3(a, b, value) KM_DETAIL_PLACE_2(a, b), value
#define KM_DETAIL_SET_4(a, b, c, value) KM_DETAIL_PLACE_3(a, b, c), value
#define KM_DETAIL_SET_5(a, b, c, d, value) KM_DETAIL_PLACE_4(a, b, c, d), value
#define KM_DETAIL_SET_6(a, b, c, d, e, value) KM_DETAIL_PLACE_5(a, b, c, d, e), value
#define KM_DETAIL_SET_7(a, b, c, d, e, f, value) KM_DETAIL_PLACE_6(a, b, c, d, e, f), value
#define KM_DETAIL_SET_8(a, b, c, d, e, f, g, value) KM_DETAIL_PLACE_7(a, b, c, d, e, f, g), value
// clang-format on

#endif

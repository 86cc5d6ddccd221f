// Edits chosen by a stream of bytes, and the check that a document survives being saved.
#ifndef KOMA_TESTS_DATA_EDITS_H
#define KOMA_TESTS_DATA_EDITS_H

#include "data/date_time.h"
#include "data/document.h"

// Gives zeros once it has run out.
typedef struct Choices {
    const uint8_t *bytes;
    size_t count;
} Choices;

static inline int choose(Choices *choices, int options) {
    if (!choices->count) return 0;
    choices->count--;
    return *choices->bytes++ % options;
}

static inline KmValue choose_value(KmData data, Choices *choices) {
    KmValue value = km_at(data);
    while (km_count_of(value) && choose(choices, 4)) {
        int skipped = choose(choices, km_count_of(value));
        for (value = km_first_in(value); skipped--;) value = km_next_after(value);
    }
    return value;
}

static inline void make_edit(KmData data, Choices *choices) {
    static const char *const words[] = {"a",    "b",    "new",        "", "x.y",
                                        "名前", "it's", "\"\\\n\x7f", "1"};
    static const double reals[] = {0.1, -0.0, 1e300, 5e-324, 3, INFINITY, NAN};
    KmDataStep steps[3];
    KmDataPlace place = {choose_value(data, choices), steps, 0};
    KmDataKind kind = km_kind_of(place.from);
    bool is_top = km_index_of(place.from) < 0;
    if (kind >= KM_DATA_ARRAY && (is_top || choose(choices, 3))) place.step_count = 1;
    if (place.step_count && !choose(choices, 4)) place.step_count += 1 + choose(choices, 2);
    for (int i = 0; i < place.step_count; i++) {
        bool is_key = i ? choose(choices, 3) : kind == KM_DATA_TABLE;
        steps[i] =
            (KmDataStep){is_key ? words[choose(choices, km_count(words))] : nullptr, KM_APPEND};
    }
    switch (choose(choices, 12)) {
    case 0: km_put_int(place, choose(choices, 256) - 100); break;
    case 1: km_put_bool(place, choose(choices, 2)); break;
    case 2: km_put_double(place, reals[choose(choices, km_count(reals))]); break;
    case 3: km_put_string(place, words[choose(choices, km_count(words))]); break;
    case 4: {
        KmDataKind which = (KmDataKind)(KM_DATA_OFFSET_DATE_TIME + choose(choices, 4));
        km_put_date_time(place, (KmDateTime){which, 2024, 2, 29, 23, 59, 1, 1200, -90});
        break;
    }
    case 5: km_put_empty(place, KM_DATA_ARRAY); break;
    case 6:
    case 7: km_put_empty(place, KM_DATA_TABLE); break;
    case 8: km_put_copy(place, choose_value(data, choices)); break;
    default: km_value_erase(is_top ? km_first_in(place.from) : place.from);
    }
}

// Tables may differ in order, since TOML must put a table's pairs before its sub-tables.
static inline bool same_nodes(Node a, Node b) {
    if (!a.entry || !b.entry || a.entry->kind != b.entry->kind) return false;
    const Tree *a_tree = &a.document->tree, *b_tree = &b.document->tree;
    Scalar a_scalar = scalar_of(a_tree, a.entry), b_scalar = scalar_of(b_tree, b.entry);
    KmDateTime a_time, b_time;
    if (is_date_or_time(a.entry->kind))
        return km__parse_date_time(a_scalar.text, &a_time) &&
               km__parse_date_time(b_scalar.text, &b_time) && km__same_date_time(a_time, b_time);
    if (!is_container(a.entry)) return km__same_scalar(a_scalar, b_scalar);
    if (child_count(a) != child_count(b)) return false;
    for (uint32_t i = 0; i < child_count(a); i++) {
        Node part = child_at(a, i), other = child_at(b, i);
        if (a.entry->kind == KM_DATA_TABLE)
            other.entry =
                km__find_member(b_tree, container_of(b_tree, b.entry), key_of(a_tree, part.entry));
        if (!same_nodes(part, other)) return false;
    }
    return true;
}

static inline bool same_values(KmValue a, KmValue b) {
    return same_nodes(km__node(a), km__node(b));
}

static inline bool reads_back(KmValue value, const char *text, KmDataFormat format) {
    KmData again = km_data_parse(text, format);
    bool same = same_values(value, km_at(again));
    km_free(again);
    return same;
}

// The text that saving gives when it cannot take the short cut for an unedited document.
static inline const char *rewritten(KmData data) {
    km__node(km_at(data)).document->tree.edited = true;
    return km_data_text(data, KM_TOML);
}

#endif

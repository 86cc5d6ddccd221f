#include "data/edit.h"

#include "base/utf8.h"
#include "data/convert.h"
#include "data/csv.h"
#include "data/date_time.h"
#include "data/fault.h"
#include "data/formats.h"

#include <SDL3/SDL_stdinc.h>

#include <float.h>
#include <inttypes.h>
#include <stdio.h>

void km__assign_scalar(Node node, Scalar scalar) {
    Tree *tree = &node.document->tree;
    if (!is_container(node.entry) && km__same_scalar(scalar_of(tree, node.entry), scalar)) return;
    km__release_entry(tree, node.entry);
    hold_scalar(tree, node.entry, scalar);
    tree->edited = true;
}

void km__assign_container(Node node, KmDataKind kind) {
    Tree *tree = &node.document->tree;
    if (node.entry->kind == kind) return;
    km__release_entry(tree, node.entry);
    km__hold_container(tree, node.entry, node.parent, kind, STYLE_NEW);
    tree->edited = true;
}

Node km__make_member(Node table, Slice key) {
    Tree *tree = &table.document->tree;
    Entry *member = km__find_member(tree, container_of(tree, table.entry), key);
    if (member) return child_node(table, member);
    tree->edited = true;
    return child_node(table,
                      km__add_member(tree, table.entry->container.index, key, tree->next_serial++));
}

Node km__make_item(Node array, uint32_t index) {
    Tree *tree = &array.document->tree;
    if (index < child_count(array)) return child_at(array, index);
    tree->edited = true;
    return child_node(array, add_item(tree, array.entry->container.index, tree->next_serial++));
}

static void erase(Node node) {
    Tree *tree = &node.document->tree;
    km__erase_entry(tree, node.parent, position_of(container_at(tree, node.parent), node.entry));
    tree->edited = true;
}

void km__truncate(Node container, uint32_t count) {
    while (child_count(container) > count) erase(child_at(container, child_count(container) - 1));
}

void km__assign_copy(Node node, Node source, bool keep_others) {
    const Tree *tree = &node.document->tree, *from = &source.document->tree;
    if (!is_container(source.entry)) {
        km__assign_scalar(node, scalar_of(from, source.entry));
        return;
    }
    km__assign_container(node, source.entry->kind);
    bool is_table = source.entry->kind == KM_DATA_TABLE;
    if (!is_table) km__truncate(node, child_count(source));
    for (uint32_t i = is_table && !keep_others ? child_count(node) : 0; i-- > 0;) {
        Slice key = key_of(tree, entry_at(container_of(tree, node.entry), i));
        if (!km__find_member(from, container_of(from, source.entry), key)) erase(child_at(node, i));
    }
    for (uint32_t i = 0; i < child_count(source); i++) {
        Node part = child_at(source, i);
        km__assign_copy(
            is_table
                ? km__make_member(node, key_of(from, entry_at(container_of(from, source.entry), i)))
                : km__make_item(node, i),
            part, keep_others && is_table);
    }
}

// After a hundred million additions the serials run out. Values already looked up go missing.
static void renumber(Document *document) {
    Tree *tree = &document->tree;
    tree->next_serial = tree->source_size + 1;
    for (int i = 0; i < tree->containers.count; i++) {
        Container *container = &tree->containers.items[i];
        container->first_serial = 0;
        for (uint32_t j = km__find_serial(container, tree->source_size + 1); j < container->count;
             j++)
            entry_at(container, j)->serial = tree->next_serial++ & LAST_SERIAL;
    }
    document->version++;
}

// Why a step cannot be made from `node`, which has no entry if it is yet to be made itself.
static const char *step_fault(Node node, KmDataStep step) {
    if (step.key && !km__is_utf8(step.key)) return "the key is not UTF-8";
    bool exists = node.entry && node.entry->kind != KM_DATA_NULL;
    if (exists && node.entry->kind != (step.key ? KM_DATA_TABLE : KM_DATA_ARRAY))
        return km__about(node, km__wrong_kind(node, step.key ? "a table" : "an array"));
    uint32_t count = exists ? child_count(node) : 0;
    if (step.key || step.index == KM_APPEND || (step.index >= 0 && step.index <= count))
        return nullptr;
    const char *rest =
        km_format("has %u items, so index %" PRId64 " is out of reach", count, step.index);
    return exists ? km__about(node, rest) : km_format("a new array %s", rest);
}

// In CSV, a last step that is a key within a row names a column.
static const char *column_name(Node from, KmDataPlace place) {
    if (!from.entry || !is_csv(from.document->tree.format) || place.step_count < 1) return nullptr;
    const Tree *tree = &from.document->tree;
    int depth = (from.parent != 0) + (container_at(tree, from.parent)->parent != 0);
    return depth + place.step_count == 2 ? place.steps[place.step_count - 1].key : nullptr;
}

static const char *place_fault(Node node, KmDataPlace place, int height, uint32_t additions) {
    if (!node.entry) return "the value to start from is missing";
    Tree *tree = &node.document->tree;
    int64_t depth = (int64_t)max_int(place.step_count, 0) + height;
    for (uint32_t index = node.parent; index; index = container_at(tree, index)->parent) depth++;
    if (depth > KM_MAX_DATA_DEPTH) return TOO_DEEP;

    uint64_t needed = (uint64_t)additions + KM_MAX_DATA_DEPTH;
    if (tree->next_serial + needed > LAST_SERIAL) renumber(node.document);
    if (tree->next_serial + needed > LAST_SERIAL) return "the document has too many values";
    for (int i = 0; i < place.step_count; i++) {
        const char *cause = step_fault(node, place.steps[i]);
        if (cause) return cause;
        if (node.entry) node = child_node(node, km__step(tree, node.entry, place.steps[i]));
    }
    return nullptr;
}

static Node refuse(const char *cause) {
    km__data_fails("cannot set a value: %s", cause);
    return (Node){};
}

// The row is filled up with nulls as far as the column.
static Node make_cell(KmDataPlace place, int64_t column, int height, uint32_t additions) {
    place.step_count--;
    Node row = km__make_place(place, height + 1, additions + (uint32_t)column + 1);
    if (!row.entry) return row;
    if (row.entry->kind != KM_DATA_NULL && row.entry->kind != KM_DATA_ARRAY)
        return refuse(km__about(row, km__wrong_kind(row, "an array")));
    km__assign_container(row, KM_DATA_ARRAY);
    while (child_count(row) <= column) km__make_item(row, child_count(row));
    return child_at(row, (uint32_t)column);
}

Node km__make_place(KmDataPlace place, int height, uint32_t additions) {
    Node node = km__node(place.from);
    const char *name = column_name(node, place);
    if (name) {
        int64_t column = km__find_column(&node.document->tree, name);
        return column >= 0 ? make_cell(place, column, height, additions)
                           : refuse(km_format(NO_SUCH_COLUMN, name));
    }
    const char *cause = place_fault(node, place, height, additions);
    if (cause) return refuse(cause);
    for (int i = 0; i < place.step_count; i++) {
        KmDataStep step = place.steps[i];
        km__assign_container(node, step.key ? KM_DATA_TABLE : KM_DATA_ARRAY);
        node = step.key ? km__make_member(node, slice_of(step.key))
                        : km__make_item(node, step.index == KM_APPEND ? child_count(node)
                                                                      : (uint32_t)step.index);
    }
    return node;
}

static KmValue place_scalar(KmDataPlace place, Scalar scalar) {
    Node node = km__make_place(place, 0, 0);
    if (node.entry) km__assign_scalar(node, scalar);
    return km__value(node);
}

KmValue km_put_bool(KmDataPlace place, bool value) {
    return place_scalar(place, (Scalar){.kind = KM_DATA_BOOL, .integer = value});
}

KmValue km_put_int(KmDataPlace place, int64_t value) {
    return place_scalar(place, (Scalar){.kind = KM_DATA_INTEGER, .integer = value});
}

KmValue km_put_double(KmDataPlace place, double value) {
    return place_scalar(place, (Scalar){.kind = KM_DATA_FLOAT, .real = value});
}

Scalar km__float_scalar(float value) {
    Scalar scalar = {.kind = KM_DATA_FLOAT, .real = (double)value};
    if (!isfinite(value) || value == 0) return scalar;
    int magnitude = (int)floor(log10(fabs(scalar.real)));
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        int places = digits - 1 - magnitude;
        double scale = pow(10, abs(places));
        double rounded =
            places >= 0 ? round(scalar.real * scale) / scale : round(scalar.real / scale) * scale;
        if (fabs(rounded) > (double)FLT_MAX || (float)rounded != value) continue;
        scalar.real = rounded;
        break;
    }
    return scalar;
}

KmValue km_put_float(KmDataPlace place, float value) {
    return place_scalar(place, km__float_scalar(value));
}

KmValue km_put_string(KmDataPlace place, const char *value) {
    if (!value) return km__value(refuse("the string is NULL"));
    if (!km__is_utf8(value)) return km__value(refuse("the string is not UTF-8"));
    if (strlen(value) > KM_MAX_DATA_BYTES) return km__value(refuse("the string is too long"));
    return place_scalar(place, (Scalar){.kind = KM_DATA_STRING, .text = slice_of(value)});
}

KmValue km_put_date_time(KmDataPlace place, KmDateTime value) {
    char buffer[DATE_TIME_TEXT_SIZE];
    Slice text = km__format_date_time(value, buffer);
    if (!is_date_or_time(value.kind))
        return km__value(refuse("a KmDateTime's kind must be one of the four of dates and times"));
    if (!km__is_date_time(value))
        return km__value(refuse(km_format("there is no such date or time as %s", buffer)));
    return place_scalar(place, (Scalar){.kind = value.kind, .text = text});
}

void km__assign_floats(Node node, const float *values, uint32_t count) {
    km__assign_container(node, KM_DATA_ARRAY);
    km__truncate(node, count);
    for (uint32_t i = 0; i < count; i++)
        km__assign_scalar(km__make_item(node, i), km__float_scalar(values[i]));
}

void km__assign_color(Node node, KmColor color) {
    const float parts[] = {color.r, color.g, color.b, color.a};
    uint32_t count = color.a == 1 ? 3 : 4;
    char text[10] = "#";
    for (uint32_t i = 0; i < count; i++) {
        uint8_t level = (uint8_t)lroundf(km_clamp(parts[i], 0, 1) * 255);
        if ((float)level / 255 != parts[i]) {
            km__assign_floats(node, parts, count);
            return;
        }
        snprintf(text + 1 + 2 * i, 3, "%02x", level);
    }
    km__assign_scalar(node, (Scalar){.kind = KM_DATA_STRING, .text = slice_of(text)});
}

KmValue km_put_vec2(KmDataPlace place, KmVec2 value) {
    Node node = km__make_place(place, 1, 2);
    if (node.entry) km__assign_floats(node, (float[]){value.x, value.y}, 2);
    return km__value(node);
}

KmValue km_put_color(KmDataPlace place, KmColor value) {
    Node node = km__make_place(place, 1, 4);
    if (node.entry) km__assign_color(node, value);
    return km__value(node);
}

KmValue km_put_empty(KmDataPlace place, KmDataKind kind) {
    if (kind == KM_DATA_NULL) return place_scalar(place, (Scalar){.kind = kind});
    if (kind != KM_DATA_ARRAY && kind != KM_DATA_TABLE)
        return km__value(refuse("km_set_empty takes KM_DATA_TABLE, KM_DATA_ARRAY or KM_DATA_NULL"));
    Node node = km__make_place(place, 1, 0);
    if (node.entry) km__assign_container(node, kind), km__truncate(node, 0);
    return km__value(node);
}

// Gives the levels of tables and arrays, and adds up the values.
static int measure(Node node, uint32_t *count) {
    int height = 0;
    *count += child_count(node);
    for (uint32_t i = 0; i < child_count(node); i++)
        height = max_int(height, measure(child_at(node, i), count));
    return height + is_container(node.entry);
}

KmValue km__place_node(KmDataPlace place, Node source, bool keep_others) {
    uint32_t count = 0;
    int height = measure(source, &count);
    Node node = km__make_place(place, height, count);
    if (node.entry) km__assign_copy(node, source, keep_others);
    return km__value(node);
}

KmValue km_put_copy(KmDataPlace place, KmValue value) {
    Node source = km__node(value);
    if (!source.entry) return km__value(refuse("the value to copy is missing"));
    if (value.document != place.from.document) return km__place_node(place, source, false);
    // The place may be inside the source, or the source inside the place.
    Document spare = {.tree = km__tree(nullptr, 0, KM_TOML)};
    Node copy = {&spare, top_entry(&spare.tree), 0};
    km__assign_copy(copy, source, false);
    value = km__place_node(place, copy, false);
    km__tree_free(&spare.tree);
    return value;
}

bool km_value_erase(KmValue value) {
    Node node = km__node(value);
    if (!node.entry) return false;
    if (!node.parent) return km__data_fails("km_erase cannot remove a document's top value");
    erase(node);
    return true;
}

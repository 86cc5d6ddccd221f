// Finding values, and walking over them.
#include "data/csv.h"
#include "data/document.h"

static Document *document_of(KmValue value) {
    Document *document = km__handle_peek(&km__document_type, value.document);
    // The top value alone outlasts a reload.
    if (!document || (value.parent && value.version != document->version)) return nullptr;
    return value.parent < (uint32_t)document->tree.containers.count ? document : nullptr;
}

// Where the value is in its container, or would be if it had not been erased.
static uint32_t current_position(const Container *parent, KmValue value) {
    bool unmoved =
        value.position < parent->count && entry_at(parent, value.position)->serial == value.serial;
    return LIKELY(unmoved) ? value.position : km__find_serial(parent, value.serial);
}

Node km__node(KmValue value) {
    Document *document = document_of(value);
    if (!document) return (Node){};
    const Container *parent = container_at(&document->tree, value.parent);
    uint32_t position = current_position(parent, value);
    if (position == parent->count || entry_at(parent, position)->serial != value.serial)
        return (Node){};
    return (Node){document, entry_at(parent, position), value.parent};
}

static KmValue value_in(const Document *document, uint32_t parent, uint32_t position) {
    const Container *container = container_at(&document->tree, parent);
    if (position >= container->count) return (KmValue){};
    return (KmValue){document->id, document->version, parent, entry_at(container, position)->serial,
                     position};
}

KmValue km__value(Node node) {
    if (!node.entry) return (KmValue){};
    return value_in(node.document, node.parent,
                    position_of(container_at(&node.document->tree, node.parent), node.entry));
}

// Looking in the first row itself is how a program asks whether there is such a column.
static int64_t column_in(const Tree *tree, const Entry *row, const char *name) {
    int64_t column = km__find_column(tree, name);
    if (column < 0 && row != entry_at(container_of(tree, top_entry(tree)), 0))
        km_log(NO_SUCH_COLUMN, name);
    return column;
}

Entry *km__step(const Tree *tree, const Entry *from, KmDataStep step) {
    if (step.key && from->kind == KM_DATA_ARRAY && is_csv(tree->format) && from != top_entry(tree))
        step = (KmDataStep){nullptr, column_in(tree, from, step.key)};
    if (from->kind != (step.key ? KM_DATA_TABLE : KM_DATA_ARRAY)) return nullptr;
    const Container *container = container_of(tree, from);
    if (step.key) return km__find_member(tree, container, slice_of(step.key));
    if (step.index < 0 || step.index >= container->count) return nullptr;
    return entry_at(container, (uint32_t)step.index);
}

KmValue km_data_top(KmData data) {
    const Document *document = km__handle_get(&km__document_type, data.id);
    return document && document->tree.containers.count ? value_in(document, 0, 0) : (KmValue){};
}

KmValue km_value_at(KmDataPlace place) {
    Node node = km__node(place.from);
    for (int i = 0; i < place.step_count && node.entry; i++)
        node = child_node(node, km__step(&node.document->tree, node.entry, place.steps[i]));
    return km__value(node);
}

KmDataKind km_kind_of(KmValue value) {
    const Entry *entry = km__node(value).entry;
    if (!entry) return KM_DATA_MISSING;
    return entry->kind == KIND_BIG_INTEGER ? KM_DATA_INTEGER : (KmDataKind)entry->kind;
}

int km_count_of(KmValue value) {
    Node node = km__node(value);
    return node.entry ? (int)child_count(node) : 0;
}

const char *km_key_of(KmValue value) {
    Node node = km__node(value);
    if (!node.entry || !container_at(&node.document->tree, node.parent)->is_table) return "";
    return km__pool_string(&node.document->strings, key_of(&node.document->tree, node.entry));
}

int km_index_of(KmValue value) {
    Node node = km__node(value);
    return node.entry && node.parent ? (int)km__value(node).position : -1;
}

KmValue km_first_in(KmValue container) {
    Node node = km__node(container);
    if (!node.entry || !is_container(node.entry)) return (KmValue){};
    return value_in(node.document, node.entry->container.index, 0);
}

KmValue km_next_after(KmValue value) {
    const Document *document = document_of(value);
    if (!document) return (KmValue){};
    const Container *parent = container_at(&document->tree, value.parent);
    if (value.serial < parent->first_serial) return (KmValue){};
    uint32_t position = current_position(parent, value);
    position += position < parent->count && entry_at(parent, position)->serial == value.serial;
    return value_in(document, value.parent, position);
}

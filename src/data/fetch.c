// From documents and files into the program's objects. A first pass only checks, so that a value
// which does not fit leaves the whole object as it was.
#include "base/log.h"
#include "data/convert.h"
#include "data/fault.h"
#include "data/types.h"

// These give NULL, or a whole message. Nothing is written unless `writes` is set.
static const char *fetch(Node node, const KmType *type, char *object, size_t size, bool writes);

static const char *about(Node node, const char *cause) {
    return cause ? km__about(node, cause) : nullptr;
}

static bool is_absent(Node node) { return !node.entry || node.entry->kind == KM_DATA_NULL; }

static const char *read_integer(Node node, size_t size, bool is_signed, void *result) {
    uint64_t high = UINT64_MAX >> (64 - 8 * size + is_signed), bits = 0;
    const char *cause = km__to_integer(node, is_signed ? -(int64_t)high - 1 : 0, high, &bits);
    km__write_integer(result, size, bits);
    return cause;
}

static const char *read_name(Slice text, const KmType *type, char *object, bool writes) {
    for (int i = 0; i < type->count; i++) {
        if (!type->names[i] || !same_slice(text, slice_of(type->names[i]))) continue;
        if (writes) km__write_integer(object, type->size, (uint64_t)i);
        return nullptr;
    }
    Bytes names = {};
    for (int i = 0; i < type->count; i++)
        if (type->names[i])
            put_text(&names, names.count ? ", " : ""), put_text(&names, type->names[i]);
    return km_format("is not one of: %s", km__to_frame_memory(&names));
}

static const char *read_text_form(Slice text, const KmType *type, char *object, bool writes) {
    char *copy = memcpy(km__allocate(text.size + 1), text.bytes, text.size);
    void *trial = km__allocate(type->size);
    bool parsed = type->parse(copy, trial);
    if (parsed && writes) memcpy(object, trial, type->size);
    free(trial);
    free(copy);
    return parsed ? nullptr : km_format("is not the text of a %s", type->name);
}

static const char *read_string(Slice text, const KmType *type, char *object, size_t size,
                               bool writes) {
    if (memchr(text.bytes, 0, text.size)) return "holds U+0000, which a C string cannot";
    if (type->storage == KM_STORED_AS_NAME) return read_name(text, type, object, writes);
    if (type->storage == KM_STORED_AS_TEXT) return read_text_form(text, type, object, writes);
    if (type->storage == KM_STORED_AS_CHARS && text.size >= size)
        return km_format("is %zu bytes long, but there is room for %zu", text.size, size - 1);
    if (writes && type->storage == KM_STORED_AS_CHARS)
        memcpy(memset(object, 0, size), text.bytes, text.size);
    else if (writes)
        memcpy(object, &(const char *){km__lasting_string(text)}, size);
    return nullptr;
}

static KmArrayFields fields_of(char *list, size_t item_size) {
    return (KmArrayFields){list, (int *)(void *)(list + offsetof(List, count)),
                           (int *)(void *)(list + offsetof(List, capacity)), item_size};
}

// Empties every KmArray within the object; unless it `owns` them, without freeing them.
static void drop_lists(const KmType *type, char *object, bool owns) {
    for (int i = 0; i < type->count && type->storage == KM_STORED_AS_TABLE; i++) {
        const KmField *field = &type->fields[i];
        if (km__field_fault(field)) continue;
        char *member = object + field->offset;
        List list = {member, (int)(field->size / field->item_size), 0};
        if (field->kind == KM_FIELD_LIST) list = owns ? list_in(member) : (List){};
        for (int j = 0; j < list.count && field->item_type()->storage == KM_STORED_AS_TABLE; j++)
            drop_lists(field->item_type(), list.items + (size_t)j * field->item_size, owns);
        if (field->kind != KM_FIELD_LIST) continue;
        if (owns) km_array_release(fields_of(member, field->item_size));
        memset(member, 0, sizeof(List));
    }
}

// Replaces a list's items with `count` new ones, and gives them.
static char *renew_list(const KmField *field, char *member, uint32_t count) {
    const KmType *type = field->item_type();
    size_t size = field->item_size;
    List list = list_in(member);
    for (int i = 0; i < list.count; i++) drop_lists(type, list.items + (size_t)i * size, true);
    KmArrayFields fields = fields_of(member, size);
    km_array_reserve(fields, count);
    *fields.count = (int)count;
    char *items = list_in(member).items;
    for (size_t i = 0; i < count; i++) {
        memset(items + i * size, 0, size);
        if (type->defaults) drop_lists(type, memcpy(items + i * size, type->defaults, size), false);
    }
    return items;
}

static const char *fetch_field(Node node, const KmField *field, char *object, bool writes) {
    const char *cause = km__field_fault(field);
    if (cause) return km__about(node, cause);
    char *items = writes ? object + field->offset : nullptr;
    if (field->kind == KM_FIELD_ONE)
        return fetch(node, field->item_type(), items, field->size, writes);
    if (node.entry->kind != KM_DATA_ARRAY) return km__about(node, km__wrong_kind(node, "an array"));
    uint32_t count = child_count(node);
    size_t room = field->size / field->item_size;
    if (field->kind == KM_FIELD_ARRAY && count > room)
        return km__about(node, km_format("has %u items, but there is room for %zu", count, room));
    if (field->kind == KM_FIELD_LIST && writes) items = renew_list(field, items, count);
    for (uint32_t i = 0; i < count && !cause; i++)
        if (!is_absent(child_at(node, i)))
            cause =
                fetch(child_at(node, i), field->item_type(),
                      writes ? items + i * field->item_size : nullptr, field->item_size, writes);
    return cause;
}

static const char *fetch_fields(Node node, const KmType *type, char *object, bool writes) {
    bool by_key = node.entry->kind == KM_DATA_TABLE;
    if (!by_key && type->storage == KM_STORED_AS_TABLE)
        return km__about(node, km__wrong_kind(node, "a table"));
    if (!by_key && child_count(node) != (uint32_t)type->count)
        return km__about(node, km_format("is not an array of %d numbers", type->count));
    const char *cause = nullptr;
    for (int i = 0; i < type->count && !cause; i++) {
        KmDataStep step = {by_key ? type->fields[i].name : nullptr, i};
        Node part = child_node(node, km__step(&node.document->tree, node.entry, step));
        if (!is_absent(part)) cause = fetch_field(part, &type->fields[i], object, writes);
    }
    return cause;
}

static const char *fetch(Node node, const KmType *type, char *object, size_t size, bool writes) {
    union {
        bool truth;
        float single;
        double real;
        KmColor color;
        KmDateTime date_time;
    } value = {.date_time = {}};
    bool is_string = node.entry->kind == KM_DATA_STRING;
    const char *cause = nullptr;
    switch (type->storage) {
    case KM_STORED_AS_BOOL: cause = km__to_bool(node, &value.truth); break;
    case KM_STORED_AS_SIGNED: cause = read_integer(node, size, true, &value); break;
    case KM_STORED_AS_UNSIGNED: cause = read_integer(node, size, false, &value); break;
    case KM_STORED_AS_FLOAT:
        cause = size == sizeof(float) ? km__to_float(node, &value.single)
                                      : km__to_double(node, &value.real);
        break;
    case KM_STORED_AS_COLOR: cause = km__to_color(node, &value.color); break;
    case KM_STORED_AS_DATE_TIME:
        if (!is_string || node.entry->text.size) cause = km__to_date_time(node, &value.date_time);
        break;
    case KM_STORED_AS_TUPLE:
    case KM_STORED_AS_TABLE: return fetch_fields(node, type, object, writes);
    default:
        if (!is_string) return km__about(node, km__wrong_kind(node, "a string"));
        return about(node, read_string(text_of(&node.document->tree, node.entry->text), type,
                                       object, size, writes));
    }
    if (!cause && writes) memcpy(object, &value, size);
    return about(node, cause);
}

bool km_object_fetch(const KmType *type, void *object, KmValue value) {
    if (!type || !object) return km__data_fails("cannot load into an object that is NULL");
    Node node = km__node(value);
    if (is_absent(node)) return km__note_failure("the value is missing"), false;
    const char *cause = fetch(node, type, nullptr, type->size, false);
    if (!cause) cause = fetch(node, type, object, type->size, true);
    return !cause || km__data_fails("%s", cause);
}

bool km_object_load(const KmType *type, void *object, const char *path) {
    if (km__is_absent(path))
        return km__note_failure(km_format("there is no file \"%s\"", path)), false;
    KmData data = km_data_load(path);
    bool loaded = km_ok(data) && km_object_fetch(type, object, km_at(data));
    km_free(data);
    return loaded;
}

bool km_object_from_text(const KmType *type, void *object, const char *text) {
    if (!type || !object || !text) return km__data_fails("km_from_text was given NULL");
    if (type->storage == KM_STORED_AS_NAME || type->storage == KM_STORED_AS_TEXT) {
        const char *cause = read_string(slice_of(text), type, object, type->size, true);
        return !cause || km__data_fails("\"%s\" %s", text, cause);
    }
    KmData data = km_data_parse(km_format("value = %s", text), KM_TOML);
    bool read = km_ok(data) && km_object_fetch(type, object, km_at(data, "value"));
    km_free(data);
    return read;
}

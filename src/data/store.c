// From the program's objects into documents and files. An object is first built as a document of
// its own, so that one which cannot be stored changes nothing.
#include "base/file.h"
#include "base/utf8.h"
#include "data/date_time.h"
#include "data/edit.h"
#include "data/fault.h"
#include "data/formats.h"
#include "data/spelling.h"
#include "data/types.h"

#include <SDL3/SDL_stdinc.h>

// These give NULL, or a whole message.
static const char *build(Node node, const KmType *type, const char *object, size_t size, int depth);

static const char *build_string(Node node, const char *text) {
    if (!km__is_utf8(text)) return km__about(node, "is not UTF-8");
    km__assign_scalar(node, (Scalar){.kind = KM_DATA_STRING, .text = slice_of(text)});
    return nullptr;
}

static const char *build_integer(Node node, const char *object, size_t size, bool is_signed) {
    uint64_t bits = km__read_integer(object, size, is_signed);
    char digits[24];
    if (!is_signed && bits > INT64_MAX) return build_string(node, SDL_ulltoa(bits, digits, 10));
    km__assign_scalar(node, (Scalar){.kind = KM_DATA_INTEGER, .integer = (int64_t)bits});
    return nullptr;
}

static const char *build_name(Node node, const KmType *type, const char *object) {
    uint64_t value = km__read_integer(object, type->size, false);
    if (value < (uint64_t)type->count && type->names[value])
        return build_string(node, type->names[value]);
    long long number = (long long)km__read_integer(object, type->size, true);
    return km__about(node, km_format("is %lld, for which %s has no name", number, type->name));
}

static const char *build_date_time(Node node, KmDateTime value) {
    // One that was never set is stored as an empty string.
    if (value.kind == KM_DATA_MISSING) return build_string(node, "");
    char buffer[DATE_TIME_TEXT_SIZE];
    Slice text = km__format_date_time(value, buffer);
    if (!km__is_date_time(value))
        return km__about(node, km_format("is %s, which is no date or time", buffer));
    km__assign_scalar(node, (Scalar){.kind = value.kind, .text = text});
    return nullptr;
}

static const char *build_field(Node node, const KmField *field, const char *object, int depth) {
    const char *cause = km__field_fault(field), *items = object + field->offset;
    if (cause) return km__about(node, cause);
    if (field->kind == KM_FIELD_ONE)
        return build(node, field->item_type(), items, field->size, depth);
    int count = (int)(field->size / field->item_size);
    if (field->kind == KM_FIELD_LIST) count = list_in(items).count, items = list_in(items).items;
    km__assign_container(node, KM_DATA_ARRAY);
    for (int i = 0; i < count && !cause; i++)
        cause = build(km__make_item(node, (uint32_t)i), field->item_type(),
                      items + (size_t)i * field->item_size, field->item_size, depth + 1);
    return cause;
}

static const char *build_fields(Node node, const KmType *type, const char *object, int depth) {
    if (depth > KM_MAX_DATA_DEPTH) return TOO_DEEP;
    bool is_table = type->storage == KM_STORED_AS_TABLE;
    km__assign_container(node, is_table ? KM_DATA_TABLE : KM_DATA_ARRAY);
    const char *cause = nullptr;
    for (int i = 0; i < type->count && !cause; i++)
        cause = build_field(is_table ? km__make_member(node, slice_of(type->fields[i].name))
                                     : km__make_item(node, (uint32_t)i),
                            &type->fields[i], object, depth + 1);
    return cause;
}

static const char *build(Node node, const KmType *type, const char *object, size_t size,
                         int depth) {
    const void *value = object;
    const char *text;
    switch (type->storage) {
    case KM_STORED_AS_BOOL:
        km__assign_scalar(node, (Scalar){.kind = KM_DATA_BOOL, .integer = *object != 0});
        return nullptr;
    case KM_STORED_AS_SIGNED: return build_integer(node, object, size, true);
    case KM_STORED_AS_UNSIGNED: return build_integer(node, object, size, false);
    case KM_STORED_AS_FLOAT:
        km__assign_scalar(node, size == sizeof(float) ? km__float_scalar(*(const float *)value)
                                                      : (Scalar){.kind = KM_DATA_FLOAT,
                                                                 .real = *(const double *)value});
        return nullptr;
    case KM_STORED_AS_CHARS:
        if (!memchr(object, 0, size)) return km__about(node, "has no zero byte to end it");
        return build_string(node, object);
    case KM_STORED_AS_STRING:
        text = *(const char *const *)value;
        return build_string(node, text ? text : "");
    case KM_STORED_AS_COLOR: km__assign_color(node, *(const KmColor *)value); return nullptr;
    case KM_STORED_AS_DATE_TIME: return build_date_time(node, *(const KmDateTime *)value);
    case KM_STORED_AS_NAME: return build_name(node, type, object);
    case KM_STORED_AS_TEXT:
        text = type->format(object);
        return text ? build_string(node, text) : km__about(node, "was formatted as NULL");
    default: return build_fields(node, type, object, depth);
    }
}

// Has no entry on failure. Either way the caller frees the draft's tree.
static Node build_draft(Document *draft, const KmType *type, const void *object) {
    *draft = (Document){.tree = km__tree(nullptr, 0, KM_TOML)};
    Node top = {draft, top_entry(&draft->tree), 0};
    const char *cause = type && object ? build(top, type, object, type->size, 1) : "it is NULL";
    if (!cause) return top;
    km__data_fails("cannot store this %s: %s", type ? type->name : "object", cause);
    return (Node){};
}

KmValue km_object_store(const KmType *type, const void *object, KmDataPlace place) {
    Document draft;
    Node top = build_draft(&draft, type, object);
    KmValue value = top.entry ? km__place_node(place, top, true) : (KmValue){};
    km__tree_free(&draft.tree);
    return value;
}

const char *km_object_to_text(const KmType *type, const void *object) {
    // These two may be printed in every frame, and need no draft.
    if (type && object && type->storage == KM_STORED_AS_TEXT) {
        const char *text = type->format(object);
        return km_format("%s", text ? text : "");
    }
    if (type && object && type->storage == KM_STORED_AS_NAME) {
        uint64_t value = km__read_integer(object, type->size, false);
        if (value < (uint64_t)type->count && type->names[value]) return type->names[value];
    }
    Document draft;
    Node top = build_draft(&draft, type, object);
    Bytes out = {};
    if (top.entry) km__put_inline(&out, &draft.tree, top.entry);
    km__tree_free(&draft.tree);
    return km__to_frame_memory(&out);
}

// A player may yet mend a damaged save by hand.
static bool set_aside(const char *path) {
    FileBytes file;
    const char *cause = km__read_file(path, KM_MAX_DATA_BYTES, &file);
    if (!cause && file.size)
        cause = km__write_file(km_format("%s.broken", path), file.bytes, file.size);
    free(file.bytes);
    return !cause || km__data_fails("cannot save \"%s\": %s", path ? path : "", cause);
}

bool km_object_save(const KmType *type, const void *object, const char *path) {
    bool is_new = km__is_absent(path);
    KmData data = is_new ? km_data() : km__data_load_quietly(path);
    bool is_broken = !km_ok(data);
    if (is_broken && strcmp(km_data_fault(data).cause, CAUSE_NO_MEMORY) == 0) {
        km_free(data);
        return km__data_fails("cannot save \"%s\": " CAUSE_NO_MEMORY, path);
    }
    if (is_broken) km_free(data), data = km_data();
    bool saved = km_object_store(type, object, KM_DETAIL_PLACE(data)).document &&
                 (!is_broken || set_aside(path)) && km_data_save(data, path);
    km_free(data);
    return saved;
}

// Copies what yyjson has parsed into a tree.
#include "base/file.h"
#include "data/formats.h"

#include <yyjson.h>

typedef struct Reader {
    Tree *tree;
    char *parsed; // a copy of the source, in which yyjson has undone the escapes
    yyjson_doc *json;
    uint32_t serial; // the latest given out, which never overtakes the offset reached
} Reader;

// Most strings have no escapes, and can be found in the source itself.
static Slice string_of(Reader *reader, yyjson_val *string) {
    Slice text = {yyjson_get_str(string), yyjson_get_len(string)};
    reader->serial = (uint32_t)(text.bytes - reader->parsed);
    Slice original = {reader->tree->source + reader->serial, text.size};
    return same_slice(text, original) ? original : text;
}

static Scalar scalar_from(Reader *reader, yyjson_val *value) {
    if (yyjson_is_str(value))
        return (Scalar){.kind = KM_DATA_STRING, .text = string_of(reader, value)};
    if (yyjson_is_real(value))
        return (Scalar){.kind = KM_DATA_FLOAT, .real = yyjson_get_real(value)};
    if (yyjson_is_bool(value))
        return (Scalar){.kind = KM_DATA_BOOL, .integer = yyjson_get_bool(value)};
    if (!yyjson_is_int(value)) return (Scalar){.kind = KM_DATA_NULL};
    int64_t bits = yyjson_get_sint(value);
    return (Scalar){.kind = yyjson_is_uint(value) && bits < 0 ? KIND_BIG_INTEGER : KM_DATA_INTEGER,
                    .integer = bits};
}

static bool copy_value(Reader *reader, yyjson_val *value, Entry *entry, uint32_t parent,
                       int depth) {
    Tree *tree = reader->tree;
    if (!yyjson_is_ctn(value)) {
        hold_scalar(tree, entry, scalar_from(reader, value));
        return true;
    }
    if (depth > KM_MAX_DATA_DEPTH) return false;
    uint32_t index = km__hold_container(
        tree, entry, parent, yyjson_is_obj(value) ? KM_DATA_TABLE : KM_DATA_ARRAY, STYLE_NEW);
    km__reserve_entries(tree, index, (uint32_t)yyjson_get_len(value));
    size_t i, count;
    yyjson_val *name, *item;
    yyjson_arr_foreach(value, i, count, item) {
        entry = add_item(tree, index, ++reader->serial);
        if (!copy_value(reader, item, entry, index, depth + 1)) return false;
    }
    yyjson_obj_foreach(value, i, count, name, item) {
        Slice key = string_of(reader, name);
        entry = km__find_member(tree, container_at(tree, index), key);
        if (entry)
            km__release_entry(tree, entry); // The last of a repeated key wins, as in JavaScript.
        else
            entry = km__add_member(tree, index, key, reader->serial);
        if (!copy_value(reader, item, entry, index, depth + 1)) return false;
    }
    return true;
}

static void release(void *context) {
    Reader *reader = context;
    yyjson_doc_free(reader->json);
    free(reader->parsed);
}

SyntaxError km__read_json(Tree *tree) {
    size_t size = tree->source_size, start = (size_t)(km__skip_bom(tree->source) - tree->source);
    char *parsed = memcpy(km__reallocate(nullptr, size + YYJSON_PADDING_SIZE), tree->source, size);
    memset(parsed + size, 0, YYJSON_PADDING_SIZE);
    yyjson_read_err error;
    yyjson_doc *json =
        yyjson_read_opts(parsed + start, size - start, YYJSON_READ_INSITU, nullptr, &error);
    Reader reader = {tree, parsed, json, 0};
    Guard guard;
    km__guard(&guard, release, &reader);
    SyntaxError result = {};
    if (!json && error.code == YYJSON_READ_ERROR_INVALID_PARAMETER)
        result = (SyntaxError){start, "it is empty, and JSON needs a value"};
    else if (!json && error.code == YYJSON_READ_ERROR_MEMORY_ALLOCATION)
        result = (SyntaxError){start, CAUSE_NO_MEMORY};
    else if (!json)
        result = (SyntaxError){start + error.pos, error.msg};
    else if (!copy_value(&reader, yyjson_doc_get_root(json), top_entry(tree), 0, 1))
        result = (SyntaxError){reader.serial, TOO_DEEP};
    km__end_guard(&guard);
    return result;
}

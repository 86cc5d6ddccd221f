// Loading, reloading and saving.
#include "data/document.h"

#include "base/exit.h"
#include "base/file.h"
#include "data/csv.h"
#include "data/fault.h"
#include "data/formats.h"
#include "data/spelling.h"

#include <SDL3/SDL_stdinc.h>

static const KmDataFault no_fault = {0, 0, "", "", ""};

static void destroy(void *object) {
    Document *document = object;
    km__tree_free(&document->tree);
    km__pool_free(&document->strings);
    free(document);
}

const KmHandleType km__document_type = {"document", destroy};

static const char *keep(Document *document, const char *text) {
    return km__pool_string(&document->strings, slice_of(text ? text : ""));
}

static Document *new_document(const char *path) {
    Document *document = km__allocate(sizeof *document);
    document->id = km_handle_new(&km__document_type, document);
    document->path = path ? keep(document, path) : nullptr;
    document->fault = no_fault;
    return document;
}

// Gives the whole message.
static const char *set_fault(Document *document, KmDataFault fault) {
    document->fault = (KmDataFault){fault.line, fault.column, keep(document, fault.before),
                                    keep(document, fault.after), keep(document, fault.cause)};
    const char *message = km__fault_message(document->path ? document->path : "text", fault);
    km__handle_set_error(document->id, message);
    return message;
}

static const struct {
    const char *name, *extension;
    SyntaxError (*read)(Tree *tree);
} formats[] = {[KM_TOML] = {"TOML", ".toml", km__read_toml},
               [KM_JSON] = {"JSON", ".json", km__read_json},
               [KM_CSV] = {"CSV", ".csv", km__read_csv},
               [KM_TSV] = {"TSV", ".tsv", km__read_csv}};

static KmDataFormat known(KmDataFormat format) {
    return (unsigned)format < (unsigned)km_count(formats) ? format : KM_TOML;
}

static bool format_of_path(const char *path, KmDataFormat *format) {
    for (int i = 0; i < km_count(formats); i++) {
        if (!km__has_extension(path, formats[i].extension)) continue;
        *format = (KmDataFormat)i;
        return true;
    }
    return false;
}

static KmDataFormat likely_format(const char *text) {
    static const char blanks[] = " \t\r\n";
    text = km__skip_bom(text);
    text += strspn(text, blanks);
    if (*text != '[') return *text == '{' ? KM_JSON : KM_TOML;
    text += strspn(text, "[ \t");
    return SDL_isalpha(*text) || *text == '_' ? KM_TOML : KM_JSON;
}

typedef struct Reading {
    Tree *tree;
    size_t offset; // of a failure
} Reading;

static const char *fill_tree(void *context) {
    Reading *reading = context;
    Tree *tree = reading->tree;
    *tree = km__tree(tree->source, tree->source_size, tree->format);
    SyntaxError error = formats[known(tree->format)].read(tree);
    if (!error.cause) km__tree_finish(tree);
    reading->offset = error.offset;
    return error.cause;
}

// On failure the tree keeps only its source.
static SyntaxError read_tree(Tree *tree, char *bytes, size_t size, KmDataFormat format) {
    *tree = (Tree){.source = bytes, .source_size = (uint32_t)size, .format = format};
    Reading reading = {tree, 0};
    const char *cause = km__attempt(fill_tree, &reading);
    SyntaxError error = {reading.offset, cause};
    if (!cause) return error;
    tree->source = nullptr;
    km__tree_free(tree);
    *tree = (Tree){.source = bytes, .source_size = (uint32_t)size};
    return error;
}

// Much broken JSON is an empty TOML table, such as `[oops]`; and broken TOML can be `[]` or `1`.
static bool holds_values(const Tree *tree) {
    for (int i = 1; i < tree->containers.count; i++)
        for (uint32_t j = 0; j < tree->containers.items[i].count; j++)
            if (!is_container(entry_at(&tree->containers.items[i], j))) return true;
    return false;
}

// Takes the bytes. Gives NULL, or the message of a failure, which leaves the old tree in place.
static const char *read_bytes(Document *document, char *bytes, size_t size, KmDataFormat format) {
    Tree tree;
    SyntaxError error = read_tree(&tree, bytes, size, format);
    bool read = !error.cause;
    bool too_large = !read && strcmp(error.cause, CAUSE_NO_MEMORY) == 0;
    if (!read && !too_large && document->path && !is_csv(format)) {
        bool named = format_of_path(document->path, &(KmDataFormat){});
        KmDataFormat other = format == KM_JSON ? KM_TOML : KM_JSON;
        read = !read_tree(&tree, bytes, size, other).cause && (!named || holds_values(&tree));
    }
    if (!read) {
        bool utf16 = strncmp(bytes, "\xFF\xFE", 2) == 0 || strncmp(bytes, "\xFE\xFF", 2) == 0;
        const char *of_whole = utf16       ? "it is UTF-16; save it as UTF-8"
                               : too_large ? CAUSE_NO_MEMORY
                                           : nullptr;
        const char *message = set_fault(document, of_whole ? (KmDataFault){.cause = of_whole}
                                                           : km__locate(&tree, error));
        km__tree_free(&tree);
        return message;
    }
    km__tree_free(&document->tree);
    document->tree = tree;
    document->version++;
    document->complaint_count = 0;
    document->fault = no_fault;
    return nullptr;
}

static const char *read_file(Document *document, FileBytes file) {
    KmDataFormat format;
    if (!format_of_path(document->path, &format)) format = likely_format((char *)file.bytes);
    return read_bytes(document, (char *)file.bytes, file.size, format);
}

static uint64_t digest(Slice bytes) {
    return (uint64_t)km__hash_slice(bytes) << 32 | (bytes.size + 1);
}

static bool reload(uint32_t id, const char *path, const char **error) {
    Document *document = km__handle_peek(&km__document_type, id);
    FileBytes file;
    const char *cause = km__read_file(path, KM_MAX_DATA_BYTES, &file);
    if (cause) {
        *error = set_fault(document, (KmDataFault){.cause = cause});
        return false;
    }
    // Reloading the program's own save would undo the edits that it has made since.
    if (digest((Slice){(char *)file.bytes, file.size}) == document->saved_digest) {
        free(file.bytes);
        document->fault = no_fault;
        return false;
    }
    *error = read_file(document, file);
    if (!*error) document->saved_digest = 0;
    return !*error;
}

KmData km__data_load_quietly(const char *path) {
    Document *document = new_document(path ? path : "");
    km__handle_set_file(document->id, path, reload);
    FileBytes file;
    const char *cause = km__read_file(path, KM_MAX_DATA_BYTES, &file);
    if (cause)
        set_fault(document, (KmDataFault){.cause = cause});
    else
        read_file(document, file);
    return (KmData){document->id};
}

KmData km__data_from_bytes(char *bytes, size_t size, KmDataFormat format, const char *path) {
    Document *document = new_document(path);
    read_bytes(document, bytes, size, format);
    return (KmData){document->id};
}

static KmData with_log(KmData data) {
    if (!km_ok(data)) km__data_fails("%s", km_error(data));
    return data;
}

KmData km_data_load(const char *path) { return with_log(km__data_load_quietly(path)); }

KmData km_data_parse(const char *text, KmDataFormat format) {
    size_t size = text ? strlen(text) : 0;
    const char *cause = !text                      ? "it is NULL"
                        : size > KM_MAX_DATA_BYTES ? "it is longer than KM_MAX_DATA_BYTES"
                                                   : nullptr;
    char *copy = cause ? nullptr : malloc(size + 1);
    if (copy)
        return with_log(km__data_from_bytes(memcpy(copy, text, size + 1), size, format, nullptr));
    Document *document = new_document(nullptr);
    set_fault(document, (KmDataFault){.cause = cause ? cause : CAUSE_NO_MEMORY});
    return with_log((KmData){document->id});
}

KmData km_data(void) { return km_data_parse("", KM_TOML); }

bool km__is_absent(const char *path) {
    const char *cause;
    return path && *path && !km__find_file(path, &cause);
}

KmData km_data_open(const char *path) {
    if (!km__is_absent(path)) return km_data_load(path);
    KmDataFormat format = KM_TOML;
    format_of_path(path, &format);
    // Empty text is not JSON.
    KmData data =
        km__data_from_bytes(km__copy_string(""), 0, is_csv(format) ? format : KM_TOML, path);
    km__handle_set_file(data.id, path, reload);
    return data;
}

KmDataFault km_data_fault(KmData data) {
    const Document *document = km__handle_peek(&km__document_type, data.id);
    return document ? document->fault : (KmDataFault){0, 0, "", "", km_error(data)};
}

static const char *beyond_toml(Node node) {
    if (node.entry->kind == KM_DATA_NULL) return km__about(node, "is null, which TOML cannot hold");
    if (node.entry->kind == KIND_BIG_INTEGER)
        return km__about(node, "is too large for TOML, whose integers are signed");
    for (uint32_t i = 0, count = child_count(node); i < count; i++) {
        const char *cause = beyond_toml(child_at(node, i));
        if (cause) return cause;
    }
    return nullptr;
}

// `depth` is 0 for the whole, 1 for a row and 2 for a cell.
static const char *beyond_csv(Node node, int depth) {
    if (depth < 2 ? node.entry->kind != KM_DATA_ARRAY : is_container(node.entry))
        return km__about(node, km_format("is %s, but CSV is an array of rows, which are arrays of "
                                         "plain values",
                                         km__a_kind(node.entry->kind)));
    Scalar cell = scalar_of(&node.document->tree, node.entry);
    if (cell.kind == KM_DATA_STRING && memchr(cell.text.bytes, 0, cell.text.size))
        return km__about(node, "has U+0000 in it, which CSV cannot hold");
    const char *cause = nullptr;
    for (uint32_t i = 0, count = child_count(node); i < count && !cause; i++)
        cause = beyond_csv(child_at(node, i), depth + 1);
    return cause;
}

const char *km__format_node(Node node, KmDataFormat format, Bytes *out) {
    const Tree *tree = &node.document->tree;
    bool keeps_source = !node.parent && format == tree->format;
    if (keeps_source && !tree->edited) {
        put_slice(out, (Slice){tree->source, tree->source_size});
        return nullptr;
    }
    if (format == KM_JSON) {
        km__write_json(tree, node.entry, out);
        return nullptr;
    }
    if (is_csv(format)) {
        const char *cause = beyond_csv(node, 0);
        if (!cause) km__write_csv(tree, node.entry, format, out);
        return cause;
    }
    if (node.entry->kind != KM_DATA_TABLE)
        return km__about(node, km_format("is %s, but a TOML document must be a table",
                                         km__a_kind(node.entry->kind)));
    const char *cause = beyond_toml(node);
    if (cause) return cause;
    if (keeps_source && tree->source_size && container_of(tree, node.entry)->style == STYLE_HEADER)
        km__rewrite_toml(tree, out);
    else
        km__write_toml(tree, node.entry, out);
    return nullptr;
}

const char *km_value_text(KmValue value, KmDataFormat format) {
    Node node = km__node(value);
    Bytes out = {};
    const char *cause = node.entry ? km__format_node(node, format, &out) : "the value is missing";
    if (!cause) return km__to_frame_memory(&out);
    km__data_fails("cannot write %s: %s", formats[known(format)].name, cause);
    return nullptr;
}

// Kept between calls, since a program may spell values in every frame.
static Bytes spelling;

static void free_spelling(void) { BUFFER_FREE(spelling); }

const char *km_spell(KmValue value) {
    Node node = km__node(value);
    if (!node.entry) return "";
    if (!spelling.items) km__on_exit(EXIT_CACHES, free_spelling);
    spelling.count = 0;
    km__put_inline(&spelling, &node.document->tree, node.entry);
    return km_format("%.*s", spelling.count, spelling.items);
}

typedef struct Formatting {
    Node top;
    KmDataFormat format;
    Bytes *out;
} Formatting;

static const char *format_whole(void *context) {
    const Formatting *job = context;
    return km__format_node(job->top, job->format, job->out);
}

static const char *save(Node top, const char *path) {
    Document *document = top.document;
    bool is_own_file = path && document->path && strcmp(path, document->path) == 0;
    if (is_own_file && *document->fault.cause)
        return "the file has an unfinished edit, which saving would overwrite";
    KmDataFormat format = document->tree.format;
    format_of_path(path, &format);
    Bytes out = {};
    const char *cause = km__attempt(format_whole, &(Formatting){top, format, &out});
    Slice bytes = slice_of_bytes(&out);
    if (!cause && bytes.size > KM_MAX_DATA_BYTES)
        cause = "it would be longer than KM_MAX_DATA_BYTES, and so could not be loaded";
    if (!cause) cause = km__write_file(path, bytes.bytes, bytes.size);
    if (!cause && is_own_file) document->saved_digest = digest(bytes);
    BUFFER_FREE(out);
    return cause;
}

bool km_data_save(KmData data, const char *path) {
    Node top = km__node(km_data_top(data));
    const char *cause = top.entry ? save(top, path) : "the document did not load, or was freed";
    return !cause || km__data_fails("cannot save \"%s\": %s", path ? path : "", cause);
}

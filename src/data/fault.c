#include "data/fault.h"

#include "base/exit.h"
#include "base/file.h"
#include "base/log.h"
#include "base/utf8.h"
#include "data/spelling.h"

#include <SDL3/SDL_stdinc.h>

// Characters of a long line that are shown on each side of the fault.
constexpr int EXCERPT_SIDE = 60;

static const char *next_character(const char *at) { return at + max_int(character_size(at), 1); }

// What a terminal could not show becomes U+FFFD.
static const char *excerpt(const char *start, const char *end, const char *lead, const char *tail) {
    Bytes out = {};
    put_text(&out, lead);
    for (const char *at = start; at < end; at = next_character(at)) {
        bool shows = (uint8_t)*at >= ' ' && *at != 0x7F && character_size(at);
        put_slice(&out, shows ? slice_between(at, next_character(at))
                              : slice_of(*at == '\t' ? " " : "\xEF\xBF\xBD"));
    }
    put_text(&out, tail);
    return km__to_frame_memory(&out);
}

KmDataFault km__locate(const Tree *tree, SyntaxError error) {
    const char *source_end = tree->source + tree->source_size, *start = km__skip_bom(tree->source);
    const char *spot = tree->source + SDL_min(error.offset, tree->source_size);
    KmDataFault fault = {.line = 1, .column = 1, .cause = error.cause};
    for (const char *at = start; at < spot; at++)
        if (*at == '\n' || (*at == '\r' && at[1] != '\n')) fault.line++, start = at + 1;
    const char *middle = start;
    while (middle < spot && next_character(middle) <= spot)
        middle = next_character(middle), fault.column++;

    int hidden = fault.column - 1 - EXCERPT_SIDE;
    for (int i = 0; i < hidden; i++) start = next_character(start);
    fault.before = excerpt(start, middle, hidden > 0 ? "..." : "", "");
    const char *end = middle;
    int shown = 0;
    for (; shown < EXCERPT_SIDE && end < source_end && *end != '\n' && *end != '\r'; shown++)
        end = next_character(end);
    fault.after = excerpt(middle, end, "", shown == EXCERPT_SIDE ? "..." : "");
    return fault;
}

// East Asian characters and emoji take two cells of a terminal.
static int cell_count(const char *text) {
    int count = 0;
    for (int code; (code = km_read_code_point(&text));)
        count += 1 + (code >= 0x2E80 && (code < 0xFF61 || code > 0xFFFF));
    return count;
}

const char *km__fault_message(const char *name, KmDataFault fault) {
    if (!fault.line) return km_format("cannot load \"%s\": %s", name, fault.cause);
    return km_format("%s:%d:%d: %s\n    %s%s\n    %*s^", name, fault.line, fault.column,
                     fault.cause, fault.before, fault.after, cell_count(fault.before), "");
}

static Node parent_node(Node node) {
    const Tree *tree = &node.document->tree;
    uint32_t grandparent = container_at(tree, node.parent)->parent;
    for (uint32_t i = 0;; i++) {
        Entry *entry = entry_at(container_at(tree, grandparent), i);
        if (is_container(entry) && entry->container.index == node.parent)
            return (Node){node.document, entry, grandparent};
    }
}

static void put_path(Bytes *out, Node node) {
    if (!node.parent) return;
    put_path(out, parent_node(node));
    const Container *parent = container_at(&node.document->tree, node.parent);
    if (parent->is_table && out->count) put_char(out, '.');
    if (parent->is_table)
        km__put_key(out, key_of(&node.document->tree, node.entry));
    else
        put_text(out, km_format("[%u]", position_of(parent, node.entry)));
}

const char *km__path_to(KmValue value) {
    Node node = km__node(value);
    if (!node.entry || !node.parent) return "";
    Bytes path = {};
    put_path(&path, node);
    return km__to_frame_memory(&path);
}

const char *km__about(Node node, const char *rest) {
    const Tree *tree = &node.document->tree;
    Bytes path = {};
    put_path(&path, node);
    const char *text =
        km_format("%s %s", node.parent ? km__to_frame_memory(&path) : "the top value", rest);
    // Of JSON, only the places of keys are known.
    while (tree->format == KM_JSON && node.parent && !container_at(tree, node.parent)->is_table)
        node = parent_node(node);
    const char *name = node.document->path;
    if (!node.parent || node.entry->serial >= tree->source_size)
        return name ? km_format("%s: %s", name, text) : text;
    return km__fault_message(name ? name : "text",
                             km__locate(tree, (SyntaxError){node.entry->serial, text}));
}

const char *km_kind_name(KmDataKind kind) {
    static const char *const names[] = {
        "missing",         "null", "boolean", "integer", "float", "string", "offset date-time",
        "local date-time", "date", "time",    "array",   "table"};
    return (unsigned)kind <= KM_DATA_TABLE ? names[kind] : "";
}

const char *km__a_kind(KmDataKind kind) {
    const char *name = km_kind_name(kind == KIND_BIG_INTEGER ? KM_DATA_INTEGER : kind);
    return kind <= KM_DATA_NULL ? name
                                : km_format("%s %s", strchr("aio", *name) ? "an" : "a", name);
}

bool km__data_fails(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = km_format_list(format, arguments);
    va_end(arguments);
    km_log("%s", message);
    return false;
}

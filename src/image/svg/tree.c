// Reads the XML with Expat, which fetches no external entity unless it is given a way to.
#include "image/svg/tree.h"

#include "image/format.h"

#include <expat.h>

typedef struct Builder {
    XML_Parser parser;
    SvgTree *tree;
    SvgNode *open;
    int depth;
    size_t bytes; // entities can make this more than the file has
    const char *cause;
} Builder;

static bool has_room(Builder *builder, size_t bytes) {
    builder->bytes += bytes;
    if (builder->bytes > SVG_MOST_BYTES)
        builder->cause = km_format("its text is over the limit of %d MB", SVG_MOST_BYTES >> 20);
    else if (builder->tree->nodes.count >= SVG_MOST_ELEMENTS)
        builder->cause = km_format("it has over %d elements", SVG_MOST_ELEMENTS);
    else if (builder->depth > SVG_MOST_DEPTH)
        builder->cause = km_format("its elements are nested over %d deep", SVG_MOST_DEPTH);
    if (builder->cause) XML_StopParser(builder->parser, XML_FALSE);
    return !builder->cause;
}

static const char *keep_text(char **room, const char *text) {
    size_t size = strlen(text) + 1;
    *room += size;
    return memcpy(*room - size, text, size);
}

static const char *without_prefix(const char *name, const char *prefix) {
    return strncmp(name, prefix, strlen(prefix)) == 0 ? name + strlen(prefix) : name;
}

static void open_element(void *data, const char *tag, const char **attributes) {
    Builder *builder = data;
    size_t words = 0, bytes = strlen(tag) + 1;
    for (; attributes[words]; words++) bytes += strlen(attributes[words]) + 1;
    builder->depth++;
    if (!has_room(builder, bytes)) return;

    SvgNode *node = km__allocate(sizeof *node + words / 2 * sizeof(SvgProperty) + bytes);
    char *room = (char *)&node->attributes[words / 2];
    node->tag = keep_text(&room, without_prefix(tag, "svg:"));
    for (; attributes[0] && attributes[1]; attributes += 2) {
        const char *name = keep_text(&room, without_prefix(attributes[0], "xlink:"));
        node->attributes[node->attribute_count++] =
            (SvgProperty){name, keep_text(&room, attributes[1])};
    }
    BUFFER_PUSH(builder->tree->nodes, node);
    const char *id = km__svg_attribute(node, "id");
    if (id) BUFFER_PUSH(builder->tree->names, (SvgName){id, node});

    SvgNode *parent = node->parent = builder->open;
    builder->open = node;
    if (!parent) return;
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = node;
    parent->last_child = node;
}

static void close_element(void *data, const char *) {
    Builder *builder = data;
    builder->depth--;
    if (!builder->cause) builder->open = builder->open->parent;
}

static void take_text(void *data, const char *text, int count) {
    Builder *builder = data;
    if (builder->open && same_text(builder->open->tag, "style") && has_room(builder, (size_t)count))
        put_terminated(&builder->tree->styles, (Slice){text, (size_t)count});
}

// All that is drawn is said in ASCII, so a file in Shift JIS, say, can be read as Latin-1.
static int accept_encoding(void *, const char *, XML_Encoding *encoding) {
    for (int i = 0; i < km_count(encoding->map); i++) encoding->map[i] = i;
    return XML_STATUS_OK;
}

static const char *explain(XML_Parser parser) {
    enum XML_Error error = XML_GetErrorCode(parser);
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN ||
        error == XML_ERROR_PARTIAL_CHAR || error == XML_ERROR_UNCLOSED_CDATA_SECTION)
        return CAUSE_CUT_OFF;
    return km_format("bad SVG data on line %lu (%s)",
                     (unsigned long)XML_GetCurrentLineNumber(parser), XML_ErrorString(error));
}

static int compare_names(const void *a, const void *b) {
    return strcmp(((const SvgName *)a)->id, ((const SvgName *)b)->id);
}

const char *km__svg_parse(const uint8_t *bytes, size_t size, SvgTree *out) {
    *out = (SvgTree){};
    // XML allows no blank line before its declaration, but people leave them.
    for (; size > 1 && bytes[1] && *bytes && strchr(" \t\r\n", *bytes); size--) bytes++;
    if (!size) return "the file is empty";
    if (size > SVG_MOST_BYTES)
        return km_format("an SVG file is at most %d MB", SVG_MOST_BYTES >> 20);
    Builder builder = {XML_ParserCreate(nullptr), out, .cause = nullptr};
    if (!builder.parser) return CAUSE_NO_MEMORY;
    XML_SetUserData(builder.parser, &builder);
    XML_SetElementHandler(builder.parser, open_element, close_element);
    XML_SetCharacterDataHandler(builder.parser, take_text);
    XML_SetUnknownEncodingHandler(builder.parser, accept_encoding, nullptr);
    if (!XML_Parse(builder.parser, (const char *)bytes, (int)size, XML_TRUE) && !builder.cause)
        builder.cause = explain(builder.parser);
    XML_ParserFree(builder.parser);
    if (builder.cause) return builder.cause;

    put_terminated(&out->styles, slice_of(""));
    if (out->names.count)
        qsort(out->names.items, (size_t)out->names.count, sizeof(SvgName), compare_names);
    const char *root = out->nodes.items[0]->tag;
    return same_text(root, "svg") ? nullptr : km_format("it is <%.40s>, not <svg>", root);
}

void km__svg_free(SvgTree *tree) {
    for (int i = 0; i < tree->nodes.count; i++) free(tree->nodes.items[i]);
    BUFFER_FREE(tree->nodes);
    BUFFER_FREE(tree->names);
    BUFFER_FREE(tree->styles);
}

const char *km__svg_attribute(const SvgNode *node, const char *name) {
    for (int i = 0; i < node->attribute_count; i++)
        if (same_text(node->attributes[i].name, name)) return node->attributes[i].value;
    return nullptr;
}

const SvgNode *km__svg_find(const SvgTree *tree, const char *id) {
    if (!tree->names.count) return nullptr;
    const SvgName *found = bsearch(&(SvgName){id, nullptr}, tree->names.items,
                                   (size_t)tree->names.count, sizeof *found, compare_names);
    return found ? found->node : nullptr;
}

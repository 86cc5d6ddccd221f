// What a KmData stands for, and how a KmValue finds its entry.
#ifndef KOMA_DATA_DOCUMENT_H
#define KOMA_DATA_DOCUMENT_H

#include "base/handle.h"
#include "data/embedded.h"
#include "data/tree.h"

constexpr int MOST_COMPLAINTS = 16;

typedef struct Document {
    Tree tree; // has no containers until it has loaded
    uint32_t id;
    uint32_t version;
    const char *path; // NULL unless it came from a file
    KmDataFault fault;
    StringPool strings;                   // all the text that the program has been given
    uint64_t saved_digest;                // of what it last wrote to its own file, or 0
    uint32_t complaints[MOST_COMPLAINTS]; // the serials of values that were reported as wrong
    int complaint_count;
} Document;

extern const KmHandleType km__document_type;

// A value as it is now. Any edit ends its life.
typedef struct Node {
    Document *document;
    Entry *entry; // NULL if it is missing
    uint32_t parent;
} Node;

Node km__node(KmValue value);
KmValue km__value(Node node);
// NULL for a step that leads nowhere.
Entry *km__step(const Tree *tree, const Entry *from, KmDataStep step);

static inline Node child_node(Node parent, Entry *child) {
    return (Node){parent.document, child, child ? parent.entry->container.index : 0};
}
static inline uint32_t child_count(Node node) {
    return is_container(node.entry) ? container_of(&node.document->tree, node.entry)->count : 0;
}
static inline Node child_at(Node parent, uint32_t position) {
    return child_node(parent,
                      entry_at(container_of(&parent.document->tree, parent.entry), position));
}

// As km_data_load, but it logs nothing.
KmData km__data_load_quietly(const char *path);
// Whether nothing is at that path, wherever loading looks.
bool km__is_absent(const char *path);
// Gives NULL, or why the format cannot hold the value.
const char *km__format_node(Node node, KmDataFormat format, Bytes *out);

#endif

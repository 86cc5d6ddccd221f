// A tree of boxes, built by radix sorting when it is asked. Boxes that come between queries get
// small trees of their own, which merge as they grow.
//
// Each pass of the sort fits its grid to the boxes that it is given, so clusters get fine grids. It
// sorts by size as well as by place, so that large or long boxes do not swell the nodes of small
// ones.
#include <koma.h>

#include <stdlib.h>
#include <string.h>

constexpr int LEAF_SIZE = 24;
constexpr int MOST_BITS = 14;
constexpr int KEYS = 4;

typedef struct Box {
    float left, top, right, bottom;
} Box;

typedef struct Item {
    Box box;
    int index;
    int bucket; // in the latest pass
} Item;

// A node's first child is the next node.
typedef struct Node {
    Box box;
    int second_child; // 0 in a leaf
    int first_item, item_count;
} Node;

typedef struct Broadphase {
    KmArray(Item) items, spare;
    KmArray(Node) nodes;
    KmArray(int) roots; // of trees over the items in turn, each over twice as large as the next
    KmArray(KmPair) pairs;
    KmArray(int) indexes;
    int added;
} Broadphase;

static void destroy(void *object) {
    Broadphase *self = object;
    km_array_free(self->items);
    km_array_free(self->spare);
    km_array_free(self->nodes);
    km_array_free(self->roots);
    km_array_free(self->pairs);
    km_array_free(self->indexes);
    free(self);
}

static const KmHandleType type = {"broad phase", destroy};

static float least(float a, float b) { return a < b ? a : b; }
static float most(float a, float b) { return a > b ? a : b; }

static Box box_of(KmRect rect) {
    float x = rect.x + rect.w, y = rect.y + rect.h;
    return (Box){least(rect.x, x), least(rect.y, y), most(rect.x, x), most(rect.y, y)};
}

static Box joined(Box a, Box b) {
    return (Box){least(a.left, b.left), least(a.top, b.top), most(a.right, b.right),
                 most(a.bottom, b.bottom)};
}

// With no branches, since which comparison fails cannot be predicted.
static int touch(Box a, Box b) {
    return (a.left <= b.right) & (b.left <= a.right) & (a.top <= b.bottom) & (b.top <= a.bottom);
}

// Its centre and half its size, all scaled down so that no difference of two keys overflows.
static void get_keys(Box box, float keys[KEYS]) {
    Box small = {box.left / 8, box.top / 8, box.right / 8, box.bottom / 8};
    keys[0] = small.right + small.left;
    keys[1] = small.bottom + small.top;
    keys[2] = small.right - small.left;
    keys[3] = small.bottom - small.top;
}

// A bucket's number interleaves the leading bits of the keys. Each bit halves the widest key.
static void choose_buckets(Item *items, int count, int bits) {
    float low[KEYS], high[KEYS], keys[KEYS], width[KEYS], scale[KEYS];
    get_keys(items[0].box, low);
    get_keys(items[0].box, high);
    for (int i = 1; i < count; i++) {
        get_keys(items[i].box, keys);
        for (int k = 0; k < KEYS; k++)
            low[k] = least(low[k], keys[k]), high[k] = most(high[k], keys[k]);
    }

    int owners[MOST_BITS], slices[KEYS] = {1, 1, 1, 1};
    for (int k = 0; k < KEYS; k++) width[k] = high[k] - low[k];
    for (int bit = bits - 1; bit >= 0; bit--) {
        int widest = 0;
        for (int k = 1; k < KEYS; k++) widest = width[k] > width[widest] ? k : widest;
        width[widest] /= 2;
        owners[bit] = widest;
    }
    static uint16_t spread[KEYS][1 << MOST_BITS];
    for (int bit = 0; bit < bits; bit++) {
        int k = owners[bit];
        for (int i = 0; i < slices[k]; i++)
            spread[k][slices[k] + i] = (uint16_t)(spread[k][i] | 1 << bit);
        slices[k] *= 2;
    }

    for (int k = 0; k < KEYS; k++)
        scale[k] = 0.9999f * (float)slices[k] / most(high[k] - low[k], 1e-20f);
    for (int i = 0; i < count; i++) {
        int slice[KEYS];
        get_keys(items[i].box, keys);
        for (int k = 0; k < KEYS; k++) slice[k] = (int)((keys[k] - low[k]) * scale[k]);
        items[i].bucket =
            spread[0][slice[0]] | spread[1][slice[1]] | spread[2][slice[2]] | spread[3][slice[3]];
    }
}

static void sort_into_buckets(Item *items, Item *spare, int count) {
    int bits = 2;
    while (bits < MOST_BITS && count >> bits > 2) bits++;
    choose_buckets(items, count, bits);

    static int starts[(1 << MOST_BITS) + 1];
    memset(starts, 0, sizeof *starts * ((1U << bits) + 1));
    for (int i = 0; i < count; i++) starts[items[i].bucket + 1]++;
    for (int i = 1; i < 1 << bits; i++) starts[i] += starts[i - 1];
    for (int i = 0; i < count; i++) spare[starts[items[i].bucket]++] = items[i];
    memcpy(items, spare, (size_t)count * sizeof *items);
}

// How many of the sorted items lack the highest bit in which their buckets differ.
static int split_point(const Item *items, int count) {
    int differing = items[0].bucket ^ items[count - 1].bucket, low = 0;
    if (!differing) return count / 2;
    while (differing & (differing - 1)) differing &= differing - 1;
    for (int left = count; left > 1; left -= left / 2)
        low += items[low + left / 2].bucket & differing ? 0 : left / 2;
    return low + 1;
}

static Box build(Broadphase *self, int first, int count, bool is_root) {
    Item *items = self->items.items + first;
    int index = self->nodes.count;
    Node node = {items[0].box, 0, first, count};
    km_push(self->nodes, node);
    if (count <= LEAF_SIZE) {
        for (int i = 1; i < count; i++) node.box = joined(node.box, items[i].box);
    } else {
        if (is_root || items[0].bucket == items[count - 1].bucket)
            sort_into_buckets(items, self->spare.items, count);
        int split = split_point(items, count);
        node.box = build(self, first, split, false);
        node.second_child = self->nodes.count;
        node.box = joined(node.box, build(self, first + split, count - split, false));
    }
    self->nodes.items[index] = node;
    return node.box;
}

// NULL if there is nothing in it.
static Broadphase *built(KmBroadphase broadphase, bool as_one_tree) {
    Broadphase *self = km_handle_object(&type, broadphase.id);
    if (!self || self->items.count == 0) return nullptr;
    km_reserve(self->spare, self->items.count);
    int count = self->items.count, first = 0;
    for (; self->roots.count; self->nodes.count = km_pop(self->roots)) {
        const Node *last = &self->nodes.items[self->roots.items[self->roots.count - 1]];
        int end = last->first_item + last->item_count;
        if (as_one_tree ? last->item_count == count : last->item_count / 2 >= count - end) {
            first = end;
            break;
        }
    }
    if (first < count) {
        km_push(self->roots, self->nodes.count);
        build(self, first, count - first, true);
    }
    return self;
}

static bool has_room(Broadphase *self) {
    if (self->pairs.count >= KM_MAX_PAIRS) return false;
    int needed = self->pairs.count + LEAF_SIZE * LEAF_SIZE;
    if (needed > self->pairs.capacity) km_reserve(self->pairs, needed);
    return true;
}

// Writes every pair, and keeps those that touch.
static void pair_item(Broadphase *self, Item item, const Item *others, int count) {
    KmPair *next = self->pairs.items + self->pairs.count;
    for (int i = 0; i < count; i++) {
        *next = (KmPair){item.index, others[i].index};
        next += touch(item.box, others[i].box);
    }
    self->pairs.count = (int)(next - self->pairs.items);
}

static float extent(Box box) { return box.right - box.left + box.bottom - box.top; }

static void pair_nodes(Broadphase *self, const Node *a, const Broadphase *other, const Node *b) {
    if (!touch(a->box, b->box) || !has_room(self)) return;
    if (a->second_child && (!b->second_child || extent(a->box) > extent(b->box))) {
        pair_nodes(self, a + 1, other, b);
        pair_nodes(self, &self->nodes.items[a->second_child], other, b);
    } else if (b->second_child) {
        pair_nodes(self, a, other, b + 1);
        pair_nodes(self, a, other, &other->nodes.items[b->second_child]);
    } else {
        const Item *items = self->items.items + a->first_item;
        for (int i = 0; i < a->item_count; i++)
            if (touch(items[i].box, b->box))
                pair_item(self, items[i], other->items.items + b->first_item, b->item_count);
    }
}

static KmPairs found_pairs(Broadphase *self) {
    if (self->pairs.count >= KM_MAX_PAIRS) {
        km_log("a broad phase found %d pairs, and left out any more", KM_MAX_PAIRS);
        self->pairs.count = KM_MAX_PAIRS;
    }
    return (KmPairs){self->pairs.items, self->pairs.count};
}

KmPairs km_broadphase_pairs(KmBroadphase broadphase) {
    Broadphase *self = built(broadphase, true);
    if (!self) return (KmPairs){};
    km_array_clear(self->pairs);
    for (int n = 0; n < self->nodes.count && has_room(self); n++) {
        const Node *node = &self->nodes.items[n];
        const Item *items = self->items.items + node->first_item;
        if (node->second_child)
            pair_nodes(self, node + 1, self, &self->nodes.items[node->second_child]);
        else
            for (int i = 1; i < node->item_count; i++) pair_item(self, items[i], items, i);
    }
    for (int i = 0; i < self->pairs.count; i++) {
        KmPair p = self->pairs.items[i];
        self->pairs.items[i] = (KmPair){p.a < p.b ? p.a : p.b, p.a < p.b ? p.b : p.a};
    }
    return found_pairs(self);
}

KmPairs km_broadphase_between(KmBroadphase first, KmBroadphase second) {
    Broadphase *self = built(first, true), *other = built(second, true);
    if (!self || !other) return (KmPairs){};
    km_array_clear(self->pairs);
    pair_nodes(self, self->nodes.items, other, other->nodes.items);
    return found_pairs(self);
}

static void query(Broadphase *self, const Node *node, Box area) {
    for (; node->second_child; node = &self->nodes.items[node->second_child]) {
        if (!touch(node->box, area)) return;
        query(self, node + 1, area);
    }
    if (!touch(node->box, area)) return;
    const Item *items = self->items.items + node->first_item;
    for (int i = 0; i < node->item_count; i++)
        if (touch(items[i].box, area)) km_push(self->indexes, items[i].index);
}

KmIndexes km_broadphase_query_box(KmBroadphase broadphase, KmRect area) {
    Broadphase *self = built(broadphase, false);
    if (!self) return (KmIndexes){};
    km_array_clear(self->indexes);
    km_each(int, root, self->roots) query(self, &self->nodes.items[*root], box_of(area));
    return (KmIndexes){self->indexes.items, self->indexes.count};
}

KmBroadphase km_broadphase(void) {
    return (KmBroadphase){km_handle_new(&type, km_allocate(sizeof(Broadphase)))};
}

void km_broadphase_clear(KmBroadphase broadphase) {
    Broadphase *self = km_handle_object(&type, broadphase.id);
    if (self) self->added = self->items.count = self->nodes.count = self->roots.count = 0;
}

int km_broadphase_add_box(KmBroadphase broadphase, KmRect box) {
    Broadphase *self = km_handle_object(&type, broadphase.id);
    if (!self) return -1;
    if (isfinite(box.x + box.w) && isfinite(box.y + box.h))
        km_push(self->items, (Item){box_of(box), self->added, 0});
    return self->added++;
}

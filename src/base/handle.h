// One table of generational handles for every kind of resource.
#ifndef KOMA_BASE_HANDLE_H
#define KOMA_BASE_HANDLE_H

#include "base/memory.h"

#include <koma/library.h>

// An id is a slot's index in its low bits, and that slot's generation above them.
enum { HANDLE_SLOT_BITS = 20, HANDLE_SLOT_MASK = (1 << HANDLE_SLOT_BITS) - 1 };
constexpr int HANDLE_LAST_BUILT_IN = 32;

typedef struct HandleSlot {
    uint32_t id;
    uint32_t next_free;
    const KmHandleType *type; // NULL while the slot is free
    void *object;             // NULL if loading failed
    char *error;
    struct HandleFile *file; // NULL unless it can be watched
} HandleSlot;

typedef BUFFER(HandleSlot) HandleTable;
extern HandleTable km__handles;

// Runs while a handle that is about to be freed still works, so that drawing can finish with it.
extern void (*km__before_free)(void);

// Sets or (with NULL) clears the error of a handle that reloads. Its object stays usable.
void km__handle_set_error(uint32_t id, const char *error);
// Gives a handle that failed to load an object after all.
void km__handle_set_object(uint32_t id, void *object);
// Loads a handle's file again, and says whether the handle changed. On failure it leaves the handle
// as it is, and sets `error` to the whole message.
typedef bool HandleReload(uint32_t id, const char *path, const char **error);
// Lets km_watch follow the file, whether or not it loaded. `path` is copied, and may be NULL.
void km__handle_set_file(uint32_t id, const char *path, HandleReload *reload);
// The number of handles in use.
int km__handle_count(void);

void km__report_bad_handle(const KmHandleType *type, uint32_t id);

// The object, or NULL with no message.
static inline void *km__handle_peek(const KmHandleType *type, uint32_t id) {
    uint32_t index = id & HANDLE_SLOT_MASK;
    if (UNLIKELY(index >= (uint32_t)km__handles.count)) return nullptr;
    const HandleSlot *slot = &km__handles.items[index];
    return slot->id == id && slot->type == type ? slot->object : nullptr;
}

// The object, or NULL. A handle that is zero, stale or of another type is reported.
static inline void *km__handle_get(const KmHandleType *type, uint32_t id) {
    void *object = km__handle_peek(type, id);
    if (UNLIKELY(!object)) km__report_bad_handle(type, id);
    return object;
}

#endif

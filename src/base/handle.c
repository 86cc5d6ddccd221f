#include "base/handle.h"

#include "base/exit.h"
#include "base/hoard.h"
#include "base/log.h"
#include "base/watch.h"

#include <string.h>

typedef struct HandleFile {
    uint32_t id;
    HandleReload *reload;
    bool watched;
    uint64_t reloaded_in; // a round of the watcher, or 0
    char path[];
} HandleFile;

HandleTable km__handles;
void (*km__before_free)(void);

static const uint32_t one_generation = 1U << HANDLE_SLOT_BITS;
static uint32_t first_free; // an index plus one
static int live_count;

static HandleSlot *live_slot(uint32_t id) {
    uint32_t index = id & HANDLE_SLOT_MASK;
    if (index >= (uint32_t)km__handles.count) return nullptr;
    HandleSlot *slot = &km__handles.items[index];
    return slot->type && slot->id == id ? slot : nullptr;
}

// Constants such as KM_FONT_BOLD and KM_BUS_MUSIC, whose generation no slot has.
static bool is_built_in(uint32_t id) { return id > 0 && id <= HANDLE_LAST_BUILT_IN; }

static void free_all(void) {
    for (int i = km__handles.count - 1; i >= 0; i--)
        if (km__handles.items[i].type) km_handle_free(km__handles.items[i].id);
    BUFFER_FREE(km__handles);
    first_free = 0;
}

uint32_t km_handle_new(const KmHandleType *type, void *object) {
    if (!first_free) {
        uint32_t index = (uint32_t)km__handles.count;
        if (index > HANDLE_SLOT_MASK)
            km__fatal("over %d handles are in use; is a %s made every frame and never freed?",
                      HANDLE_SLOT_MASK, type->name);
        km__on_exit(EXIT_HANDLES, free_all);
        BUFFER_PUSH(km__handles, (HandleSlot){.id = index});
        first_free = index + 1;
    }
    HandleSlot *slot = &km__handles.items[first_free - 1];
    first_free = slot->next_free;
    *slot = (HandleSlot){.id = slot->id + one_generation, .type = type, .object = object};
    live_count++;
    km__note_made(type);
    return slot->id;
}

void *km_handle_object(const KmHandleType *type, uint32_t id) { return km__handle_get(type, id); }

uint32_t km_handle_failed(const KmHandleType *type, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *error = km__format_new(format, arguments);
    va_end(arguments);
    km_log("%s", error);
    uint32_t id = km_handle_new(type, nullptr);
    km__handles.items[id & HANDLE_SLOT_MASK].error = error;
    return id;
}

void km__handle_set_error(uint32_t id, const char *error) {
    HandleSlot *slot = live_slot(id);
    if (!slot) return;
    free(slot->error);
    slot->error = error ? km__copy_string(error) : nullptr;
}

void km__handle_set_object(uint32_t id, void *object) { live_slot(id)->object = object; }

void km__handle_set_file(uint32_t id, const char *path, HandleReload *reload) {
    if (!path) return;
    HandleFile *file = live_slot(id)->file = km__allocate(sizeof *file + strlen(path) + 1);
    *file = (HandleFile){.id = id, .reload = reload};
    memcpy(file->path, path, strlen(path) + 1);
}

static void reload_file(void *owner) {
    HandleFile *file = owner;
    const char *error = nullptr;
    if (file->reload(file->id, file->path, &error)) file->reloaded_in = km__watch_round();
    km__handle_set_error(file->id, error);
    if (error) km__announce("%s", error);
}

void km_handle_watch(uint32_t id) {
    const HandleSlot *slot = live_slot(id);
    if (!slot || !slot->file) {
        km_log("km_watch needs a document, texture or mesh that was loaded from a file");
    } else if (!slot->file->watched) {
        slot->file->watched = true;
        km__watch(slot->file->path, reload_file, slot->file);
    }
}

bool km_handle_reloaded(uint32_t id) {
    const HandleSlot *slot = live_slot(id);
    return slot && slot->file && slot->file->reloaded_in == km__watch_round();
}

int km__handle_count(void) { return live_count; }

void km__report_bad_handle(const KmHandleType *type, uint32_t id) {
    const HandleSlot *slot = live_slot(id);
    if (slot && !slot->object) return; // It failed to load, which was reported then.
    if (slot)
        km_log("a handle of type %s was used in place of type %s", slot->type->name, type->name);
    else
        km_log("a handle of type %s was used %s", type->name,
               id ? "after km_free" : "before it was loaded or made");
}

bool km_handle_ok(uint32_t id) {
    const HandleSlot *slot = live_slot(id);
    return slot ? !slot->error : is_built_in(id);
}

const char *km_handle_error(uint32_t id) {
    const HandleSlot *slot = live_slot(id);
    if (is_built_in(id)) return "";
    if (!slot) return id ? "the handle was freed" : "the handle was never loaded or made";
    return slot->error ? slot->error : "";
}

void km_handle_free(uint32_t id) {
    HandleSlot *slot = live_slot(id);
    if (!slot) {
        if (id && !is_built_in(id)) km_log("km_free was given a handle that is already freed");
        return;
    }
    if (km__before_free) km__before_free();
    slot = live_slot(id);
    HandleSlot freed = *slot;
    *slot = (HandleSlot){.id = id};
    // A slot that has run out of generations is retired, so that no id ever comes back.
    if (id <= UINT32_MAX - one_generation) {
        slot->next_free = first_free;
        first_free = (id & HANDLE_SLOT_MASK) + 1;
    }
    live_count--;
    km__note_freed(freed.type);
    free(freed.error);
    if (freed.file) km__unwatch(freed.file);
    free(freed.file);
    if (freed.object) freed.type->destroy(freed.object);
}

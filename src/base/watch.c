// Polls each file's size and times. A change counts once the file has looked the same twice
// running, so that a save which is still being written is not reported.
#include "base/watch.h"

#include "base/exit.h"
#include "base/file.h"
#include "base/memory.h"

#include <SDL3/SDL_filesystem.h>
#include <SDL3/SDL_timer.h>

typedef struct Stamp {
    bool exists;
    uint64_t size;
    SDL_Time modified,
        created; // On POSIX, `created` also moves when the file is renamed into place.
} Stamp;

typedef struct Watch {
    char *path;
    void (*changed)(void *owner); // NULL once unwatched
    void *owner;
    Stamp reported, seen;
} Watch;

static BUFFER(Watch) watches;
static uint64_t last_poll, round_number = 1;

static Stamp stamp_of(const char *path) {
    const char *cause, *found = km__find_file(path, &cause);
    SDL_PathInfo info;
    if (!found || !SDL_GetPathInfo(found, &info)) return (Stamp){};
    return (Stamp){true, info.size, info.modify_time, info.create_time};
}

static bool same_stamp(Stamp a, Stamp b) {
    return a.exists == b.exists && a.size == b.size && a.modified == b.modified &&
           a.created == b.created;
}

static void free_watches(void) {
    for (int i = 0; i < watches.count; i++) free(watches.items[i].path);
    BUFFER_FREE(watches);
}

void km__watch(const char *path, void (*changed)(void *owner), void *owner) {
    if (!path) return;
    km__on_exit(EXIT_BASE, free_watches);
    Stamp stamp = stamp_of(path);
    Watch watch = {km__copy_string(path), changed, owner, stamp, stamp};
    for (int i = 0; i < watches.count; i++) {
        if (watches.items[i].changed) continue;
        free(watches.items[i].path);
        watches.items[i] = watch;
        return;
    }
    BUFFER_PUSH(watches, watch);
}

void km__unwatch(void *owner) {
    for (int i = 0; i < watches.count; i++)
        if (watches.items[i].owner == owner) watches.items[i].changed = nullptr;
}

uint64_t km__watch_round(void) { return round_number; }

void km__poll_watches(void) {
    round_number++;
    if (!watches.count || SDL_GetTicks() - last_poll < WATCH_POLL_MS) return;
    last_poll = SDL_GetTicks();
    for (int i = 0; i < watches.count; i++) {
        Watch *watch = &watches.items[i];
        if (!watch->changed) continue;
        Stamp now = stamp_of(watch->path);
        bool settled = same_stamp(now, watch->seen);
        watch->seen = now;
        if (!settled || same_stamp(now, watch->reported)) continue;
        watch->reported = now;
        if (now.exists) watch->changed(watch->owner);
    }
}

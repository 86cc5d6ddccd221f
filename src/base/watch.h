// Tells when a file has been saved.
#ifndef KOMA_BASE_WATCH_H
#define KOMA_BASE_WATCH_H

#include <stdint.h>

// A save is reported after one to two of these intervals, in real time.
constexpr int WATCH_POLL_MS = 50;

// `changed` runs between frames, once for each save, and also when a missing file appears. `path`
// is copied, and found as km__find_file does. A callback may watch and unwatch.
void km__watch(const char *path, void (*changed)(void *owner), void *owner);
// Stops all of an owner's watches.
void km__unwatch(void *owner);
// The frame loop calls this once a frame.
void km__poll_watches(void);
// Counts those calls, from 1.
uint64_t km__watch_round(void);

#endif

// Times the loading of a file, in the same way for Koma and its peers.
#ifndef KOMA_BENCH_LOAD_METER_H
#define KOMA_BENCH_LOAD_METER_H

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

static inline double milliseconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static inline long peak_resident_bytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss * 1024;
}

// `load` reads, parses and frees. Prints the best milliseconds of the runs that fit in half a
// second, and the bytes by which the first run raised the peak of resident memory.
static inline int meter_loading(void (*load)(const char *path), const char *path) {
    long before = peak_resident_bytes(), growth = -1;
    double best = 1e30;
    for (double began = milliseconds_now(), start; (start = milliseconds_now()) < began + 500;) {
        load(path);
        double time = milliseconds_now() - start;
        if (time < best) best = time;
        if (growth < 0) growth = peak_resident_bytes() - before;
    }
    printf("%.4g %ld\n", best, growth);
    return 0;
}

#endif

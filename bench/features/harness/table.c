// Usage: features [--whole-frame] [--seconds S] [PART OF "area: name"]...
//
// Prints the CPU time that each case takes for one item. GL draws nothing, unless --whole-frame is
// given. With --seconds each size runs for that long, as a profiler needs.
#define _GNU_SOURCE
#include "rounds.h"

#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_CASES = 4096, MOST_SECONDS = 20, STEEP_GROWTH = 4, FAR_BEHIND = 5 };
enum { A_FEW_CALLS = 15 }; // nanoseconds

static Case cases[MOST_CASES];
static int case_count;
static Method method = {.seconds = 0.012};

void add_case(Case added) {
    if (case_count == MOST_CASES) abort();
    cases[case_count++] = added;
}

static const char *title(const Case *of) {
    const char *area = strrchr(of->file, '/') + 1;
    return km_format("%.*s: %s", (int)strcspn(area, "."), area, of->name);
}

static const Case *unoptimised(const Case *twin) {
    const Case *found = cases;
    while (found->optimised || strcmp(found->file, twin->file) != 0 ||
           strcmp(found->name, twin->name) != 0)
        found++;
    return found;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

// The time is infinite if the case took too long, and 0 if it failed.
static Timing time_apart(const Case *timed, int size) {
    static Timing *shared;
    if (!shared)
        shared = mmap(nullptr, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS,
                      -1, 0);
    char folder[] = "/tmp/koma-features-XXXXXX";
    if (shared == MAP_FAILED || !mkdtemp(folder)) return (Timing){};
    *shared = (Timing){};
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        // A limit on CPU time would make its clock as coarse as the kernel's ticks.
        alarm(MOST_SECONDS + 2 * (unsigned)method.seconds);
        setenv("XDG_DATA_HOME", folder, true);
        if (chdir(folder) == 0 && freopen("/dev/null", "w", stdout))
            *shared = time_case(timed, size, method);
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM ? (Timing){INFINITY, 0} : *shared;
}

static const char *spell_time(double time) {
    static const char *const units[] = {"ns", "us", "ms", "s"};
    if (time <= 0 || isinf(time)) return time <= 0 ? "FAILED" : "TOO LONG";
    int unit = 0;
    for (; time >= 999.5 && unit < 3; unit++) time /= 1000;
    return km_format("%.*f %-2s", (time < 9.995) + (time < 99.95), time, units[unit]);
}

static const char *spell_size(int size) {
    if (size % 1000000 == 0) return km_format("%dM", size / 1000000);
    return size % 1000 == 0 ? km_format("%dk", size / 1000) : km_format("%d", size);
}

#define ROW "%-50s %-8s %5s %5s %9s %9s %7s %9s %9s %11s%s%s\n"

// False if the case failed.
static bool print_row(const Case *timed) {
    Timing small = time_apart(timed, timed->sizes[0]), large = time_apart(timed, timed->sizes[1]);
    double plain_small = time_apart(unoptimised(timed), timed->sizes[0]).nanoseconds;
    double plain_large = time_apart(unoptimised(timed), timed->sizes[1]).nanoseconds;
    // Other load only ever adds time, so the lesser of two builds' figures is the truer.
    double growth = fmin(large.nanoseconds / small.nanoseconds, plain_large / plain_small);
    // An inline function of a few instructions becomes a few calls, which is no cliff.
    double lag = fmin((plain_small - A_FEW_CALLS) / small.nanoseconds,
                      (plain_large - A_FEW_CALLS) / large.nanoseconds);
    printf(ROW, title(timed), timed->unit, spell_size(timed->sizes[0]), spell_size(timed->sizes[1]),
           spell_time(small.nanoseconds), spell_time(large.nanoseconds), km_format("%.2fx", growth),
           spell_time(plain_small), spell_time(plain_large),
           large.draw_calls ? km_format("%d / %d", small.draw_calls, large.draw_calls) : "",
           growth > STEEP_GROWTH ? "  CLIFF in size" : "",
           lag > FAR_BEHIND ? "  CLIFF at -O0" : "");
    return small.nanoseconds > 0 && large.nanoseconds > 0 && plain_small > 0 && plain_large > 0;
}

static bool is_chosen(const Case *candidate, char **filters) {
    for (char **filter = filters; *filter; filter++)
        if (strstr(title(candidate), *filter)) return true;
    return !*filters;
}

int main(int count, char **words) {
    (void)count;
    for (words++; *words && strncmp(*words, "--", 2) == 0; words++) {
        if (strcmp(*words, "--whole-frame") == 0) {
            method.whole_frame = true;
        } else if (strcmp(*words, "--seconds") == 0 && words[1]) {
            method.seconds = strtod(*++words, nullptr);
        } else {
            fputs("usage: features [--whole-frame] [--seconds S] [PART OF A NAME]...\n", stderr);
            return EXIT_FAILURE;
        }
    }
    setenv("KOMA_HEADLESS", "1", true);
    printf("CPU time for each item. A growth of 1x is linear; a cliff is over %dx, or -O0 over %dx "
           "behind.\n",
           STEEP_GROWTH, FAR_BEHIND);
    printf(ROW, "case", "item", "small", "large", "small", "large", "growth", "-O0 small",
           "-O0 large", "draw calls", "", "");
    bool sound = true;
    for (const Case *each = cases; each < cases + case_count; each++)
        if (each->optimised && is_chosen(each, words)) sound &= print_row(each);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

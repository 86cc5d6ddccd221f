#include "calls/journal.h"

#include <inttypes.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/time.h>

enum { REMEMBERED = 12, MOST_NOTES = 40, NOTE_BYTES = 24, RANKED = 5 };
// Far above what any call needs under sanitizers. The seconds are the processor's, so a busy
// machine does not pass for a hang.
enum { HUNG_SECONDS = 20, MOST_MEGABYTES = 3000 };

typedef struct Note {
    double number;
    char text[NOTE_BYTES]; // empty for a number
} Note;

typedef struct Call {
    const char *text;
    int note_count;
    Note notes[MOST_NOTES];
} Call;

typedef struct Cost {
    double amount;
    uint64_t seed;
    Call call;
} Cost;

static Call calls[REMEMBERED];
static volatile sig_atomic_t call_count;
static uint64_t round_seed;
static bool in_round;
static struct rusage before;
static Cost slowest[RANKED], largest[RANKED];

static Call *latest(void) { return &calls[(call_count + REMEMBERED - 1) % REMEMBERED]; }

static void print_call(const Call *call) {
    fprintf(stderr, "%s%s", call->text, call->note_count ? "\n        drew" : "");
    for (int i = 0; i < call->note_count; i++) {
        const Note *note = &call->notes[i];
        if (*note->text)
            fprintf(stderr, " %s", note->text);
        else
            fprintf(stderr, " %.9g", note->number);
    }
    fputs(call->note_count == MOST_NOTES ? " ...\n" : "\n", stderr);
}

static void print_latest_calls(void) {
    if (!in_round) return;
    in_round = false;
    fprintf(stderr, "The last calls of seed %" PRIu64 ":\n", round_seed);
    for (int i = call_count < REMEMBERED ? 0 : call_count - REMEMBERED; i < call_count; i++) {
        fputs("    ", stderr);
        print_call(&calls[i % REMEMBERED]);
    }
    fprintf(stderr, "Koma's last message: %s\nTo replay it: calls_random_soak %" PRIu64 "\n",
            km_last_error(), round_seed);
}

// A finding aborts, and so comes to the handler below.
// NOLINTBEGIN(bugprone-reserved-identifier)
const char *__asan_default_options(void) { return "abort_on_error=1"; }
const char *__ubsan_default_options(void) { return "abort_on_error=1:print_stacktrace=1"; }
// NOLINTEND(bugprone-reserved-identifier)

// NOLINTBEGIN(bugprone-signal-handler): the process is ending, and has nothing to lose.
static void on_abort(int signal) { print_latest_calls(); }

static void on_second(int signal) {
    static int seen, seconds;
    seconds = in_round && seen == call_count ? seconds + 1 : 0;
    seen = call_count;
    if (seconds < HUNG_SECONDS) return;
    fputs("A call hangs.\n", stderr);
    abort();
}
// NOLINTEND(bugprone-signal-handler)

void open_journal(void) {
    sigaction(SIGABRT, &(struct sigaction){.sa_handler = on_abort}, nullptr);
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = on_second, .sa_flags = SA_RESTART},
              nullptr);
    setitimer(ITIMER_PROF, &(struct itimerval){{1, 0}, {1, 0}}, nullptr);
}

static double seconds_of(const struct rusage *usage) {
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6;
}

static void print_ranking(const Cost *costs, const char *unit) {
    for (const Cost *cost = costs; cost < costs + RANKED && cost->amount > 0; cost++) {
        fprintf(stderr, "    %.3g %s, seed %" PRIu64 ": ", cost->amount, unit, cost->seed);
        print_call(&cost->call);
    }
}

void close_journal(void) {
    setitimer(ITIMER_PROF, &(struct itimerval){}, nullptr);
    if (in_round) {
        print_latest_calls();
        return;
    }
    fprintf(stderr, "%d calls took %.0f s of processor time, and at most %ld MB. The slowest:\n",
            (int)call_count, seconds_of(&before), before.ru_maxrss / 1024);
    print_ranking(slowest, "s");
    fputs("Those that raised the peak of memory most:\n", stderr);
    print_ranking(largest, "MB");
}

void begin_round(uint64_t seed) {
    print_latest_calls();
    round_seed = seed;
    in_round = true;
    getrusage(RUSAGE_SELF, &before);
}

void end_round(void) { in_round = false; }

void begin_call(const char *text) {
    call_count++;
    latest()->text = text;
    latest()->note_count = 0;
}

// Each kind of call is ranked once, at its worst.
static void rank(Cost *costs, double amount) {
    int at = 0;
    while (at < RANKED - 1 && costs[at].call.text != latest()->text) at++;
    if (amount <= costs[at].amount) return;
    for (; at > 0 && costs[at - 1].amount < amount; at--) costs[at] = costs[at - 1];
    costs[at] = (Cost){amount, round_seed, *latest()};
}

void end_call(void) {
    struct rusage now;
    getrusage(RUSAGE_SELF, &now);
    rank(slowest, seconds_of(&now) - seconds_of(&before));
    rank(largest, (double)(now.ru_maxrss - before.ru_maxrss) / 1024);
    before = now;
    if (now.ru_maxrss / 1024 > MOST_MEGABYTES) fail_call("memory stays within bounds");
}

static Note *next_note(void) {
    static Note unkept;
    Call *call = latest();
    return call->note_count < MOST_NOTES ? &call->notes[call->note_count++] : &unkept;
}

void note_number(double number) { *next_note() = (Note){.number = number}; }

void note_text(const char *text) {
    char *noted = next_note()->text;
    snprintf(noted, NOTE_BYTES, text ? "\"%.21s\"" : "%s", text ? text : "NULL");
    for (; *noted; noted++)
        if (*noted == '\n' || *noted == '\r') *noted = ' ';
}

void fail_call(const char *expected) {
    print_latest_calls();
    fail_msg("after seed %" PRIu64 "'s last call, it is not true that %s", round_seed, expected);
}

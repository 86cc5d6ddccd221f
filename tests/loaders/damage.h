// Gives every loader cut-off, spoilt and boastful copies of a file, under a cap on memory and time.
#ifndef KOMA_TESTS_LOADERS_DAMAGE_H
#define KOMA_TESTS_LOADERS_DAMAGE_H

#include "samples.h"
#include "support/heap.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/time.h>
#include <unistd.h>

enum { MOST_BYTES_HELD = 128 << 20, MOST_CPU_SECONDS = 10, MOST_WAITING_SECONDS = 120 };

typedef struct Copy {
    uint8_t bytes[1 << 16];
    int size;
} Copy;

// What a crash, which leaves the scratch folder behind, is blamed on.
static char trial[1024];

static void blame_trial(void) {
    if (*trial) (void)!write(STDERR_FILENO, trial, strlen(trial));
}

static void end_trial(int signal_number) {
    static const char slow[] = "It took too long.\n";
    if (signal_number == SIGPROF || signal_number == SIGALRM)
        (void)!write(STDERR_FILENO, slow, sizeof slow - 1);
    blame_trial();
    _exit(EXIT_FAILURE);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
__attribute__((weak)) void __sanitizer_set_death_callback(void (*callback)(void));

static void note_fatal_message(const char *message, void *context) {
    if (strncmp(message, "out of memory", 13) == 0) fprintf(stderr, "%s\n%s", message, trial);
}

static void set_caps(bool on) {
    heap_use.most_held = on ? heap_use.held + MOST_BYTES_HELD : 0;
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = on * MOST_CPU_SECONDS}, nullptr);
    alarm(on * MOST_WAITING_SECONDS);
    if (!on) *trial = '\0';
}

static int prepare_trials(void **state) {
    signal(SIGPROF, end_trial);
    signal(SIGALRM, end_trial);
    if (__sanitizer_set_death_callback) __sanitizer_set_death_callback(blame_trial);
    km_set_logger(note_fatal_message, nullptr);
    return write_specimens(state) || !km_open("Loaders", .size = {64, 48});
}

// A path and then some words. A map or a sheet may blame a file that it names.
static bool names_file_and_cause(const char *error, const char *path, Loader *loader) {
    const char *named = strstr(error, path);
    if (!named && (loader == use_tiled_map || loader == use_sheet))
        named = strchr(error, '/') ? strchr(error, '/') : strchr(error, '"');
    const char *cause = named ? strstr(named, ": ") : nullptr;
    return cause && strlen(cause) > 6;
}

// Gives the loader's error, which lasts until the next call, or "".
static const char *try_path(Loader *loader, const char *path, const char *what) {
    static char error[4096];
    snprintf(trial, sizeof trial, "The trial was %s, through %s\n", what, path);
    set_caps(true);
    snprintf(error, sizeof error, "%s", loader(path));
    assert_true(km_frame());
    if (*error && !names_file_and_cause(error, path, loader))
        fail_msg("%sIts error lacks the file or the cause: %s", trial, error);
    set_caps(false);
    return error;
}

// ---- Checksums are mended, or hardly any damage would get past them to the decoder.

static uint32_t big_endian(const uint8_t *at) {
    return (uint32_t)at[0] << 24 | at[1] << 16 | at[2] << 8 | at[3];
}

static void mend_png(Copy *copy) {
    for (int64_t at = 8, end; at + 12 <= copy->size; at = end + 4) {
        end = at + 8 + big_endian(copy->bytes + at);
        if (end + 4 > copy->size) return;
        uint32_t sum = SDL_crc32(0, copy->bytes + at + 4, (size_t)(end - at - 4));
        for (int i = 0; i < 4; i++) copy->bytes[end + i] = (uint8_t)(sum >> (24 - 8 * i));
    }
}

static void mend_ogg(Copy *copy) {
    for (int at = 0, size; at + 27 + 255 <= copy->size; at += size) {
        uint8_t *page = copy->bytes + at;
        size = 27 + page[26];
        for (int i = 0; i < page[26]; i++) size += page[27 + i];
        if (at + size > copy->size) return;
        uint32_t sum = 0;
        memcpy(page + 22, &sum, 4);
        for (int i = 0; i < size; i++) {
            sum ^= (uint32_t)page[i] << 24;
            for (int bit = 0; bit < 8; bit++) sum = sum << 1 ^ (sum >> 31) * 0x04C11DB7;
        }
        memcpy(page + 22, &sum, 4);
    }
}

// ---- Kinds of damage

typedef struct Damage {
    Copy copy;
    bool text;
    Uint64 seed;
    // Which of how many copies this is.
    int round, rounds;
} Damage;

static int below(Damage *damage, int limit) { return SDL_rand_r(&damage->seed, SDL_max(limit, 1)); }

static void splice(Copy *copy, int at, int removed, const void *bytes, int count) {
    removed = SDL_min(removed, copy->size - at);
    memmove(copy->bytes + at + count, copy->bytes + at + removed,
            (size_t)(copy->size - at - removed));
    memcpy(copy->bytes + at, bytes, (size_t)count);
    copy->size += count - removed;
}

// With enough rounds, at every length.
static void cut_off(Damage *damage) {
    int size = damage->copy.size;
    damage->copy.size = size <= damage->rounds ? damage->round % size
                        : damage->round % 2    ? below(damage, size)
                                               : damage->round / 2;
}

// Mostly in the headers, where a byte decides most.
static int any_place(Damage *damage) {
    int reach = damage->text ? INT32_MAX : (const int[]){32, 128, 600, INT32_MAX}[below(damage, 4)];
    return below(damage, SDL_min(reach, damage->copy.size));
}

static void replace_number(Damage *damage, const char *number) {
    Copy *copy = &damage->copy;
    int at = any_place(damage), length = 0;
    while (at < copy->size && !SDL_isdigit(copy->bytes[at])) at++;
    while (at + length < copy->size && SDL_isdigit(copy->bytes[at + length])) length++;
    splice(copy, at, length, number, (int)strlen(number));
}

static void spoil_once(Damage *damage) {
    static const uint8_t extremes[] = {0, 1, 0x7F, 0x80, 0xFF};
    static const char *const numbers[] = {"0",   "1",     "2", "7",   "-1",
                                          "0.5", "1e-38", "",  "nan", "[]"};
    Copy *copy = &damage->copy;
    int at = any_place(damage), kind = below(damage, damage->text ? 12 : 8);
    uint8_t piece[40];
    int from = below(damage, copy->size), length = below(damage, km_count(piece));
    length = SDL_min(length, copy->size - from);
    if (kind == 0)
        splice(copy, at, below(damage, 2) * length, memcpy(piece, copy->bytes + from, length),
               below(damage, 2) * length);
    else if (damage->text && kind > 3)
        replace_number(damage, numbers[below(damage, km_count(numbers))]);
    else if (kind % 3 == 0)
        copy->bytes[at] = extremes[below(damage, km_count(extremes))];
    else
        copy->bytes[at] ^= kind % 3 == 1 ? 1 << below(damage, 8) : below(damage, 256);
}

static void spoil(Damage *damage) {
    int most = damage->copy.size > 2000 && damage->round % 4 == 3 ? 30 : 3;
    for (int changes = 1 + below(damage, most); changes--;) spoil_once(damage);
}

// Makes sizes and counts huge: some just within the limits, and some that overflow.
static void boast(Damage *damage) {
    static const char *const numbers[] = {
        "16000",      "65536",       "1000000", "268435456", "2147483647",
        "4294967295", "-2147483648", "1e38",    "1e999",     "99999999999999999999"};
    static const uint8_t fields[][8] = {{0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF},
                                        {0xFF, 0xFF, 0xFF, 0x7F, 0xFF, 0xFF, 0xFF, 0x7F},
                                        {0x7F, 0xFF, 0xFF, 0xFF, 0x7F, 0xFF, 0xFF, 0xFF},
                                        {0x3F, 0x3F, 0x3F, 0x3F, 0x3F, 0x3F, 0x3F, 0x3F},
                                        {0, 0x3F, 0, 0, 0, 0x3F, 0, 0},
                                        {0, 0, 0x3F, 0, 0, 0, 0x3F, 0}};
    int length = 1 << below(damage, 4);
    if (!damage->text)
        splice(&damage->copy, any_place(damage), length, fields[below(damage, km_count(fields))],
               length);
    for (int i = damage->text ? 1 + below(damage, 2) : 0; i--;)
        replace_number(damage, numbers[below(damage, km_count(numbers))]);
}

// ---- Trials

static void write_copy(const char *path, const Copy *copy) {
    // Emptying a file first would make some file systems wait for the disk.
    int file = open(path, O_WRONLY);
    assert_int_equal(write(file, copy->bytes, (size_t)copy->size), copy->size);
    assert_int_equal(ftruncate(file, copy->size) | close(file), 0);
}

// Gives how many of the copies were refused.
static int damage_specimen(const Specimen *specimen, void (*harm)(Damage *), int rounds,
                           Uint64 seed) {
    static Copy whole;
    static Damage damage;
    FileBytes file = scratch_bytes(specimen->name);
    assert_true(file.size < sizeof whole.bytes - 2000);
    whole.size = 0;
    splice(&whole, 0, 0, file.bytes, (int)file.size);
    const char *path = scratch_path(specimen->name);
    const char *loaded = specimen->through ? scratch_path(specimen->through) : path;
    capture_log();
    assert_string_equal(try_path(specimen->loader, loaded, "the whole file"), "");
    assert_string_equal(logged_text(), "");
    km_set_logger(note_fatal_message, nullptr);

    int refused = 0;
    damage = (Damage){.text = specimen->framing == TEXT, .seed = seed, .rounds = rounds};
    for (; damage.round < rounds; damage.round++) {
        damage.copy = whole;
        harm(&damage);
        if (strstr(path, ".png")) mend_png(&damage.copy);
        if (strstr(path, ".ogg")) mend_ogg(&damage.copy);
        write_copy(path, &damage.copy);
        const char *error = try_path(specimen->loader, loaded,
                                     km_format("copy %d of %s", damage.round, specimen->name));
        refused += *error != '\0';
        // Some formats end in a mark or in padding that nothing needs.
        int size = damage.copy.size;
        if (harm == cut_off && specimen->framing == FRAMED && size < whole.size - 4 &&
            !(size < 20 ? *error : strstr(error, "cut off") || strstr(error, "not a whole")))
            fail_msg("%d bytes of %s are not called cut off: %s", size, specimen->name, error);
    }
    write_copy(path, &whole);
    return refused;
}

static void damage_every_specimen(void (*harm)(Damage *), int rounds, Uint64 seed) {
    int tried = 0, refused = 0;
    for (const Specimen *each = specimens; each < specimens + km_count(specimens); each++) {
        if (!is_wanted(each->name)) continue;
        // The driver takes a long time over each shader that compiles.
        int count = each->loader == use_shader ? 4 + rounds / 50 : rounds;
        refused += damage_specimen(each, harm, count, seed + (Uint64)(each - specimens));
        tried += count;
    }
    print_message("%d of %d copies were refused\n", refused, tried);
    if (!getenv("KOMA_TEST_SPECIMEN"))
        assert_in_range(refused, tried / 10, tried - (harm != cut_off) * tried / 10);
}

#endif

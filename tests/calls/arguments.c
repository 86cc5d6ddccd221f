// Numbers, text and handles.
#include "calls/arguments.h"

#include "calls/journal.h"

#include <SDL3/SDL_stdinc.h>

static Uint64 generator;
static float wildness;
static bool was_wild;
static KmArray(void *) lent;

// The generator's first numbers from neighbouring seeds would be alike.
void seed_arguments(uint64_t seed) {
    generator = (Uint64)SDL_murmur3_32(&seed, sizeof seed, 1) << 32 | (uint32_t)seed;
}

uint64_t any_bits(void) {
    uint64_t high = SDL_rand_bits_r(&generator);
    return high << 32 | SDL_rand_bits_r(&generator);
}

int below(int count) { return SDL_rand_r(&generator, count); }
bool one_in(int count) { return below(count) == 0; }
void set_wildness(float chance) { wildness = chance; }
bool all_were_tame(void) { return !was_wild; }

bool is_wild(void) {
    bool wild = SDL_randf_r(&generator) < wildness;
    was_wild |= wild;
    return wild;
}

void *lend(size_t size) {
    void *memory = calloc(1, size); // NOLINT(clang-analyzer-optin.portability.UnixAPI): 0 is meant
    km_push(lent, memory);
    return memory;
}

const char *lend_text(const char *text) {
    note_text(text);
    return text ? memcpy(lend(strlen(text) + 1), text, strlen(text)) : nullptr;
}

void *lend_items(int count, size_t item_size) {
    if (count > 0) return lend((size_t)count * item_size);
    return one_in(2) ? nullptr : lend(0);
}

void take_back_arguments(void) {
    while (lent.count) free(km_pop(lent));
    was_wild = false;
}

static double noted(double number) {
    note_number(number);
    return number;
}

static float wild_float(void) {
    static const float sizes[] = {0,     1e-45f, 1e-39f, 1e-30f,  1e-20f,   1e-6f, 1e-3f,
                                  1,     7,      1000,   3e4f,    0x1p24f,  1e9f,  0x1p31f,
                                  1e13f, 2e19f,  1e30f,  FLT_MAX, INFINITY, NAN,   NAN};
    float size = ANY(sizes);
    return one_in(3) ? -size : size;
}

// Round numbers and the range's ends are common, so that points coincide and edges line up.
float any_float(float low, float high) {
    if (is_wild()) return (float)noted(wild_float());
    float share = one_in(4) ? (float)below(5) / 4 : SDL_randf_r(&generator);
    return (float)noted(low + (high - low) * share);
}

double any_double(double low, double high) {
    if (!is_wild()) return any_float((float)low, (float)high);
    return noted(one_in(2)
                     ? wild_float()
                     : ONE_OF(double, DBL_MAX, -DBL_MAX, 5e-324, 1e-300, 1e100, 0x1p53, 0x1p63));
}

int any_int(int low, int high) {
    if (!is_wild()) return (int)noted(low + below(high - low + 1));
    return (int)noted(ONE_OF(int, 0, -1, low - 1, high + 1, 255, 256, 4097, 65536, 1 << 30, INT_MAX,
                             INT_MAX - 1, INT_MIN, INT_MIN + 1));
}

int any_enum(int count) { return any_int(0, count - 1); }

int any_count(int most) {
    return (int)noted(is_wild() ? ONE_OF(int, 0, -1, INT_MIN) : below(most + 1));
}

bool any_bool(void) { return one_in(2); }
float any_share(void) { return any_float(0, 1); }
float any_angle(void) { return any_float(-KM_TAU, KM_TAU); }
float any_length(void) { return any_float(0, 60); }
float any_seconds(void) { return any_float(0, 0.5f); }

KmSize any_size(void) {
    static const KmSize wild[] = {{0, 0},
                                  {0, 9},
                                  {-1, 9},
                                  {-4, -4},
                                  {INT_MIN, 1},
                                  {INT_MAX, 1},
                                  {INT_MAX, INT_MAX},
                                  {65536, 65536},
                                  {46341, 46341},
                                  {16385, 16385},
                                  {16384, 1},
                                  {16385, 2},
                                  {(1 << 28) + 1, 1},
                                  {70000, 1},
                                  {1, 1}};
    int most = one_in(40) ? 400 : 64;
    KmSize size = is_wild() ? ANY(wild) : (KmSize){1 + below(most), 1 + below(most)};
    if (any_bool()) size = (KmSize){size.h, size.w};
    note_number(size.w);
    note_number(size.h);
    return size;
}

KmColor any_color(void) {
    if (one_in(3)) return KM_WHITE;
    return (KmColor){any_share(), any_share(), any_share(), any_share()};
}

const KmColor *any_colors(int count) {
    KmColor *colors = lend_items(count, sizeof *colors);
    for (int i = 0; i < count; i++) colors[i] = any_color();
    return colors;
}

static const char *pieced_together(int count) {
    static const char *const pieces[] = {"a",
                                         "fi",
                                         "Word ",
                                         " ",
                                         "  ",
                                         "\n",
                                         "\r\n",
                                         "\t",
                                         "12.5",
                                         "-",
                                         "\"",
                                         "\\",
                                         "%s",
                                         "あ",
                                         "漢字",
                                         "。",
                                         "「",
                                         "ｶﾞ",
                                         "é",
                                         "e\xcc\x81",
                                         "\xcc\x81",
                                         "🐈",
                                         "👨‍👩‍👧",
                                         "🇯🇵",
                                         "1️⃣",
                                         "שלום",
                                         "سلام",
                                         "ไทย",
                                         "क्षि",
                                         "한",
                                         "\xe2\x80\xae",
                                         "\xe2\x81\xa7",
                                         "\xe2\x81\xa9",
                                         "\xe2\x80\x8d",
                                         "\xc2\xad",
                                         "\xef\xbb\xbf",
                                         "\xf3\xb0\x80\x81",
                                         "\x01",
                                         "\xf4\x8f\xbf\xbf"};
    static const char *const broken[] = {"\xff",     "\x80",         "\xe3\x81",        "\xf0\x9f",
                                         "\xc0\x80", "\xed\xa0\x80", "\xf7\xbf\xbf\xbf"};
    char *text = lend(32 * (size_t)count + 1), *end = text;
    while (count-- > 0) end = stpcpy(end, is_wild() ? ANY(broken) : ANY(pieces));
    return lend_text(text);
}

// Text of Koma's own, which the call that is given it may be about to replace.
static const char *borrowed_text(void) {
    const char *text = ONE_OF(const char *, km_last_error(), km_clipboard(), km_typed(),
                              km_composition().text, km_handle_error(any_handle()), km_pad_name(0));
    note_text(text);
    return text;
}

const char *any_string_like(const char *usual) {
    if (!is_wild()) return usual ? lend_text(usual) : pieced_together(below(12));
    switch (below(8)) {
    case 0:
    case 1: return lend_text(nullptr);
    case 2: return lend_text("");
    case 3:
    case 4: return borrowed_text();
    default: return pieced_together(one_in(20) ? 1500 : one_in(4) ? 80 : 3);
    }
}

const char *any_string(void) { return any_string_like(nullptr); }

const char *any_name(void) {
    return any_string_of("a", "a", "a", "b", "b", "x", "table", "items", "name", "level", "color",
                         "when", "picture", "position");
}

enum { KEPT = 4 };
static uint32_t kept[HANDLE_KIND_COUNT][KEPT], last_freed[HANDLE_KIND_COUNT];

void keep(HandleKind kind, uint32_t id) {
    for (int i = 0; i < KEPT; i++)
        if (kept[kind][i] == id) return;
    uint32_t *place = &ANY(kept[kind]);
    for (int i = 0; i < KEPT && km_handle_ok(*place); i++) place = &ANY(kept[kind]);
    km_handle_free(last_freed[kind] = *place);
    *place = id;
}

void free_kept_handles(void) {
    for (int kind = 0; kind < HANDLE_KIND_COUNT; kind++)
        for (int i = 0; i < KEPT; i++) km_handle_free(kept[kind][i]);
    memset(kept, 0, sizeof kept);
    memset(last_freed, 0, sizeof last_freed);
}

uint32_t any_id(HandleKind kind) {
    int first = below(KEPT);
    if (is_wild())
        return (uint32_t)noted(ONE_OF(uint32_t, 0, last_freed[kind], kept[kind][first],
                                      kept[below(HANDLE_KIND_COUNT)][first], below(40),
                                      (uint32_t)any_bits() | 1U << 19));
    for (int i = 0; i < KEPT; i++) {
        uint32_t id = kept[kind][(first + i) % KEPT];
        if (km_handle_ok(id)) return (uint32_t)noted(id);
    }
    return (uint32_t)noted(kept[kind][first]);
}

uint32_t any_handle(void) { return any_id(below(HANDLE_KIND_COUNT)); }

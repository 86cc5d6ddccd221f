// Comments such as "W4" name the rules of UAX #9.
#include "text/bidi.h"

#include "base/exit.h"
#include "base/memory.h"

constexpr int DEEPEST_LEVEL = 125;
constexpr int DEEPEST_BRACKETS = 63;
constexpr int NONE = -1;

typedef struct Character {
    uint32_t code;
    int partner; // of an isolate initiator, its PDI
    uint8_t original, type, level;
    bool in_sequence;
} Character;

// A member of an isolating run sequence.
typedef struct Member {
    Character *character;
    int closer; // of an opening bracket; 0 for none
} Member;

static BUFFER(Character) characters;
static BUFFER(Member) sequence;

static void release(void) {
    BUFFER_FREE(characters);
    BUFFER_FREE(sequence);
}

static bool starts_isolate(int type) { return type >= BIDI_LRI && type <= BIDI_FSI; }
static bool is_isolate(int type) { return type >= BIDI_LRI; }
static bool is_removed(int type) {
    return type == BIDI_BN || (type >= BIDI_LRE && type <= BIDI_PDF);
}
static uint8_t direction_of_level(int level) { return level & 1 ? BIDI_R : BIDI_L; }

// BD9, P2 and P3: pairs the isolates, makes each FSI an LRI or RLI, and gives the paragraph's
// level.
static uint8_t match_isolates(Character *all, int count) {
    uint8_t paragraph = BIDI_FSI;
    int open = NONE; // While an isolate is open, its partner is the one around it.
    for (int i = 0; i < count; i++) {
        uint8_t type = all[i].original, *around = open == NONE ? &paragraph : &all[open].type;
        if (type <= BIDI_AL && *around == BIDI_FSI) {
            *around = type == BIDI_L ? BIDI_LRI : BIDI_RLI;
        } else if (starts_isolate(type)) {
            all[i].partner = open;
            open = i;
        } else if (type == BIDI_PDI && open != NONE) {
            Character *initiator = &all[open];
            open = initiator->partner;
            initiator->partner = i;
        }
    }
    while (open != NONE) {
        Character *initiator = &all[open];
        open = initiator->partner;
        initiator->partner = NONE;
    }
    return paragraph == BIDI_RLI;
}

typedef struct Embeddings {
    struct Embedding {
        uint8_t level, type;
    } stack[DEEPEST_LEVEL + 2];
    int top, isolates, excess_isolates, excess_embeddings;
} Embeddings;

// X2 to X5
static void begin_embedding(Embeddings *e, uint8_t type) {
    int level = e->stack[e->top].level;
    bool backward = type == BIDI_RLE || type == BIDI_RLO || type == BIDI_RLI;
    level = backward ? (level + 1) | 1 : (level + 2) & ~1;
    if (level <= DEEPEST_LEVEL && !e->excess_isolates && !e->excess_embeddings) {
        e->stack[++e->top] = (struct Embedding){(uint8_t)level, type};
        e->isolates += starts_isolate(type);
    } else if (starts_isolate(type)) {
        e->excess_isolates++;
    } else if (!e->excess_isolates) {
        e->excess_embeddings++;
    }
}

// X6a
static void end_isolate(Embeddings *e) {
    if (e->excess_isolates) {
        e->excess_isolates--;
    } else if (e->isolates) {
        e->excess_embeddings = 0;
        while (!starts_isolate(e->stack[e->top].type)) e->top--;
        e->top--;
        e->isolates--;
    }
}

// X7
static void end_embedding(Embeddings *e) {
    if (e->excess_isolates) return;
    if (e->excess_embeddings)
        e->excess_embeddings--;
    else if (e->top && !starts_isolate(e->stack[e->top].type))
        e->top--;
}

// X1 to X8
static void find_explicit_levels(Character *all, int count, uint8_t base) {
    Embeddings e = {.stack = {{base, BIDI_LRE}}};
    for (Character *c = all; c < all + count; c++) {
        uint8_t type = c->type;
        if (type == BIDI_PDI) end_isolate(&e);
        struct Embedding around = e.stack[e.top];
        c->level = type == BIDI_B ? base : around.level;
        if (type != BIDI_B && (around.type == BIDI_LRO || around.type == BIDI_RLO))
            c->type = direction_of_level(around.level);
        if (type == BIDI_PDF)
            end_embedding(&e);
        else if (type >= BIDI_LRE && type != BIDI_PDI)
            begin_embedding(&e, type);
    }
}

static uint8_t type_at(int member) { return sequence.items[member].character->type; }
static void set_type(int member, uint8_t type) { sequence.items[member].character->type = type; }

static void set_types(int first, int end, uint8_t type) {
    for (int i = first; i < end; i++) set_type(i, type);
}

static void resolve_weak_types(uint8_t start) {
    const int count = sequence.count;
    for (int i = 0; i < count; i++) // W1
        if (type_at(i) == BIDI_NSM)
            set_type(i, !i ? start : is_isolate(type_at(i - 1)) ? BIDI_ON : type_at(i - 1));
    for (int i = 0, strong = start; i < count; i++) { // W2, W3
        uint8_t type = type_at(i);
        if (type <= BIDI_AL) strong = type;
        if (type == BIDI_AL) set_type(i, BIDI_R);
        if (type == BIDI_EN && strong == BIDI_AL) set_type(i, BIDI_AN);
    }
    for (int i = 1; i + 1 < count; i++) { // W4
        uint8_t type = type_at(i), before = type_at(i - 1);
        bool joins = before == BIDI_EN ? type == BIDI_ES || type == BIDI_CS
                                       : before == BIDI_AN && type == BIDI_CS;
        if (joins && type_at(i + 1) == before) set_type(i, before);
    }
    for (int i = 0, end = 0; i < count; i = ++end) { // W5
        while (end < count && type_at(end) == BIDI_ET) end++;
        if ((i && type_at(i - 1) == BIDI_EN) || (end < count && type_at(end) == BIDI_EN))
            set_types(i, end, BIDI_EN);
    }
    for (int i = 0, strong = start; i < count; i++) { // W7; what W6 leaves counts as neutral below
        if (type_at(i) <= BIDI_R) strong = type_at(i);
        if (type_at(i) == BIDI_EN && strong == BIDI_L) set_type(i, BIDI_L);
    }
}

// How a member counts for the neutrals beside it: as L, as R, or not at all (ON).
static uint8_t direction_at(int member) {
    uint8_t type = type_at(member);
    if (type == BIDI_L) return BIDI_L;
    return type == BIDI_R || type == BIDI_EN || type == BIDI_AN ? BIDI_R : BIDI_ON;
}

// BD16. False if the brackets nest too deeply, which makes them all plain neutrals.
static bool pair_brackets(void) {
    struct {
        int member, bracket;
    } open[DEEPEST_BRACKETS];
    int depth = 0;
    for (int i = 0; i < sequence.count; i++) {
        if (type_at(i) != BIDI_ON) continue;
        int bracket = km__bidi_bracket(sequence.items[i].character->code);
        if (bracket > 0) {
            if (depth == DEEPEST_BRACKETS) return false;
            open[depth].member = i, open[depth++].bracket = bracket;
        }
        for (int j = depth - 1; bracket < 0 && j >= 0; j--) {
            if (open[j].bracket != -bracket) continue;
            sequence.items[open[j].member].closer = i;
            depth = j;
            break;
        }
    }
    return true;
}

// Marks on a bracket go with it.
static void set_bracket(int member, uint8_t direction) {
    do set_type(member++, direction);
    while (member < sequence.count && sequence.items[member].character->original == BIDI_NSM);
}

// N0
static void resolve_brackets(uint8_t start, uint8_t embedding) {
    uint8_t before = start;
    for (int i = 0; i < sequence.count; i++) {
        int closer = sequence.items[i].closer;
        uint8_t inside = BIDI_ON;
        for (int j = i + 1; j < closer && inside != embedding; j++)
            if (direction_at(j) != BIDI_ON) inside = direction_at(j);
        if (inside != BIDI_ON) {
            set_bracket(i, inside == before ? inside : embedding);
            set_bracket(closer, type_at(i));
        }
        if (direction_at(i) != BIDI_ON) before = direction_at(i);
    }
}

// N1, N2
static void resolve_neutrals(uint8_t start, uint8_t finish, uint8_t embedding) {
    for (int i = 0, end = 0; i < sequence.count; i = ++end) {
        while (end < sequence.count && direction_at(end) == BIDI_ON) end++;
        uint8_t before = i ? direction_at(i - 1) : start;
        uint8_t after = end < sequence.count ? direction_at(end) : finish;
        set_types(i, end, before == after ? before : embedding);
    }
}

// X10: gathers the sequence that starts at `at`, and gives the level of what follows it.
static int gather_sequence(Character *all, int count, int at, int base) {
    sequence.count = 0;
    for (;;) {
        Character *c = &all[at];
        c->in_sequence = true;
        BUFFER_PUSH(sequence, (Member){c, 0});
        do at++;
        while (at < count && is_removed(all[at].original));
        if (at < count && all[at].level == c->level) continue;
        if (!starts_isolate(c->original)) return at < count ? all[at].level : base;
        if (c->partner == NONE) return base;
        at = c->partner;
    }
}

static void resolve_sequences(Character *all, int count, int base) {
    for (int i = 0, previous = base; i < count; i++) {
        if (is_removed(all[i].original)) continue;
        int level = all[i].level;
        if (!all[i].in_sequence) {
            int next = gather_sequence(all, count, i, base);
            uint8_t start = direction_of_level(max_int(level, previous));
            uint8_t embedding = direction_of_level(level);
            resolve_weak_types(start);
            if (pair_brackets()) resolve_brackets(start, embedding);
            resolve_neutrals(start, direction_of_level(max_int(level, next)), embedding);
        }
        previous = level;
    }
}

// I1, I2
static uint8_t implicit_level(const Character *c) {
    if (c->level & 1) return (uint8_t)(c->level + (c->type != BIDI_R));
    return (uint8_t)(c->level + (c->type == BIDI_L ? 0 : c->type == BIDI_R ? 1 : 2));
}

bool km__bidi_levels(const uint32_t *codes, int count, uint8_t *levels) {
    if (!characters.items) km__on_exit(EXIT_CACHES, release);
    BUFFER_RESERVE(characters, count);
    Character *all = characters.items;
    for (int i = 0; i < count; i++) {
        uint8_t type = (uint8_t)km__bidi_class(codes[i]);
        all[i] = (Character){.code = codes[i], .partner = NONE, .original = type, .type = type};
    }
    uint8_t base = match_isolates(all, count);
    find_explicit_levels(all, count, base);
    resolve_sequences(all, count, base);
    // A character that X9 removes goes with the one before it, so that it splits no run.
    for (int i = 0; i < count; i++)
        levels[i] = !is_removed(all[i].original) ? implicit_level(&all[i])
                    : i                          ? levels[i - 1]
                                                 : base;
    bool trailing = true; // L1
    for (int i = count - 1; i >= 0; i--) {
        uint8_t type = all[i].original;
        bool blank = type == BIDI_WS || is_isolate(type) || is_removed(type);
        trailing = type == BIDI_B || type == BIDI_S || (trailing && blank);
        if (trailing) levels[i] = base;
    }
    return base;
}

// Against Unicode's own data and conformance files.
#include "support/test.h"
#include "text/bidi.h"

enum { LONGEST = 256, REMOVED = -1, AUTOMATIC = 2 };

// In the order of BidiClass, each with a character of its class.
static const struct {
    const char *name;
    uint32_t code;
} classes[] = {{"L", 'a'},      {"R", 0x5D0},    {"AL", 0x627},   {"EN", '1'},     {"ES", '+'},
               {"ET", '$'},     {"AN", 0x660},   {"CS", ','},     {"NSM", 0x300},  {"BN", 0xAD},
               {"B", 0x2029},   {"S", '\t'},     {"WS", ' '},     {"ON", '!'},     {"LRE", 0x202A},
               {"LRO", 0x202D}, {"RLE", 0x202B}, {"RLO", 0x202E}, {"PDF", 0x202C}, {"LRI", 0x2066},
               {"RLI", 0x2067}, {"FSI", 0x2068}, {"PDI", 0x2069}};

static char line[4096];

static FILE *open_data(const char *name) {
    FILE *file = fopen(km_format("%s/%s", KOMA_UNICODE_DATA, name), "r");
    assert_non_null(file);
    return file;
}

static int class_named(const char *name) {
    int index = 0;
    while (index < km_count(classes) && strcmp(classes[index].name, name) != 0) index++;
    assert_in_range(index, 0, km_count(classes) - 1);
    return index;
}

static void read_levels(char *text, int *levels) {
    for (char *word = strtok(text, " \t\n"); word; word = strtok(nullptr, " \t\n"))
        *levels++ = *word == 'x' ? REMOVED : (int)strtol(word, nullptr, 10);
}

static bool gives(const uint32_t *codes, int count, const int *expected, bool *right_to_left) {
    uint8_t levels[LONGEST];
    *right_to_left = km__bidi_levels(codes, count, levels);
    for (int i = 0; i < count; i++)
        if (expected[i] != REMOVED && expected[i] != levels[i]) return false;
    return true;
}

TEST(every_listed_character_has_its_class) {
    FILE *file = open_data("extracted/DerivedBidiClass.txt");
    int checked = 0;
    while (fgets(line, sizeof line, file)) {
        char *rest;
        unsigned long first = strtoul(line, &rest, 16);
        if (rest == line) continue;
        unsigned long last = *rest == '.' ? strtoul(rest + 2, &rest, 16) : first;
        int expected = class_named(strtok(rest, "; "));
        for (uint32_t code = first; code <= last; code++, checked++)
            assert_int_equal(km__bidi_class(code), expected);
    }
    fclose(file);
    assert_true(checked > 280000);
    assert_int_equal(km__bidi_class(0x5FF), BIDI_R); // unassigned, in the Hebrew block
    assert_int_equal(km__bidi_class(0x20CF), BIDI_ET);
}

// A case whose direction is given counts where the text's own direction is the same.
TEST(passes_the_character_test) {
    FILE *file = open_data("BidiCharacterTest.txt");
    int checked = 0;
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        uint32_t codes[LONGEST];
        int count = 0, expected[LONGEST] = {};
        char *at = line;
        if (*at == '#' || *at == '\n') continue;
        while (*at != ';') codes[count++] = strtoul(at, &at, 16);
        long direction = strtol(at + 1, &at, 10), base = strtol(at + 1, &at, 10);
        read_levels(strtok(at + 1, ";"), expected);
        bool right_to_left, same = gives(codes, count, expected, &right_to_left);
        if (direction != AUTOMATIC && right_to_left != base) continue;
        if (!same || right_to_left != base) fail_msg("BidiCharacterTest.txt:%d", number);
        checked++;
    }
    fclose(file);
    assert_true(checked > 40000);
}

TEST(passes_the_class_test) {
    FILE *file = open_data("BidiTest.txt");
    int checked = 0, expected[LONGEST] = {};
    for (int number = 1; fgets(line, sizeof line, file); number++) {
        if (strncmp(line, "@Levels:", 8) == 0) read_levels(line + 8, expected);
        char *directions = strchr(line, ';');
        if (*line == '#' || !directions || !(strtol(directions + 1, nullptr, 16) & 1)) continue;
        *directions = '\0';
        uint32_t codes[LONGEST];
        int count = 0;
        for (char *word = strtok(line, " \t"); word; word = strtok(nullptr, " \t"))
            codes[count++] = classes[class_named(word)].code;
        if (!gives(codes, count, expected, &(bool){})) fail_msg("BidiTest.txt:%d", number);
        checked++;
    }
    fclose(file);
    assert_true(checked > 250000);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_listed_character_has_its_class),
                                       cmocka_unit_test(passes_the_character_test),
                                       cmocka_unit_test(passes_the_class_test)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

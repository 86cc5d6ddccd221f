// The text field: by example, and against a model under random input.
#include "gui/stage.h"

static char text[32], other[32];
static int enters;

static void fields(void) {
    bool entered;
    km_text_field(nullptr, text, sizeof text, .at = {10, 10, 300, 30}, .entered = &entered);
    km_text_field(nullptr, other, sizeof other, .at = {10, 50, 60, 30});
    enters += entered;
}

static void edit(const char *start) {
    snprintf(text, sizeof text, "%s", start);
    enters = 0;
    *other = 0;
    show(fields);
    click_at(300, 25);
}

// Where the first field shows the end of this start of its text.
static float after(const char *start) {
    return 19 + km_text_caret(km_text(text, km_vec2(0, 0), 15, .anchor = KM_LEFT), strlen(start)).x;
}

static void assert_selected(const char *expected) {
    km_set_clipboard("");
    holding("left_ctrl", "tap c");
    assert_string_equal(km_clipboard(), expected);
}

TEST(the_mouse_places_the_caret_and_selects) {
    edit("one two three");
    act(km_format("move %g 25\ndown mouse_left", after("one tw")));
    act(km_format("move %g 200\nup mouse_left\nmove 0 0", after("on")));
    assert_selected("e tw");
    holding("left_shift", km_format("click %g 25", after("one two t")));
    assert_selected("o t");
    click_at(after("one t"), 25);
    act("tap mouse_left");
    assert_selected("two");
    act("tap mouse_left\ntap mouse_left\ntap mouse_left");
    assert_selected("one two three");
    click_at(after("one"), 25);
    act("text \"!\"");
    assert_string_equal(text, "one! two three");
}

TEST(a_drag_past_the_edge_scrolls_a_long_text) {
    edit("");
    strcpy(other, "far too long for its field");
    act("move 12 65\ndown mouse_left\nmove 300 65");
    settle();
    act("up mouse_left");
    assert_selected(other);
}

TEST(words_are_passed_erased_and_undone_whole) {
    edit("");
    act("text \"a\"\ntext \"b\"\ntext \" \"\ntext \"c\"\ntext \"d\"");
    holding("left_ctrl", "tap z");
    assert_string_equal(text, "ab ");
    holding("left_ctrl", "tap y\ntap left\ntap backspace");
    assert_string_equal(text, "cd");
}

TEST(shortcuts_are_on_the_letters_of_the_layout) {
    edit("");
    act("text \"zug\"");
    holding("left_ctrl", "tap y as z");
    assert_string_equal(text, "");
    holding("left_ctrl", "tap z as y\ntap a as q\ntap x\ntap z as -");
    assert_string_equal(text, "zug");
    holding("left_ctrl", "tap q as a\ntap x");
    assert_string_equal(text, "");
    holding("left_shift", "tap insert");
    assert_string_equal(text, "zug");
}

TEST(a_paste_becomes_one_line_of_whole_characters) {
    edit("");
    holding("left_ctrl", "clipboard \"a\\r\\nb\\tc\\n\"\ntap v");
    assert_string_equal(text, "a b c");
    holding("left_ctrl", "clipboard \"日本語👩‍🚀👩‍🚀x\"\ntap v");
    assert_string_equal(text, "a b c日本語👩‍🚀");
}

TEST(undo_does_not_bring_back_what_the_program_replaced) {
    edit("");
    act("text \"secret\"");
    strcpy(text, "new");
    holding("left_ctrl", "tap z");
    act("text \"!\"");
    assert_string_equal(text, "new!");
}

// The right edge of the text that the first field shows.
static int end_of_text(void) {
    begin_picture(320, 48);
    call_widgets();
    KmImage picture = end_picture();
    int end = 0;
    for (int y = 14; y < 36; y++)
        for (int x = end; x < 300; x++)
            if (pixel_at(picture, x, y).r > 150) end = x;
    km_free(picture);
    return end;
}

TEST(a_composition_shows_at_the_caret_and_is_inserted_once_without_its_enter) {
    edit("ab");
    act("compose \"にほん\"");
    assert_near(end_of_text(), after("ab") + 3 * 15, 2);
    act("tap backspace\ntap space\ncompose \"日本\" 0 2");
    assert_near(end_of_text(), after("ab") + 2 * 15, 2);
    assert_string_equal(text, "ab");
    act("tap enter\ntext \"日本\"");
    act("compose \"ご\"");
    act("text \"語\"\ntap enter");
    run_frames(1);
    assert_string_equal(text, "ab日本語");
    assert_int_equal(enters, 0);
    act("tap enter");
    assert_int_equal(enters, 1);
}

TEST(a_click_elsewhere_leaves_the_composition_in_its_own_field) {
    edit("");
    act("compose \"ねこ\"");
    click_at(30, 65);
    run_frames(1);
    act("text \"x\"");
    assert_string_equal(text, "ねこ");
    assert_string_equal(other, "x");
}

// The model's text is a row of these, no two of which join. Each is written as its digit.
static const char *const characters[] = {"a",  " ",    "é",  "e\u0301",
                                         "猫", "👋🏽", "🇯🇵", "👩‍🚀"};

typedef struct Line {
    char digits[sizeof text];
    int caret, anchor;
} Line;

enum { ROUNDS = 6, STEPS = 250 };
typedef enum Run { NO_RUN, TYPING, ERASING } Run;

static struct {
    Line line, undo[STEPS], redo[STEPS];
    int undos, redos;
    Run run;
    char clipboard[sizeof text];
} model;

static const char *spelled(const char *digits) {
    const char *result = "";
    for (; *digits; digits++) result = km_format("%s%s", result, characters[*digits - '0']);
    return result;
}

static int first_selected(void) { return (int)fmin(model.line.caret, model.line.anchor); }
static int last_selected(void) { return (int)fmax(model.line.caret, model.line.anchor); }

static const char *with_replaced(int from, int to, const char *digits, int count) {
    return km_format("%.*s%.*s%s", from, model.line.digits, count, digits, model.line.digits + to);
}

static void replace(int from, int to, const char *digits, Run run) {
    int count = (int)strlen(digits);
    while (count > 0 && strlen(spelled(with_replaced(from, to, digits, count))) >= sizeof text)
        count--;
    if (*digits ? !count : from == to) return;
    if (!run || run != model.run) model.undo[model.undos++] = model.line;
    model.redos = 0;
    snprintf(model.line.digits, sizeof text, "%s", with_replaced(from, to, digits, count));
    model.line.caret = model.line.anchor = from + count;
    model.run = count > 0 && digits[count - 1] == '1' ? NO_RUN : run;
}

static void travel(const Line *from, int *from_count, Line *to, int *to_count) {
    if (!*from_count) return;
    to[(*to_count)++] = model.line;
    model.line = from[--*from_count];
    model.run = NO_RUN;
}

static const char *random_move(int length) {
    const char *const keys[] = {"left", "right", "home", "end"};
    Line *line = &model.line;
    int key = km_random_int(0, 5) % 4, shift = km_random_int(0, 1);
    bool collapses = !shift && line->caret != line->anchor;
    const int places[] = {collapses ? first_selected() : line->caret - 1,
                          collapses ? last_selected() : line->caret + 1, 0, length};
    line->caret = (int)km_clamp(places[key], 0, length);
    if (!shift) line->anchor = line->caret;
    model.run = NO_RUN;
    return km_format(shift ? "down left_shift\ntap %s\nup left_shift" : "tap %s", keys[key]);
}

static const char *random_shortcut(int length) {
    int from = first_selected(), to = last_selected();
    char letter = "acxvvzzzyy"[km_random_int(0, 9)];
    if (letter == 'a') model.line.anchor = 0, model.line.caret = length, model.run = NO_RUN;
    if ((letter == 'c' || letter == 'x') && from < to)
        snprintf(model.clipboard, sizeof text, "%.*s", to - from, model.line.digits + from);
    if (letter == 'x') replace(from, to, "", NO_RUN);
    if (letter == 'v' && *model.clipboard) replace(from, to, model.clipboard, NO_RUN);
    if (letter == 'z') travel(model.undo, &model.undos, model.redo, &model.redos);
    if (letter == 'y') travel(model.redo, &model.redos, model.undo, &model.undos);
    return km_format("down left_ctrl\ntap %c\nup left_ctrl", letter);
}

// Does something to the model, and gives the script that does the same to the field.
static const char *random_step(void) {
    int from = first_selected(), to = last_selected(), length = (int)strlen(model.line.digits);
    int kind = km_random_int(0, 9), back = km_random_int(0, 1);
    if (kind < 3) return random_move(length);
    if (kind < 6) return random_shortcut(length);
    if (kind < 9) {
        const char *digit = km_format("%d", km_random_int(0, km_count(characters) - 1));
        replace(from, to, digit, TYPING);
        return km_format("text \"%s\"", spelled(digit));
    }
    if (from < to)
        replace(from, to, "", NO_RUN);
    else
        replace(from - (back && from > 0), to + (!back && to < length), "", ERASING);
    return back ? "tap backspace" : "tap delete";
}

TEST(random_editing_agrees_with_a_model) {
    for (int seed = 1; seed <= ROUNDS; seed++) {
        edit("");
        km_seed(seed);
        km_set_clipboard("");
        memset(&model, 0, sizeof model);
        for (int step = 0; step < STEPS;) {
            const char *script = "";
            for (int n = km_random_int(1, 6); n > 0 && step < STEPS; n--, step++)
                script = km_format("%s%s\n", script, random_step());
            act(script);
            if (strcmp(text, spelled(model.line.digits)) != 0)
                fail_msg("seed %d, step %d: \"%s\", not \"%s\"", seed, step, text,
                         spelled(model.line.digits));
            assert_string_equal(km_clipboard(), spelled(model.clipboard));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_places_the_caret_and_selects),
        cmocka_unit_test(a_drag_past_the_edge_scrolls_a_long_text),
        cmocka_unit_test(words_are_passed_erased_and_undone_whole),
        cmocka_unit_test(shortcuts_are_on_the_letters_of_the_layout),
        cmocka_unit_test(a_paste_becomes_one_line_of_whole_characters),
        cmocka_unit_test(undo_does_not_bring_back_what_the_program_replaced),
        cmocka_unit_test(a_composition_shows_at_the_caret_and_is_inserted_once_without_its_enter),
        cmocka_unit_test(a_click_elsewhere_leaves_the_composition_in_its_own_field),
        cmocka_unit_test(random_editing_agrees_with_a_model),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}

// Keys, the mouse, pens, fingers, gamepads, typing and actions; and the scripts that work them.
#include "calls/area.h"

static const char *any_button_word(void) {
    return ONE_OF(const char *, "mouse_left", "mouse_right", "tab", "tab", "enter", "space", "left",
                  "right", "up", "down", "home", "end", "page_down", "backspace", "delete",
                  "escape", "a", "c", "v", "x", "y", "z", "pad_south", "pad1_down", "pen_1");
}

static const char *any_number_word(float low, float high) {
    return km_format("%.4f", any_float(low, high));
}

static const char *any_place_words(void) {
    return km_format("%s %s", any_number_word(0, 140), any_number_word(0, 100));
}

static const char *any_quoted(void) {
    return ONE_OF(const char *, "\"a\"", "\"two words, 3\"", "\"にほんご\"",
                  "\"e\xcc\x81👨‍👩‍👧\"", "\"\"", "\"שלום a\"", "\"a\\n\\tb\"");
}

static const char *any_rare_command(void) {
    switch (below(15)) {
    case 0:
        return km_format("pen %s %s tilt %s", any_place_words(), any_number_word(0, 1),
                         any_place_words());
    case 1: return km_format("hover %s eraser", any_place_words());
    case 2:
    case 3: return km_format("finger %d %s", any_int(0, 3), any_place_words());
    case 4: return km_format("lift %d", any_int(0, 3));
    case 5: return km_format("compose %s %d %d", any_quoted(), any_int(0, 1), any_int(0, 1));
    case 6: return "compose \"\"";
    case 7: return km_format("%s %s", any_bool() ? "drop" : "clipboard", any_quoted());
    case 8: return km_format("plug %d %s", any_int(0, 2), any_quoted());
    case 9: return km_format("unplug %d", any_int(0, 2));
    case 10:
        return km_format("stick %d %s %s %s", any_int(0, 2), any_bool() ? "left" : "right",
                         any_number_word(-1, 1), any_number_word(-1, 1));
    case 11: return km_format("trigger %d left %s", any_int(0, 2), any_number_word(0, 1));
    case 12: return ONE_OF(const char *, "blur", "focus");
    case 13: {
        KmSize size = any_size();
        return one_in(8) ? km_format("resize %d %d", size.w, size.h) : "focus";
    }
    default: return km_format("1 dt %s", any_number_word(0, 0.2f));
    }
}

static const char *any_command(void) {
    const char *modifier = any_bool() ? "left_ctrl" : "left_shift";
    switch (below(12)) {
    case 0:
    case 1: return km_format("move %s", any_place_words());
    case 2: return km_format("click %s%s", any_place_words(), one_in(3) ? "\ntap mouse_left" : "");
    case 3: return any_bool() ? "down mouse_left" : "up mouse_left";
    case 4: return km_format("wheel %s %s", any_number_word(-3, 3), any_number_word(-3, 3));
    case 5: return km_format("tap %s", any_button_word());
    case 6: return km_format("down %s\ntap %s\nup %s", modifier, any_button_word(), modifier);
    case 7:
        return km_format("%s %s", ONE_OF(const char *, "down", "repeat", "up", "up"),
                         any_button_word());
    case 8: return km_format("text %s", any_quoted());
    default: return any_rare_command();
    }
}

const char *any_script(void) {
    const char *script = "";
    for (int count = below(8); count > 0; count--)
        script = km_format("%s%s\n", script, any_command());
    return any_string_like(script);
}

static KmButton any_button(void) {
    return any_bool() ? km_button_named(any_button_word()) : (KmButton)any_enum(KM_BUTTON_COUNT);
}

static int any_pad(void) { return any_int(KM_ANY_PAD, 2); }
static void expect_short(KmVec2 vector) { expect_within(km_length(vector), 0, 1.0001); }

static void expect_composition(KmComposition now) {
    expect_within(now.cursor, 0, (double)strlen(now.text));
    expect_within(now.selected, 0, (double)strlen(now.text) - now.cursor);
}

static void button_calls(void) {
    SELDOM(km_play_input(any_script()));
    CALL(KmButton button = any_button(); expect(km_pressed(button) == (km_presses(button) > 0)));
    CALL(km_held(any_button()), km_released(any_button()));
    CALL(expect(km_repeats(any_button()) >= 0 && km_clicks(any_button()) >= 0));
    CALL(expect_within(km_button_named(any_string_like(km_button_name(any_button()))), 0,
                       KM_BUTTON_COUNT - 1));
    CALL(expect_within(km_held_time(any_button()), 0, km_time() + 1));
    SELDOM(km_set_repeat(any_seconds(), any_seconds()));
    SELDOM(km_modifiers(), km_focused());
    CALL(expect_finite(km_mouse()); expect_finite(km_mouse_delta()); expect_finite(km_wheel()));
    CALL(km_cursor(any_enum(KM_CURSOR_HIDDEN + 1)),
         expect_within(km_current_cursor(), 0, KM_CURSOR_HIDDEN));
    CALL(km_each(const char *, path, km_dropped_files()) expect_text(*path));
    CALL(km_each(KmEvent, event, km_events()) expect_text(event->text));

    CALL(km_accept_text(any_rect()));
    SELDOM(expect_text(km_typed()));
    CALL(expect_composition(km_composition()));
    CALL(const char *old = km_clipboard(); km_set_clipboard(any_string()); expect_text(old));
}

static void expect_pen(KmPen pen) {
    expect_within(pen.pressure, 0, pen.down);
    expect_within(pen.speed, 0, FLT_MAX);
    expect_finite(pen.position);
}

static void device_calls(void) {
    CALL(expect_pen(km_pen()));
    CALL(km_each(KmPen, sample, km_pen_samples()) expect_pen(*sample));
    CALL(km_each(KmTouch, touch, km_touches()) expect_within(touch->id, 0, KM_MAX_TOUCHES - 1));
    CALL(expect_within(km_pad_of(km_pad(any_pad(), any_button())), KM_ANY_PAD, KM_MAX_PADS - 1));
    CALL(km_pad_connected(any_pad()), expect_text(km_pad_name(any_pad())));
    CALL(expect_short(km_left_stick(any_pad())), expect_short(km_right_stick(any_pad())));
    CALL(expect_within(km_amount(any_button()), 0, 1));
    SELDOM(km_set_dead_zone(any_share()));
    SELDOM(km_rumble(any_pad(), any_share(), any_share(), any_seconds()));
}

static const char *any_action(void) { return any_string_of("left", "up", "a", "b"); }

static void action_calls(void) {
    CALL(expect_within(km_action(any_action()).amount, 0, 1));
    CALL(expect_within(km_axis(any_action(), any_action()), -1, 1));
    SELDOM(expect_short(km_axes(any_action(), any_action(), any_action(), any_action())));
    SELDOM(expect_short(km_steering()));
    CALL(km_action_bind(any_action(),
                        OPTIONS(KmBinding, {any_button(), MAYBE(any_button()), any_button()})));
    SELDOM(km_binding(any_action()));
    SELDOM(expect_within(km_first_pressed(), 0, KM_BUTTON_COUNT - 1));
    CALL(km_bind_text(any_action(), any_string_like(km_binding_text(any_action()))));
}

void input_calls(void) {
    button_calls();
    device_calls();
    action_calls();
}

// The words of input scripts.
#include "app/signal.h"
#include "base/digits.h"

#include <koma/gamepad.h>

#include <SDL3/SDL_stdinc.h>

const SignalSyntax km__signal_syntax[SIGNAL_KIND_COUNT] = {
    [SIGNAL_DOWN] = {"down", OPERANDS_BUTTON},
    [SIGNAL_UP] = {"up", OPERANDS_BUTTON},
    [SIGNAL_REPEAT] = {"repeat", OPERANDS_BUTTON},
    [SIGNAL_MOVE] = {"move", OPERANDS_VECTOR},
    [SIGNAL_WHEEL] = {"wheel", OPERANDS_VECTOR},
    [SIGNAL_PEN] = {"pen", OPERANDS_PEN},
    [SIGNAL_HOVER] = {"hover", OPERANDS_PEN},
    [SIGNAL_FINGER] = {"finger", OPERANDS_FINGER},
    [SIGNAL_LIFT] = {"lift", OPERANDS_FINGER},
    [SIGNAL_PLUG] = {"plug", OPERANDS_PAD},
    [SIGNAL_UNPLUG] = {"unplug", OPERANDS_PAD},
    [SIGNAL_STICK] = {"stick", OPERANDS_PAD},
    [SIGNAL_TRIGGER] = {"trigger", OPERANDS_PAD},
    [SIGNAL_TEXT] = {"text", OPERANDS_TEXT},
    [SIGNAL_COMPOSE] = {"compose", OPERANDS_COMPOSITION},
    [SIGNAL_DROP] = {"drop", OPERANDS_TEXT},
    [SIGNAL_CLIPBOARD] = {"clipboard", OPERANDS_TEXT},
    [SIGNAL_RESIZE] = {"resize", OPERANDS_SIZE},
    [SIGNAL_FOCUS] = {"focus", OPERANDS_NONE},
    [SIGNAL_BLUR] = {"blur", OPERANDS_NONE},
    [SIGNAL_QUIT] = {"quit", OPERANDS_NONE},
};

// clang-format off
static const char *const button_names[KM_PAD_SOUTH + KM_DETAIL_PAD_BUTTONS] = {
    [KM_NO_BUTTON] = "none",
    [KM_KEY_ANY] = "any",
    [KM_KEY_A] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q",
    "r", "s", "t", "u", "v", "w", "x", "y", "z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [KM_KEY_ENTER] = "enter", "escape", "backspace", "tab", "space", "minus", "equals",
    "left_bracket", "right_bracket", "backslash",
    [KM_KEY_SEMICOLON] = "semicolon", "apostrophe", "grave", "comma", "period", "slash", "caps_lock",
    [KM_KEY_F1] = "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    [KM_KEY_PRINT_SCREEN] = "print_screen", "scroll_lock", "pause", "insert", "home", "page_up",
    "delete", "end", "page_down", "right", "left", "down", "up",
    [KM_KEY_NUM_LOCK] = "num_lock", "num_divide", "num_multiply", "num_minus", "num_plus",
    "num_enter", "num_1", "num_2", "num_3", "num_4", "num_5", "num_6", "num_7", "num_8", "num_9",
    "num_0", "num_period", "iso_backslash", "menu",
    [KM_KEY_RO] = "ro", "kana", "yen", "henkan", "muhenkan",
    [KM_KEY_LEFT_CTRL] = "left_ctrl", "left_shift", "left_alt", "left_super", "right_ctrl",
    "right_shift", "right_alt", "right_super",
    [KM_MOUSE_LEFT] = "mouse_left", "mouse_middle", "mouse_right", "mouse_back", "mouse_forward",
    [KM_PEN_1] = "pen_1", "pen_2", "pen_3",
    [KM_PAD_SOUTH] = "pad_south", "pad_east", "pad_west", "pad_north", "pad_back", "pad_guide",
    "pad_start", "pad_left_stick", "pad_right_stick", "pad_left_shoulder", "pad_right_shoulder",
    "pad_up", "pad_down", "pad_left", "pad_right", "pad_misc", "pad_paddle_1", "pad_paddle_2",
    "pad_paddle_3", "pad_paddle_4", "pad_touchpad", "pad_left_trigger", "pad_right_trigger",
    "pad_left_stick_up", "pad_left_stick_down", "pad_left_stick_left", "pad_left_stick_right",
    "pad_right_stick_up", "pad_right_stick_down", "pad_right_stick_left", "pad_right_stick_right",
};
// clang-format on

static_assert(KM_PAD_RIGHT_STICK_RIGHT + 1 == KM_PAD_SOUTH + KM_DETAIL_PAD_BUTTONS,
              "each pad has a range of buttons with no gap");

// One pad's button has the slot after this many letters: "pad1_south".
constexpr int PAD_PREFIX = sizeof "pad" - 1;

const char *km_button_name(KmButton button) {
    if (!is_button(button)) button = KM_NO_BUTTON;
    const char *name = button_names[km_pad(KM_ANY_PAD, button)];
    if (km_pad_of(button) != KM_ANY_PAD)
        return km_format("pad%d%s", km_pad_of(button), name + PAD_PREFIX);
    return name ? name : km_format("usb_%d", (int)button - KM_KEY_USB);
}

static KmButton button_of_one_pad(const char *name) {
    for (int button = KM_PAD_SOUTH; button < km_count(button_names); button++)
        if (SDL_strcasecmp(name + PAD_PREFIX + 1, button_names[button] + PAD_PREFIX) == 0)
            return km_pad(name[PAD_PREFIX] - '0', (KmButton)button);
    return KM_NO_BUTTON;
}

KmButton km_button_named(const char *name) {
    if (!name) return KM_NO_BUTTON;
    if (SDL_strncasecmp(name, "pad", PAD_PREFIX) == 0 && SDL_isdigit(name[PAD_PREFIX]))
        return button_of_one_pad(name);
    for (int button = KM_KEY_ANY; button < km_count(button_names); button++)
        if (button_names[button] && SDL_strcasecmp(name, button_names[button]) == 0)
            return (KmButton)button;
    uint64_t usage;
    bool numbered = SDL_strncasecmp(name, "usb_", 4) == 0 &&
                    km__parse_whole(name + 4, KM_MOUSE_LEFT - KM_KEY_USB - 1, &usage) &&
                    KM_KEY_USB + usage >= KM_KEY_A;
    return numbered ? (KmButton)(KM_KEY_USB + usage) : KM_NO_BUTTON;
}

constexpr int LONGEST_GUESS = 48;

// From 0 to 1: the share of their letters that two names have in common, in the same order.
static float likeness(const char *name, const char *guess) {
    int common[LONGEST_GUESS + 1] = {}, length = (int)SDL_strnlen(guess, LONGEST_GUESS);
    for (const char *letter = name; *letter; letter++)
        for (int i = 1, diagonal = 0; i <= length; i++) {
            int above = common[i];
            common[i] = *letter == guess[i - 1] ? diagonal + 1 : max_int(above, common[i - 1]);
            diagonal = above;
        }
    return 2 * (float)common[length] / (float)(length + (int)SDL_strlen(name));
}

KmButton km__button_like(const char *name) {
    static const char *const synonyms[][2] = {{"return", "enter"},    {"control", "left_ctrl"},
                                              {"pad_a", "pad_south"}, {"pad_b", "pad_east"},
                                              {"pad_x", "pad_west"},  {"pad_y", "pad_north"}};
    for (int i = 0; i < km_count(synonyms); i++)
        if (SDL_strcmp(name, synonyms[i][0]) == 0) return km_button_named(synonyms[i][1]);
    // As it is written in C.
    if (SDL_strncmp(name, "km_", 3) == 0) name += 3;
    if (SDL_strncmp(name, "key_", 4) == 0) name += 4;

    KmButton nearest = KM_NO_BUTTON;
    float most = 0.55F;
    for (int button = KM_KEY_A; button < km_count(button_names); button++) {
        float share = button_names[button] ? likeness(button_names[button], name) : 0;
        if (share <= most) continue;
        most = share;
        nearest = (KmButton)button;
    }
    bool has_slot = SDL_strncmp(name, "pad", PAD_PREFIX) == 0 && SDL_isdigit(name[PAD_PREFIX]);
    return has_slot ? km_pad(name[PAD_PREFIX] - '0', nearest) : nearest;
}

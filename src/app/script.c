#include "app/script.h"

#include "base/digits.h"
#include "base/environment.h"
#include "base/file.h"
#include "base/log.h"

#include <koma/gamepad.h>
#include <koma/texture.h>

#include <SDL3/SDL_stdinc.h>

#include <limits.h>
#include <string.h>

// Keeps every count of ticks far from overflow.
#define MOST_SECONDS 1e8
#define NUMBER_STARTS "+-.0123456789"

typedef struct Parser {
    Script *script;
    char *rest; // of the line
    // The time of the last line that had one.
    int64_t when;
    bool in_seconds;
    int order;
    const char *error; // the first one
} Parser;

static void expected(Parser *parser, const char *what, const char *found) {
    if (parser->error) return;
    char start[48];
    SDL_utf8strlcpy(start, found, sizeof start);
    parser->error = *found ? km_format("expected %s, not \"%s\"", what, start)
                           : km_format("expected %s before the end of the line", what);
}

static bool at_end(Parser *parser) {
    parser->rest += strspn(parser->rest, " \t");
    return !*parser->rest || *parser->rest == '#';
}

// Ends the word and makes it lower case, in place. At the end of the line it is empty.
static char *take_word(Parser *parser) {
    if (at_end(parser)) *parser->rest = '\0';
    char *word = parser->rest;
    parser->rest += strcspn(word, " \t#");
    bool more = *parser->rest == ' ' || *parser->rest == '\t';
    *parser->rest = '\0';
    parser->rest += more;
    return SDL_strlwr(word);
}

static bool is_word(const char *word, const char *keyword) { return strcmp(word, keyword) == 0; }

static bool parse_real(const char *word, size_t length, double least, double most, double *value) {
    return read_decimal(word, value) == word + length && *value >= least && *value <= most;
}

static double take_real(Parser *parser, const char *what, double least, double most) {
    const char *word = take_word(parser);
    double value;
    if (parse_real(word, strlen(word), least, most, &value)) return value;
    expected(parser, what, word);
    return 0;
}

static uint64_t take_whole(Parser *parser, const char *what, uint64_t least, uint64_t most) {
    const char *word = take_word(parser);
    uint64_t value = 0;
    if (!km__parse_whole(word, most, &value) || value < least) expected(parser, what, word);
    return value;
}

static KmVec2 take_vector(Parser *parser) {
    double most = (double)LARGEST_COORDINATE;
    float x = (float)take_real(parser, "a number for x", -most, most);
    return km_vec2(x, (float)take_real(parser, "a number for y", -most, most));
}

static KmVec2 take_size(Parser *parser) {
    static_assert(KM_MAX_TEXTURE_SIDE == 16384, "the messages name the limit");
    float w = (float)take_whole(parser, "a width from 1 to 16384", 1, KM_MAX_TEXTURE_SIDE);
    return km_vec2(w,
                   (float)take_whole(parser, "a height from 1 to 16384", 1, KM_MAX_TEXTURE_SIDE));
}

static KmButton take_button(Parser *parser) {
    const char *word = take_word(parser);
    KmButton button = km_button_named(word);
    if (button < KM_KEY_A && !parser->error) {
        expected(parser, "a button such as a, space, left_shift, mouse_left or pad_south", word);
        KmButton meant = km__button_like(word);
        if (meant)
            parser->error = km_format("%s; did you mean %s?", parser->error, km_button_name(meant));
    }
    return km_pad_of(button) == KM_ANY_PAD ? km_pad(0, button) : button;
}

// Removes the quotes and escapes in place.
static const char *take_text(Parser *parser) {
    if (at_end(parser) || *parser->rest != '"') {
        expected(parser, "text in double quotes", take_word(parser));
        return "";
    }
    char *text = parser->rest, *out = text, *in = text + 1;
    for (; *in && *in != '"'; in++) {
        if (*in != '\\') {
            *out++ = *in;
            continue;
        }
        size_t escape = strcspn(ESCAPE_LETTERS, (char[]){in[1], '\0'});
        if (!ESCAPE_LETTERS[escape]) {
            expected(parser, "one of the escapes \\\\ \\\" \\n \\r \\t", in);
            return "";
        }
        *out++ = ESCAPED_CHARACTERS[escape];
        in++;
    }
    if (!*in) expected(parser, "a closing quote", "");
    parser->rest = *in ? in + 1 : in;
    *out = '\0';
    return text;
}

// Takes the next word only if it is this one.
static bool take_keyword(Parser *parser, const char *keyword) {
    size_t length = strlen(keyword);
    bool found = !at_end(parser) && strcspn(parser->rest, " \t#") == length &&
                 SDL_strncasecmp(parser->rest, keyword, length) == 0;
    if (found) take_word(parser);
    return found;
}

static char take_letter(Parser *parser) {
    if (!take_keyword(parser, "as")) return 0;
    const char *word = take_word(parser);
    if (strlen(word) != 1 || !(SDL_islower(*word) || *word == NO_LETTER))
        expected(parser, "a letter from a to z, or - for none", word);
    return *word;
}

static float take_pressure(Parser *parser) {
    return (float)take_real(parser, "a pressure from 0 to 1", 0, 1);
}

static float take_tilt(Parser *parser) {
    return (float)take_real(parser, "degrees from -90 to 90", -LARGEST_TILT, LARGEST_TILT);
}

static void take_pen(Parser *parser, Signal *signal) {
    signal->vector = take_vector(parser);
    if (signal->kind == SIGNAL_PEN) signal->pressure = take_pressure(parser);
    if (take_keyword(parser, "tilt")) {
        signal->tilt.x = take_tilt(parser);
        signal->tilt.y = take_tilt(parser);
    }
    signal->eraser = take_keyword(parser, "eraser");
}

static void take_finger(Parser *parser, Signal *signal) {
    static_assert(KM_MAX_TOUCHES == 32, "the message names the limit");
    signal->finger = (int)take_whole(parser, "a finger from 0 to 31", 0, KM_MAX_TOUCHES - 1);
    if (signal->kind == SIGNAL_LIFT) return;
    signal->vector = take_vector(parser);
    bool has_pressure = !at_end(parser) && strchr(NUMBER_STARTS, *parser->rest);
    signal->pressure = has_pressure ? take_pressure(parser) : 1;
}

static void take_pad(Parser *parser, Signal *signal) {
    static_assert(KM_MAX_PADS == 8, "the message names the limit");
    signal->pad = (int)take_whole(parser, "a pad from 0 to 7", 0, KM_MAX_PADS - 1);
    if (signal->kind == SIGNAL_PLUG) signal->text = at_end(parser) ? "" : take_text(parser);
    if (signal->kind == SIGNAL_PLUG || signal->kind == SIGNAL_UNPLUG) return;
    signal->right = take_keyword(parser, "right");
    if (!signal->right && !take_keyword(parser, "left"))
        expected(parser, "left or right", take_word(parser));
    if (signal->kind == SIGNAL_TRIGGER) {
        signal->pressure = take_pressure(parser);
    } else {
        signal->vector.x = (float)take_real(parser, "an x from -1 to 1", -1, 1);
        signal->vector.y = (float)take_real(parser, "a y from -1 to 1", -1, 1);
    }
}

static Signal take_signal(Parser *parser, SignalKind kind) {
    Signal signal = {.kind = kind};
    switch (km__signal_syntax[kind].operands) {
    case OPERANDS_NONE: break;
    case OPERANDS_BUTTON:
        signal.button = take_button(parser);
        signal.letter = take_letter(parser);
        break;
    case OPERANDS_VECTOR: signal.vector = take_vector(parser); break;
    case OPERANDS_SIZE: signal.vector = take_size(parser); break;
    case OPERANDS_PEN: take_pen(parser, &signal); break;
    case OPERANDS_FINGER: take_finger(parser, &signal); break;
    case OPERANDS_PAD: take_pad(parser, &signal); break;
    case OPERANDS_TEXT: signal.text = take_text(parser); break;
    case OPERANDS_COMPOSITION:
        signal.text = take_text(parser);
        signal.cursor = at_end(parser) ? INT_MAX : (int)take_whole(parser, "a cursor", 0, INT_MAX);
        signal.selected = at_end(parser) ? 0 : (int)take_whole(parser, "a length", 0, INT_MAX);
        break;
    }
    return signal;
}

static void add_signal(Parser *parser, Signal signal) {
    Track *track = parser->in_seconds ? &parser->script->by_time : &parser->script->by_frame;
    BUFFER_PUSH(*track, (Cue){parser->when, parser->order++, .signal = signal});
}

static void add_tap(Parser *parser, KmButton button) {
    add_signal(parser, (Signal){SIGNAL_DOWN, .button = button, .letter = take_letter(parser)});
    add_signal(parser, (Signal){SIGNAL_UP, .button = button});
}

static void parse_command(Parser *parser, const char *word) {
    for (int kind = 0; kind < SIGNAL_KIND_COUNT; kind++)
        if (is_word(word, km__signal_syntax[kind].word)) {
            Signal signal = take_signal(parser, (SignalKind)kind);
            if (take_keyword(parser, "ago"))
                signal.age = ticks_from_seconds(take_real(parser, "seconds", 0, MOST_SECONDS));
            add_signal(parser, signal);
            return;
        }
    if (is_word(word, "tap")) {
        add_tap(parser, take_button(parser));
    } else if (is_word(word, "click")) {
        add_signal(parser, take_signal(parser, SIGNAL_MOVE));
        add_tap(parser, at_end(parser) ? KM_MOUSE_LEFT : take_button(parser));
    } else if (is_word(word, "dt") && parser->in_seconds) {
        parser->error = "dt needs a frame number, not a time in seconds";
    } else if (is_word(word, "dt")) {
        Ticks length = ticks_from_seconds(take_real(parser, "seconds", 0, MOST_SECONDS));
        BUFFER_PUSH(parser->script->lengths,
                    (Cue){parser->when, parser->order++, .length = length});
    } else {
        expected(parser, "a command such as move, click, tap, down, up or text", word);
    }
}

static void parse_time(Parser *parser, const char *word) {
    size_t length = strlen(word);
    double seconds;
    uint64_t frame;
    parser->in_seconds = word[length - 1] == 's';
    if (parser->in_seconds && parse_real(word, length - 1, 0, MOST_SECONDS, &seconds))
        parser->when = ticks_from_seconds(seconds);
    else if (km__parse_whole(word, INT_MAX, &frame))
        parser->when = frame ? (int64_t)frame : 1;
    else
        expected(parser, "a frame such as 30 or a time such as 0.5s", word);
}

static void parse_line(Parser *parser) {
    if (at_end(parser)) return;
    Script *script = parser->script;
    const char *word = take_word(parser);
    if (is_word(word, SCRIPT_HEADER)) {
        take_whole(parser, km_format("version %d, which this Koma reads", SCRIPT_VERSION), 1,
                   SCRIPT_VERSION);
    } else if (is_word(word, "seed")) {
        if (script->has_seed) parser->error = "a script has only one seed";
        script->seed = take_whole(parser, "a whole number for the seed", 0, UINT64_MAX);
        script->has_seed = true;
    } else if (is_word(word, "fps")) {
        if (script->fps) parser->error = "a script has only one fps";
        script->fps = (int)take_whole(parser, km_format("a whole number from 1 to %d", MOST_FPS), 1,
                                      MOST_FPS);
    } else if (strchr(NUMBER_STARTS, *word)) {
        parse_time(parser, word);
        if (!parser->error) parse_command(parser, take_word(parser));
    } else {
        parse_command(parser, word);
    }
    if (!at_end(parser)) expected(parser, "the end of the line", take_word(parser));
}

static int compare_cues(const void *a, const void *b) {
    const Cue *first = a, *second = b;
    if (first->when != second->when) return first->when < second->when ? -1 : 1;
    return first->order - second->order;
}

static void sort_track(Track *track) {
    if (track->count) qsort(track->items, (size_t)track->count, sizeof(Cue), compare_cues);
}

bool km__parse_script(const char *text, const char *name, Script *script) {
    *script = (Script){.text = km__copy_string(km__skip_bom(text))};
    Parser parser = {.script = script, .when = 1};
    char *next = script->text;
    for (int line = 1; *next; line++) {
        parser.rest = next;
        char *end = next + strcspn(next, "\r\n");
        next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
        *end = '\0';
        parse_line(&parser);
        if (!parser.error) continue;
        km__announce("%s:%d: %s", name, line, parser.error);
        km__free_script(script);
        return false;
    }
    sort_track(&script->by_frame);
    sort_track(&script->by_time);
    sort_track(&script->lengths);
    return true;
}

void km__free_script(Script *script) {
    free(script->text);
    free(script->by_frame.items);
    free(script->by_time.items);
    free(script->lengths.items);
    *script = (Script){};
}

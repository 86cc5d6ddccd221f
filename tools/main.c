// The koma tool's command line.
#include "tool.h"

static const char help[] =
    "Makes, runs, records and exports games that are built on Koma.\n"
    "GAME is a C file, or a folder with a CMakeLists.txt. Left out, it is this folder.\n"
    "\n"
    "koma new NAME                Make a folder with a small working game.\n"
    "\n"
    "koma run [GAME] [-- ARGUMENTS]\n"
    "  --watch                    On each save, rebuild and come back to the same moment.\n"
    "  --input FILE               Play an input script or a recording.\n"
    "  --headless                 Run with no display, no sound and no waiting.\n"
    "  --frames N                 End after N frames.\n"
    "  --screenshot FILE          Save the last frame.\n"
    "\n"
    "koma record [GAME] [-- ARGUMENTS]\n"
    "  --output FILE              A .gif, or with ffmpeg an .mp4. Default: NAME.gif.\n"
    "  --input FILE               Play an input script or a recording.\n"
    "  --from S                   Leave out the first S seconds.\n"
    "  --seconds S                The length. Default: 5, or until the input has run out.\n"
    "  --fps N                    Default: 30 for GIF, which can have 50, and 60 for MP4.\n"
    "  --width PIXELS             Scale the picture.\n"
    "\n"
    "koma export web|windows|linux [GAME]\n"
    "  --output FOLDER            Where the folder and the zip file go. Default: GAME/export.\n"
    "  --all-fonts                Ship every bundled font, not only those that the game names.\n"
    "\n"
    "koma --help, koma --version\n";

static void print_line(FILE *to, const char *format, va_list arguments) {
    fputs("koma: ", to);
    vfprintf(to, format, arguments);
    fputc('\n', to);
    fflush(to);
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(stdout, format, arguments);
    va_end(arguments);
}

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_line(stderr, format, arguments);
    va_end(arguments);
    exit(1);
}

static Options options;

typedef struct Option {
    const char *name, *commands;
    bool *flag;
    const char **path;
    double *number, least, most;
    bool whole;
} Option;

static const Option known_options[] = {
    {"--watch", "run", .flag = &options.watch},
    {"--headless", "run", .flag = &options.headless},
    {"--all-fonts", "export", .flag = &options.all_fonts},
    {"--input", "run record", .path = &options.input},
    {"--screenshot", "run", .path = &options.screenshot},
    {"--output", "record export", .path = &options.output},
    {"--frames", "run", .number = &options.frames, 1, 2e9, true},
    {"--from", "record", .number = &options.from, 0, 86400, false},
    {"--seconds", "record", .number = &options.seconds, 0.001, 86400, false},
    {"--fps", "record", .number = &options.fps, 1, 240, true},
    {"--width", "record", .number = &options.width, 2, 16384, true},
};

static const struct {
    const char *name;
    int (*run)(const Options *options);
    const char **operands[3];
} commands[] = {
    {"new", new_command, {&options.name}},
    {"run", run_command, {&options.game}},
    {"record", record_command, {&options.game}},
    {"export", export_command, {&options.target, &options.game}},
};

static double read_number(const Option *option, const char *text) {
    char *end;
    double number = strtod(text, &end);
    if (*end || !(number >= option->least && number <= option->most) ||
        (option->whole && number != floor(number)))
        fail("%s needs a %snumber from %.10g to %.10g, not \"%s\"", option->name,
             option->whole ? "whole " : "", option->least, option->most, text);
    return number;
}

// Takes `--name`, `--name value` or `--name=value`, and gives the last word that it used.
static char **read_option(const char *command, char **word) {
    size_t length = strcspn(*word, "=");
    for (const Option *option = known_options; option < known_options + km_count(known_options);
         option++) {
        if (strlen(option->name) != length || strncmp(option->name, *word, length) != 0 ||
            !strstr(option->commands, command))
            continue;
        const char *value = (*word)[length] ? *word + length + 1 : nullptr;
        if (option->flag) {
            if (value) fail("%s takes no value", option->name);
            *option->flag = true;
            return word;
        }
        if (!value) value = *++word;
        if (!value || !*value) fail("%s needs a value; see koma --help", option->name);
        if (option->path)
            *option->path = absolute(value);
        else
            *option->number = read_number(option, value);
        return word;
    }
    fail("koma %s has no option %s; see koma --help", command, *word);
}

static void read_words(const char *command, const char **const *operand, char **word) {
    for (; *word; word++) {
        if (strcmp(*word, "--") == 0 && strstr("run record", command)) {
            add_texts(&options.game_arguments, (const char *const *)word + 1);
            return;
        }
        if (strncmp(*word, "--", 2) == 0)
            word = read_option(command, word);
        else if (*operand)
            **operand++ = *word;
        else
            fail("\"%s\" is one word too many; put a name with spaces in quotes", *word);
    }
}

int main(int argc, char **argv) {
    bool wants_help = argc < 2 || strcmp(argv[1], "help") == 0;
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++)
        wants_help |= strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0;
    if (wants_help) return fputs(help, stdout) < 0;
    if (strcmp(argv[1], "--version") == 0) return puts("koma " KOMA_VERSION) < 0;

    for (int i = 0; i < km_count(commands); i++) {
        if (strcmp(argv[1], commands[i].name) != 0) continue;
        read_words(argv[1], commands[i].operands, argv + 2);
        handle_signals();
        return commands[i].run(&options);
    }
    fail("there is no command \"%s\"; choose from new, run, record and export", argv[1]);
}

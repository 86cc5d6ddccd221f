// koma new.
#include "tool.h"

// What goes between the quotes of a C string.
static const char *as_c_string(const char *text) {
    char *escaped = km_frame_memory(4 * strlen(text) + 1), *to = escaped;
    for (const char *at = text; *at; at++) {
        bool makes_trigraph = *at == '?' && at > text && at[-1] == '?';
        if (*at == '"' || *at == '\\' || makes_trigraph) *to++ = '\\';
        if ((unsigned char)*at < ' ')
            to += SDL_snprintf(to, 5, "\\%03o", *at);
        else
            *to++ = *at;
    }
    return escaped;
}

static const char *as_markdown(const char *text) {
    char *escaped = km_frame_memory(2 * strlen(text) + 1), *to = escaped;
    for (const char *at = text; *at; at++) {
        if (strchr("\\`*_~[]<>&#$", *at)) *to++ = '\\';
        *to++ = (char)((unsigned char)*at < ' ' ? ' ' : *at);
    }
    return escaped;
}

static void write_template(const char *folder, const char *name, const char *title) {
    const char *text = read_text(join(installed(KOMA_DATA "/tool/new"), name));
    const char *mark = strstr(text, "@TITLE@");
    if (mark)
        text = km_format("%.*s%s%s", (int)(mark - text), text, title, mark + strlen("@TITLE@"));
    write_text(join(folder, name), text);
}

static SDL_EnumerationResult note_entry(void *found, const char *, const char *) {
    *(bool *)found = true;
    return SDL_ENUM_SUCCESS;
}

static bool is_empty_folder(const char *path) {
    bool found = false;
    return SDL_EnumerateDirectory(path, note_entry, &found) && !found;
}

int new_command(const Options *options) {
    if (!options->name || !*options->name) fail("the game needs a name: koma new \"My Game\"");
    installed(""); // fails before anything is made

    // A slash is part of the name, unless a folder that exists comes before it.
    const char *title = options->name, *place = "";
    if (is_folder(title)) {
        title = last_part(absolute(title));
    } else if (is_folder(parent_of(title))) {
        place = km_format("%s/", parent_of(title));
        title = last_part(title);
    }
    const char *folder =
        is_folder(options->name) ? options->name : km_format("%s%s", place, portable_name(title));
    if (exists(folder) && !is_empty_folder(folder))
        fail("\"%s\" is already there; choose another name", folder);

    make_folder(join(folder, "assets"));
    write_template(folder, "main.c", as_c_string(title));
    write_template(folder, "CMakeLists.txt", "");
    write_template(folder, "README.md", as_markdown(title));
    write_text(join(folder, ".gitignore"), "/build/\n/export/\n");
    say("made \"%s\". To play it, and see each change that you save in main.c:\n"
        "    koma run \"%s\" --watch",
        folder, folder);
    return 0;
}

// koma export.
#include "tool.h"

static void gather_desktop(const Game *game, const Options *options, const char *program,
                           const char *to) {
    bool is_linux = strcmp(options->target, "linux") == 0;
    const char *name = game->name;
    if (is_linux && strstr(" assets fonts lib licenses ", km_format(" %s ", name))) name = "game";
    // Unlike copy_file, this keeps the right to run it.
    if (RUN("cmake", "-E", "copy", program, km_format("%s/%s%s", to, name, is_linux ? "" : ".exe")))
        fail("cannot copy the program to \"%s\"", to);
    copy_folder(join(game->folder, "assets"), join(to, "assets"));
    copy_fonts(game, to, options->all_fonts);
    copy_folder(join(target_prefix(options->target), "share/koma/licenses"), join(to, "licenses"));
    if (is_linux && RUN("cmake", km_format("-DPROGRAM=%s", program),
                        km_format("-DOUTPUT=%s", join(game->work, "made")), "-P",
                        installed(KOMA_DATA "/tool/libraries.cmake")))
        fail("cannot gather the game's shared libraries");
}

static bool add_name(const char *path, const SDL_PathInfo *, void *names) {
    ADD(*(Texts *)names, km_format("%s", last_part(path)));
    return false;
}

// itch.io wants index.html at the top of the archive. Other games unpack into a folder.
static void make_zip(const char *folder, const char *zip, bool flat) {
    Texts arguments = {};
    ADD(arguments, "cmake", "-E", "tar", "cf", zip, "--format=zip", "--");
    if (flat)
        walk(folder, add_name, &arguments);
    else
        ADD(arguments, last_part(folder));
    enter_folder(flat ? folder : parent_of(folder));
    set_variable("LC_ALL", "C.UTF-8"); // so that the names are marked as UTF-8
    if (finish(start(arguments, NO_PIPE)) != 0) fail("cannot write \"%s\"", zip);
}

int export_command(const Options *options) {
    const char *target = options->target ? options->target : "";
    bool is_web = strcmp(target, "web") == 0;
    if (!is_web && strcmp(target, "windows") != 0 && strcmp(target, "linux") != 0)
        fail("say what to export for: koma export web, windows or linux");
    Game game = find_game(options->game, target);
    const char *place = options->output ? options->output : join(game.folder, "export");
    const char *assets = km_format("%s/", absolute(join(game.folder, "assets")));
    if (strncmp(km_format("%s/", place), assets, strlen(assets)) == 0)
        fail("an export cannot go inside the assets that it copies");

    const char *made = join(game.work, "made");
    if (exists(made) && RUN("cmake", "-E", "rm", "-r", made)) fail("cannot clear \"%s\"", made);
    say("building %s for %s", game.name, target);
    const char *program = build_to_export(&game, target);
    if (!program) fail("the build failed");

    const char *folder = unused_stem(km_format("%s/%s-%s", place, game.name, target), "", ".zip");
    const char *zip = km_format("%s.zip", folder);
    say("gathering \"%s\"", folder);
    make_folder(folder);
    if (!is_web) gather_desktop(&game, options, program, folder);
    copy_folder(made, folder);
    say("compressing");
    make_zip(folder, zip, is_web);
    SDL_PathInfo info = {};
    SDL_GetPathInfo(zip, &info);
    say("made \"%s\" (%.1f MB)", zip, (double)info.size / 1e6);
    return 0;
}

// koma run, and its --watch.
#include "tool.h"

constexpr int WATCH_MICROSECONDS = 25000;
constexpr int SETTLE_MICROSECONDS = 10000;

static bool add_to_stamp(const char *path, const SDL_PathInfo *info, void *stamp) {
    const Uint64 state[] = {info->size, (Uint64)info->modify_time, (Uint64)info->create_time};
    *(Uint32 *)stamp += SDL_murmur3_32(path, strlen(path), SDL_murmur3_32(state, sizeof state, 0));
    return true;
}

// Changes whenever a source is saved, added or removed.
static Uint32 source_stamp(const Game *game) {
    Uint32 stamp = 0;
    walk_sources(game, add_to_stamp, &stamp);
    return stamp;
}

// An editor may save in several steps, and several files at once.
static Uint32 settled_stamp(const Game *game) {
    for (Uint32 stamp = source_stamp(game), before;;) {
        pause_for(SETTLE_MICROSECONDS);
        before = stamp;
        stamp = source_stamp(game);
        if (stamp == before) return stamp;
    }
}

static Uint64 file_size(const char *path) {
    SDL_PathInfo info;
    return SDL_GetPathInfo(path, &info) ? info.size : 0;
}

typedef struct Session {
    SDL_Process *process;
    const char *history, *recording;
} Session;

// A run records what it replays too. So a shorter recording is of one that ended before it had
// caught up, and the history still has what it lacks.
static void keep_history(const Session *session) {
    if (file_size(session->recording) > file_size(session->history))
        SDL_RenamePath(session->recording, session->history);
    if (!exists(session->history)) return;
    set_variable("KOMA_INPUT", session->history);
    set_variable("KOMA_RESUME", "1");
}

static void restart(Session *session, const char *program, const Options *options) {
    stop(session->process);
    keep_history(session);
    // Windows would not let the next build replace a program that is running.
    const char *moved = join(parent_of(program), "koma-watched" KOMA_EXE);
    if (!SDL_RenamePath(program, moved)) fail("cannot move \"%s\": %s", program, SDL_GetError());
    session->process = start_game(moved, options, NO_PIPE);
}

static const char *describe_end(int status) {
    return status < 0 ? km_format("the game was ended by signal %d", -status)
                      : km_format("the game ended with status %d", status);
}

static void rebuild(Session *session, const Game *game, const Options *options) {
    Uint64 began = SDL_GetTicks();
    const char *program = build_to_run(game);
    if (!program) {
        say("the build failed; %s",
            session->process ? "the old version goes on" : "save a fix to try again");
        return;
    }
    say("built in %.2f s", (double)(SDL_GetTicks() - began) / 1000);
    restart(session, program, options);
}

static int watch(const Game *game, const Options *options) {
    if (SDL_getenv("KOMA_RECORD")) fail("--watch records by itself, so KOMA_RECORD must be unset");
    Session session = {.history = join(game->work, "history.txt"),
                       .recording = join(game->work, "recording.txt")};
    SDL_RemovePath(session.history);
    SDL_RemovePath(session.recording);
    set_variable("KOMA_RECORD", session.recording);
    say("watching %s; close the game or press Ctrl+C to stop", game->name);
    Uint32 built = source_stamp(game);
    rebuild(&session, game, options);
    for (;;) {
        int status = 0;
        bool ended = session.process && has_ended(session.process, &status);
        if (ended) session.process = nullptr;
        pause_for(WATCH_MICROSECONDS);
        if (ended && status == 0) return 0;
        if (ended) say("%s; save a fix to come back to that moment", describe_end(status));
        if (source_stamp(game) == built) continue;
        built = settled_stamp(game);
        rebuild(&session, game, options);
    }
}

int run_command(const Options *options) {
    Game game = find_game(options->game, options->watch ? "watch" : "run");
    enter_game(&game, options);
    if (options->watch) return watch(&game, options);
    const char *program = build_to_run(&game);
    if (!program) fail("the build failed");
    int status = finish(start_game(program, options, NO_PIPE));
    if (status < 0) fail("%s", describe_end(status));
    return status;
}

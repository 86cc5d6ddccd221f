// Starting other programs. None of them outlives the tool.
#include "tool.h"

#include <signal.h>

#ifdef _WIN32
#define PATH_SEPARATOR ";"
#else
#define PATH_SEPARATOR ":"
#endif

constexpr int MOST_RUNNING = 4;
constexpr int POLL_MICROSECONDS = 2000;

static SDL_Process *running[MOST_RUNNING];
static volatile sig_atomic_t caught_signal;

static void note_signal(int number) { caught_signal = number; }

static void stop_all(void) {
    for (int i = 0; i < MOST_RUNNING; i++) stop(running[i]);
}

void handle_signals(void) {
    signal(SIGINT, note_signal);
    signal(SIGTERM, note_signal);
    atexit(stop_all);
}

void pause_for(int microseconds) {
    if (microseconds) SDL_DelayNS(SDL_US_TO_NS(microseconds));
    if (caught_signal) exit(128 + caught_signal);
}

void add_texts(Texts *texts, const char *const *items) {
    for (; *items; items++) km_push(*texts, *items);
}

bool is_on_path(const char *program) {
    for (const char *list = SDL_getenv("PATH"); list && *list;) {
        int length = (int)strcspn(list, PATH_SEPARATOR);
        if (exists(km_format("%.*s/%s" KOMA_EXE, length, list, program))) return true;
        list += length + (list[length] != '\0');
    }
    return false;
}

void need_program(const char *program, const char *what) {
    if (!is_on_path(program)) fail("%s is not on the PATH. Install %s.", program, what);
}

void set_variable(const char *name, const char *value) {
    if (value)
        SDL_SetEnvironmentVariable(SDL_GetEnvironment(), name, value, true);
    else
        SDL_UnsetEnvironmentVariable(SDL_GetEnvironment(), name);
}

static void replace_running(const SDL_Process *old, SDL_Process *next) {
    for (int i = 0; i < MOST_RUNNING; i++) {
        if (running[i] != old) continue;
        running[i] = next;
        return;
    }
}

static SDL_Process *start_list(const char *const *arguments, Pipe pipe) {
    SDL_PropertiesID how = SDL_CreateProperties();
    SDL_SetPointerProperty(how, SDL_PROP_PROCESS_CREATE_ARGS_POINTER, (void *)arguments);
    SDL_SetNumberProperty(how, SDL_PROP_PROCESS_CREATE_STDIN_NUMBER,
                          pipe == PIPE_IN ? SDL_PROCESS_STDIO_APP : SDL_PROCESS_STDIO_INHERITED);
    SDL_SetNumberProperty(how, SDL_PROP_PROCESS_CREATE_STDOUT_NUMBER,
                          pipe == PIPE_OUT ? SDL_PROCESS_STDIO_APP : SDL_PROCESS_STDIO_INHERITED);
    SDL_Process *process = SDL_CreateProcessWithProperties(how);
    if (!process) fail("cannot start %s: %s", arguments[0], SDL_GetError());
    SDL_DestroyProperties(how);
    replace_running(nullptr, process);
    return process;
}

SDL_Process *start(Texts arguments, Pipe pipe) {
    km_push(arguments, nullptr);
    SDL_Process *process = start_list(arguments.items, pipe);
    km_array_free(arguments);
    return process;
}

static void forget(SDL_Process *process) {
    replace_running(process, nullptr);
    SDL_DestroyProcess(process);
}

bool has_ended(SDL_Process *process, int *status) {
    if (!SDL_WaitProcess(process, false, status)) return false;
    forget(process);
    return true;
}

int finish(SDL_Process *process) {
    int status;
    while (!has_ended(process, &status)) pause_for(POLL_MICROSECONDS);
    pause_for(0); // Ctrl+C reaches both, and is no failure of the other program
    return status;
}

void stop(SDL_Process *process) {
    if (!process) return;
    SDL_KillProcess(process, true);
    SDL_WaitProcess(process, true, nullptr);
    forget(process);
}

int run_list(const char *const *arguments) { return finish(start_list(arguments, NO_PIPE)); }

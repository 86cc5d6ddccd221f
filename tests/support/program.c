#include "support/program.h"

#include "base/exit.h"
#include "base/file.h"
#include "base/memory.h"

#include <SDL3/SDL_timer.h>

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { PATIENCE_MS = 120 * 1000, POLL_MS = 5 };

void keep_waiting(Patience *patience, const char *what_for) {
    if (!patience->since) patience->since = SDL_GetTicks() + 1;
    SDL_Delay(POLL_MS);
    if (SDL_GetTicks() > patience->since + PATIENCE_MS)
        fail_msg("gave up waiting for %s", what_for);
}

static BUFFER(char *) texts;

static void free_texts(void) {
    for (int i = 0; i < texts.count; i++) free(texts.items[i]);
    BUFFER_FREE(texts);
}

const char *file_text(const char *path) {
    FileBytes file;
    const char *cause = km__read_file(path, 1 << 30, &file);
    if (cause) fail_msg("cannot read %s: %s", path, cause);
    km__on_exit(EXIT_BASE, free_texts);
    BUFFER_PUSH(texts, (char *)file.bytes);
    return (char *)file.bytes;
}

[[noreturn]] static void become(const Command *command, const Program *program) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    setenv("KOMA_HEADLESS", "1", 1);
    for (int i = 0; i < km_count(command->environment); i++) {
        const char *setting = command->environment[i];
        if (setting) strchr(setting, '=') ? putenv((char *)setting) : unsetenv(setting);
    }
    const char *arguments[km_count(command->arguments) + 2] = {command->path};
    memcpy(arguments + 1, command->arguments, sizeof command->arguments);
    if (freopen("/dev/null", "r", stdin) && freopen(program->output_path, "a", stdout) &&
        freopen(program->errors_path, "a", stderr) && !(command->folder && chdir(command->folder)))
        execvp(command->path, (char **)arguments);
    perror(command->path);
    fflush(stderr);
    _exit(127);
}

Program start_command(const Command *command) {
    static int count;
    Program program = {.output = "", .errors = ""};
    program.output_path = scratch_file(km_format("program-%d.out", ++count), "", 0);
    program.errors_path = scratch_file(km_format("program-%d.err", count), "", 0);
    fflush(nullptr);
    program.pid = fork();
    assert_true(program.pid >= 0);
    if (!program.pid) become(command, &program);
    return program;
}

static void check_for_end(Program *program) {
    int status;
    if (!program->pid || waitpid(program->pid, &status, WNOHANG) != program->pid) return;
    program->pid = 0;
    program->status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static void read_output(Program *program) {
    program->output = file_text(program->output_path);
    program->errors = file_text(program->errors_path);
}

size_t await_output(Program *program, size_t from, const char *part) {
    for (Patience patience = {};; keep_waiting(&patience, part)) {
        check_for_end(program);
        read_output(program);
        const char *found = strstr(program->output + from, part);
        if (found) return found - program->output + strlen(part);
        if (!program->pid)
            fail_msg("the program ended with %d before writing \"%s\":\n%s%s", program->status,
                     part, program->output + from, program->errors);
    }
}

void await_end(Program *program) {
    for (Patience patience = {}; check_for_end(program), program->pid;)
        keep_waiting(&patience, "the program to end");
    read_output(program);
}

void stop_program(Program *program) {
    if (!program->pid) return;
    kill(program->pid, SIGTERM);
    await_end(program);
}

Program run_command(const Command *command) {
    Program program = start_command(command);
    await_end(&program);
    return program;
}

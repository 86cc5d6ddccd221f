// Running a program, and reading what it wrote.
#ifndef KOMA_TESTS_PROGRAM_H
#define KOMA_TESTS_PROGRAM_H

#include "support/test.h"

typedef struct Command {
    const char *path; // a bare name is looked for on PATH
    const char *arguments[12];
    // "NAME=value" sets a variable and "NAME" removes it. KOMA_HEADLESS=1 is set before these.
    const char *environment[12];
    const char *folder; // to start in
} Command;

typedef struct Program {
    int pid;    // 0 once it has ended
    int status; // its exit code, or minus the signal that ended it
    // Standard output and error so far. The texts last until the test program ends.
    const char *output, *errors;
    const char *output_path, *errors_path;
} Program;

// run_program(path, .environment = {"KOMA_FRAMES=3"}) waits for the end. Every wait here fails the
// test after two minutes.
#define run_program(...) run_command(&(Command){.path = __VA_ARGS__})
Program run_command(const Command *command);
// This does not wait. The program is ended if the test's process ends first.
#define start_program(...) start_command(&(Command){.path = __VA_ARGS__})
Program start_command(const Command *command);

// Waits until `part` is in the output at or after `from`, and gives the offset just past it.
size_t await_output(Program *program, size_t from, const char *part);
void await_end(Program *program);
// Sends SIGTERM, if it is still running, and waits for the end.
void stop_program(Program *program);

// A whole file. The text lasts until the test program ends.
const char *file_text(const char *path);

// For polling: `for (Patience p = {0}; !ready(); keep_waiting(&p, "what for")) {}`.
typedef struct Patience {
    uint64_t since;
} Patience;

void keep_waiting(Patience *patience, const char *what_for);

#endif

// What the parts of the koma tool share. Texts are in frame memory, which here lasts until exit.
// Whatever cannot be done ends the tool, through `fail`.
#ifndef KOMA_TOOL_H
#define KOMA_TOOL_H

#include <koma.h>

#include <SDL3/SDL.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef KmArray(const char *) Texts;

// main.c: the command line. A text is NULL, and a number 0, where it was left out.
typedef struct Options {
    const char *name, *target, *game;
    const char *input, *screenshot, *output;
    double frames, seconds, from, fps, width;
    bool watch, headless, all_fonts;
    Texts game_arguments;
} Options;

void say(const char *format, ...) KM_PRINTF(1, 2);
[[noreturn]] void fail(const char *format, ...) KM_PRINTF(1, 2);

// The commands, each in a file of its name. They give the exit status.
int new_command(const Options *options);
int run_command(const Options *options);
int export_command(const Options *options);
int record_command(const Options *options);

// paths.c
const char *join(const char *folder, const char *name);
const char *absolute(const char *path);
const char *last_part(const char *path);
const char *parent_of(const char *path);
// Whether it ends, in any case, in one of a list such as ".c .h".
bool has_extension(const char *path, const char *extensions);
// A file name for this text that every system, and CMake, can bear.
const char *portable_name(const char *text);
// `stem`, or else `stem-2` and so on: the first that is free with both endings.
const char *unused_stem(const char *stem, const char *ending, const char *other_ending);
// A path under the prefix that this tool is installed in.
const char *installed(const char *path);

// files.c
bool exists(const char *path);
bool is_folder(const char *path);
void make_folder(const char *path);
void enter_folder(const char *path);
const char *read_text(const char *path);
void write_text(const char *path, const char *text);
// Makes the folder of `to` if need be.
void copy_file(const char *from, const char *to);
void copy_folder(const char *from, const char *to);
// Calls `visit` with all that is in a folder, apart from hidden names, and goes into the folders
// for which it gives true. It takes no frame memory, so it can be called without end.
typedef bool Visitor(const char *path, const SDL_PathInfo *info, void *context);
void walk(const char *folder, Visitor *visit, void *context);

// process.c: no shell ever sees an argument.
#define ADD(texts, ...) add_texts(&(texts), (const char *[]){__VA_ARGS__, nullptr})
void add_texts(Texts *texts, const char *const *items);
bool is_on_path(const char *program);
// `what` ends the sentence "Install ...".
void need_program(const char *program, const char *what);
// For the programs started from now on. NULL removes it.
void set_variable(const char *name, const char *value);
typedef enum Pipe { NO_PIPE, PIPE_IN, PIPE_OUT } Pipe;
// It frees the list.
SDL_Process *start(Texts arguments, Pipe pipe);
// Whether it has ended, and so is gone. The status is negative for a signal.
bool has_ended(SDL_Process *process, int *status);
int finish(SDL_Process *process);
void stop(SDL_Process *process);
// Runs a program to its end, and gives its status.
#define RUN(...) run_list((const char *[]){__VA_ARGS__, nullptr})
int run_list(const char *const *arguments);
// Ends the tool, and what it started, if it was asked to end.
void pause_for(int microseconds);
void handle_signals(void);

// game.c
typedef struct Game {
    const char *folder;
    const char *file; // NULL for a CMake project
    const char *name; // fit for a file
    const char *work; // the tool's own folder for this game, in the cache
} Game;

// Each `purpose` has a work folder of its own.
Game find_game(const char *path, const char *purpose);
// Visits its code, headers and CMake files.
void walk_sources(const Game *game, Visitor *visit, void *context);
// Prepares the environment and the working folder for starting the game.
void enter_game(const Game *game, const Options *options);
SDL_Process *start_game(const char *program, const Options *options, Pipe pipe);

// build.c: both give the program's path, or NULL after the compiler has said why not.
const char *build_to_run(const Game *game);
// `target` is linux, windows or web. A page is left in the work folder's `made`.
const char *build_to_export(const Game *game, const char *target);
// The prefix of Koma's installation for that target.
const char *target_prefix(const char *target);

// survey.c: what a game's source and assets say about it.
const char *game_title(const Game *game);
void copy_fonts(const Game *game, const char *to, bool all);

#endif

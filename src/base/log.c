#include "base/log.h"

#include "base/console.h"

#include <SDL3/SDL_stdinc.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int LONGEST_MESSAGE = 4096;
constexpr int REMEMBERED = 1024;

static KmLogger *logger;
static void *logger_context;
// Hashes of the latest messages.
static uint32_t given[REMEMBERED];
static unsigned given_count;
static char latest[LONGEST_MESSAGE];

void km_set_logger(KmLogger *new_logger, void *context) {
    logger = new_logger;
    logger_context = context;
    given_count = 0;
}

static bool is_new(const char *message) {
    uint32_t hash = SDL_murmur3_32(message, strlen(message), 0);
    for (unsigned i = 0; i < given_count && i < REMEMBERED; i++)
        if (given[i] == hash) return false;
    given[given_count++ % REMEMBERED] = hash;
    return true;
}

// In one piece, since a Windows console cannot join the bytes of a character.
static void print(const char *message) {
    char line[LONGEST_MESSAGE + 8];
    snprintf(line, sizeof line, "koma: %s\n", message);
    fputs(line, stderr);
}

void km__note_failure(const char *message) { SDL_utf8strlcpy(latest, message, sizeof latest); }

const char *km_last_error(void) { return latest; }

typedef enum Kind { ONCE, EACH_TIME, ALERT } Kind;

KM_PRINTF(2, 0) static void give(Kind kind, const char *format, va_list arguments) {
    char message[LONGEST_MESSAGE];
    vsnprintf(message, sizeof message, format, arguments);
    km__note_failure(message);
    if (kind == ONCE && !is_new(message)) return;
    if (logger)
        logger(message, logger_context);
    else
        print(message);
    if (kind == ALERT && !logger) km__alert(message);
}

void km_log(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (format) give(ONCE, format, arguments);
    va_end(arguments);
}

void km__announce(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    give(EACH_TIME, format, arguments);
    va_end(arguments);
}

void km__report_failure(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    give(ALERT, format, arguments);
    va_end(arguments);
}

void km__fatal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    give(ALERT, format, arguments);
    va_end(arguments);
    // Exit handlers would draw and allocate, in a state that is no longer sound.
    fflush(nullptr);
    _Exit(EXIT_FAILURE);
}

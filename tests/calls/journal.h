// Remembers the latest calls with their arguments, and prints them when anything goes wrong: a
// failed check, a sanitizer's finding, a crash or a hang. It also measures what each call costs.
#ifndef KOMA_TESTS_CALLS_JOURNAL_H
#define KOMA_TESTS_CALLS_JOURNAL_H

#include "support/test.h"

void open_journal(void);
// Prints the number of calls and the costliest, or the latest calls if a round is unfinished.
void close_journal(void);

void begin_round(uint64_t seed);
void end_round(void);
// `text` is a literal.
void begin_call(const char *text);
void end_call(void);

void note_number(double number);
void note_text(const char *text);
// `expected` completes "it is not true that".
void fail_call(const char *expected);

#endif

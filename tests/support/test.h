// What every test includes: CMocka, Koma, and a few checks.
#ifndef KOMA_TESTS_TEST_H
#define KOMA_TESTS_TEST_H

#include <koma.h>

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state)

// Unlike CMocka's own comparison, this fails on NaN.
#define assert_near(actual, expected, tolerance) \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line);

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

// Starts collecting Koma's messages, forgetting earlier ones.
void capture_log(void);
int logged_count(void);
// All of them, one a line.
const char *logged_text(void);

// A path in a folder that is removed at exit. The text lasts until then too.
const char *scratch_path(const char *name);
// Writes a file there, and gives its path.
const char *scratch_file(const char *name, const void *bytes, size_t size);

#endif

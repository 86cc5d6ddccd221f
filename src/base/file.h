// Finding, reading and safely writing files.
#ifndef KOMA_BASE_FILE_H
#define KOMA_BASE_FILE_H

#include <koma/base.h>

// Causes and paths that these functions give are in frame memory. A cause does not repeat the path:
// callers say "cannot load texture \"PATH\": CAUSE".

// Where `path` is: in the working directory or else the executable's folder. NULL if in neither,
// with a cause that lists the places tried.
const char *km__find_file(const char *path, const char **cause);

typedef struct FileBytes {
    uint8_t *bytes; // followed by a zero byte; release with free
    size_t size;
} FileBytes;

// Finds and reads a file of at most `limit` bytes. Gives NULL, or the cause of failure.
const char *km__read_file(const char *path, size_t limit, FileBytes *file);
// Writes beside the file and then renames, so that a failure leaves an older file whole.
// Gives NULL, or the cause of failure.
const char *km__write_file(const char *path, const void *bytes, size_t size);

// Whether the path, which may be NULL, ends in `extension`, such as ".png", in any case.
bool km__has_extension(const char *path, const char *extension);

// The text after a UTF-8 byte order mark, if it has one.
const char *km__skip_bom(const char *text);

#endif

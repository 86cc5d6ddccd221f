// The files that the calls read and write, all in a scratch folder.
#ifndef KOMA_TESTS_CALLS_ASSETS_H
#define KOMA_TESTS_CALLS_ASSETS_H

#include "calls/arguments.h"

// Also makes that folder the working directory, and the home of km_save_path.
void write_assets(void);
void delete_outputs(void);

// One of the given files; or, if wild, any other file or none.
#define any_path_of(...) any_path_like(ONE_OF(const char *, __VA_ARGS__))
const char *any_path_like(const char *usual);
// A path that may be written to or deleted. The usual one is "out" with some extension.
const char *any_output(const char *usual);
// The content of such a file, sometimes cut short. It is followed by a zero byte.
KmBytes any_content_like(const char *usual);

#endif

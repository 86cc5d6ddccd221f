// Keys and values as text. TOML 1.0 can read all that is written here.
#ifndef KOMA_DATA_SPELLING_H
#define KOMA_DATA_SPELLING_H

#include "data/tree.h"

constexpr int LINE_WIDTH = 100;

// In double quotes, with escapes that TOML and JSON share.
void km__put_quoted(Bytes *out, Slice text);
// In quotes only if it needs them.
void km__put_key(Bytes *out, Slice key);
// As TOML has it, and null as JSON has.
void km__put_scalar(Bytes *out, Scalar scalar);
// On one line.
void km__put_inline(Bytes *out, const Tree *tree, const Entry *value);

#endif

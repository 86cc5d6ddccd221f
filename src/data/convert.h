// Reads entries as C values. Each function gives NULL, or else leaves its result alone and gives
// the rest of a sentence for km__about: "is a string, not an integer".
#ifndef KOMA_DATA_CONVERT_H
#define KOMA_DATA_CONVERT_H

#include "data/document.h"

const char *km__wrong_kind(Node node, const char *wanted);
const char *km__to_bool(Node node, bool *result);
// The result has the bits of a signed or an unsigned integer.
const char *km__to_integer(Node node, int64_t low, uint64_t high, uint64_t *result);
const char *km__to_double(Node node, double *result);
const char *km__to_float(Node node, float *result);
const char *km__to_date_time(Node node, KmDateTime *result);
// From an array, or a table whose keys are the `letters`. Those past `least` may be left out.
const char *km__to_floats(Node node, const char *letters, uint32_t least, float *results);
const char *km__to_color(Node node, KmColor *result);

#endif

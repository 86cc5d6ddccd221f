// Dates and times as text.
#ifndef KOMA_DATA_DATE_TIME_H
#define KOMA_DATA_DATE_TIME_H

#include "base/bytes.h"

#include <koma/data.h>

constexpr int DATE_TIME_TEXT_SIZE = 112;

// Reads what TOML allows, and moves `at` past it or to the fault. Gives NULL, or the cause.
const char *km__scan_date_time(const char **at, KmDateTime *value);
// True if the text is one date or time and nothing more. A zero byte must come somewhere after it.
bool km__parse_date_time(Slice text, KmDateTime *value);
// RFC 3339, with as many digits of the fraction as it needs. The fields are not checked.
Slice km__format_date_time(KmDateTime value, char text[DATE_TIME_TEXT_SIZE]);
// Whether its kind and fields make a date or time that exists.
bool km__is_date_time(KmDateTime value);
bool km__same_date_time(KmDateTime a, KmDateTime b);

#endif

#include "data/date_time.h"

#include "base/digits.h"

#include <SDL3/SDL_time.h>

#include <stdio.h>

// Reads exactly `count` digits, and leaves `at` alone unless they make a number in the range.
ALWAYS_INLINE bool scan_field(const char **at, int count, int low, int high, int *value) {
    *value = 0;
    for (int i = 0; i < count; i++) {
        if (!is_digit((*at)[i])) return false;
        *value = *value * 10 + (*at)[i] - '0';
    }
    if (*value < low || *value > high) return false;
    *at += count;
    return true;
}

static bool skip(const char **at, char c) { return **at == c && ++*at; }

static const char *scan_date(const char **at, KmDateTime *value) {
    if (!scan_field(at, 4, 0, 9999, &value->year) || !skip(at, '-'))
        return "a date is written as 2024-01-31";
    if (!scan_field(at, 2, 1, 12, &value->month)) return "the month must be from 01 to 12";
    if (!skip(at, '-')) return "a date is written as 2024-01-31";
    if (!scan_field(at, 2, 1, SDL_GetDaysInMonth(value->year, value->month), &value->day))
        return "the day must be two digits, and one that this month has";
    return nullptr;
}

static const char *scan_clock(const char **at, int *hour, int *minute) {
    if (!scan_field(at, 2, 0, 23, hour)) return "the hour must be from 00 to 23";
    if (!skip(at, ':')) return "expected ':' and the minutes";
    return scan_field(at, 2, 0, 59, minute) ? nullptr : "the minute must be from 00 to 59";
}

static const char *scan_time(const char **at, KmDateTime *value) {
    const char *cause = scan_clock(at, &value->hour, &value->minute);
    if (cause || !skip(at, ':')) return cause;
    if (!scan_field(at, 2, 0, 60, &value->second)) return "the second must be from 00 to 60";
    if (!skip(at, '.')) return nullptr;
    if (!is_digit(**at)) return "expected a digit after the point";
    for (int unit = 100000000; is_digit(**at); ++*at, unit /= 10)
        value->nanosecond += (**at - '0') * unit;
    return nullptr;
}

const char *km__scan_date_time(const char **at, KmDateTime *value) {
    *value = (KmDateTime){.kind = KM_DATA_TIME};
    const char *text = *at;
    if (text[0] && text[1] && text[2] == ':') return scan_time(at, value);

    value->kind = KM_DATA_DATE;
    const char *cause = scan_date(at, value);
    text = *at;
    if (cause || !(*text == 'T' || *text == 't' || (*text == ' ' && is_digit(text[1]))))
        return cause;

    value->kind = KM_DATA_LOCAL_DATE_TIME;
    ++*at;
    cause = scan_time(at, value);
    char zone = **at;
    if (cause || !zone || !strchr("Zz+-", zone)) return cause;

    value->kind = KM_DATA_OFFSET_DATE_TIME;
    ++*at;
    int hours = 0, minutes = 0;
    if (zone == '+' || zone == '-') cause = scan_clock(at, &hours, &minutes);
    value->offset = (hours * 60 + minutes) * (zone == '-' ? -1 : 1);
    return cause;
}

bool km__parse_date_time(Slice text, KmDateTime *value) {
    const char *at = text.bytes;
    return !km__scan_date_time(&at, value) && at == text.bytes + text.size;
}

Slice km__format_date_time(KmDateTime value, char text[DATE_TIME_TEXT_SIZE]) {
    char *at = text;
    if (value.kind != KM_DATA_TIME)
        at += snprintf(at, 40, "%04d-%02d-%02d%s", value.year, value.month, value.day,
                       value.kind == KM_DATA_DATE ? "" : "T");
    if (value.kind != KM_DATA_DATE) {
        at += snprintf(at, 48, "%02d:%02d:%02d.%09d", value.hour, value.minute, value.second,
                       value.nanosecond);
        while (at[-1] == '0') at--;
        at -= at[-1] == '.';
    }
    if (value.kind == KM_DATA_OFFSET_DATE_TIME && value.offset)
        at += snprintf(at, 20, "%c%02d:%02d", value.offset < 0 ? '-' : '+', abs(value.offset / 60),
                       abs(value.offset % 60));
    else if (value.kind == KM_DATA_OFFSET_DATE_TIME)
        *at++ = 'Z';
    *at = '\0';
    return slice_between(text, at);
}

bool km__is_date_time(KmDateTime value) {
    char text[DATE_TIME_TEXT_SIZE];
    KmDateTime again;
    return km__parse_date_time(km__format_date_time(value, text), &again) &&
           again.kind == value.kind && value.nanosecond < 1000000000;
}

bool km__same_date_time(KmDateTime a, KmDateTime b) {
    char a_text[DATE_TIME_TEXT_SIZE], b_text[DATE_TIME_TEXT_SIZE];
    return same_slice(km__format_date_time(a, a_text), km__format_date_time(b, b_text));
}

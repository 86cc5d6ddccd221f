// Messages to the user. They start in lower case, name the thing and the cause, and have no full
// stop.
#ifndef KOMA_BASE_LOG_H
#define KOMA_BASE_LOG_H

#include <koma/library.h>

// km_log is for faults that may recur every frame. This leaves one in km_last_error alone.
void km__note_failure(const char *message);
// For events that are news each time, such as a reloaded file that is still broken.
void km__announce(const char *format, ...) KM_PRINTF(1, 2);
// For what keeps the program from running: someone without a console is shown it in a box.
void km__report_failure(const char *format, ...) KM_PRINTF(1, 2);
[[noreturn]] void km__fatal(const char *format, ...) KM_PRINTF(1, 2);

#endif

// Handles, frame memory and messages.
#ifndef KM_BASE_H
#define KM_BASE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#if __cplusplus < 202002L
#error "Koma needs C11 or C++20: compile with -std=c++20"
#endif
// Leaving options out is their purpose, and C++ would warn of each one at each call.
#if defined __clang__ && __clang_major__ >= 19
#pragma clang diagnostic ignored "-Wmissing-designated-field-initializers"
#elif defined __GNUC__
#pragma GCC system_header
#endif
#define KM_DETAIL_ONLY(Type)
#define KM_BEGIN_C extern "C" {
#define KM_END_C }
#define KM_VALUE(Type, ...) (Type{__VA_ARGS__})
#define KM_OPTIONS(Type, ...) km_detail_address(KM_VALUE(Type, __VA_ARGS__))
#define KM_DETAIL_MAKE2(Type, a, b, first, ...) KM_VALUE(Type, .a = first, .b = __VA_ARGS__)
#define KM_DETAIL_MAKE3(Type, a, b, c, first, second, ...) \
    KM_VALUE(Type, .a = first, .b = second, .c = __VA_ARGS__)
template <class Type> const Type *km_detail_address(const Type &value) { return &value; }
#else
// Before an argument: makes another type an error, where an initialiser would take it apart.
#define KM_DETAIL_ONLY(Type) (Type){0} =
#define KM_BEGIN_C
#define KM_END_C
#define KM_VALUE(Type, ...) ((Type){__VA_ARGS__})
#define KM_OPTIONS(Type, ...) (&(const Type){__VA_ARGS__})
// Arguments stay in one piece, so that they may be literals with commas in them: (KmVec2){1, 2}.
// The last comma makes a missing argument an error.
// clang-format off
#define KM_DETAIL_MAKE2(Type, a, b, ...) ((Type){.a = __VA_ARGS__, /* needs all its arguments */})
#define KM_DETAIL_MAKE3(Type, a, b, c, ...) ((Type){.a = __VA_ARGS__, /* needs all its arguments */})
// clang-format on
#endif

// The library also exports every inline function, for bindings and unoptimised builds.
#ifndef KM_INLINE
#define KM_INLINE inline
#endif

#if defined __MINGW32__ && !defined __clang__ // where plain `printf` means Microsoft's old dialect
#define KM_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#elif defined __GNUC__
#define KM_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define KM_PRINTF(format_at, first_at)
#endif

#if defined __GNUC__ && !defined __cplusplus
// Names the mistake when a call lacks its last argument.
#define KM_DETAIL_NEEDS(message, ...)                     \
    (void)sizeof(struct {                                 \
        _Static_assert(sizeof #__VA_ARGS__ > 1, message); \
        char detail;                                      \
    })
#else
#define KM_DETAIL_NEEDS(message, ...) (void)0
#endif

#ifdef __GNUC__
// The compiler then warns of a shape that is made and not used.
#define KM_DETAIL_VALUE_ONLY __attribute__((const))
#else
#define KM_DETAIL_VALUE_ONLY
#endif

// Whether an inline function can check a value at no cost: in a constant, or in the exported copy.
#ifndef KM_DETAIL_CAN_CHECK
#ifdef __GNUC__
#define KM_DETAIL_CAN_CHECK(value) __builtin_constant_p(value)
#else
#define KM_DETAIL_CAN_CHECK(value) 0
#endif
#endif

// Scopes and widgets are told apart by __COUNTER__, which every compiler has.
#if defined __clang__ && __clang_major__ >= 22
#pragma clang diagnostic ignored "-Wc2y-extensions"
#endif

#define KM_DETAIL_PASTE(a, b) a##b
#define KM_DETAIL_JOIN(a, b) KM_DETAIL_PASTE(a, b)

// Gives the number of items in a C array.
#define km_count(array) ((int)(sizeof(array) / sizeof((array)[0])))

KM_BEGIN_C

// Tells whether a handle was loaded or made without error. A handle is a struct with one field,
// `id`. One that is zero, failed or freed is not ok, but is harmless to use.
#define km_ok(handle) km_handle_ok((handle).id)
// Gives why a handle is not ok, or "" if it is. The text lasts until the handle changes or is
// freed.
#define km_error(handle) km_handle_error((handle).id)
// Releases a texture, sound or any other handle. What you do not free is released at exit.
#define km_free(handle) km_handle_free((handle).id)
// Reloads a document, texture or mesh whenever its file is saved. That happens between frames, and
// also when a missing file appears. After a broken edit km_error says what is wrong, and the last
// good version stays in use.
#define km_watch(handle) km_handle_watch((handle).id)
// Tells whether a watched handle was reloaded just before this frame.
#define km_reloaded(handle) km_handle_reloaded((handle).id)

bool km_handle_ok(uint32_t id);
const char *km_handle_error(uint32_t id);
void km_handle_free(uint32_t id);
void km_handle_watch(uint32_t id);
bool km_handle_reloaded(uint32_t id);

// Gives zeroed memory that lasts until the next km_frame. It is aligned for any type.
void *km_frame_memory(size_t size);
// Releases all frame memory, as km_frame does. It is for a long program that never calls km_frame.
void km_reset_frame_memory(void);
// Makes a string as printf would, which lasts until the next km_frame.
const char *km_format(const char *format, ...) KM_PRINTF(1, 2);
// Does the same as km_format, with a `va_list`.
const char *km_format_list(const char *format, va_list arguments) KM_PRINTF(1, 0);

// The message lasts only during the call.
typedef void KmLogger(const char *message, void *context);
// Sends Koma's messages to a function of yours. NULL sends them to standard error again.
void km_set_logger(KmLogger *logger, void *context);
// Logs a message of your own, as printf would. The same message is not repeated, so it can be
// called every frame.
void km_log(const char *format, ...) KM_PRINTF(1, 2);
// Gives the latest message, or "". Right after a call has failed, that tells why.
const char *km_last_error(void);

KM_END_C

#endif

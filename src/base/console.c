#include "base/console.h"

#ifdef _WIN32
#include "base/environment.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static bool can_print;
static UINT former_code_page;

static bool is_connected(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

static bool point_at_console(FILE *stream) {
#if defined __MINGW32__ && !defined _UCRT
    // Wine's msvcrt will not reopen a stream that has no descriptor.
    if (!freopen("CONOUT$", "w", stream) && stream->_file < 0)
        stream->_file = _open("CONOUT$", _O_WRONLY);
#else
    if (!freopen("CONOUT$", "w", stream)) return false;
#endif
    return _fileno(stream) >= 0 && setvbuf(stream, nullptr, _IONBF, 0) == 0;
}

static void restore_code_page(void) {
    fflush(nullptr);
    SetConsoleOutputCP(former_code_page);
}

// Runs before main, so that the program's own printf reaches the console that started it too.
// A stream that goes to a file or a pipe is left as it is.
#ifdef __GNUC__
__attribute__((constructor))
#endif
static void join_console(void) {
    bool has_output = is_connected(STD_OUTPUT_HANDLE);
    can_print = is_connected(STD_ERROR_HANDLE);
    // Access is denied to a program that has a console already.
    if (!(has_output && can_print) &&
        (AttachConsole(ATTACH_PARENT_PROCESS) || GetLastError() == ERROR_ACCESS_DENIED)) {
        if (!has_output) point_at_console(stdout);
        if (!can_print) can_print = point_at_console(stderr);
    }
    former_code_page = GetConsoleOutputCP();
    if (former_code_page && SetConsoleOutputCP(CP_UTF8)) atexit(restore_code_page);
}

#ifndef __GNUC__
#pragma section(".CRT$XCU", read)
__declspec(allocate(".CRT$XCU")) void (*const km__join_console)(void) = join_console;
#pragma comment(linker, "/include:km__join_console")
#endif

void km__alert(const char *message) {
    if (can_print || km__environment()->headless) return;
    wchar_t text[4096] = {};
    MultiByteToWideChar(CP_UTF8, 0, message, -1, text, (int)ARRAYSIZE(text) - 1);
    MessageBoxW(nullptr, text, L"The program cannot run", MB_ICONERROR | MB_SETFOREGROUND);
}
#elif defined(__EMSCRIPTEN__)
#include "base/browser.h"

void km__alert(const char *message) { km__browser_alert(message); }
#else
void km__alert(const char *message) { (void)message; }
#endif

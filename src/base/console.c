#include "base/console.h"

#ifdef _WIN32
#include "base/environment.h"

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static bool can_print;
static UINT former_code_page;

static bool is_connected(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

static bool point_at_console(FILE *stream) {
    return freopen("CONOUT$", "w", stream) && setvbuf(stream, nullptr, _IONBF, 0) == 0;
}

static void restore_code_page(void) {
    fflush(nullptr);
    SetConsoleOutputCP(former_code_page);
}

// Runs before main, so that the program's own printf reaches the console that started it too.
// A stream that goes to a file or a pipe is left as it is.
[[gnu::constructor]] static void join_console(void) {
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

void km__alert(const char *message) {
    if (can_print || km__environment()->headless) return;
    wchar_t text[4096] = {};
    MultiByteToWideChar(CP_UTF8, 0, message, -1, text, (int)ARRAYSIZE(text) - 1);
    // Wine will not reopen a stream that has no descriptor, even where there is a console.
    HANDLE console = CreateFileW(L"CONOUT$", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr,
                                 OPEN_EXISTING, 0, nullptr);
    if (console != INVALID_HANDLE_VALUE) {
        WriteConsoleW(console, text, (DWORD)wcslen(text), nullptr, nullptr);
        CloseHandle(console);
        return;
    }
    MessageBoxW(nullptr, text, L"The program cannot run", MB_ICONERROR | MB_SETFOREGROUND);
}
#elif defined(__EMSCRIPTEN__)
#include "base/browser.h"

void km__alert(const char *message) { km__browser_alert(message); }
#else
void km__alert(const char *) {}
#endif

#include "base/console.h"

#ifdef _WIN32
#include "base/environment.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static bool can_print;
static UINT former_code_page;

static bool is_connected(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

static void restore_code_page(void) {
    fflush(NULL);
    SetConsoleOutputCP(former_code_page);
}

// Runs before main, so that the program's own printf reaches the console that started it too.
// A stream that goes to a file or a pipe is left as it is.
#ifdef __GNUC__
__attribute__((constructor))
#endif
static void
join_console(void) {
    bool has_output = is_connected(STD_OUTPUT_HANDLE);
    can_print = is_connected(STD_ERROR_HANDLE);
    if (!(has_output && can_print) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (!has_output) freopen("CONOUT$", "w", stdout);
        if (!can_print) can_print = freopen("CONOUT$", "w", stderr) != NULL;
        setvbuf(stderr, NULL, _IONBF, 0);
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
    wchar_t text[4096] = {0};
    MultiByteToWideChar(CP_UTF8, 0, message, -1, text, (int)ARRAYSIZE(text) - 1);
    MessageBoxW(NULL, text, L"The program cannot run", MB_ICONERROR | MB_SETFOREGROUND);
}
#elif defined(__EMSCRIPTEN__)
#include "base/browser.h"

void km__alert(const char *message) { km__browser_alert(message); }
#else
void km__alert(const char *message) { (void)message; }
#endif

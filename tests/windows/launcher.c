// Starts a program as a console or a double click would, and prints what the person would read.
// Usage: launcher console|click PROGRAM
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>

static wchar_t seen[4096];

static void read_console(HANDLE process) {
    WaitForSingleObject(process, 60000);
    HANDLE screen =
        CreateFileA("CONOUT$", GENERIC_READ, FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    DWORD length;
    ReadConsoleOutputCharacterW(screen, seen, 1000, (COORD){0, 0}, &length);
}

static void read_box(HANDLE process) {
    enum { BOX_TEXT = 0xFFFF };
    for (int i = 0; i < 600 && WaitForSingleObject(process, 100) == WAIT_TIMEOUT; i++) {
        HWND box = FindWindowA("#32770", NULL);
        if (!box || !IsWindowVisible(box)) continue;
        SendDlgItemMessageW(box, BOX_TEXT, WM_GETTEXT, ARRAYSIZE(seen), (LPARAM)seen);
        PostMessageA(box, WM_CLOSE, 0, 0);
        WaitForSingleObject(process, 60000);
    }
}

// Runs this program again inside a console of its own, which has no window.
static int enter_console(const char *program) {
    wchar_t self[MAX_PATH], command[MAX_PATH];
    GetModuleFileNameW(NULL, self, MAX_PATH);
    wsprintfW(command, L"launcher inside %.200S", program);
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE)};
    PROCESS_INFORMATION child;
    return !CreateProcessW(self, command, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL, NULL, &startup,
                           &child) ||
           WaitForSingleObject(child.hProcess, INFINITE) != WAIT_OBJECT_0;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    if (strcmp(argv[1], "console") == 0) return enter_console(argv[2]);
    int console = strcmp(argv[1], "inside") == 0;
    if (!console) FreeConsole();
    // Neither hands a windowed program any stream.
    STARTUPINFOA startup = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION child;
    if (!CreateProcessA(argv[2], NULL, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &child))
        return 1;
    (console ? read_console : read_box)(child.hProcess);
    TerminateProcess(child.hProcess, 1);

    char text[3 * ARRAYSIZE(seen)];
    WideCharToMultiByte(CP_UTF8, 0, seen, -1, text, sizeof text, NULL, NULL);
    puts(text);
}
#endif

#include "support/desktop.h"

static Program server, manager;

int start_desktop(void **state) {
    // With -displayfd, Xvfb picks a free display and writes its number once it is listening.
    server = start_program("Xvfb", .arguments = {"-displayfd", "1", "-nolisten", "tcp", "-noreset",
                                                 "-screen", "0",
                                                 km_format("%dx%dx24", SCREEN_W, SCREEN_H)});
    await_output(&server, 0, "\n");
    setenv("DISPLAY", km_format(":%d", atoi(server.output)), 1);
    setenv("SDL_VIDEO_DRIVER", "x11", 1);
    setenv("XMODIFIERS", "@im=none", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("HOME", scratch_path(""), 1);
    manager = start_program("openbox", .arguments = {"--sm-disable", "--startup", "echo ready"});
    await_output(&manager, 0, "ready");
    return 0;
}

int stop_desktop(void **state) {
    stop_program(&manager);
    stop_program(&server);
    return 0;
}

void expect_line(App *from, const char *line) {
    from->read = await_output(&from->program, from->read, line);
}

void launch(App *into, const char *path, const char *setting) {
    *into = (App){.program = start_program(path, .environment = {"KOMA_HEADLESS", setting})};
    expect_line(into, "focus 1");
    const char *pid = number(into->program.pid);
    Program search =
        run_program("xdotool", .arguments = {"search", "--sync", "--onlyvisible", "--pid", pid});
    into->id = km_format("%ld", atol(search.output));
    xdotool("windowactivate", "--sync", into->id);
}

void close_politely(App *which) {
    xdotool("key", "alt+F4");
    await_end(&which->program);
    assert_string_equal(which->program.errors, "");
    assert_int_equal(which->program.status, 0);
}

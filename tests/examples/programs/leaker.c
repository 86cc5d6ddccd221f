// Leaks what its argument names, to show that watch_levels would notice.
#include "render/gl/api.h"
#include "support/level.h"

#include <koma.h>

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

static void *volatile lost;

static void leak(const char *what) {
    bool seldom = km_frame_count() % 100 == 0;
    if (strcmp(what, "heap") == 0) lost = malloc(1);
    if (strcmp(what, "resident") == 0)
        lost = mmap(nullptr, 4096, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    if (strcmp(what, "handles") == 0 && seldom) km_image(1, 1);
    if (strcmp(what, "programs") == 0 && km_frame_count() % 50 == 0) gl.CreateProgram();
    if (strcmp(what, "objects") == 0 && seldom) gl.GenSamplers(1, &(GLuint){});
    if (strcmp(what, "files") == 0 && seldom) open("/dev/null", O_RDONLY);
}

int main(int count, char **arguments) {
    km_open("Leaker", .size = {16, 16});
    while (watch_levels(), km_frame()) leak(arguments[count - 1]);
}

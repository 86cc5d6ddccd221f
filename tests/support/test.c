#include "support/test.h"

#include <SDL3/SDL_filesystem.h>

void check_near(double actual, double expected, double tolerance, const char *what,
                const char *file, int line) {
    if (fabs(actual - expected) <= tolerance) return;
    print_error("%s is %.9g, not %.9g within %g\n", what, actual, expected, tolerance);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part)) return;
    print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "(null)");
    _fail(file, line);
}

static char log_text[1 << 16];
static int log_count;

static void collect(const char *message, void *context) {
    size_t used = strlen(log_text);
    snprintf(log_text + used, sizeof log_text - used, "%s\n", message);
    log_count++;
}

void capture_log(void) {
    log_text[0] = '\0';
    log_count = 0;
    km_set_logger(collect, nullptr);
}

int logged_count(void) { return log_count; }
const char *logged_text(void) { return log_text; }

static char scratch_folder[512];

static SDL_EnumerationResult remove_entry(void *context, const char *folder, const char *name) {
    char path[2048];
    snprintf(path, sizeof path, "%s%s", folder, name);
    if (!SDL_RemovePath(path)) {
        SDL_EnumerateDirectory(path, remove_entry, nullptr);
        SDL_RemovePath(path);
    }
    return SDL_ENUM_CONTINUE;
}

static void remove_scratch_folder(void) { remove_entry(nullptr, scratch_folder, ""); }

const char *scratch_path(const char *name) {
    static char paths[1 << 20];
    static size_t used;
    if (!*scratch_folder) {
        const char *temporary = getenv("TMPDIR");
        snprintf(scratch_folder, sizeof scratch_folder, "%s/koma-test-XXXXXX",
                 temporary ? temporary : "/tmp");
        assert_non_null(mkdtemp(scratch_folder));
        atexit(remove_scratch_folder);
    }
    char *path = paths + used;
    used += snprintf(path, sizeof paths - used, "%s/%s", scratch_folder, name) + 1;
    assert_true(used < sizeof paths);
    return path;
}

const char *scratch_file(const char *name, const void *bytes, size_t size) {
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

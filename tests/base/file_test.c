#include "base/file.h"
#include "support/program.h"

#include <SDL3/SDL_filesystem.h>

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *read_failure(const char *path, size_t limit) {
    FileBytes file;
    const char *cause = km__read_file(path, limit, &file);
    assert_null(file.bytes);
    return cause;
}

static int entries_in(const char *folder) {
    int count;
    SDL_free(SDL_GlobDirectory(folder, nullptr, 0, &count));
    return count;
}

static const char *new_folder(const char *name) {
    const char *path = scratch_path(name);
    assert_int_equal(mkdir(path, 0777), 0);
    return path;
}

TEST(names_and_bytes_survive_in_a_folder_with_a_japanese_name) {
    const char *folder = new_folder("素材 é"), *path = scratch_path("素材 é/猫.bin");
    assert_null(km__write_file(path, "a\0b\r\n", 5));
    FileBytes file;
    assert_null(km__read_file(path, 5, &file));
    assert_int_equal(file.size, 5);
    assert_memory_equal(file.bytes, "a\0b\r\n\0", 6);
    free(file.bytes);

    int count;
    char **names = SDL_GlobDirectory(folder, nullptr, 0, &count);
    assert_int_equal(count, 1);
    assert_string_equal(names[0], "猫.bin");
    SDL_free(names);
}

TEST(each_failure_to_read_has_its_own_cause) {
    assert_contains(read_failure(nullptr, 10), "no path");
    assert_contains(read_failure("", 10), "no path");
    assert_string_equal(read_failure(scratch_path("absent"), 10), "no such file or directory");
    assert_contains(read_failure(new_folder("folder"), 10), "it is a folder");
    assert_contains(read_failure(scratch_file("long", "12345", 5), 4), "limit of 4 bytes");
}

TEST(a_miss_lists_the_places_tried) {
    const char *folder = new_folder("elsewhere");
    assert_int_equal(chdir(folder), 0);
    const char *cause = read_failure("assets/absent.png", 10);
    assert_contains(cause, "elsewhere/");
    assert_contains(cause, SDL_GetBasePath());
    assert_int_equal(chdir("/"), 0);
}

TEST(a_pipe_is_read_to_its_end) {
    int ends[2];
    char sent[10000];
    memset(sent, 'x', sizeof sent);
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], sent, sizeof sent), sizeof sent);
    const char *path = km_format("/dev/fd/%d", ends[0]);
    close(ends[1]);
    FileBytes file;
    assert_null(km__read_file(path, 1 << 20, &file));
    assert_int_equal(file.size, sizeof sent);
    assert_memory_equal(file.bytes, sent, sizeof sent);
    free(file.bytes);
    close(ends[0]);
}

TEST(a_file_that_may_not_be_read_or_written_says_so) {
    const char *path = scratch_file("locked", "old", 3);
    assert_int_equal(chmod(path, 0), 0);
    assert_int_equal(chmod(scratch_path(""), 0711), 0);
    // Permissions do not hold for root, so root tries as an ordinary user.
    uid_t user = geteuid();
    if (user == 0 && seteuid(65534) != 0) skip();
    FileBytes file;
    const char *reading = km__read_file(path, 10, &file), *writing = km__write_file(path, "new", 3);
    assert_int_equal(seteuid(user), 0);
    assert_string_equal(reading, "permission denied");
    assert_string_equal(writing, "permission denied");
}

TEST(saving_keeps_permissions) {
    const mode_t modes[] = {0600, 0755, 0664};
    for (int i = 0; i < km_count(modes); i++) {
        const char *path = scratch_file("private", "old", 3);
        assert_int_equal(chmod(path, modes[i]), 0);
        assert_null(km__write_file(path, "newer", 5));
        struct stat info;
        assert_int_equal(stat(path, &info), 0);
        assert_int_equal(info.st_mode & 0777, modes[i]);
        assert_string_equal(file_text(path), "newer");
    }
}

TEST(saving_goes_through_links_even_before_their_target_exists) {
    new_folder("saves");
    const char *link = scratch_path("link"), *target = scratch_path("saves/real");
    assert_int_equal(symlink("real", scratch_path("saves/inner")), 0);
    assert_int_equal(symlink("saves/inner", link), 0);
    assert_null(km__write_file(link, "one", 3));
    assert_string_equal(file_text(target), "one");
    assert_null(km__write_file(link, "two", 3));
    assert_string_equal(file_text(target), "two");
    struct stat info;
    assert_true(lstat(link, &info) == 0 && S_ISLNK(info.st_mode));

    assert_int_equal(symlink("loop", scratch_path("loop")), 0);
    assert_contains(km__write_file(scratch_path("loop"), "x", 1), "loop");
}

TEST(a_save_that_fails_leaves_the_old_file_and_nothing_else) {
    const char *folder = new_folder("full"), *path = scratch_file("full/save", "old", 3);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
    const char *cause = km__write_file(path, "much too long", 13);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);

    assert_contains(cause, "file too large");
    assert_string_equal(file_text(path), "old");
    assert_int_equal(entries_in(folder), 1);
    assert_contains(km__write_file(folder, "x", 1), "it is a folder");
    assert_contains(km__write_file(scratch_path("absent/save"), "x", 1), "no such file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_bytes_survive_in_a_folder_with_a_japanese_name),
        cmocka_unit_test(each_failure_to_read_has_its_own_cause),
        cmocka_unit_test(a_miss_lists_the_places_tried),
        cmocka_unit_test(a_pipe_is_read_to_its_end),
        cmocka_unit_test(a_file_that_may_not_be_read_or_written_says_so),
        cmocka_unit_test(saving_keeps_permissions),
        cmocka_unit_test(saving_goes_through_links_even_before_their_target_exists),
        cmocka_unit_test(a_save_that_fails_leaves_the_old_file_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

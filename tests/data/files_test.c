// Save folders, saves that fail, and live reloading.
#include "base/watch.h"
#include "support/program.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *write_text(const char *name, const char *text) {
    return scratch_file(name, text, strlen(text));
}

static KmData large_document(const char *word) {
    KmData data = km_data();
    for (int i = 0; i < 20000; i++) km_set_string(data, "words", KM_APPEND, word);
    return km_data_parse(km_data_text(data, KM_TOML), KM_TOML);
}

TEST(names_survive_in_the_save_folder) {
    setenv("XDG_DATA_HOME", scratch_path("home"), 1);
    const char *path = km_save_path("素材 é", "記録 1.TOML");
    assert_string_equal(path, km_format("%s/素材 é/記録 1.TOML", scratch_path("home")));
    KmData data = km_data_open(path);
    km_set_int(data, "level", 3);
    assert_true(km_data_save(data, path) && km_data_save(data, km_save_path("素材 é", "b.json")));
    KmPaths saves = km_list_files(km_save_path("素材 é", ""), "*.toml");
    assert_int_equal(saves.count, 1);
    assert_string_equal(saves.items[0], path);
    assert_int_equal(km_as_int(km_at(km_data_load(saves.items[0]), "level"), 0), 3);
    assert_true(km_delete_file(path) && !km_file_exists(path));
    capture_log();
    assert_string_equal(km_save_path("../up", "a.toml"), "");
    assert_int_equal(km_list_files(scratch_path("nowhere"), "*").count, 0);
}

TEST(a_full_disk_leaves_the_old_file_whole) {
    const char *path = write_text("full.toml", "old = true\n");
    KmData data = large_document("new");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    capture_log();
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){10000, usual.rlim_max});
    bool saved = km_data_save(data, path);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(saved);
    assert_contains(km_last_error(), "full.toml\": file too large");
    assert_string_equal(file_text(path), "old = true\n");
}

static void kill_self(int number) { raise(SIGKILL); }

static void await_kill(pid_t child) {
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

TEST(a_save_that_is_killed_leaves_a_whole_file) {
    const char *path = write_text("killed.toml", "old = true\n");
    KmData one = large_document("one"), other = large_document("another");
    pid_t child = fork();
    if (!child) { // It dies with exactly 10,000 bytes written.
        signal(SIGXFSZ, kill_self);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){10000, 10000});
        _exit(km_data_save(one, path));
    }
    await_kill(child);
    assert_string_equal(file_text(path), "old = true\n");

    assert_true(km_data_save(one, path));
    for (int round = 0; round < 20; round++) {
        child = fork();
        assert_true(child >= 0);
        for (int i = 0; !child && i < 100000; i++) km_data_save(i % 2 ? one : other, path);
        if (!child) _exit(0);
        usleep(1000 + 700 * round);
        kill(child, SIGKILL);
        await_kill(child);
        const char *text = file_text(path);
        assert_true(!strcmp(text, km_data_text(one, KM_TOML)) ||
                    !strcmp(text, km_data_text(other, KM_TOML)));
    }
}

#define poll_until(condition)                                                               \
    for (Patience p = {}; km__poll_watches(), !(condition); keep_waiting(&p, #condition)) { \
    }

TEST(a_watched_document_follows_its_file) {
    capture_log();
    KmData data = km_data_load(scratch_path("live.toml"));
    km_watch(data);
    const char *path = write_text("live.toml", "name = 'a'");
    poll_until(km_reloaded(data));
    KmValue old = km_at(data, "name");
    const char *old_name = km_as_string(old, "");

    write_text("live.toml", "name = 'b");
    poll_until(!km_ok(data));
    assert_false(km_reloaded(data));
    assert_string_equal(km_as_string(old, ""), "a");
    assert_false(km_data_save(data, path));
    assert_string_equal(file_text(path), "name = 'b");

    write_text("live.toml", "name = 'bc'");
    poll_until(km_reloaded(data));
    assert_true(km_ok(data) && !km_has(old));
    assert_string_equal(old_name, "a");
    assert_string_equal(km_as_string(km_at(data, "name"), ""), "bc");

    // Its own save must not undo the edit that follows. A later file shows when polling has passed.
    km_set_int(data, "n", 1);
    assert_true(km_data_save(data, path));
    km_set_int(data, "n", 2);
    KmData later = km_data_open(scratch_path("later.toml"));
    km_watch(later);
    write_text("later.toml", "a = 1");
    poll_until(km_reloaded(later));
    assert_int_equal(km_as_int(km_at(data, "n"), 0), 2);
    km_free(data), km_free(later);
}

static void save_plain_image(int side, uint8_t red) {
    KmImage image = km_image(side, side);
    km_image_pixels(image)[0] = (KmPixel){red, 0, 0, 255};
    assert_true(km_image_save(image, scratch_path("live.png")));
}

// Drawn, so that a stale copy in the atlas would show.
static int drawn_red(KmTexture texture) {
    KmTexture canvas = km_canvas(8, 8);
    km_with(km_target(canvas))
        km_fill(km_sprite(texture, km_vec2(0, 0), 1, .anchor = KM_TOP_LEFT), KM_WHITE);
    return km_image_pixels(km_texture_read(canvas))[0].r;
}

#define frames_until(condition)                                                       \
    for (Patience p = {}; km_frame() && !(condition); keep_waiting(&p, #condition)) { \
    }

TEST(a_watched_texture_follows_its_file) {
    capture_log();
    KmTexture texture = km_texture_load(scratch_path("live.png"));
    km_watch(texture);
    save_plain_image(2, 100);
    frames_until(km_reloaded(texture));
    assert_int_equal(drawn_red(texture), 100);
    write_text("live.png", "not a picture");
    frames_until(!km_ok(texture));
    assert_contains(km_error(texture), "live.png");
    assert_int_equal(drawn_red(texture), 100);
    save_plain_image(4, 200);
    frames_until(km_reloaded(texture));
    assert_true(km_ok(texture) && km_texture_size(texture).x == 4);
    assert_int_equal(drawn_red(texture), 200);
    assert_true(km_frame() && !km_reloaded(texture));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_survive_in_the_save_folder),
        cmocka_unit_test(a_full_disk_leaves_the_old_file_whole),
        cmocka_unit_test(a_save_that_is_killed_leaves_a_whole_file),
        cmocka_unit_test(a_watched_document_follows_its_file),
        cmocka_unit_test(a_watched_texture_follows_its_file),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}

// Saves, loads and lists in the folder that its argument names, which must be "素材 é".
#include <koma.h>

#include <stdio.h>
#include <string.h>

static int failures;

#define CHECK(condition) check(condition, #condition)
static void check(bool holds, const char *what) {
    if (!holds) fprintf(stderr, "not so: %s\n", what);
    failures += !holds;
}

static KmImage drawn(const char *text, KmFont font) {
    KmImage image = km_image(64, 64);
    km_with(km_target(image)) {
        km_clear(KM_WHITE);
        km_fill(km_text(text, km_center(), 48, .font = font), KM_BLACK);
    }
    return image;
}

static bool same(KmImage a, KmImage b) {
    return km_ok(a) && km_ok(b) &&
           memcmp(km_image_pixels(a), km_image_pixels(b), sizeof(KmPixel) * 64 * 64) == 0;
}

static void check_images(void) {
    KmImage cat = drawn("猫", (KmFont){0});
    CHECK(km_image_save(drawn("犬", (KmFont){0}), "素材 é/猫.png"));
    CHECK(km_image_save(cat, "素材 é\\猫.png"));
    CHECK(same(cat, km_image_load("素材 é/猫.png")));
    KmPaths found = km_list_files("素材 é", "*.PNG");
    CHECK(found.count == 1 && strcmp(found.items[0], "素材 é/猫.png") == 0);
    CHECK(km_delete_file("素材 é/猫.png") && !km_file_exists("素材 é/猫.png"));
}

static void check_data(const char *path) {
    KmData data = km_data();
    km_set_string(data, "name", "竜巻");
    km_set_int(data, "score", 5000000000);
    CHECK(km_data_save(data, path));
    KmData loaded = km_data_load(path);
    CHECK(strcmp(km_as_string(km_at(loaded, "name"), ""), "竜巻") == 0);
    CHECK(km_as_int64(km_at(loaded, "score"), 0) == 5000000000);
}

int main(int argc, char **argv) {
    CHECK(argc == 2 && strcmp(argv[1], "素材 é") == 0);
    check_images();
    check_data("素材 é/設定.toml");
    check_data(km_save_path("竜巻", "記録.json"));
    FILE *file = fopen("素材 é/設定.toml", "rb");
    CHECK(file && fclose(file) == 0);
    // No bundled font has Thai, so two boxes would look the same.
    CHECK(!same(drawn("ก", (KmFont){0}), drawn("ข", (KmFont){0})));
    return failures;
}

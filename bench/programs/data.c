// Writes TOML files for the data suite, and times Koma loading one.
// Usage: data write settings|game|keys|tiles SIZE FILE, or data FILE
#define _POSIX_C_SOURCE 200809L

#include "load_meter.h"

#include <koma.h>

#include <string.h>

static void write_settings(FILE *file, int i) {
    fprintf(file,
            "# Settings of player %d\n[player%d]\nname = \"Player %d\"\nfullscreen = %s\n"
            "volume = %.2f # from 0 to 1\nwindow = { width = 1280, height = 720 }\n"
            "keys = [\"w\", \"a\", \"s\", \"d\"]\nsensitivity = %d\n\n",
            i, i, i, i % 2 ? "true" : "false", (double)km_random(0, 1), km_random_int(1, 99));
}

static void write_enemy(FILE *file, int i) {
    fprintf(file,
            "[[enemies]]\nid = %d\nname = \"スライム %d\"\nsprite = 'sprites/enemy_%03d.png'\n"
            "health = %d\nspeed = %.3f\nboss = %s\nposition = { x = %.2f, y = %.2f }\n"
            "drops = [%d, %d, %d, %d]\ntags = [\"ground\", \"melee\"]\n"
            "added = 2024-%02d-%02dT12:00:00Z\nline = \"\\\"You shall not pass,\\\" it says.\"\n\n",
            i, i, i % 1000, km_random_int(1, 9999), (double)km_random(0, 9),
            i % 50 ? "false" : "true", (double)km_random(-999, 999), (double)km_random(-999, 999),
            km_random_int(0, 999), km_random_int(0, 999), km_random_int(0, 99), km_random_int(0, 9),
            1 + i % 12, 1 + i % 28);
}

// The size is a number of keys for "keys", and of bytes for the rest.
static int write_file(const char *kind, long size, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) return perror(path), 1;
    bool keys = strcmp(kind, "keys") == 0, tiles = strcmp(kind, "tiles") == 0;
    if (tiles) fputs("tiles = [\n", file);
    for (int i = 0; (keys ? i : ftell(file)) < size; i++) {
        if (keys)
            fprintf(file, "key%d = %d\n", i, km_random_int(0, 999));
        else if (tiles)
            fprintf(file, "%d,%s", km_random_int(0, 9), i % 64 == 63 ? "\n" : "");
        else
            (strcmp(kind, "game") == 0 ? write_enemy : write_settings)(file, i);
    }
    if (tiles) fputs("]\n", file);
    return fclose(file);
}

static void load(const char *path) {
    KmData data = km_data_load(path);
    if (!km_ok(data)) exit(1);
    km_free(data);
}

int main(int argc, char **argv) {
    if (argc == 5) return write_file(argv[2], strtol(argv[3], nullptr, 10), argv[4]);
    return argc == 2 ? meter_loading(load, argv[1]) : 2;
}

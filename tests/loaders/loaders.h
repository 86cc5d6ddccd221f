// Every loader, as a game uses it: load, use whatever came of that, and free.
#ifndef KOMA_TESTS_LOADERS_LOADERS_H
#define KOMA_TESTS_LOADERS_LOADERS_H

#include "app/script.h"
#include "support/test.h"

// Gives why the file did not load, in frame memory, or "".
typedef const char *Loader(const char *path);

#define LETTERS "Office é竜🐈"

static const char *freed(uint32_t id) {
    const char *error = km_format("%s", km_handle_error(id));
    km_handle_free(id);
    return error;
}

static void show(KmTexture texture) { km_fill(km_sprite(texture, km_center(), 1), KM_WHITE); }

// Only a corner, since a file within the limits may hold millions of pixels.
static const char *shown_and_freed(KmImage image) {
    KmSize size = km_image_size(image);
    KmImage corner = km_image(1, 1);
    km_image_set(corner, 0, 0, km_image_get(image, size.w - 1, size.h - 1));
    KmTexture texture = km_texture(km_ok(image) && size.w * size.h <= 1 << 16 ? image : corner);
    show(texture);
    km_free(texture);
    km_free(corner);
    return freed(image.id);
}

static const char *use_image(const char *path) { return shown_and_freed(km_image_load(path)); }

static const char *use_svg(const char *path) {
    return shown_and_freed(km_image_load_svg(path, 90, 40));
}

static const char *use_texture(const char *path) {
    KmTexture texture = km_texture_load(path);
    show(texture);
    return freed(texture.id);
}

static const char *use_flipbook(const char *path) {
    KmFlipbook book = km_flipbook_load(path);
    show(km_flipbook_at(book, 0.3));
    return freed(book.id);
}

// At sizes that are drawn from pictures, from distance fields and from outlines.
static const char *use_font(const char *path) {
    KmFont font = km_font_load(path);
    for (int em = 12; em < 600; em *= 6) {
        KmText text = km_text(LETTERS, km_center(), em, .font = font, .width = 3 * em);
        km_fill(text, KM_WHITE);
        km_text_caret(text, km_text_offset_at(text, km_center()));
    }
    km_stroke(km_text(LETTERS, km_center(), 20, .font = font, .letter_spacing = 0.1f), 2, KM_RED);
    return freed(font.id);
}

static const char *played_and_freed(KmSound sound) {
    static float mix[2 * 2000];
    km_play(sound, 1, .pitch = 48, .loop = true, .start = km_sound_duration(sound) * 0.7);
    km_render_mix(mix, km_count(mix) / 2);
    for (int i = 0; i < km_count(mix); i++) assert_true(fabsf(mix[i]) <= 1);
    return freed(sound.id);
}

static const char *use_sound(const char *path) { return played_and_freed(km_sound_load(path)); }
static const char *use_music(const char *path) { return played_and_freed(km_music_load(path)); }

static const char *use_document(const char *path) {
    KmData data = km_data_load(path);
    km_set_int(data, "other", "added", 1);
    km_erase(data, "scores");
    km_data_text(data, KM_TOML);
    km_data_text(data, KM_JSON);
    return freed(data.id);
}

static const char *use_table(const char *path) {
    KmData data = km_data_load(path);
    if (km_ok(data)) km_set_int(data, 1, 0, 7);
    km_data_text(data, KM_CSV);
    km_data_text(data, KM_JSON);
    return freed(data.id);
}

typedef enum Mood { CALM, WILD } Mood;
KM_ENUM(Mood, "calm", "wild");

typedef struct Item {
    uint8_t count;
} Item;
KM_STRUCT(Item, KM_FIELD(count));

typedef struct Save {
    char name[12];
    int level;
    Mood mood;
    short scores[3];
    KmVec2 at;
    KmColor tint;
    KmDateTime when;
    KmArray(Item) items;
} Save;
KM_STRUCT(Save, KM_FIELD(name), KM_FIELD(level), KM_FIELD(mood, Mood), KM_ARRAY_FIELD(scores),
          KM_FIELD(at), KM_FIELD(tint), KM_FIELD(when), KM_LIST_FIELD(items, Item));

static const char *use_save(const char *path) {
    Save save = {};
    const char *error = km_load(Save, &save, path) ? "" : km_format("%s", km_last_error());
    km_to_text(Save, &save);
    km_array_free(save.items);
    return error;
}

static const char *explored_and_freed(KmTilemap map) {
    km_draw_tilemap(map);
    km_find_route(map, km_cell(1, 0), km_cell(2, 1));
    km_each(KmMapObject, object, km_map_objects(map, nullptr)) {
        km_fill(object->shape, KM_RED);
        km_object_property(*object, "gold");
    }
    return freed(map.id);
}

static const char *use_text_map(const char *path) {
    KmTilemap map = km_tilemap_load(path, ".#p🌲", 8);
    km_define_tile(map, '#', .solid = true, .color = KM_TAN);
    return explored_and_freed(map);
}

static const char *use_tiled_map(const char *path) {
    return explored_and_freed(km_tiled_load(path));
}

static const char *use_sheet(const char *path) {
    KmSheet sheet = km_sheet_load(path);
    km_fill(km_sheet_sprite(sheet, km_sheet_frame_at(sheet, "run", 0.26), km_center(), 1),
            KM_WHITE);
    km_fill(km_sheet_sprite(sheet, km_sheet_frame_at(sheet, nullptr, 7), km_center(), 1), KM_WHITE);
    return freed(sheet.id);
}

static const char *use_mesh(const char *path) {
    KmMesh mesh = km_mesh_load(path);
    assert_int_equal(km_ok(mesh), km_mesh_face_count(mesh) > 0);
    for (int i = 0; i < km_mesh_face_count(mesh); i++) km_mesh_face(mesh, i);
    km_with(km_look_through3d(km_perspective(km_vec3(0, 0, 5), KM_ORIGIN, 1)))
        km_draw3d(km_model(mesh, KM_ORIGIN, 1), KM_WHITE);
    return freed(mesh.id);
}

static const char *use_shader(const char *path) {
    KmShader shader = km_shader_load(path);
    km_uniform(shader, "amount", 0.5);
    km_with(km_shade(shader)) km_fill(km_circle(km_center(), 9), KM_WHITE);
    return freed(shader.id);
}

// KOMA_INPUT is read once in a process, so this takes the same steps with the text.
static const char *use_script(const char *path) {
    KmBytes file = km_read_file(path, 1 << 20);
    if (file.error) return km_format("%s: %s", path, file.error);
    Script script;
    bool parsed = km__parse_script((char *)file.data, path, &script);
    km__free_script(&script);
    if (parsed) km_play_input((char *)file.data);
    free(file.data);
    if (!parsed) return km_format("%s", km_last_error());
    for (int i = 0; i < 5 && km_frame(); i++) {
        km_fill(km_text(km_format("%s%s", km_typed(), km_composition().text), km_mouse(), 9),
                KM_RED);
        km_cancel_quit();
    }
    km_play_input("");
    return "";
}

#endif

// Reads the materials of an OBJ file.
#include "mesh/wavefront.h"

#include "base/exit.h"
#include "draw/surface.h"

#include <SDL3/SDL_init.h>

// Its texts are in frame memory.
typedef struct Definition {
    const char *name;
    const char *file; // that defined it, or NULL
    const char *texture;
    float specular, exponent;
    bool used, has_opacity;
} Definition;

// Materials, files and textures share one table of names, each kind after a letter of its own.
// A name that is new gets the number `fresh`.
static int number_of(const Library *library, const char *key, int fresh) {
    int number = (int)SDL_GetNumberProperty(library->names, key, fresh);
    if (!SDL_SetNumberProperty(library->names, key, number)) km__run_out();
    return number;
}

static int material_named(Library *library, const char *name) {
    int index = number_of(library, km_format("m%s", name), library->definitions.count);
    if (index == library->definitions.count) {
        BUFFER_PUSH(library->definitions, (Definition){.name = name});
        BUFFER_PUSH(library->mesh->materials, PLAIN_MATERIAL);
    }
    return index;
}

Library km__open_library(const char *path, Mesh *mesh) {
    km__on_exit(EXIT_BASE, SDL_Quit); // SDL keeps a table of its tables.
    Library library = {.path = path, .mesh = mesh, .names = SDL_CreateProperties()};
    material_named(&library, "");
    return library;
}

int km__use_material(Library *library, const char *name) {
    int index = material_named(library, name);
    library->definitions.items[index].used = true;
    return index;
}

// Options come before the file's name, which may have spaces in it.
static void read_map(const char *at, Definition *definition, Material *material) {
    static const char *const of_words[] = {"-blendu",  "-blendv", "-cc",
                                           "-imfchan", "-type",   "-colorspace"};
    static const char *const of_numbers[] = {"-o", "-s", "-t", "-mm", "-bm", "-boost", "-texres"};
    for (bool more = true; more;) {
        const char *start = at;
        if (km__take_word(&at, "-clamp") && !km__take_word(&at, "off") && km__take_word(&at, "on"))
            material->wrap_u = material->wrap_v = KM_CLAMP;
        for (int i = 0; i < km_count(of_words); i++)
            if (km__take_word(&at, of_words[i])) at = after_blanks(at + strcspn(at, " \t\r\n"));
        for (int i = 0; i < km_count(of_numbers); i++)
            if (km__take_word(&at, of_numbers[i])) km__take_numbers(&at, (float[3]){0}, 3);
        more = at != start;
    }
    definition->texture = ends_line(*at) ? nullptr : km__rest_of_line(at);
}

// One number stands for all three. It leaves `color` as it is if there is none.
static void take_color(const char **at, KmColor *color) {
    float rgb[3];
    int count = km__take_numbers(at, rgb, 3);
    if (count) *color = km_rgba(rgb[0], rgb[count == 3], rgb[count == 3 ? 2 : 0], color->a);
}

static void read_property(const char *at, Definition *definition, Material *material) {
    KmColor specular = KM_BLACK;
    float number;
    if (km__take_word(&at, "Kd")) {
        take_color(&at, &material->color);
    } else if (km__take_word(&at, "Ks")) {
        take_color(&at, &specular);
        definition->specular = largest(km_vec3(specular.r, specular.g, specular.b));
    } else if (km__take_word(&at, "Ns")) {
        km__take_numbers(&at, &definition->exponent, 1);
    } else if (km__take_word(&at, "d") && km__take_numbers(&at, &number, 1)) {
        material->color.a = km_clamp(number, 0, 1);
        definition->has_opacity = true;
    } else if (km__take_word(&at, "Tr") && km__take_numbers(&at, &number, 1)) {
        // Some exporters write the opacity here, and none means a material to be invisible.
        if (!definition->has_opacity && number < 1) material->color.a = km_clamp(1 - number, 0, 1);
    } else if (km__take_word(&at, "map_Kd")) {
        read_map(at, definition, material);
    }
}

// Gives NULL, or the cause of failure.
static const char *read_file(Library *library, const char *name) {
    FileBytes file;
    const char *path = nullptr, *cause = km__read_reference(library->path, name, &file, &path);
    if (cause) return cause;
    char *owned;
    int index = -1;
    for (const char *at = after_blanks(km__wavefront_text(file.bytes, file.size, &owned)); *at;
         at = next_statement(at)) {
        if (km__take_word(&at, "newmtl")) {
            index = material_named(library, km__rest_of_line(at));
            library->definitions.items[index].file = path;
        } else if (index >= 0) {
            read_property(at, &library->definitions.items[index],
                          &library->mesh->materials.items[index]);
        }
    }
    SDL_free(owned);
    free(file.bytes);
    return nullptr;
}

// The line is one name with spaces in it, or else several.
void km__add_to_library(Library *library, const char *names) {
    const char *key = km_format("f%s", names);
    if (!*names || SDL_HasProperty(library->names, key)) return;
    number_of(library, key, 0);
    const char *cause = read_file(library, names);
    bool some = false;
    for (const char *at = names; cause && strpbrk(names, " \t") && *at; at += strspn(at, " \t")) {
        int length = (int)strcspn(at, " \t");
        some |= !read_file(library, km_format("%.*s", length, at));
        at += length;
    }
    if (!cause || some) return;
    km__model_lacks(library->path, "materials", names, cause);
    library->incomplete = true;
}

static Surface *texture_of(Library *library, int index) {
    const Definition *definition = &library->definitions.items[index];
    int first =
        number_of(library, km_format("t%s\n%s", definition->file, definition->texture), index);
    if (first != index) return km__surface_retain(library->mesh->materials.items[first].texture);
    FileBytes file;
    const char *cause = km__read_reference(definition->file, definition->texture, &file, nullptr);
    Surface *texture =
        cause ? nullptr : km__decode_texture(file.bytes, file.size, KEEP_ALPHA, &cause);
    free(file.bytes);
    if (cause) km__model_lacks(library->path, "texture", definition->texture, cause);
    return texture;
}

void km__finish_library(Library *library) {
    for (int i = 0; i < library->definitions.count; i++) {
        const Definition *definition = &library->definitions.items[i];
        Material *material = &library->mesh->materials.items[i];
        if (i && !definition->used) continue;
        if (i && !definition->file && !library->incomplete)
            km__model_lacks(library->path, "material", definition->name, "no MTL file defines it");
        // The shader's highlights have the strength gloss^2, and the exponent 2^(2 + 6 gloss).
        float sharpness = km_clamp((log2f(max_float(definition->exponent, 1)) - 2) / 6, 0, 1);
        material->gloss = min_float(sharpness, sqrtf(km_clamp(definition->specular, 0, 1)));
        if (definition->texture) material->texture = texture_of(library, i);
        // Exporters write black where the texture is to replace the colour.
        KmColor *color = &material->color;
        if (definition->texture && color->r + color->g + color->b == 0)
            *color = km_faded(KM_WHITE, color->a);
    }
}

void km__close_library(Library *library) {
    SDL_DestroyProperties(library->names);
    BUFFER_FREE(library->definitions);
}

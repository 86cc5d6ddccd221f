// The words and numbers of OBJ and MTL files, and their materials.
#ifndef KOMA_MESH_WAVEFRONT_H
#define KOMA_MESH_WAVEFRONT_H

#include "base/digits.h"
#include "mesh/model.h"

#include <SDL3/SDL_properties.h>

// The text of a file, as UTF-8 with no byte order mark. Release `*owned` with SDL_free.
const char *km__wavefront_text(const uint8_t *bytes, size_t size, char **owned);

ALWAYS_INLINE bool is_blank(char c) { return c == ' ' || c == '\t'; }
ALWAYS_INLINE bool ends_line(char c) { return c == '\n' || c == '\r' || !c; }
ALWAYS_INLINE bool ends_statement(char c) { return ends_line(c) || c == '#'; }
ALWAYS_INLINE bool ends_word(char c) { return is_blank(c) || ends_statement(c) || c == '\\'; }

// A backslash at the end of a line joins the next to it.
ALWAYS_INLINE const char *after_blanks(const char *at) {
    for (;; at++) {
        if (UNLIKELY(*at == '\\') && at[1] && ends_line(at[1]))
            at += at[1] == '\r' && at[2] == '\n' ? 2 : 1;
        else if (!is_blank(*at))
            return at;
    }
}

// The start of the next line that has anything on it, or the end of the text.
ALWAYS_INLINE const char *next_statement(const char *at) {
    if (!ends_line(*at)) at += strcspn(at, "\r\n");
    while (*at && (ends_line(*at) || is_blank(*at))) at++;
    return at;
}

// Each moves `*at` past what it reads, or gives false or 0 and leaves it.
bool km__take_word(const char **at, const char *word);
// Reads up to `most` numbers, and gives how many.
int km__take_numbers(const char **at, float *numbers, int most);
// The rest of the line, without blanks around it.
const char *km__rest_of_line(const char *at);

// The materials of one OBJ file, by name.
typedef struct Library {
    const char *path; // of that file
    Mesh *mesh;
    SDL_PropertiesID names;
    BUFFER(struct Definition) definitions; // one for each of the mesh's materials
    bool incomplete;                       // a file of them is missing
} Library;

// Material 0 is the plain one.
Library km__open_library(const char *path, Mesh *mesh);
// Reads the MTL files that the rest of an `mtllib` line names.
void km__add_to_library(Library *library, const char *names);
// The index of a material, which may be defined later.
int km__use_material(Library *library, const char *name);
// Loads the textures of the materials in use, and reports what is missing.
void km__finish_library(Library *library);
void km__close_library(Library *library);

#endif

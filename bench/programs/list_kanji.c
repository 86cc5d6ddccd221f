// Writes the page for the scene "kanji": the first 3,000 kanji of a font. Usage: list_kanji FONT
// FILE
#include <SDL3/SDL_stdinc.h>
#include <hb.h>

#include <stdio.h>

int main(int count, char **arguments) {
    FILE *page = count == 3 ? fopen(arguments[2], "wb") : nullptr;
    if (!page) return 1;
    hb_blob_t *file = hb_blob_create_from_file(arguments[1]);
    hb_face_t *face = hb_face_create(file, 0);
    hb_set_t *codes = hb_set_create();
    hb_face_collect_unicodes(face, codes);
    hb_codepoint_t code = 0x4DFF;
    for (int i = 1; i <= 3000 && hb_set_next(codes, &code); i++) {
        char utf8[5] = {};
        SDL_UCS4ToUTF8(code, utf8);
        fprintf(page, i % 75 ? "%s" : "%s\n", utf8);
    }
    hb_set_destroy(codes);
    hb_face_destroy(face);
    hb_blob_destroy(file);
    return fclose(page) != 0;
}

// Icons by name. The names are those of the icon font's glyphs.
#include "base/exit.h"
#include "base/log.h"
#include "text/font.h"

#include <SDL3/SDL_stdinc.h>

#include <string.h>

typedef struct Icon {
    char name[59], utf8[5];
} Icon;

static BUFFER(Icon) icons; // sorted by name

static void release(void) { BUFFER_FREE(icons); }

// An Icon starts with its name, so this takes a name or an Icon on either side.
static int compare_names(const void *a, const void *b) { return strcmp(a, b); }

static void list_icons(FT_Face face) {
    km__on_exit(EXIT_CACHES, release);
    BUFFER_RESERVE(icons, (int)face->num_glyphs);
    FT_UInt glyph;
    for (FT_ULong code = FT_Get_First_Char(face, &glyph); glyph;
         code = FT_Get_Next_Char(face, code, &glyph)) {
        Icon icon = {};
        FT_Get_Glyph_Name(face, glyph, icon.name, sizeof icon.name);
        SDL_UCS4ToUTF8((Uint32)code, icon.utf8);
        BUFFER_PUSH(icons, icon);
    }
    qsort(icons.items, (size_t)icons.count, sizeof(Icon), compare_names);
}

const char *km_icon_utf8(const char *name) {
    const Face *face = km__bundled_face(BUNDLED_ICONS);
    if (face && !icons.items) list_icons(face->ft);
    const Icon *icon = name && icons.items ? bsearch(name, icons.items, (size_t)icons.count,
                                                     sizeof(Icon), compare_names)
                                           : nullptr;
    if (icon) return icon->utf8;
    if (face) km_log("there is no icon named \"%s\"", name ? name : "(null)");
    return "\xEF\xBF\xBD";
}

KmText km_icon_text(KmText named) {
    named.utf8 = km_icon_utf8(named.utf8);
    named.font = KM_FONT_ICONS;
    return named;
}

// Glyph outlines as paths. The latest are kept, for text that is drawn from them every frame.
#include "base/exit.h"
#include "text/glyph_art.h"

#include FT_OUTLINE_H

#include <string.h>

typedef struct KeptOutline {
    uint32_t face;
    unsigned glyph;
    float unit;
    BUFFER(KmPathStep) steps;
} KeptOutline;

static KeptOutline kept[1021];

static void release(void) {
    for (int i = 0; i < km_count(kept); i++) BUFFER_FREE(kept[i].steps);
    memset(kept, 0, sizeof kept);
}

static KmVec2 in_ems(const KeptOutline *outline, const FT_Vector *point) {
    return km_vec2((float)point->x * outline->unit, (float)point->y * -outline->unit);
}

static int add(KeptOutline *outline, KmPathStep step) {
    BUFFER_PUSH(outline->steps, step);
    return 0;
}

static void close_contour(KeptOutline *outline) {
    if (outline->steps.count) add(outline, km_close_path());
}

static int move_to(const FT_Vector *to, void *outline) {
    close_contour(outline);
    return add(outline, km_move_to(in_ems(outline, to)));
}

static int line_to(const FT_Vector *to, void *outline) {
    return add(outline, km_line_to(in_ems(outline, to)));
}

static int conic_to(const FT_Vector *control, const FT_Vector *to, void *outline) {
    return add(outline, km_bezier_to(in_ems(outline, control), in_ems(outline, to)));
}

static int cubic_to(const FT_Vector *a, const FT_Vector *b, const FT_Vector *to, void *outline) {
    return add(outline, km_cubic_to(in_ems(outline, a), in_ems(outline, b), in_ems(outline, to)));
}

KmPath km__glyph_outline(Face *face, unsigned glyph) {
    KeptOutline *outline = &kept[(glyph + face->serial * 331) % km_count(kept)];
    if (outline->face != face->serial || outline->glyph != glyph) {
        km__on_exit(EXIT_CACHES, release);
        outline->face = face->serial;
        outline->glyph = glyph;
        outline->unit = face->unit / 4;
        outline->steps.count = 0;
        // The shift keeps TrueType's implied points, which lie on half units, exact.
        static const FT_Outline_Funcs walker = {move_to, line_to, conic_to, cubic_to, 2, 0};
        if (!FT_Load_Glyph(face->ft, glyph, FT_LOAD_NO_SCALE) &&
            face->ft->glyph->format == FT_GLYPH_FORMAT_OUTLINE)
            FT_Outline_Decompose(&face->ft->glyph->outline, &walker, outline);
        close_contour(outline);
    }
    return km_path(outline->steps.items, outline->steps.count);
}

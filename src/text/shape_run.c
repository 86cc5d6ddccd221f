// Shaping by HarfBuzz.
#include "base/exit.h"
#include "text/shaping.h"

static hb_buffer_t *buffer;

static void release(void) {
    hb_buffer_destroy(buffer);
    buffer = nullptr;
}

void km__shape_run(const Run *run, Glyphs *glyphs) {
    if (!buffer) {
        buffer = hb_buffer_create();
        km__on_exit(EXIT_CACHES, release);
    }
    bool backward = run->level & 1;
    hb_buffer_clear_contents(buffer);
    hb_buffer_add_codepoints(buffer, run->codes, run->paragraph_length, (unsigned)run->first,
                             run->count);
    hb_buffer_set_direction(buffer, backward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, run->script);
    // Spaced-out letters must not be tied together.
    static const hb_feature_t untied[] = {
        {HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
        {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END}};
    bool untie = run->spacing != 0 && !run->face->has_color;
    hb_shape(run->face->hb, buffer, untied, untie ? km_count(untied) : 0);

    int count = (int)hb_buffer_get_length(buffer);
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(buffer, nullptr);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, nullptr);
    if (!count || !positions) return;
    BUFFER_RESERVE(*glyphs, count);
    Glyph *out = glyphs->items + glyphs->count;
    glyphs->count += count;
    float unit = run->face->unit;
    bool has_width = false;
    for (int i = 0; i < count; i++) {
        Glyph *glyph = &out[backward ? count - 1 - i : i];
        *glyph = (Glyph){
            .face = run->face,
            .advance = (float)positions[i].x_advance * unit,
            .shift = {(float)positions[i].x_offset * unit, (float)positions[i].y_offset * -unit},
            .cluster = (int)infos[i].cluster,
            .id = (uint16_t)infos[i].codepoint,
            .level = run->level};
        has_width |= positions[i].x_advance != 0;
        if (i + 1 < count && infos[i + 1].cluster == infos[i].cluster) continue;
        if (has_width) glyph->advance += run->spacing;
        has_width = false;
    }
}

#include "gui/widget.h"

constexpr float HEADING_SCALE = 1.2f;

void km_gui_label(const KmGuiLabel *options) {
    if (!is_given(options, "km_label", "options")) return;
    const KmTheme *theme = km__gui_theme(false);
    bool placed = is_placed(options->at), in_row = km__gui_block()->is_row && !placed;
    KmText text = km_text(options->text, km_vec2(0, 0),
                          theme->text_size * (options->heading ? HEADING_SCALE : 1),
                          .font = options->heading ? theme->heading_font : theme->font,
                          .anchor = KM_TOP_LEFT, .align = options->align);
    // Its width comes first, since its height depends on that.
    Request request = REQUEST(options);
    float natural = km_text_metrics(text).box.w + 0.01f, room = km__gui_free_width();
    if (in_row && room > 0) natural = fminf(natural, room);
    text.width = km__gui_slot(request, km_vec2(natural, 0), !in_row).rect.w;
    KmTextMetrics metrics = km_text_metrics(text);
    // In a row, its first line is level with the widgets beside it.
    float margins = in_row ? fmaxf(theme->height - metrics.line_height, 0) : 0;

    Widget label = km__gui_widget(request, km_vec2(natural, metrics.box.h + margins), !in_row);
    text.position = km_vec2(label.rect.x, label.rect.y + (label.rect.h - metrics.box.h) / 2);
    if (label.visible) km_fill(text, options->muted ? label.theme->muted : label.theme->text);
}

#include "gui/theme.h"

static KmTheme current, dimmed;
static bool is_set;

KmTheme km_dark_theme(void) {
    return (KmTheme){.panel = km_hex(0x22252e),
                     .control = km_hex(0x383d4b),
                     .field = km_hex(0x16181e),
                     .border = km_hex(0x434959),
                     .text = km_hex(0xe9ebf1),
                     .muted = km_hex(0x9aa1b3),
                     .accent = km_hex(0x6ea8ff),
                     .on_accent = km_hex(0x0c1830),
                     .font = KM_FONT_REGULAR,
                     .heading_font = KM_FONT_BOLD,
                     .text_size = 15,
                     .height = 30,
                     .width = 280,
                     .label_width = 68,
                     .spacing = 8,
                     .padding = 16,
                     .radius = 6};
}

KmTheme km_light_theme(void) {
    KmTheme theme = km_dark_theme();
    theme.panel = km_hex(0xf7f8fa);
    theme.control = km_hex(0xe2e5ec);
    theme.field = KM_WHITE;
    theme.border = km_hex(0xc6cbd7);
    theme.text = km_hex(0x1d212b);
    theme.muted = km_hex(0x666e80);
    theme.accent = km_hex(0x2b6be0);
    theme.on_accent = KM_WHITE;
    return theme;
}

void km_set_theme(KmTheme theme) {
    float *lengths[] = {&theme.text_size, &theme.height,  &theme.width, &theme.label_width,
                        &theme.spacing,   &theme.padding, &theme.radius};
    for (int i = 0; i < km_count(lengths); i++) *lengths[i] = sane_length(*lengths[i]);
    current = dimmed = theme;
    is_set = true;

    dimmed.accent = theme.muted;
    KmColor *colors[] = {&dimmed.control, &dimmed.field, &dimmed.border,
                         &dimmed.text,    &dimmed.muted, &dimmed.accent};
    for (int i = 0; i < km_count(colors); i++) *colors[i] = km_lerp(*colors[i], theme.panel, 0.55f);
}

const KmTheme *km__gui_theme(bool disabled) {
    if (!is_set) km_set_theme(km_dark_theme());
    return disabled ? &dimmed : &current;
}

KmTheme km_theme(void) { return *km__gui_theme(false); }

#ifndef KOMA_GUI_THEME_H
#define KOMA_GUI_THEME_H

#include <koma.h>

// The current theme, or its dimmed form.
const KmTheme *km__gui_theme(bool disabled);

// Lengths are kept finite and positive, so that one bad number does not spoil the layout after it.
static inline float sane_length(float length) { return km_clamp(length, 0, 1e6f); }

#endif

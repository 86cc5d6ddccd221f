#include "gui/widget.h"

#include <float.h>
#include <limits.h>

constexpr int KEY_STEPS = 100;
constexpr int MENU_STEPS = 20;
constexpr int STEPS_IN_A_PAGE = 10;
constexpr int MOST_DECIMALS = 8;

// `low` is at the left, even if it is the larger.
typedef struct Scale {
    double low, high, step;
    const char *unit;
    int decimals;
    double key_step; // how far an arrow key goes
} Scale;

static bool shows_exactly(double number, int decimals) {
    double scaled = fabs(number) * pow(10, decimals);
    return fabs(scaled - round(scaled)) <= 1e-6 * scaled;
}

// Enough for each step, or else for about a hundredth of the range.
static int decimals_for(Scale scale) {
    double span = fabs(scale.high - scale.low);
    int decimals = 0;
    if (scale.step == 0)
        return span > 0 ? (int)km_clamp((float)ceil(1.7 - log10(span)), 0, MOST_DECIMALS) : 0;
    while (decimals < MOST_DECIMALS &&
           !(shows_exactly(scale.step, decimals) && shows_exactly(scale.low, decimals)))
        decimals++;
    return decimals;
}

// A menu has no quicker way across than a held key, so its steps are longer unless they were given.
static double key_step_for(Scale scale, bool is_given_step) {
    double span = fabs(scale.high - scale.low);
    if (is_given_step || !km__gui_block()->menu)
        return scale.step > 0 ? scale.step : span / KEY_STEPS;
    return scale.step > 0 ? fmax(round(span / MENU_STEPS), 1) : span / MENU_STEPS;
}

static const char *spelled(Scale scale, double value) {
    const char *unit = scale.unit ? scale.unit : "";
    if (fabs(value) >= 1e10) return km_format("%.3g%s", value, unit);
    if (fabs(value) * pow(10, scale.decimals) < 0.5) value = 0; // never "-0.00"
    return km_format("%.*f%s", scale.decimals, value, unit);
}

static double fraction_of(Scale scale, double value) {
    double span = scale.high - scale.low;
    return span == 0 ? 0 : fmin(fmax((value - scale.low) / span, 0), 1);
}

// The allowed value nearest to `distance` from the low end.
static double value_at(Scale scale, double distance) {
    double span = fabs(scale.high - scale.low), nearest = fmax(distance, 0);
    if (scale.step > 0) nearest = round(nearest / scale.step) * scale.step;
    if (nearest >= span || span - distance < fabs(nearest - distance)) return scale.high;
    return scale.low + copysign(nearest, scale.high - scale.low);
}

static double after_key(Scale scale, double value, KmButton key) {
    double span = fabs(scale.high - scale.low), distance = fraction_of(scale, value) * span;
    double step = scale.key_step;
    double page = fmax(step, span / STEPS_IN_A_PAGE);
    switch (key) {
    case KM_KEY_LEFT: return value_at(scale, (ceil(distance / step - 0.01) - 1) * step);
    case KM_KEY_RIGHT: return value_at(scale, (floor(distance / step + 0.01) + 1) * step);
    case KM_KEY_PAGE_DOWN: return value_at(scale, distance - page);
    case KM_KEY_PAGE_UP: return value_at(scale, distance + page);
    case KM_KEY_HOME: return scale.low;
    case KM_KEY_END: return scale.high;
    default: return value;
    }
}

static float knob_radius(const KmTheme *theme) { return roundf(theme->text_size * 0.55f); }

static double follow_input(const Widget *slider, Scale scale, double value) {
    float radius = knob_radius(slider->theme);
    KmRect rail = inset_sides(slider->rect, radius, radius);
    double length = (double)fmaxf(rail.w, 1);
    EACH_ACTION(action, slider->inbox) {
        if (action->kind == ACTION_KEY) value = after_key(scale, value, action->event.button);
        if (action->kind != ACTION_PRESS && action->kind != ACTION_DRAG) continue;
        double x = (double)(km_to_local(action->event.mouse).x - rail.x);
        double *grip = &km__gui_memo(slider->id)->grip;
        if (action->kind == ACTION_PRESS) {
            // Taking hold of the knob leaves the value as it is.
            *grip = x - fraction_of(scale, value) * length;
            if (fabs(*grip) <= (double)radius) continue;
            *grip = 0;
        }
        value = value_at(scale, (x - *grip) / length * fabs(scale.high - scale.low));
    }
    return value;
}

static void draw_slider(const Widget *slider, float fraction) {
    const KmTheme *theme = slider->theme;
    float radius = knob_radius(theme), y = km_rect_center(slider->rect).y;
    KmRect rail = inset_sides(slider->rect, radius, radius);
    KmCircle knob = {{rail.x + rail.w * fraction, y}, radius};
    KmRect track = km_rect(slider->rect.x, y - 2, slider->rect.w, 4);
    km_fill(km_round_rect(track, 2), km_lerp(theme->control, theme->border, 0.6f));
    track.w = knob.center.x - track.x;
    km_fill(km_round_rect(track, 2), theme->accent);
    km_fill(km_grown(knob, 5 * slider->glow), km_faded(theme->accent, 0.25f * slider->glow));
    km__gui_draw_knob(slider, knob, theme->accent);
}

// `limit` is the largest number that the variable can hold.
static double slide(const char *label, double value, double low, const KmGuiSlider *options,
                    double limit, bool whole) {
    Request request = REQUEST(options);
    Scale scale = {
        low, options->high, options->step > 0 ? fmin(options->step, limit) : 0, options->unit, 0,
        0};
    if (!isfinite(scale.high - scale.low)) {
        km_log("km_slider \"%s\" was given a range that is not finite", label ? label : "");
        scale.low = scale.high = 0;
        request.disabled = true;
    }
    double least = whole ? -limit - 1 : -limit;
    scale.low = fmin(fmax(scale.low, least), limit);
    scale.high = fmin(fmax(scale.high, least), limit);
    if (whole)
        scale = (Scale){
            round(scale.low), round(scale.high), fmax(round(scale.step), 1), scale.unit, 0, 0};
    scale.decimals = decimals_for(scale);
    scale.key_step = key_step_for(scale, options->step > 0);

    const KmTheme *theme = km__gui_theme(false);
    Widget slider = km__gui_widget(request, km_vec2(theme->width, theme->height), true);
    km__gui_lead_with_label(&slider, label);
    KmRect whole_rect = slider.rect;
    float readout = fmaxf(km__gui_text_width(spelled(scale, scale.low)),
                          km__gui_text_width(spelled(scale, scale.high)));
    readout = fminf(fmaxf(readout + 2, roundf(3.5f * theme->text_size)), whole_rect.w / 2);
    slider.rect = inset_sides(whole_rect, 0, readout + theme->spacing);
    km__gui_listen(&slider, TAKES_LEFT_RIGHT);
    value = follow_input(&slider, scale, value);
    if (slider.visible) {
        km__gui_draw_band(&slider);
        draw_slider(&slider, (float)fraction_of(scale, value));
        km__gui_draw_text(spelled(scale, value), inset_sides(whole_rect, slider.rect.w, 0),
                          KM_ALIGN_RIGHT, slider.theme->muted);
    }
    return value;
}

#define DEFINE_SLIDER(Type, limit, whole)                                                       \
    bool km_gui_slider_##Type(const char *label, Type *value, double low,                       \
                              const KmGuiSlider *options) {                                     \
        if (!is_given(options ? value : nullptr, "km_slider", "value")) return false;           \
        Type result = (Type)slide(label, (double)*value, low, options, (double)(limit), whole); \
        bool changed = result != *value && !isnan((double)result);                              \
        if (changed) *value = result;                                                           \
        return changed;                                                                         \
    }

DEFINE_SLIDER(float, FLT_MAX, false)
DEFINE_SLIDER(double, DBL_MAX, false)
DEFINE_SLIDER(int, INT_MAX, true)

// Widgets that edit a spinning star. Use the mouse, or Tab, the arrows and Space.
#include <koma.h>

enum { STAR, POLYGON, SPARKLE };

typedef struct Figure {
    int kind, points;
    float size, speed;
    bool spin, outline;
    KmColor color;
    char caption[96];
} Figure;

static const char *seed_name(int index, void *context) {
    static const char *const pictures[] = {"🌸", "🍋", "🐳", "🌙", "🍉", "🦊", "🍀"};
    (void)context;
    return km_format("%s  Seed %d", pictures[index % km_count(pictures)], index + 1);
}

static void grow_from_seed(Figure *figure, int seed) {
    figure->points = 3 + seed * 7 % 10;
    figure->color = km_hsv((float)(seed % 360) * 2.4f, 0.6f, 1);
}

static KmShape shape_of(const Figure *figure, KmVec2 at, float angle) {
    float size = figure->size;
    if (figure->kind == POLYGON) return km_shape(km_ngon(at, size, figure->points, .angle = angle));
    if (figure->kind == SPARKLE) return km_shape(km_astroid(at, km_vec2(size, size), angle));
    return km_shape(km_star(at, size / 2, size, figure->points, .angle = angle));
}

static void draw_figure(const Figure *figure, KmVec2 at, float angle) {
    KmShape shape = shape_of(figure, at, angle);
    km_fill(km_circle(at, figure->size * 0.7f), km_faded(figure->color, 0.3f), .blur = 40);
    km_fill(shape, figure->color);
    if (figure->outline) km_stroke(shape, 4, km_theme().text, .join = KM_JOIN_ROUND);
    km_fill(km_text(figure->caption, km_add(at, km_vec2(0, 180)), 28, .font = KM_FONT_BOLD,
                    .width = 300, .align = KM_ALIGN_CENTER),
            km_theme().text);
}

int main(void) {
    km_open("Widgets", .size = {1040, 640});
    const Figure first = {STAR, 5, 110, 0.4f, true, false, {1, 0.72f, 0.3f, 1}, "Hello, 世界 🐈"};
    Figure figure = first;
    KmVec2 place = {520, 280};
    float angle = 0;
    int seed = -1;
    bool light = false, sent = false;
    char note[64] = "";
    const char *credits = "Panels nest, and scroll when their content does not fit. The wheel goes "
                          "to the innermost one that can still move.\n"
                          "ホイールでも、バーのドラッグでもスクロールできます。";

    while (km_frame()) {
        km_set_theme(light ? km_light_theme() : km_dark_theme());
        km_clear(km_hex(light ? 0xe4e7ee : 0x12141c));
        if (km_held(KM_MOUSE_LEFT) && !km_gui_wants_mouse()) place = km_mouse();
        if (figure.spin) angle += figure.speed * km_dt();
        draw_figure(&figure, place, angle);

        km_panel("Figure", .at = {20, 20, 320, 600}) {
            km_text_field("Caption", figure.caption, sizeof figure.caption);
            km_row() {
                km_radio("Star", &figure.kind, STAR);
                km_radio("Polygon", &figure.kind, POLYGON);
                km_radio("Sparkle", &figure.kind, SPARKLE);
            }
            km_slider("Points", &figure.points, 3, 12, .disabled = figure.kind == SPARKLE);
            km_slider("Size", &figure.size, 20, 150, .unit = " px");
            km_slider("Speed", &figure.speed, -2, 2, .disabled = !figure.spin);
            km_row() {
                km_checkbox("Spin", &figure.spin);
                km_checkbox("Outline", &figure.outline);
            }
            km_space(0, 16);
            km_color_picker("Colour", &figure.color, .alpha = true);
            km_space(0, 16);
            km_row() {
                if (km_button("Reset", .icon = "restore")) figure = first;
                if (km_button("Surprise", .icon = "dice-5", .primary = true))
                    grow_from_seed(&figure, seed = km_random_int(0, 99999));
            }
        }

        km_panel("More", .at = {700, 20, 320, 600}) {
            km_checkbox("Light theme", &light);
            km_label("A list of 100,000 items", .muted = true);
            if (km_list(NULL, 100000, &seed, .rows = 9, .item = seed_name))
                grow_from_seed(&figure, seed);
            km_row() {
                km_text_field(NULL, note, sizeof note, .hint = "Type, then press Enter",
                              .entered = &sent);
                if (km_button(NULL, .icon = "send", .disabled = !*note) || (sent && *note)) {
                    km_print("%s", note);
                    *note = 0;
                }
            }
            km_panel(NULL, .height = 170) {
                km_label("Scrolling", .heading = true);
                km_label(credits);
                km_button("A button at the end");
            }
        }
    }
}

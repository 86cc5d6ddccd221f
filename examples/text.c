// Any script, emoji and icons; wrapping; effects. Move the mouse over the paragraph to rewrap it,
// and hold a button to zoom in on the cursor.
#include <koma.h>

#define INK km_hex(0xf3efe6)
#define MUTED km_hex(0x9aa3c0)
#define ACCENT km_hex(0xffc857)

static const char *const greetings[] = {"Hello", "こんにちは", "안녕하세요", "你好", "Привет",
                                        "مرحبا", "שלום",       "สวัสดี",       "नमस्ते", "Xin chào"};

static const char story[] =
    "吾輩は猫である。名前はまだ無い。どこで生れたか、とんと見当がつかぬ。"
    "Lines break between kanji and between words, and never start with 「。」 or 「、」. "
    "Ligatures such as “ffi” in office, kerning as in AVATAR, and a cat 🐈 all flow along. "
    "What does not fit in the box is cut short.";

// Draws a titled card, and gives the room inside it.
static KmRect card(KmRect rect, const char *icon, const char *title) {
    km_fill(km_round_rect(rect, 16), km_faded(KM_WHITE, 0.06f));
    km_fill(km_icon(icon, km_vec2(rect.x + 32, rect.y + 28), 20), ACCENT);
    km_fill(km_text(title, km_vec2(rect.x + 50, rect.y + 28), 13, .font = KM_FONT_BOLD,
                    .anchor = KM_LEFT, .letter_spacing = 0.15f),
            MUTED);
    return km_rect(rect.x + 22, rect.y + 52, rect.w - 44, rect.h - 68);
}

static void draw_headline(void) {
    KmText title =
        km_text("Koma コマ", km_vec2(40, 86), 96, .font = KM_FONT_HEAVY, .anchor = KM_LEFT);
    km_fill(title, km_hex(0xff4f81), .blur = 18);
    km_stroke(title, 9, km_hex(0x2a1040));
    km_fill(title, ACCENT, .gradient = km_linear(km_hex(0xff5c8a), KM_PI / 2));

    KmText wave = km_text("Any text just shows up ✨", km_vec2(1240, 90), 44, .font = KM_FONT_BOLD,
                          .anchor = KM_RIGHT);
    for (int i = 0; i < km_text_length(wave); i++) {
        KmText letter = km_text_part(wave, i, 1);
        letter.position.y += 7 * km_sway(km_time() - i * 0.08, 1.6);
        km_fill(letter, km_hsv((170 + 6 * i) * KM_DEGREE, 0.45f, 1));
    }
}

static void draw_scripts(KmRect room) {
    for (int i = 0; i < km_count(greetings); i++) {
        int column = i % 2, row = i / 2;
        KmVec2 at = km_vec2(room.x + room.w * (0.25f + 0.5f * column), room.y + 24 + 44 * row);
        km_fill(km_text(greetings[i], at, 26), INK);
    }
}

static void draw_paragraph(KmRect room) {
    if (km_hits(room, km_mouse())) room.w = fmaxf(km_mouse().x - room.x, 60);
    km_fill(km_text(story, km_vec2(room.x, room.y), 18, .anchor = KM_TOP_LEFT, .width = room.w,
                    .height = room.h, .align = KM_ALIGN_JUSTIFY, .line_spacing = 0.2f),
            INK);
    km_fill(km_rect(room.x + room.w + 8, room.y, 2, room.h), km_faded(ACCENT, 0.5f));
}

static void draw_sizes(KmRect room) {
    KmVec2 at = km_vec2(room.x, room.y);
    const float sizes[] = {10, 13, 17, 24, 34, 50};
    for (int i = 0; i < km_count(sizes); i++) {
        KmText sample =
            km_text(km_format("%g px 永遠 Sharp at every size, turned or not", sizes[i]), at,
                    sizes[i], .anchor = KM_TOP_LEFT, .width = room.w, .max_lines = 1);
        km_fill(sample, INK);
        at.y += km_bounds(sample).h;
    }
}

static void draw_emoji(KmRect room) {
    const char *people = "👋🏽 👩‍🚀 🧙‍♀️ 🇯🇵 🌈";
    const char *things = "🍣 🎮 🦊 ❤️‍🔥 🌪️";
    km_fill(km_text(people, km_vec2(room.x + room.w / 2, room.y + 36), 42), KM_WHITE);
    km_fill(km_text(things, km_vec2(room.x + room.w / 2, room.y + 102), 42), KM_WHITE);
}

static void draw_typewriter(KmRect room) {
    KmText speech = km_text("「ようこそ、旅の人。」\nThe words keep their places as they appear, "
                            "one by one. 🗝️",
                            km_vec2(room.x, room.y), 22, .anchor = KM_TOP_LEFT, .width = room.w);
    int shown = (int)(km_wrapped(km_time(), 0, 6) * 25) + 1;
    km_fill(km_text_part(speech, 0, shown), INK);
    KmRect last = km_text_character(speech, shown - 1).box;
    km_fill(km_rect(last.x + last.w + 2, last.y, 2, last.h), ACCENT);
}

static void draw_seal(KmRect room) {
    km_with(km_translate(km_vec2(room.x + room.w / 2, room.y + room.h / 2 - 4)),
            km_rotate(0.3f * km_sway(km_time(), 5))) {
        KmText seal = km_text("光", km_vec2(0, 0), 104 + 16 * km_wave_sine(km_time(), 3),
                              .font = KM_FONT_HEAVY);
        km_fill(seal, km_faded(KM_CYAN, 0.6f), .blur = 10);
        km_stroke(seal, 2, KM_WHITE);
    }
}

int main(void) {
    km_open("Text", .size = {1280, 720});
    float zoom = 1;
    while (km_frame()) {
        km_fill(km_screen(), km_hex(0x1d2147), .gradient = km_linear(km_hex(0x0d0e20), KM_PI / 2));
        zoom = km_damp(zoom, km_held(KM_MOUSE_LEFT) ? 16 : 1, 4, km_dt());
        km_with(km_translate(km_mul(km_mouse(), 1 - zoom)), km_scale(zoom)) {
            draw_headline();
            draw_scripts(card(km_rect(40, 170, 360, 290), "translate", "SCRIPTS"));
            draw_paragraph(card(km_rect(420, 170, 440, 290), "wrap", "WRAPPING"));
            draw_sizes(card(km_rect(880, 170, 360, 290), "format-size", "SIZES"));
            draw_emoji(card(km_rect(40, 480, 360, 210), "emoticon-outline", "EMOJI"));
            draw_typewriter(card(km_rect(420, 480, 440, 210), "typewriter", "TYPEWRITER"));
            draw_seal(card(km_rect(880, 480, 360, 210), "creation", "EFFECTS"));
        }
    }
}

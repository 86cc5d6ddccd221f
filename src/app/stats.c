// The panel of frame statistics.
#include "app/app.h"

#include <koma.h>

constexpr int HISTORY = 120;
constexpr int BAR_WIDTH = 2;
constexpr int GRAPH_HEIGHT = 48;
constexpr int LINE_HEIGHT = 18;
constexpr int MARGIN = 6;
constexpr int PADDING = 8;

// The graph's top, and the line across it. A frame somewhat over that line missed a refresh.
static const float graph_ms = 50, goal_ms = 1000.0F / 60;

// A ring of the latest frames' lengths.
static float milliseconds[HISTORY];
static int oldest;

static KmColor bar_color(float ms) {
    return km_hex(ms < goal_ms * 1.25F ? 0x5fd38d : ms < goal_ms * 2.25F ? 0xffc857 : 0xff5c5c);
}

static void draw_graph(KmVec2 bottom_left) {
    for (int i = 0; i < HISTORY; i++) {
        float ms = milliseconds[(oldest + i) % HISTORY];
        float height = fminf(ms / graph_ms, 1) * GRAPH_HEIGHT;
        km_fill(km_rect(bottom_left.x + (float)(i * BAR_WIDTH), bottom_left.y - height, BAR_WIDTH,
                        height),
                bar_color(ms), .hard = true);
    }
    float y = bottom_left.y - goal_ms / graph_ms * GRAPH_HEIGHT;
    km_fill(km_rect(bottom_left.x, y - 1, HISTORY * BAR_WIDTH, 1), km_faded(KM_WHITE, 0.5F));
}

static void draw_panel(void) {
    milliseconds[oldest] = km_dt() * 1000;
    oldest = (oldest + 1) % HISTORY;
    float longest = 0;
    for (int i = 0; i < HISTORY; i++) longest = fmaxf(longest, milliseconds[i]);

    KmFrameStats stats = km_frame_stats();
    const char *lines[] = {
        km_format("%.0f fps, slowest frame %.1f ms", (double)km_fps(), (double)longest),
        km_format("%d records, %zu KB", stats.records, (stats.bytes + 512) / 1024),
        km_format("%d draw call%s", stats.draw_calls, stats.draw_calls == 1 ? "" : "s")};
    KmRect panel = km_rect(0, MARGIN, HISTORY * BAR_WIDTH + 2 * PADDING,
                           km_count(lines) * LINE_HEIGHT + GRAPH_HEIGHT + 2 * PADDING);
    panel.x = km_size().x - MARGIN - panel.w;
    km_fill(km_round_rect(panel, 6), km_faded(KM_BLACK, 0.75F));
    for (int i = 0; i < km_count(lines); i++) {
        KmVec2 at = km_vec2(panel.x + PADDING, panel.y + (float)(MARGIN + i * LINE_HEIGHT));
        km_fill(km_text(lines[i], at, 13, .anchor = KM_TOP_LEFT), KM_WHITE);
    }
    draw_graph(km_vec2(panel.x + PADDING, panel.y + panel.h - PADDING));
}

void km_show_stats(bool shown) { km__set_overlay(OVERLAY_STATS, shown ? draw_panel : nullptr); }

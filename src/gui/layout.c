#include "gui/layout.h"

// What else is remembered of a block. A panel's bar and frame have 0 and 1.
enum { MENU_OF_BLOCK = 2, SIZE_OF_BLOCK };

static KmArray(Block) blocks;
static int blocks_frame = -1;

static void report_open_block(const char *when) {
    km_log("a km_row, km_column or km_panel block was still open %s", when);
}

Block *km__gui_block(void) {
    if (blocks_frame != km_frame_count()) {
        blocks_frame = km_frame_count();
        km__gui_routing();
        if (blocks.count > 1) report_open_block("at the end of the frame");
        km_array_clear(blocks);
        float margin = km__gui_theme(false)->padding;
        km_push(blocks, (Block){.id = 1, .origin = {margin, margin}});
    }
    return &blocks.items[blocks.count - 1];
}

Block *km__gui_block_at(int depth) { return &blocks.items[depth]; }
int km__gui_depth(void) { return blocks.count - 1; }

float km__gui_free_width(void) {
    const Block *block = km__gui_block();
    return block->is_row && block->width > 0 ? fmaxf(block->width - block->next, 1) : block->width;
}

static Slot placed_slot(KmRect at, KmVec2 size) {
    int panel = km__gui_block()->panel;
    KmVec2 origin = panel ? blocks.items[panel].origin : km_vec2(0, 0);
    return (Slot){.rect = {origin.x + at.x, origin.y + at.y, at.w > 0 ? sane_length(at.w) : size.x,
                           at.h > 0 ? sane_length(at.h) : size.y}};
}

Slot km__gui_slot(Request request, KmVec2 size, bool stretches) {
    const Block *block = km__gui_block();
    size = km_vec2(ceilf(request.width > 0 ? sane_length(request.width) : size.x), ceilf(size.y));
    if (is_placed(request.at)) return placed_slot(request.at, size);

    float room = km__gui_free_width(), start = roundf(block->next);
    Slot slot = {{block->origin.x, block->origin.y, size.x, size.y},
                 .stacked = true,
                 .stretched = stretches && room > 0 && !(request.width > 0)};
    *(block->is_row ? &slot.rect.x : &slot.rect.y) += start;
    if (slot.stretched && !block->is_row)
        slot.rect.w = room;
    else if (slot.stretched && block->share > 0)
        slot.rect.w = roundf(block->next + block->share) - start;
    else if (room > 0 && !(request.width > 0) && (stretches || !block->is_row))
        slot.rect.w = size.x > 0 ? fminf(size.x, room) : stretches ? room : 0;
    return slot;
}

void km__gui_take(Slot slot) {
    Block *block = km__gui_block(), *panel = &blocks.items[block->panel];
    KmRect rect = slot.rect;
    if (!slot.stacked) {
        panel->placed_bottom = fmaxf(panel->placed_bottom, rect.y + rect.h - panel->origin.y);
        return;
    }
    block->extent.x = fmaxf(block->extent.x, rect.x + rect.w - block->origin.x);
    block->extent.y = fmaxf(block->extent.y, rect.y + rect.h - block->origin.y);
    float length = block->is_row ? rect.w : rect.h;
    if (block->is_row && slot.stretched) {
        // The share is not rounded here, so that the last widget ends on the row's edge.
        if (block->share > 0) length = block->share;
        block->stretched_count++;
        block->stretched_width += length;
    }
    block->next += length + km__gui_theme(false)->spacing;
}

KmRect km_space(float width, float height) {
    Slot slot = km__gui_slot((Request){.width = width}, km_vec2(0, sane_length(height)), true);
    km__gui_take(slot);
    return slot.rect;
}

static bool is_zero(KmVec2 vector) { return vector.x == 0 && vector.y == 0; }

static bool is_anchored(const KmGuiBlock *options) {
    return !is_zero(options->position) || !is_zero(options->anchor) ||
           (options->menu && !is_placed(options->at) && !km__gui_depth());
}

// What a block is anchored within when it has no position.
static KmRect surroundings(void) {
    float margin = km__gui_theme(false)->padding;
    const Block *panel = &blocks.items[km__gui_block()->panel];
    if (panel->panel)
        return km_rect(panel->origin.x, panel->origin.y, panel->width,
                       fmaxf(panel->view.h + 2 - 2 * margin, 0));
    KmRect screen = km_transform_rect(km_transform_inverse(km_current_transform()), km_screen());
    return km_rect(screen.x + margin, screen.y + margin, screen.w - 2 * margin,
                   screen.h - 2 * margin);
}

static Slot anchored_slot(const KmGuiBlock *options, KmVec2 size, KmVec2 pivot) {
    KmRect at = options->at;
    if (!is_zero(options->position))
        at = km_rect(options->position.x, options->position.y, at.w, at.h);
    if (options->width > 0) size.x = sane_length(options->width);
    Slot slot = placed_slot(at, km_vec2(ceilf(size.x), ceilf(size.y)));
    if (at.x == 0 && at.y == 0) {
        KmRect room = surroundings();
        slot.rect.x = room.x + room.w * pivot.x;
        slot.rect.y = room.y + room.h * pivot.y;
    }
    return slot;
}

void km__gui_anchor(Block *block, KmVec2 size) {
    if (is_zero(block->pivot)) return;
    KmRect *rect = &block->slot.rect;
    // On whole pixels, so that edges stay sharp.
    rect->x = roundf(rect->x - size.x * block->pivot.x);
    rect->y = roundf(rect->y - size.y * block->pivot.y);
    block->origin = km_vec2(rect->x, rect->y);
}

// One that was not there in the last frame starts from its first widget.
static void open_menu(Block *block) {
    Id id = km__gui_mix(block->id, MENU_OF_BLOCK);
    Memo *memo = km__gui_memo(id);
    if (memo->menu.next_frame != km_frame_count()) {
        memo->menu.focus = 0;
        memo->menu.place = 0;
        block->focus = true;
    }
    memo->menu.next_frame = km_frame_count() + 1;
    block->menu = km__gui_add_region(id, km_rect(0, 0, 0, 0), block->region, 0);
    km__gui_enter_menu(block->menu);
}

Block *km__gui_open_block(const KmGuiBlock *options, KmVec2 size) {
    const Block *parent = km__gui_block();
    bool anchored = is_anchored(options);
    KmVec2 pivot = {0, 0};
    if (anchored) pivot = km_mul(km_add(options->anchor, km_vec2(1, 1)), 0.5f);
    Slot slot =
        anchored ? anchored_slot(options, size, pivot) : km__gui_slot(REQUEST(options), size, true);
    Block block = {.id = km__gui_identify(parent->id, options->site, options->id),
                   .slot = slot,
                   .disabled = parent->disabled || options->disabled,
                   .focus = options->focus,
                   .pivot = pivot,
                   .menu = parent->menu,
                   .origin = {slot.rect.x, slot.rect.y},
                   .width = slot.rect.w,
                   .scope = km_scope_begin(__FILE__, __LINE__),
                   .panel = parent->panel,
                   .region = parent->region};
    if (options->menu) open_menu(&block);
    if (block.focus) km__gui_focus_next(true);
    km_push(blocks, block);
    return km__gui_block();
}

static void fit_content(Block *block) {
    if (!(block->width > 0)) block->slot.rect.w = block->extent.x;
    block->slot.rect.h = block->extent.y;
    if (is_zero(block->pivot)) return;
    Memo *memo = km__gui_memo(km__gui_mix(block->id, SIZE_OF_BLOCK));
    memo->size = km_vec2(block->slot.rect.w, block->slot.rect.h);
    memo->shown = true;
}

// By its size in the last frame. It is hidden in the frame that first measures it.
static void anchor_stack(Block *block) {
    if (is_zero(block->pivot)) return;
    const Memo *memo = km__gui_memo(km__gui_mix(block->id, SIZE_OF_BLOCK));
    km__gui_anchor(block, km_vec2(block->width > 0 ? block->width : memo->size.x, memo->size.y));
    if (!memo->shown) km_clip(km_rect(0, 0, 0, 0));
}

// What is in a row is known only at its end, so the shares are for the next frame.
static void finish_row(Block *row) {
    fit_content(row);
    if (!row->stretched_count) return;
    float fixed = row->next - km__gui_theme(false)->spacing - row->stretched_width;
    km__gui_memo(row->id)->share = fmaxf((row->width - fixed) / (float)row->stretched_count, 1);
}

static KmScope begin_stack(const KmGuiBlock *options, bool is_row) {
    if (!is_given(options, is_row ? "km_row" : "km_column", "options")) return (KmScope){};
    // A menu's buttons are all of one width.
    float width = options->menu && !is_row ? km__gui_theme(false)->width : 0;
    Block *block = km__gui_open_block(options, km_vec2(width, 0));
    anchor_stack(block);
    block->is_row = is_row;
    block->finish = is_row ? finish_row : fit_content;
    if (is_row && block->width > 0) block->share = km__gui_memo(block->id)->share;
    return (KmScope){.depth = km__gui_depth()};
}

KmScope km_gui_begin_row(const KmGuiBlock *options) { return begin_stack(options, true); }
KmScope km_gui_begin_column(const KmGuiBlock *options) { return begin_stack(options, false); }

static void close_block(void) {
    Block *block = km__gui_block();
    if (block->focus) km__gui_focus_next(false);
    km_scope_end(&block->scope);
    // It is finished from its parent, so that a panel does not scroll itself to show its own bar.
    blocks.count--;
    block->finish(block);
    km__gui_enter_menu(km__gui_block()->menu);
    km__gui_take(block->slot);
}

void km_gui_end(KmScope *block) {
    if (!block || block->depth <= 0) return;
    km__gui_block();
    if (km__gui_depth() > block->depth) report_open_block("when the one around it ended");
    while (km__gui_depth() >= block->depth) close_block();
    block->depth = 0;
}

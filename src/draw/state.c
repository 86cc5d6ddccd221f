#include "draw/state.h"

#include "base/exit.h"
#include "base/log.h"
#include "draw/queue.h"

#define NORMAL_EQUATION {KM_ONE, KM_ONE_MINUS_SOURCE_ALPHA, KM_OP_ADD}

const Blending km__normal_blending = {NORMAL_EQUATION, NORMAL_EQUATION, EDGE_SCALES};

Look km__look = {{{1, 0}, {0, 1}, {0, 0}}, {1, 1, 1, 1}, {0}, 0};
Setting km__setting = {.target.base = {{1, 0}, {0, 1}, {0, 0}},
                       .blending = {NORMAL_EQUATION, NORMAL_EQUATION, EDGE_SCALES}};

// Most scopes only transform, so a scope saves the setting only when that first changes.
typedef struct OpenScope {
    Look look;
    bool saved_setting, flushes;
    int line;
    const char *file;
} OpenScope;

static BUFFER(OpenScope) scopes;
static BUFFER(Setting) settings;

static void free_stacks(void) {
    BUFFER_FREE(scopes);
    BUFFER_FREE(settings);
}

Setting *km__change_setting(void) {
    if (scopes.count && !scopes.items[scopes.count - 1].saved_setting) {
        scopes.items[scopes.count - 1].saved_setting = true;
        BUFFER_PUSH(settings, km__setting);
    }
    km__mark_stale(STALE_SETTING);
    return &km__setting;
}

void km__flush_when_scope_ends(void) {
    if (scopes.count) scopes.items[scopes.count - 1].flushes = true;
}

int km__scope_depth(void) { return scopes.count; }

uint32_t km__enclosing_masks(void) {
    if (!scopes.count) return 0;
    bool saved = scopes.items[scopes.count - 1].saved_setting;
    return saved ? settings.items[settings.count - 1].masks_in_use : km__setting.masks_in_use;
}

KmScope km_scope_begin(const char *file, int line) {
    if (UNLIKELY(!scopes.items)) km__on_exit(EXIT_CACHES, free_stacks);
    BUFFER_PUSH(scopes, (OpenScope){km__look, false, false, line, file});
    return (KmScope){.depth = scopes.count};
}

static void pop_scope(void) {
    const OpenScope *scope = &scopes.items[--scopes.count];
    km__look = scope->look;
    if (scope->saved_setting) km__setting = settings.items[--settings.count];
    km__mark_stale(scope->saved_setting ? STALE_SETTING : STALE_LOOK);
    if (UNLIKELY(scope->flushes)) km__flush();
}

static void repair_scopes(int depth, const char *when) {
    while (scopes.count > depth) {
        const OpenScope *scope = &scopes.items[scopes.count - 1];
        km_log("%s:%d: this km_with block was still open %s", scope->file ? scope->file : "?",
               scope->line, when);
        pop_scope();
    }
}

void km_scope_end(KmScope *scope) {
    if (UNLIKELY(!scope || scope->depth <= 0)) return;
    if (UNLIKELY(scopes.count > scope->depth))
        repair_scopes(scope->depth, "when the one around it ended");
    if (scopes.count == scope->depth) pop_scope();
    scope->depth = 0;
}

void km__set_target(Target target) {
    Setting *setting = km__change_setting();
    setting->target = target;
    setting->clip = target.area;
    setting->mask = nullptr;
    km__look.transform = target.base;
}

Target km__whole_surface(Surface *surface) {
    return (Target){.surface = surface,
                    .base = KM_IDENTITY,
                    .size = {(float)surface->w, (float)surface->h},
                    .area = {0, 0, surface->w, surface->h}};
}

void km__default_paint_state(void) {
    Setting *setting = km__change_setting();
    setting->blending = km__normal_blending;
    setting->shader = 0;
    setting->filter = KM_SMOOTH;
    setting->wrap = KM_CLAMP;
    km__look = (Look){.transform = km__look.transform, .tint = KM_WHITE};
}

void km__restart_state(Target screen) {
    repair_scopes(0, "at the end of the frame");
    km__set_target(screen);
    km__default_paint_state();
    km__setting.masks_in_use = 0;
}

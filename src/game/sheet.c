// Sprite sheets, and playing their tags.
#include "sheet.h"

#include <stdlib.h>
#include <string.h>

// A time given as a float can fall this much short of the frame that it means.
#define ROUNDING 1e-6

constexpr int ALL_FRAMES = -1;

static void destroy(void *object) {
    Sheet *sheet = object;
    if (sheet->owns_texture && km_ok(sheet->texture)) km_free(sheet->texture);
    km_each(Tag, tag, sheet->tags) free(tag->name);
    km_array_free(sheet->tags);
    km_array_free(sheet->frames);
    free(sheet);
}

static const KmHandleType type = {"sprite sheet", destroy};

static Sheet *sheet_of(KmSheet sheet) { return km_handle_object(&type, sheet.id); }

KmSheet km__finish_sheet(Sheet *sheet, const char *message) {
    if (!message) return (KmSheet){km_handle_new(&type, sheet)};
    destroy(sheet);
    return (KmSheet){km_handle_failed(&type, "%s", message)};
}

void km__add_frame(Sheet *sheet, Frame frame, double seconds) {
    frame.start = sheet->frames.count ? sheet->frames.items[sheet->frames.count - 1].end : 0;
    frame.end = frame.start + seconds;
    km_push(sheet->frames, frame);
}

static const char *cut(Sheet *sheet, KmSheetGrid grid) {
    if (!km_ok(sheet->texture)) return km_format("%s", km_error(sheet->texture));
    KmVec2 size = km_texture_size(sheet->texture);
    int64_t step_x = (int64_t)grid.w + grid.spacing, step_y = (int64_t)grid.h + grid.spacing;
    int64_t columns = 0, rows = 0;
    if (grid.w > 0 && grid.h > 0 && grid.margin >= 0 && grid.spacing >= 0) {
        columns = ((int64_t)size.x - grid.margin + grid.spacing) / step_x;
        rows = ((int64_t)size.y - grid.margin + grid.spacing) / step_y;
    }
    if (columns < 1 || rows < 1 || columns * rows > KM_MAX_SHEET_FRAMES)
        return km_format("cannot cut a texture of %g by %g into from 1 to %d frames of %d by %d",
                         (double)size.x, (double)size.y, KM_MAX_SHEET_FRAMES, grid.w, grid.h);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            KmRect source = {(float)(grid.margin + column * step_x),
                             (float)(grid.margin + row * step_y), (float)grid.w, (float)grid.h};
            km__add_frame(sheet, (Frame){source, .whole_size = {source.w, source.h}}, 0.1);
        }
    return nullptr;
}

KmSheet km_sheet_cut(KmTexture texture, const KmSheetGrid *grid) {
    Sheet *sheet = km_allocate(sizeof *sheet);
    sheet->texture = texture;
    return km__finish_sheet(sheet, cut(sheet, grid ? *grid : (KmSheetGrid){}));
}

static int find_tag(const Sheet *sheet, const char *name) {
    for (int i = 0; name && i < sheet->tags.count; i++)
        if (strcmp(sheet->tags.items[i].name, name) == 0) return i;
    return ALL_FRAMES;
}

static int find_tag_or_report(const Sheet *sheet, const char *name) {
    int index = find_tag(sheet, name);
    if (name && index == ALL_FRAMES) km_log("the sprite sheet has no tag \"%s\"", name);
    return index;
}

bool km__add_tag(Sheet *sheet, const char *name, KmTag run) {
    int count = sheet->frames.count;
    if (run.first < 0 || run.last < 0 || run.first >= count || run.last >= count) return false;
    size_t size = strlen(name) + 1;
    km_push(sheet->tags, (Tag){memcpy(km_allocate(size), name, size), run});
    return true;
}

void km_sheet_tag(KmSheet sheet, const char *name, const KmTag *tag) {
    Sheet *self = sheet_of(sheet);
    if (!self || !name || !tag) return;
    int old = find_tag(self, name);
    if (!km__add_tag(self, name, *tag)) {
        km_log("tag \"%s\" cannot run from frame %d to %d: the sheet's frames are 0 to %d", name,
               tag->first, tag->last, self->frames.count - 1);
    } else if (old != ALL_FRAMES) {
        free(self->tags.items[old].name);
        self->tags.items[old] = self->tags.items[--self->tags.count];
    }
}

int km_sheet_count(KmSheet sheet) {
    const Sheet *self = sheet_of(sheet);
    return self ? self->frames.count : 0;
}

// The seconds from the start of a pass that sets off from frame `from`, to the end of frame `to`.
static double time_through(const Sheet *sheet, KmTag run, int from, int to) {
    int low = from < to ? from : to, high = from < to ? to : from;
    if (run.fps > 0) return (high - low + 1) / (double)run.fps;
    return sheet->frames.items[high].end - sheet->frames.items[low].start;
}

static int frame_in_pass(const Sheet *sheet, KmTag run, int from, int to, double time) {
    while (from != to && time >= time_through(sheet, run, from, from)) {
        // Halving keeps a long tag quick.
        int middle = from + (to - from) / 2;
        double first_half = time_through(sheet, run, from, middle);
        if (time < first_half)
            to = middle;
        else
            time -= first_half, from = middle + (to > middle ? 1 : -1);
    }
    return from;
}

typedef struct Moment {
    int frame;
    bool done;
} Moment;

static Moment moment_of(const Sheet *sheet, int tag, double time) {
    KmTag run = {.last = sheet->frames.count - 1};
    if (tag >= 0 && tag < sheet->tags.count) run = sheet->tags.items[tag].run;
    time = time > 0 && isfinite(time) ? time + ROUNDING * (1 + time / 8) : 0;
    double first_pass = time_through(sheet, run, run.first, run.last);
    if (time < first_pass)
        return (Moment){frame_in_pass(sheet, run, run.first, run.last, time), false};

    // Later passes come in pairs. When they turn round, they do not repeat the frame at the turn.
    int way = (run.last > run.first) - (run.last < run.first);
    bool turns = run.ping_pong && way;
    const int from[] = {turns ? run.last - way : run.first, turns ? run.first + way : run.first};
    const int to[] = {turns ? run.first : run.last, run.last};
    double second_pass = time_through(sheet, run, from[0], to[0]);
    double pair = second_pass + time_through(sheet, run, from[1], to[1]);
    if (!(pair > 0)) return (Moment){run.last, true};
    double pairs = floor((time - first_pass) / pair), into = time - first_pass - pairs * pair;
    int which = into >= second_pass;
    if (run.passes > 0 && 2 * pairs + which + 1 >= run.passes)
        return (Moment){to[run.passes % 2], true};
    return (Moment){frame_in_pass(sheet, run, from[which], to[which], into - which * second_pass),
                    run.passes <= 0};
}

int km_sheet_frame_at(KmSheet sheet, const char *tag, double seconds) {
    const Sheet *self = sheet_of(sheet);
    return self ? moment_of(self, find_tag_or_report(self, tag), seconds).frame : 0;
}

KmSprite km_sheet_place(KmSheet sheet, int frame, KmSprite how) {
    const Sheet *self = sheet_of(sheet);
    // A failed handle of any type draws as the placeholder, with no second message.
    how.texture.id = sheet.id;
    if (!self) return how;
    int count = self->frames.count;
    const Frame *part = &self->frames.items[(frame % count + count) % count];
    how.texture = self->texture;
    how.source = part->source;
    if (part->source.w <= 0 || part->source.h <= 0) {
        how.scale = 0;
        return how;
    }
    KmVec2 shift = {how.flip_x ? -part->shift.x : part->shift.x,
                    how.flip_y ? -part->shift.y : part->shift.y};
    how.anchor = km_vec2((how.anchor.x * part->whole_size.x - 2 * shift.x) / part->source.w,
                         (how.anchor.y * part->whole_size.y - 2 * shift.y) / part->source.h);
    return how;
}

void km_animate(KmAnimation *animation, const char *tag) {
    const Sheet *sheet = animation ? sheet_of(animation->sheet) : nullptr;
    if (!sheet) return;
    int playing = animation->detail_tag - 1;
    if (tag && playing >= 0 && playing < sheet->tags.count &&
        strcmp(sheet->tags.items[playing].name, tag) == 0)
        return;
    int index = find_tag_or_report(sheet, tag), code = index == ALL_FRAMES ? -1 : index + 1;
    if (animation->detail_tag == code) return;
    animation->detail_tag = code;
    animation->clock = km_stopwatch();
}

static Moment moment_now(KmAnimation animation) {
    const Sheet *sheet = sheet_of(animation.sheet);
    if (!sheet) return (Moment){0, true};
    return moment_of(sheet, animation.detail_tag - 1, (double)km_elapsed(animation.clock));
}

int km_animation_frame(KmAnimation animation) { return moment_now(animation).frame; }
bool km_animation_done(KmAnimation animation) { return moment_now(animation).done; }

KmSprite km_animation_place(KmAnimation animation, KmSprite how) {
    return km_sheet_place(animation.sheet, km_animation_frame(animation), how);
}

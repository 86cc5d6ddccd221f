#include "mesh/pass.h"

#include "base/exit.h"
#include "base/log.h"
#include "base/sort.h"
#include "draw/queue.h"

// Looking further for a group would cost more than the draw call that it saves.
constexpr int LONGEST_SEARCH = 64;
constexpr int BUCKET_BITS = 12;
constexpr int MOST_INSTANCES = 1 << 20;

typedef struct Group {
    MeshMode mode;
    int bucket, older; // the one before it in that bucket, or -1
} Group;

typedef struct Item {
    uint64_t order;
    int group, instance;
} Item;

// Those up to `scenes_used` are queued. All keep their memory from frame to frame.
static BUFFER(Scene *) scenes;
static int scenes_used;

static struct {
    Scene *scene; // NULL unless a pass is open
    uint32_t serial;
    Stage stage;
    Mode mode;
    Box bounds;
    float margin;
    bool sorted;
    BUFFER(Group) groups;
    int newest[1 << BUCKET_BITS]; // a group for each bucket, which may be from an earlier pass
    BUFFER(Item) items;
    BUFFER(Instance) unsorted;
} pass;

static void release(void) {
    for (int i = 0; i < scenes.count; i++) {
        free(scenes.items[i]->draws.items);
        free(scenes.items[i]->instances.items);
        free(scenes.items[i]->lightings.items);
        free(scenes.items[i]);
    }
    BUFFER_FREE(scenes);
    BUFFER_FREE(pass.groups);
    BUFFER_FREE(pass.items);
    BUFFER_FREE(pass.unsorted);
    km__before_flush = nullptr;
    pass.scene = nullptr;
    scenes_used = 0;
}

// The pixels whose centres are in the view's area.
static PixelBox area_of(const Stage *stage) {
    return box_around(km_transform_rect(stage->to_pixels, stage->view.area), -0.499f);
}

// Only these pixels are cleared, resolved and laid onto the target.
static PixelBox covered_pixels(void) {
    const View *view = &pass.stage.view;
    PixelBox most = box_overlap(pass.mode.clip, area_of(&pass.stage)), box = {};
    for (int i = 0; i < 8; i++) {
        KmVec3 least = pass.bounds.least, far = pass.bounds.most;
        KmVec3 corner = {i & 1 ? far.x : least.x, i & 2 ? far.y : least.y, i & 4 ? far.z : least.z};
        if (!is_finite(corner) || !(depth_of(view, corner) > view->nearest)) return most;
        KmVec2 at = km_transform_point(pass.stage.to_pixels, km__view_point(view, corner));
        if (!(fabsf(at.x) + fabsf(at.y) < FARTHEST_PIXEL)) return most;
        box = box_union(box, box_around(km_rect(at.x, at.y, 0, 0), pass.margin + 2));
    }
    return box_overlap(box, most);
}

static uint64_t order_of(const void *item, const void *) { return ((const Item *)item)->order; }

static void sort_instances(Scene *scene) {
    km__sort_by_key(pass.items.items, pass.items.count, sizeof(Item), order_of, nullptr);
    BUFFER_RESERVE(pass.unsorted, pass.items.count);
    memcpy(pass.unsorted.items, scene->instances.items,
           (size_t)pass.items.count * sizeof(Instance));
    for (int i = 0; i < pass.items.count; i++)
        scene->instances.items[i] = pass.unsorted.items[pass.items.items[i].instance];
}

static void close_pass(void) {
    Scene *scene = pass.scene;
    if (!scene) return;
    pass.scene = nullptr;
    scene->box = covered_pixels();
    if (!pass.sorted) sort_instances(scene);
    const Item *items = pass.items.items;
    for (int first = 0, end = 0; first < pass.items.count; first = end) {
        while (end < pass.items.count && items[end].group == items[first].group) end++;
        BUFFER_PUSH(scene->draws,
                    (MeshDraw){pass.groups.items[items[first].group].mode, first, end - first});
    }
}

static void before_flush(KmFrameStats *stats) {
    close_pass();
    for (int i = 0; i < scenes_used; i++) {
        stats->records += scenes.items[i]->instances.count;
        stats->bytes += (size_t)scenes.items[i]->instances.count * sizeof(Instance);
    }
    scenes_used = 0;
}

// The view's own clip space covers its area, and the lens's the whole target.
static Lens lens_of(const Stage *stage, const Surface *target) {
    const View *view = &stage->view;
    KmRect area = view->area;
    KmTransform to_area = {
        {area.w / 2, 0}, {0, -area.h / 2}, {area.x + area.w / 2, area.y + area.h / 2}};
    KmTransform to_target = {{2 / (float)target->w, 0}, {0, 2 / (float)target->h}, {-1, -1}};
    KmTransform t = km_compose(to_target, km_compose(stage->to_pixels, to_area));
    Lens lens = {.eye = view->eye,
                 .pixel_scale = stage->pixel_scale,
                 .backward = view->backward,
                 .perspective = view->perspective};
    for (int i = 0; i < 4; i++) {
        const float *from = view->to_clip[i];
        lens.to_clip[i][0] = t.x.x * from[0] + t.y.x * from[1] + t.origin.x * from[3];
        lens.to_clip[i][1] = t.x.y * from[0] + t.y.y * from[1] + t.origin.y * from[3];
        lens.to_clip[i][2] = from[2];
        lens.to_clip[i][3] = from[3];
    }
    return lens;
}

static NEVER_INLINE void open_pass(Stage *stage, Mode mode) {
    close_pass();
    if (scenes_used == scenes.count) BUFFER_PUSH(scenes, km__allocate(sizeof(Scene)));
    Scene *scene = pass.scene = scenes.items[scenes_used++];
    scene->draws.count = scene->instances.count = scene->lightings.count = 0;
    scene->lens = lens_of(stage, mode.target);
    scene->antialiased = stage->antialiased;
    scene->depth_buffer = stage->depth_buffer;
    scene->fresh =
        stage->begun ? (PixelBox){} : box_overlap(area_of(stage), km__setting.target.area);
    stage->begun = true;

    pass.serial++;
    pass.stage = *stage;
    pass.mode = mode;
    pass.bounds = EMPTY_BOX;
    pass.margin = 0;
    pass.sorted = true;
    pass.groups.count = pass.items.count = 0;
    if (!km__before_flush) km__on_exit(EXIT_CACHES, release);
    km__before_flush = before_flush;
    km__add_batch((Batch){.mode = mode, .scene = scene}, 0);
}

static const char *why_not_here(const Stage *stage) {
    if (!km__renderer) return "it needs the window, so call km_open first";
    if (!km__renderer->release_geometry) return "it needs OpenGL, and this is the CPU renderer";
    if (!stage)
        return "km_draw3d needs a camera, so call km_look_through3d first, and after any km_target";
    if (km__writer.recording) return "it cannot be recorded in a drawing";
    if (km__writer.mode.target && km__writer.mode.target->for_image)
        return "it cannot go into an image; draw it into a canvas, and use km_texture_read";
    return nullptr;
}

Stage *km__ready_stage(void) {
    if (UNLIKELY(pass.scene && pass.items.count >= MOST_INSTANCES)) km__flush();
    bool visible = km__ready();
    Stage *stage = km__stage();
    const char *fault = why_not_here(stage);
    if (UNLIKELY(fault)) km_log("3D drawing is left out: %s", fault);
    return visible && !fault && stage->sees ? stage : nullptr;
}

// Solids that add are sorted among the others. Other modes blend the whole layer with the target.
static Blending layer_blending(void) {
    if (UNLIKELY(km__setting.blending.edge != EDGE_SCALES))
        km_log("3D drawing blends normally in place of KM_BLEND_REPLACE or km_blend_custom");
    else if (!km__is_adding())
        return km__setting.blending;
    return km__normal_blending;
}

void km__cover(Stage *stage, Box box, float margin) {
    Mode mode = {.target = km__writer.mode.target,
                 .mask = km__writer.mode.mask,
                 .clip = km__writer.mode.clip,
                 .blending = layer_blending()};
    if (UNLIKELY(!pass.scene || pass.stage.serial != stage->serial ||
                 !km__ends_with_scene(pass.scene, &mode)))
        open_pass(stage, mode);
    pass.bounds = joined(pass.bounds, box);
    pass.margin = max_float(pass.margin, margin);
}

static NEVER_INLINE void copy_lights(Lights *lights) {
    Lighting lighting = lights->lighting;
    if (lighting.count == 0) {
        const View *view = &pass.stage.view;
        KmTransform3d eye = {.x = view->right, .y = view->up, .z = view->backward};
        KmVec3 shoulder = transformed_vector(&eye, km_vec3_normalize(km_vec3(-0.4f, 0.6f, 0.7f)));
        lighting.lights[(int)lighting.count++] = (Light){shoulder, 0, km_gray(0.8f)};
    }
    Scene *scene = pass.scene;
    // Setting the same lights again for each solid need not end their group.
    int last = scene->lightings.count - 1;
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): equal bits are all that is asked.
    if (last < 0 || memcmp(&scene->lightings.items[last], &lighting, sizeof lighting) != 0)
        BUFFER_PUSH(scene->lightings, lighting);
    lights->pass = pass.serial;
    lights->index = scene->lightings.count - 1;
}

// From the fields in which a scene's groups most often differ.
static int bucket_of(const MeshMode *mode) {
    uint64_t sum = (uintptr_t)mode->geometry + 31 * (uint64_t)(uintptr_t)mode->texture +
                   (uint64_t)mode->first_corner + ((uint64_t)mode->lighting << 20) +
                   ((uint64_t)mode->first_uniform << 36);
    return (int)(sum * 0x9e3779b97f4a7c15U >> (64 - BUCKET_BITS));
}

static int group_for(const MeshMode *mode) {
    int bucket = bucket_of(mode), newest = pass.newest[bucket];
    if (newest >= pass.groups.count || pass.groups.items[newest].bucket != bucket) newest = -1;
    for (int i = newest, tried = 0; i >= 0 && tried < LONGEST_SEARCH; tried++) {
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): as above.
        if (memcmp(&pass.groups.items[i].mode, mode, sizeof *mode) == 0) return i;
        i = pass.groups.items[i].older;
    }
    mode->geometry->queued_in = km__queue_number();
    if (mode->texture) mode->texture->queued_in = km__queue_number();
    BUFFER_PUSH(pass.groups, (Group){*mode, bucket, newest});
    return pass.newest[bucket] = pass.groups.count - 1;
}

// After every group that writes depth, and from far to near.
static uint64_t blending_order(float depth) {
    uint32_t bits = (Word){depth}.bits;
    return (uint64_t)1 << 32 | (bits >> 31 ? bits : bits ^ INT32_MAX);
}

void km__add_instance(MeshMode *mode, const Instance *instance, float depth) {
    Lights *lights = km__lights();
    if (UNLIKELY(lights->pass != pass.serial)) copy_lights(lights);
    mode->lighting = lights->index;
    int group = group_for(mode);
    Item item = {mode->coat <= COAT_CORE ? (uint64_t)group : blending_order(depth), group,
                 pass.items.count};
    if (item.instance && item.order < pass.items.items[item.instance - 1].order)
        pass.sorted = false;
    BUFFER_PUSH(pass.items, item);
    BUFFER_PUSH(pass.scene->instances, *instance);
}

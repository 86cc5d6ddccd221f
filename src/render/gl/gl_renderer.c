#include "render/gl/gl_renderer.h"

#include "base/exit.h"
#include "render/gl/geometry.h"
#include "render/gl/program.h"
#include "render/gl/scene.h"
#include "render/gl/storage.h"
#include "render/gl/uniforms.h"
#include "render/gl/variant.h"

#include <string.h>

// One draw call's worth of quads: the size of the index buffer at its largest.
constexpr int MOST_QUADS = 1 << 17;
constexpr int SOFTWARE_PART = 6144;

// The layout of km_batch in common.glsl.
typedef struct BatchInputs {
    KmVec2 style_x, style_y, placement_x, placement_y, style_origin, placement_origin;
    KmVec2 target_size;
    float flip, first_record;
    KmVec2 source_size, source_texel;
    KmColor tint;
    float cell_margin, nearest_bias, clamps, writes_coverage;
    float brighten[3], brightest;
} BatchInputs;

static struct {
    GLuint samplers[3][3]; // by filter (smooth, nearest, mipmapped) and wrap
    int indexed_quads;
    int draw_calls;
    // What GL was last told, within one frame.
    const Batch *previous;
    GLuint program;
} state;

static void index_quads(int count) {
    if (count <= state.indexed_quads) return;
    state.indexed_quads = min_int(max_int(2 * count, 1024), MOST_QUADS);
    size_t index_count = (size_t)state.indexed_quads * 6;
    uint32_t *indices = km__allocate(index_count * sizeof *indices);
    static const uint32_t corners[] = {0, 1, 2, 2, 1, 3};
    for (uint32_t i = 0; i < index_count; i++) indices[i] = i / 6 * 4 + corners[i % 6];
    gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(index_count * sizeof *indices), indices,
                  GL_STATIC_DRAW);
    free(indices);
}

static GLuint sampler_for(KmFilter filter, KmWrap wrap, bool mipmaps) {
    GLuint *sampler = &state.samplers[mipmaps ? 2 : filter][wrap];
    if (!*sampler) *sampler = km__gl_new_sampler(filter, wrap, wrap, mipmaps);
    return *sampler;
}

// The screen may well have an alpha channel, but must act as if it were opaque.
static GLenum gl_factor(KmBlendFactor factor, const Surface *target) {
    static const GLenum factors[] = {GL_ZERO,      GL_ONE,
                                     GL_SRC_COLOR, GL_ONE_MINUS_SRC_COLOR,
                                     GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,
                                     GL_DST_COLOR, GL_ONE_MINUS_DST_COLOR,
                                     GL_DST_ALPHA, GL_ONE_MINUS_DST_ALPHA};
    if (target->format == SURFACE_SCREEN && factor >= KM_TARGET_ALPHA)
        return factor == KM_TARGET_ALPHA ? GL_ONE : GL_ZERO;
    return factors[factor];
}

static void set_blending(Blending blending, const Surface *target) {
    static const GLenum operations[] = {GL_FUNC_ADD, GL_FUNC_SUBTRACT, GL_FUNC_REVERSE_SUBTRACT,
                                        GL_MIN, GL_MAX};
    gl.BlendEquationSeparate(operations[blending.color.operation],
                             operations[blending.alpha.operation]);
    if (blending.edge == EDGE_MIXES && gl.dual_source)
        gl.BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC1_ALPHA, GL_ONE, GL_ONE_MINUS_SRC1_ALPHA);
    else
        gl.BlendFuncSeparate(
            gl_factor(blending.color.source, target), gl_factor(blending.color.target, target),
            gl_factor(blending.alpha.source, target), gl_factor(blending.alpha.target, target));
}

static void set_mode(const Mode *mode, const Mode *previous) {
    if (previous && memcmp(mode, previous, sizeof *mode) == 0) return;
    Surface *target = mode->target;
    if (!previous || previous->target != target) km__gl_bind_target(target);
    if (!previous || previous->mask != mode->mask)
        km__gl_bind_surface(mode->mask, UNIT_MASK, false);
    PixelBox clip = mode->clip;
    gl.Scissor(clip.x0, target->format == SURFACE_SCREEN ? target->h - clip.y1 : clip.y0,
               clip.x1 - clip.x0, clip.y1 - clip.y0);
    if (!previous || previous->target != target ||
        memcmp(&previous->blending, &mode->blending, sizeof mode->blending) != 0 ||
        mode->blending.edge == EDGE_MIXES)
        set_blending(mode->blending, target);
}

static BatchInputs inputs_of(const Batch *batch) {
    const Surface *target = batch->mode.target, *source = batch->sampling.texture;
    KmTransform placement = batch->placement, style = km_compose(placement, batch->style);
    KmVec2 source_size = source ? km_vec2((float)source->w, (float)source->h) : km_vec2(1, 1);
    return (BatchInputs){
        .style_x = style.x,
        .style_y = style.y,
        .style_origin = style.origin,
        .placement_x = placement.x,
        .placement_y = placement.y,
        .placement_origin = placement.origin,
        .target_size = {(float)target->w, (float)target->h},
        .flip = target->format == SURFACE_SCREEN ? -1 : 1,
        .source_size = source_size,
        .source_texel = {1 / source_size.x, 1 / source_size.y},
        .tint = batch->tint,
        .cell_margin = batch->stream->cell_margin,
        // A pixel that falls exactly between two texels then always takes the same one.
        .nearest_bias = batch->sampling.filter == KM_NEAREST ? 1.0f / 256 : 0,
        .clamps = batch->sampling.wrap == KM_CLAMP,
        .brighten = {batch->brighten[0], batch->brighten[1], batch->brighten[2]},
        .brightest = target->format == SURFACE_FLOATS ? LARGEST_HALF_FLOAT : 1,
    };
}

static void draw_records(const Program *program, BatchInputs *inputs, int first, int count) {
    inputs->first_record = (float)first;
    gl.Uniform4fv(program->batch_location, sizeof *inputs / sizeof(float[4]),
                  (const float *)inputs);
    if (program->variant.options & WITH_POINTS) {
        gl.DrawArrays(GL_POINTS, 0, count);
    } else {
        index_quads(count);
        gl.DrawElements(GL_TRIANGLES, 6 * count, GL_UNSIGNED_INT, nullptr);
    }
    state.draw_calls++;
}

// Without a second output, each record first takes away its coverage and then adds its colour.
static void replace_in_two_steps(const Program *program, BatchInputs *inputs, const Batch *batch) {
    for (int i = 0; i < batch->count; i++) {
        inputs->writes_coverage = 1;
        gl.BlendFuncSeparate(GL_ZERO, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
        draw_records(program, inputs, batch->first + i, 1);
        inputs->writes_coverage = 0;
        gl.BlendFuncSeparate(GL_ONE, GL_ONE, GL_ONE, GL_ONE);
        draw_records(program, inputs, batch->first + i, 1);
    }
}

// A driver that draws on the CPU sorts every primitive of a frame into tiles before it paints any.
// Flushing now and then keeps that list in cache, and lets sorting and painting overlap.
static void draw_in_parts(const Program *program, BatchInputs *inputs, const Batch *batch) {
    int most = gl.software ? SOFTWARE_PART : MOST_QUADS;
    for (int done = 0; done < batch->count; done += most) {
        if (done && gl.software) gl.Flush();
        draw_records(program, inputs, batch->first + done, min_int(batch->count - done, most));
    }
}

static void bind_sources(const Frame *frame, const Batch *batch, const Program *program) {
    Sampling sampling = batch->sampling;
    // Bound even when there is none, as WebGL refuses to draw while the target is bound as a
    // texture.
    km__gl_bind_surface(sampling.texture, UNIT_SOURCE, sampling.mipmaps);
    gl.BindSampler(UNIT_SOURCE, sampler_for(sampling.filter, sampling.wrap, sampling.mipmaps));
    if (!state.previous || state.previous->stream != batch->stream)
        km__gl_bind_stream(batch->stream);
    if (!batch->mode.shader) return;
    int textures = km__gl_set_uniforms(program, frame, &batch->mode);
    for (int i = 0; i < textures; i++)
        gl.BindSampler((GLuint)(UNIT_FIRST_OF_USER + i),
                       sampler_for(batch->mode.filter, batch->mode.wrap, false));
}

static void run_scene(const Frame *frame, const Batch *batch) {
    state.draw_calls += km__gl_draw_scene(frame, batch) + 1;
    Mode mode = batch->mode;
    mode.clip = batch->scene->box;
    set_mode(&mode, nullptr);
    km__gl_place_scene(batch);
    state.program = 0;
}

static void run_batch(const Frame *frame, const Batch *batch) {
    set_mode(&batch->mode, state.previous ? &state.previous->mode : nullptr);
    if (!batch->stream) {
        gl.ClearColor(batch->clear.r, batch->clear.g, batch->clear.b, batch->clear.a);
        gl.Clear(GL_COLOR_BUFFER_BIT);
        return;
    }
    const Program *program = km__gl_program(km__gl_variant(batch), batch->mode.shader);
    if (program->id != state.program) gl.UseProgram(state.program = program->id);
    bind_sources(frame, batch, program);
    if (!program->id) return;

    BatchInputs inputs = inputs_of(batch);
    if (batch->mode.blending.edge == EDGE_MIXES && !gl.dual_source)
        replace_in_two_steps(program, &inputs, batch);
    else
        draw_in_parts(program, &inputs, batch);
}

static int draw(const Frame *frame) {
    state.previous = nullptr;
    state.program = 0;
    state.draw_calls = 0;
    for (int i = 0; i < frame->batches.count; i++) {
        const Batch *batch = &frame->batches.items[i];
        (batch->scene ? run_scene : run_batch)(frame, batch);
        state.previous = batch->scene ? nullptr : batch;
    }
    // macOS presents only while the window's own framebuffer is bound.
    gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    if (km__gl_built_programs()) km__exit_before_driver();
    return state.draw_calls;
}

// The remaining objects go with the context.
static void release(void) {
    km__gl_release_programs();
    km__gl_release_scenes();
    memset(&state, 0, sizeof state);
}

const Renderer *km__gl_renderer(GlFunction (*find)(const char *name), bool es, const char **cause) {
    *cause = km__gl_load(find, es);
    if (*cause) return nullptr;

    GLuint vertex_array = 0, indices = 0;
    gl.GenVertexArrays(1, &vertex_array);
    gl.BindVertexArray(vertex_array);
    gl.GenBuffers(1, &indices);
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    gl.Enable(GL_BLEND);
    gl.Enable(GL_SCISSOR_TEST);
    gl.Disable(GL_DITHER);
    if (!es) gl.Enable(GL_PROGRAM_POINT_SIZE);

    static const Renderer renderer = {
        .draw = draw,
        .reserve = km__gl_reserve,
        .read = km__gl_read,
        .download = km__gl_download,
        .upload = km__gl_upload,
        .check_shader = km__gl_check_shader,
        .release_surface = km__gl_release_surface,
        .release_stream = km__gl_release_stream,
        .release_shader = km__gl_release_shader,
        .release_geometry = km__gl_release_geometry,
        .release = release,
        .cell_work = PER_PIXEL_CELL_WORK,
        .cell_side = PER_PIXEL_CELL_SIDE,
    };
    return &renderer;
}

void km__gl_finish(void) { gl.Finish(); }

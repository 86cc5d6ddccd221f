#include "render/gl/scene.h"

#include "render/gl/geometry.h"
#include "render/gl/layer.h"
#include "render/gl/storage.h"
#include "render/gl/uniforms.h"

#include <string.h>

// From this alpha on, a pixel hides what is behind it.
constexpr float OPAQUE_ALPHA = 0.98f;
// GL's own lines are one pixel wide, and take a third of the vertices.
constexpr float WIDEST_THIN_EDGE = 1.25f;

constexpr int SOFTWARE_CORNERS = 3 * 16384;

// The layout of km_batch in mesh_common.glsl.
typedef struct Inputs {
    KmVec2 target_size;
    float flip, brightest;
    Lens lens;
    float brighten[3], additive;
    float least_alpha, most_alpha, back_then_front, unused;
    Blast blast;
    Lighting lighting;
} Inputs;

static_assert(sizeof(Inputs) == 33 * sizeof(float[4]), "km_batch has another size");

static GLuint samplers[3][3][3]; // by filter (smooth, nearest, mipmapped) and the two wraps
static bool layer_is_ready;

static void bind_sampler(GLuint unit, const MeshMode *mode, bool mipmaps) {
    GLuint *sampler = &samplers[mipmaps ? 2 : mode->filter][mode->wrap_u][mode->wrap_v];
    if (!*sampler) {
        *sampler = km__gl_new_sampler(mode->filter, mode->wrap_u, mode->wrap_v, mipmaps);
        if (mipmaps && gl.anisotropic)
            gl.SamplerParameteri(*sampler, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    }
    gl.BindSampler(unit, *sampler);
}

static Inputs inputs_for(const Surface *target) {
    return (Inputs){.target_size = {(float)target->w, (float)target->h},
                    .flip = target->format == SURFACE_SCREEN ? -1 : 1,
                    .brightest = target->format == SURFACE_FLOATS ? LARGEST_HALF_FLOAT : 1};
}

static void send(const Program *program, const Inputs *inputs) {
    gl.Uniform4fv(program->batch_location, sizeof *inputs / sizeof(float[4]),
                  (const float *)inputs);
}

static void send_inputs(const Program *program, const Batch *batch, const MeshMode *mode) {
    Inputs inputs = inputs_for(batch->mode.target);
    inputs.lens = batch->scene->lens;
    memcpy(inputs.brighten, mode->brighten, sizeof inputs.brighten);
    inputs.additive = mode->additive;
    inputs.least_alpha = mode->coat == COAT_CORE ? OPAQUE_ALPHA : 0.5f / 255;
    inputs.most_alpha = mode->coat == COAT_FRINGE ? OPAQUE_ALPHA : 2;
    inputs.back_then_front = mode->sides == SIDES_BACK_THEN_FRONT;
    if (mode->blast) inputs.blast = *mode->blast;
    inputs.lighting = batch->scene->lightings.items[mode->lighting];
    send(program, &inputs);
}

static void bind_sources(const Frame *frame, const Program *program, const MeshMode *mode) {
    bool mipmaps = mode->filter == KM_SMOOTH;
    km__gl_bind_surface(mode->texture, UNIT_SOURCE, mipmaps);
    bind_sampler(UNIT_SOURCE, mode, mipmaps);
    if (!mode->shader) return;
    Mode uniforms = {.first_uniform = mode->first_uniform, .uniform_count = mode->uniform_count};
    int textures = km__gl_set_uniforms(program, frame, &uniforms);
    for (int i = 0; i < textures; i++) bind_sampler((GLuint)(UNIT_FIRST_OF_USER + i), mode, false);
}

static Variant variant_of(const MeshMode *mode, bool thin) {
    bool discards = mode->coat == COAT_CORE || mode->coat == COAT_FRINGE ||
                    mode->sides == SIDES_BACK_THEN_FRONT;
    return (Variant){.mesh = (thin ? MESH_THIN_EDGES : mode->form + 1U) |
                             (mode->texture ? MESH_TEXTURED : 0) | (discards ? MESH_DISCARDS : 0) |
                             (mode->shader && mode->shader->deforms ? MESH_DEFORMS : 0)};
}

// As with records, a driver that draws on the CPU can paint one part of a large mesh while it
// transforms the next. Gives the number of draw calls.
static int draw_in_parts(const MeshMode *mode, bool thin, int instances) {
    int per_corner = thin ? 2 : mode->form == FORM_EDGES ? 6 : 1, draw_calls = 0;
    int most = gl.software && instances == 1 ? SOFTWARE_CORNERS : mode->corner_count;
    for (int done = 0; done < mode->corner_count; done += most) {
        int first = mode->first_corner + done, count = min_int(most, mode->corner_count - done);
        if (draw_calls++) gl.Flush();
        if (mode->geometry->indices.count)
            gl.DrawElementsInstanced(GL_TRIANGLES, count, GL_UNSIGNED_INT,
                                     gl_offset((size_t)first * sizeof(uint32_t)), instances);
        else
            gl.DrawArraysInstanced(thin ? GL_LINES : GL_TRIANGLES, first * per_corner,
                                   count * per_corner, instances);
    }
    return draw_calls;
}

static int run_draw(const Frame *frame, const Batch *batch, const MeshDraw *draw) {
    const MeshMode *mode = &draw->mode;
    bool edges = mode->form == FORM_EDGES;
    bool thin =
        edges && mode->blast->edge_width * batch->scene->lens.pixel_scale <= WIDEST_THIN_EDGE;
    const Program *program = km__gl_program(variant_of(mode, thin), mode->shader);
    if (!program->id || !km__gl_bind_geometry(mode->geometry, mode->form)) return 0;
    gl.UseProgram(program->id);
    bind_sources(frame, program, mode);
    send_inputs(program, batch, mode);
    gl.DepthMask(mode->coat <= COAT_CORE);
    (mode->coat == COAT_OPAQUE ? gl.Disable : gl.Enable)(GL_BLEND);
    (mode->sides == SIDES_FRONT ? gl.Enable : gl.Disable)(GL_CULL_FACE);
    gl.FrontFace(mode->mirrored ? GL_CW : GL_CCW);

    // One copy keeps its back faces and the next its front ones, which orders both within one call.
    int copies = mode->sides == SIDES_BACK_THEN_FRONT ? 2 : 1;
    km__gl_bind_instances(draw->first, (GLuint)copies);
    return draw_in_parts(mode, thin, draw->count * copies);
}

int km__gl_draw_scene(const Frame *frame, const Batch *batch) {
    const Scene *scene = batch->scene;
    layer_is_ready = km__gl_begin_layer(scene, batch->mode.target) && !box_is_empty(scene->box);
    if (!layer_is_ready) return 0;
    gl.Enable(GL_DEPTH_TEST);
    gl.DepthFunc(GL_LEQUAL);
    gl.BlendEquationSeparate(GL_FUNC_ADD, GL_FUNC_ADD);
    gl.BlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    km__gl_begin_instances(scene);
    int draw_calls = 0;
    for (int i = 0; i < scene->draws.count; i++)
        draw_calls += run_draw(frame, batch, &scene->draws.items[i]);
    km__gl_end_instances();
    gl.Disable(GL_DEPTH_TEST);
    gl.Disable(GL_CULL_FACE);
    gl.Enable(GL_BLEND);
    km__gl_end_layer(scene, batch->mode.target);
    return draw_calls;
}

void km__gl_place_scene(const Batch *batch) {
    const Mode *mode = &batch->mode;
    uint32_t options =
        (mode->mask ? WITH_MASKED : 0) | (mode->target->format == SURFACE_MASK ? WITH_TO_MASK : 0);
    const Program *program = km__gl_program((Variant){0, options, MESH_LAYER}, nullptr);
    if (!layer_is_ready || !program->id) return;
    gl.UseProgram(program->id);
    Inputs inputs = inputs_for(mode->target);
    send(program, &inputs);
    gl.DrawArrays(GL_TRIANGLES, 0, 3);
}

void km__gl_release_scenes(void) {
    memset(samplers, 0, sizeof samplers);
    km__gl_forget_layers();
    km__gl_forget_instances();
}

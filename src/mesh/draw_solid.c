// km_draw3d: drops what is out of view, and works out how each part of the rest is to be drawn.
#include "draw/queue.h"
#include "draw/texture.h"
#include "mesh/pass.h"
#include "mesh/shatter.h"
#include "mesh/solid.h"

// A call of km_draw3d, as far as it has been worked out.
typedef struct Call {
    Stage *stage;
    const KmMaterial *material;
    Instance instance; // but for each part's own material
    Surface *texture;
    const Blast *blast;
    Form form;
    bool flat;        // it has no faces that could hide its others
    bool faint;       // it blends, whatever its colour
    bool hides_backs; // it is closed, and seen from outside
    bool loose;       // its faces have come apart, and show both sides
    Mode shading;
} Call;

static bool is_opaque(Surface *surface) {
    if (!surface->pixels) return false;
    if (surface->scanned_version != surface->version) {
        surface->scanned_version = surface->version;
        const KmPixel *pixel = surface->pixels, *end = pixel + (ptrdiff_t)surface->w * surface->h;
        while (pixel < end && pixel->a == 255) pixel++;
        surface->opaque = pixel == end;
    }
    return surface->opaque;
}

ALWAYS_INLINE bool in_view(const View *view, KmVec3 center, KmVec3 reach) {
    KmVec3 offset = km_vec3_sub(center, view->eye);
    float farthest =
        km_vec3_dot(reach, absolute(view->backward)) - km_vec3_dot(offset, view->backward);
    float spread = view->perspective ? farthest : 1;
    float x = fabsf(km_vec3_dot(offset, view->right)) - km_vec3_dot(reach, absolute(view->right));
    float y = fabsf(km_vec3_dot(offset, view->up)) - km_vec3_dot(reach, absolute(view->up));
    return (farthest >= view->nearest) & (x <= spread * view->reach.x) &
           (y <= spread * view->reach.y);
}

// Gets a pass ready for a mesh that may spread by `margin`, and by so many pixels on the target.
// False if it is out of view.
static bool cover(Call *call, const Mesh *mesh, float margin, float pixels) {
    const KmTransform3d *place = &call->instance.place;
    const View *view = &call->stage->view;
    KmVec3 center = transformed_point(place, center_of(mesh->bounds));
    KmVec3 reach = transformed_reach(place, mesh->bounds, margin);
    if (UNLIKELY(!is_finite(km_vec3_add(center, reach)))) {
        km__report_not_finite("a solid");
        return false;
    }
    if (UNLIKELY(call->shading.shader && call->shading.shader->deforms)) {
        km__cover(call->stage, box_at(center, km_vec3(INFINITY, INFINITY, INFINITY)), 0);
        return true;
    }
    if (!in_view(view, center, reach)) return false;
    float nearest = depth_of(view, center) - km_vec3_dot(reach, absolute(view->backward));
    call->hides_backs = mesh->closed && nearest > view->nearest;
    km__cover(call->stage, box_at(center, reach), pixels);
    return true;
}

static void add_part(const Call *call, Mesh *mesh, const Part *part) {
    const Material *own = &mesh->materials.items[part->material];
    const KmTransform to_pixels = call->stage->to_pixels;
    Instance instance = call->instance;
    instance.color = km_tinted(instance.color, own->color);
    if (!(instance.color.a > 0)) return;
    instance.gloss = max_float(instance.gloss, own->gloss);
    instance.glow = max_float(instance.glow, own->glow);
    bool own_texture = !call->texture && own->texture;
    bool one_sided = own->one_sided && !call->loose;
    MeshMode mode = {.geometry = &mesh->geometry,
                     .texture = own_texture ? own->texture : call->texture,
                     .blast = call->blast,
                     .shader = call->shading.shader,
                     .first_uniform = call->shading.first_uniform,
                     .uniform_count = call->shading.uniform_count,
                     .first_corner = part->first,
                     .corner_count = part->count,
                     .brighten = {km__look.brighten[0], km__look.brighten[1], km__look.brighten[2]},
                     .form = (uint8_t)call->form,
                     // The target's rows run downwards, which is one mirroring already.
                     .mirrored = !call->flat && mirrors(&instance.place) ==
                                                    (km_cross(to_pixels.x, to_pixels.y) < 0),
                     .additive = km__is_adding(),
                     .filter =
                         (uint8_t)(own_texture && own->nearest ? KM_NEAREST : km__setting.filter),
                     .wrap_u = (uint8_t)(own_texture ? own->wrap_u : km__setting.wrap),
                     .wrap_v = (uint8_t)(own_texture ? own->wrap_v : km__setting.wrap)};

    bool blends = instance.color.a < 1 || mode.additive || call->faint;
    bool may_blend =
        mesh->clear_vertices || mode.shader || (mode.texture && !is_opaque(mode.texture));
    if (!blends) {
        mode.coat = may_blend ? COAT_CORE : COAT_OPAQUE;
        mode.sides = one_sided || (call->hides_backs && !may_blend) ? SIDES_FRONT : SIDES_BOTH;
        km__add_instance(&mode, &instance, 0);
        if (!may_blend) return;
    }
    mode.coat = blends ? COAT_TRANSLUCENT : COAT_FRINGE;
    mode.sides = one_sided                     ? SIDES_FRONT
                 : call->flat || mode.additive ? SIDES_BOTH
                                               : SIDES_BACK_THEN_FRONT;
    KmVec3 center = call->form == FORM_LINE
                        ? instance.place.origin
                        : transformed_point(&instance.place, center_of(part->bounds));
    km__add_instance(&mode, &instance, depth_of(&call->stage->view, center));
}

static void add_parts(const Call *call, Mesh *mesh) {
    for (int i = 0; i < mesh->parts.count; i++) add_part(call, mesh, &mesh->parts.items[i]);
}

static void draw_mesh(Call *call, Mesh *mesh) {
    if (cover(call, mesh, fabsf(call->instance.amount), 0)) add_parts(call, mesh);
}

// Gives the size of the part that is used.
static KmVec2 use_texture(Call *call, const Texture *texture) {
    KmRect source = call->material->source;
    KmVec2 size = texture->size;
    call->texture = texture->surface;
    if (source.x == 0 && source.y == 0 && source.w == 0 && source.h == 0) return size;
    call->instance.source =
        km_rect(source.x / size.x, source.y / size.y, source.w / size.x, source.h / size.y);
    return km_vec2(fabsf(source.w), fabsf(source.h));
}

static void draw_placeholder(Call *call) {
    use_texture(call, km__placeholder());
    draw_mesh(call, km__primitive(KM_SHAPE3D_BOX, 0));
}

// The most that a round solid's radius can be on the target.
static float radius_in_pixels(const Call *call, const KmShape3d *solid) {
    const View *view = &call->stage->view;
    const KmTransform3d *place = &call->instance.place;
    float radius =
        sqrtf(max_float(km_vec3_dot(place->x, place->x), km_vec3_dot(place->z, place->z)));
    float height = km_vec3_length(place->y);
    if (solid->kind == KM_SHAPE3D_SPHERE) radius = max_float(radius, height);
    if (solid->kind == KM_SHAPE3D_TORUS) radius *= 1 + TORUS_THICKNESS + call->instance.amount;
    float depth = view->perspective ? depth_of(view, place->origin) - max_float(radius, height) : 1;
    float pixels = radius * call->stage->pixel_scale * view->area.h / (2 * view->reach.y);
    return depth > 0 ? pixels / depth : INFINITY;
}

static void draw_primitive(Call *call, const KmShape3d *solid) {
    if (solid->kind == KM_SHAPE3D_TORUS && solid->amount == 0) return;
    call->instance.amount = swell_of(solid);
    call->flat = solid->kind == KM_SHAPE3D_PLANE;
    bool round = solid->kind >= KM_SHAPE3D_SPHERE;
    draw_mesh(call, km__primitive(solid->kind, round ? radius_in_pixels(call, solid) : 0));
}

static void draw_billboard(Call *call, const KmShape3d *solid) {
    KmVec2 size = use_texture(call, km__texture((KmTexture){solid->handle}));
    if (size.y == 0) return;
    call->instance.place = km__place_billboard(solid, size.x / size.y, call->material->upright);
    call->instance.glow = 1;
    call->flat = true;
    draw_mesh(call, km__primitive(KM_SHAPE3D_PLANE, 0));
}

static void draw_line(Call *call, const KmShape3d *solid) {
    KmVec3 a = call->instance.place.origin, b = transformed_point(km__transform_3d(), solid->size);
    float pixels = solid->amount * call->stage->pixel_scale;
    if (!is_finite(km_vec3_add(a, b)) || !isfinite(pixels)) {
        km__report_not_finite("a solid");
        return;
    }
    if (pixels <= 0) return;
    call->instance.place = (KmTransform3d){.x = a, .y = b, .origin = km_vec3_lerp(a, b, 0.5f)};
    call->instance.amount = pixels;
    call->form = FORM_LINE;
    call->flat = true;
    call->faint = pixels < 1;
    km__cover(call->stage, joined((Box){a, a}, (Box){b, b}), pixels);
    add_parts(call, km__primitive(KM_SHAPE3D_PLANE, 0));
}

static void draw_shards(Call *call, const KmShape3d *solid, Shatter *shatter) {
    const Blast *blast = call->blast = &shatter->blast;
    float time = solid->amount < 0 ? 0 : solid->amount;
    if (time >= duration_of(blast)) return;
    float edge_pixels = blast->edge_width * call->stage->pixel_scale;
    if (!cover(call, &shatter->mesh, km__shatter_reach(shatter, time), edge_pixels)) return;
    call->instance.amount = time;
    // A float holds 24 bits. These are the best mixed ones of a product by the golden ratio.
    call->instance.seed = (float)(solid->seed * 0x9e3779b1U >> 8);
    call->loose = time > 0;
    call->form = FORM_FACES;
    if (time < blast->faces.life.high) add_parts(call, &shatter->mesh);
    call->form = FORM_EDGES;
    call->loose = call->flat = call->faint = true;
    if (time >= blast->faces.life.low && edge_pixels > 0) add_parts(call, &shatter->mesh);
}

void km_shape3d_draw(KmShape3d solid, const KmMaterial *material) {
    Stage *stage = km__ready_stage();
    if (!stage || !material || (solid.kind != KM_SHAPE3D_BOX && !km__is_solid(&solid))) return;
    KmColor color = km_tinted(material->color, km__look.tint);
    Call call = {
        .stage = stage,
        .material = material,
        .instance = {.place = place_of(&solid, km__transform_3d()),
                     .color = {km_clamp(color.r, 0, LARGEST_HALF_FLOAT),
                               km_clamp(color.g, 0, LARGEST_HALF_FLOAT),
                               km_clamp(color.b, 0, LARGEST_HALF_FLOAT), km_clamp(color.a, 0, 1)},
                     .source = {0, 0, 1, 1},
                     .gloss = km_clamp(material->gloss, 0, 1),
                     .glow = km_clamp(material->glow, 0, 1)},
        .shading.target = km__writer.mode.target};
    if (material->texture.id) use_texture(&call, km__texture(material->texture));
    if (km__setting.shader) km__apply_current_shader(&call.shading);

    if (solid.kind < KM_SHAPE3D_MODEL) {
        draw_primitive(&call, &solid);
    } else if (solid.kind == KM_SHAPE3D_BILLBOARD) {
        draw_billboard(&call, &solid);
    } else if (solid.kind == KM_SHAPE3D_LINE) {
        draw_line(&call, &solid);
    } else {
        bool shards = solid.kind == KM_SHAPE3D_SHARDS;
        void *object = km__handle_get(shards ? &km__shatter_type : &km__mesh_type, solid.handle);
        if (!object)
            draw_placeholder(&call);
        else if (shards)
            draw_shards(&call, &solid, object);
        else
            draw_mesh(&call, object);
    }
}

// Reads the materials and textures of a glTF file.
#include "mesh/gltf.h"

#include "draw/surface.h"
#include "mesh/srgb.h"

constexpr int NEAREST = 9728;
constexpr int REPEAT = 10497;
constexpr int CLAMP_TO_EDGE = 33071;
constexpr int MIRRORED_REPEAT = 33648;

static KmValue table_in(Gltf *gltf, KmValue table, const char *key) {
    return km__gltf_member(gltf, table, key, KM_DATA_TABLE);
}

static KmValue extension_of(Gltf *gltf, KmValue table, const char *name) {
    return table_in(gltf, table_in(gltf, table, "extensions"), name);
}

static Surface *decode(Gltf *gltf, KmValue image, float cutoff) {
    const char *uri = km__gltf_text(gltf, image, "uri", nullptr), *cause = nullptr;
    FileBytes file = {};
    if (uri) cause = km__gltf_fetch(gltf, uri, &file);
    Span span = uri ? (Span){file.bytes, file.size} : km__gltf_view(gltf, image, &(int){});
    Surface *surface = nullptr;
    if (!cause && !gltf->fault) surface = km__decode_texture(span.bytes, span.size, cutoff, &cause);
    free(file.bytes);
    bool named = uri && strncmp(uri, "data:", 5) != 0;
    if (cause)
        km__model_lacks(gltf->path, "texture",
                        named ? uri : km_format("images[%d]", km_index_of(image)), cause);
    return surface;
}

// Gives a new reference, or NULL.
static Surface *surface_of(Gltf *gltf, KmValue texture, float cutoff) {
    KmValue source = km_at(extension_of(gltf, texture, "EXT_texture_webp"), "source");
    KmValue image =
        km__gltf_item(gltf, is_there(source) ? source : km_at(texture, "source"), "images");
    if (!is_there(image)) {
        if (!gltf->fault)
            km__model_lacks(gltf->path, "texture", km_format("textures[%d]", km_index_of(texture)),
                            "it has no image of a kind that Koma reads");
        return nullptr;
    }
    Decoded wanted = {km_index_of(image), cutoff, nullptr};
    for (int i = 0; i < gltf->textures.count; i++)
        if (gltf->textures.items[i].image == wanted.image &&
            gltf->textures.items[i].cutoff == cutoff)
            return km__surface_retain(gltf->textures.items[i].surface);
    wanted.surface = decode(gltf, image, cutoff);
    BUFFER_PUSH(gltf->textures, wanted);
    return wanted.surface;
}

static KmWrap wrap_of(Gltf *gltf, KmValue sampler, const char *key) {
    int wrap = km__gltf_whole(gltf, sampler, key, REPEAT);
    return wrap == CLAMP_TO_EDGE ? KM_CLAMP : wrap == MIRRORED_REPEAT ? KM_MIRROR : KM_REPEAT;
}

static void read_texture(Gltf *gltf, KmValue use, float cutoff, Material *material,
                         Mapping *mapping) {
    km__gltf_whole(gltf, use, "index", REQUIRED);
    KmValue texture = km__gltf_item(gltf, km_at(use, "index"), "textures");
    KmValue sampler = km__gltf_item(gltf, km_at(texture, "sampler"), "samplers");
    material->texture = surface_of(gltf, texture, cutoff);
    material->wrap_u = wrap_of(gltf, sampler, "wrapS");
    material->wrap_v = wrap_of(gltf, sampler, "wrapT");
    material->nearest = km__gltf_whole(gltf, sampler, "magFilter", 0) == NEAREST;

    KmValue moved = extension_of(gltf, use, "KHR_texture_transform");
    float offset[2] = {0, 0}, scale[2] = {1, 1};
    km__gltf_numbers(gltf, moved, "offset", offset, 2);
    km__gltf_numbers(gltf, moved, "scale", scale, 2);
    mapping->transform = km_compose(km_rotation(-km__gltf_number(gltf, moved, "rotation", 0)),
                                    km_scaling(km_vec2(scale[0], scale[1])));
    mapping->transform.origin = km_vec2(offset[0], offset[1]);
    mapping->set =
        km__gltf_whole(gltf, moved, "texCoord", km__gltf_whole(gltf, use, "texCoord", 0));
}

const Mapping *km__gltf_material(Gltf *gltf, int index) {
    Mapping *mapping = &gltf->mappings[index];
    if (mapping->read) return mapping;
    KmValue table = km_at(gltf->top, "materials", index);
    KmValue older = extension_of(gltf, table, "KHR_materials_pbrSpecularGlossiness");
    bool is_older = is_there(older);
    KmValue surface = is_older ? older : table_in(gltf, table, "pbrMetallicRoughness");
    float factor[4] = {1, 1, 1, 1}, emitted[3] = {0, 0, 0};
    km__gltf_numbers(gltf, surface, is_older ? "diffuseFactor" : "baseColorFactor", factor, 4);
    KmValue use = table_in(gltf, surface, is_older ? "diffuseTexture" : "baseColorTexture");
    // A material has one colour here, so one that is mostly a light takes the light's.
    km__gltf_numbers(gltf, table, "emissiveFactor", emitted, 3);
    float brightest = largest(km_vec3(emitted[0], emitted[1], emitted[2]));
    bool emits = !is_there(use) && brightest > 0 &&
                 brightest >= largest(km_vec3(factor[0], factor[1], factor[2]));
    if (emits) {
        memcpy(factor, emitted, sizeof emitted);
        use = table_in(gltf, table, "emissiveTexture");
    }
    for (int i = 0; i < 4; i++) factor[i] = km_clamp(factor[i], 0, 1);
    float gloss = is_older ? km__gltf_number(gltf, surface, "glossinessFactor", 1) / 2
                           : 1 - km__gltf_number(gltf, surface, "roughnessFactor", 1);

    // What the alpha mode does is worked into the colour and the texture.
    const char *mode = km__gltf_text(gltf, table, "alphaMode", "OPAQUE");
    bool blends = strcmp(mode, "BLEND") == 0;
    float cutoff =
        strcmp(mode, "MASK") == 0 ? km__gltf_number(gltf, table, "alphaCutoff", 0.5f) : 0;
    cutoff = cutoff > 0 ? cutoff / max_float(factor[3], 1e-9f) : 0;
    if (!blends) factor[3] = cutoff <= 1;

    Material *material = &gltf->mesh->materials.items[index];
    material->color = srgb_color(factor);
    material->gloss = km_clamp(gloss, 0, 1);
    material->glow = emits || is_there(extension_of(gltf, table, "KHR_materials_unlit"));
    material->one_sided = !km__gltf_flag(gltf, table, "doubleSided");
    *mapping = (Mapping){.transform = KM_IDENTITY, .opaque = !blends, .read = true};
    if (is_there(use)) read_texture(gltf, use, blends ? KEEP_ALPHA : cutoff, material, mapping);
    return mapping;
}

// What both stages of 3D drawing share. km_batch has the layout of Inputs in scene.c, and
// MESH_VARIANT the bits of scene.h beside it.

#define KM_FORM (MESH_VARIANT & 7)
#define KM_SOLID (KM_FORM == 1)
#define KM_LINE (KM_FORM == 2)
#define KM_FACES (KM_FORM == 3)
#define KM_WIDE_EDGES (KM_FORM == 4)
#define KM_THIN_EDGES (KM_FORM == 5)
#define KM_LAYER (KM_FORM == 6)
#define KM_EDGES (KM_WIDE_EDGES || KM_THIN_EDGES)
#define KM_TEXTURED ((MESH_VARIANT & 8) != 0)
#define KM_DISCARDS ((MESH_VARIANT & 16) != 0)
#define KM_DEFORMS ((MESH_VARIANT & 32) != 0)

uniform vec4 km_batch[33];
#define km_target_size km_batch[0].xy
#define km_flip km_batch[0].z // -1 if the target's rows run upwards, else 1
#define km_brightest km_batch[0].w
#define km_to_clip mat4(km_batch[1], km_batch[2], km_batch[3], km_batch[4])
#define km_eye km_batch[5].xyz
#define km_pixel_scale km_batch[5].w
#define km_backward km_batch[6].xyz
#define km_perspective (km_batch[6].w > 0.0)
#define km_brighten km_batch[7].xyz
#define km_additive km_batch[7].w
#define km_alpha_range km_batch[8].xy
#define km_back_then_front (km_batch[8].z > 0.0)
#define km_blast_center km_batch[9].xyz
#define km_edge_width km_batch[9].w
#define km_gravity km_batch[10].xyz
#define km_face_flight km_batch[11] // least and greatest speed, scatter, spin
#define km_face_life km_batch[12].xy
#define km_edge_flight vec4(km_batch[12].zw, km_batch[13].xy)
#define km_edge_life km_batch[13].zw
#define km_ambient km_batch[14].rgb
#define km_haze km_batch[15]
#define km_haze_range km_batch[16].xy
#define km_light_count int(km_batch[16].z)
#define km_light_place(i) km_batch[17 + 2 * i]
#define km_light_color(i) km_batch[18 + 2 * i].rgb

SMOOTH_VARYING vec3 km_from_eye;
SMOOTH_VARYING vec3 km_vertex_normal;
SMOOTH_VARYING vec4 km_color;
SMOOTH_VARYING vec2 km_uv;
VARYING vec4 km_source_box;
VARYING vec3 km_finish; // gloss, glow, and whether this copy is the one for front faces

uniform sampler2D km_source;

vec3 km_unit(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-36)); }

vec4 km_straight(vec4 color) { return vec4(color.rgb / max(color.a, 1e-6), color.a); }

// What a user's shader can use.
vec3 km_position, km_normal;
vec2 km_texture_size, km_pixel;

vec4 km_sample(sampler2D picture, vec2 uv) { return km_straight(textureLod(picture, uv, 0.0)); }

vec4 km_texture(vec2 uv) {
#if KM_TEXTURED
    return km_straight(texture(km_source, km_source_box.xy + uv * km_source_box.zw));
#else
    return vec4(1);
#endif
}

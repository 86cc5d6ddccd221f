// Lights a pixel of a solid, or lays a finished layer onto its target.

layout(location = 0) out vec4 km_result;

#if KM_LAYER
uniform sampler2D km_mask;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.x, km_flip < 0.0 ? km_target_size.y - gl_FragCoord.y : gl_FragCoord.y);
    km_result = texelFetch(km_source, pixel, 0);
    if (MASKED) km_result *= texelFetch(km_mask, pixel, 0).r;
    if (TO_MASK) km_result = km_result.aaaa;
}
#else

#if USER_SHADER
vec4 shade(vec2 uv, vec4 color);
#endif

vec3 km_to_linear(vec3 c) { return mix(pow((c + 0.055) / 1.055, vec3(2.4)), c / 12.92, lessThan(c, vec3(0.04045))); }

vec3 km_to_srgb(vec3 c) { return mix(1.055 * pow(c, vec3(1.0 / 2.4)) - 0.055, c * 12.92, lessThan(c, vec3(0.0031308))); }

// The normal of the side that is seen, however the triangle is wound.
vec3 km_seen_normal(vec3 to_eye) {
#if KM_EDGES
    vec3 facing = to_eye;
#else
    vec3 facing = cross(dFdx(km_from_eye), dFdy(km_from_eye));
    facing = dot(facing, to_eye) < 0.0 ? -facing : facing;
#endif
    float agreement = dot(km_vertex_normal, facing);
    return km_unit(agreement == 0.0 ? facing : agreement < 0.0 ? -km_vertex_normal : km_vertex_normal);
}

// Lambert's law, and Blinn's highlights.
vec3 km_lit(vec3 surface, vec3 to_eye) {
    float gloss = km_finish.x, sharpness = exp2(2.0 + 6.0 * gloss);
    vec3 diffuse = km_ambient, highlights = vec3(0);
    for (int i = 0; i < km_light_count; i++) {
        vec4 place = km_light_place(i);
        vec3 offset = place.w > 0.0 ? place.xyz - km_position : place.xyz, to_light = km_unit(offset);
        float fade = max(1.0 - dot(offset, offset) * place.w * place.w, 0.0);
        vec3 light = km_light_color(i) * (fade * fade * max(dot(km_normal, to_light), 0.0));
        float aligned = clamp(dot(km_normal, km_unit(to_light + to_eye)), 0.0, 1.0);
        diffuse += light;
        highlights += light * exp2(sharpness * 1.4427 * (aligned - 1.0));
    }
    return mix(surface * diffuse + highlights * gloss * gloss, surface, km_finish.y);
}

void main() {
    vec3 to_eye = km_perspective ? km_unit(-km_from_eye) : km_backward;
    km_position = km_eye + km_from_eye;
    km_normal = km_seen_normal(to_eye);
#if USER_SHADER
    km_pixel = gl_FragCoord.xy;
    km_texture_size = KM_TEXTURED ? vec2(textureSize(km_source, 0)) * km_source_box.zw : vec2(1);
    vec4 color = shade(km_uv, km_color);
    km_normal = km_unit(km_normal);
#else
    vec4 color = km_texture(km_uv) * km_color;
#endif
    color = clamp(color, vec4(0), vec4(vec3(km_brightest), 1));
#if KM_DISCARDS
    if (color.a < km_alpha_range.x || color.a >= km_alpha_range.y) discard;
    if (km_back_then_front && gl_FrontFacing != (km_finish.z > 0.0)) discard;
#endif
#if !KM_LINE
    color.rgb = km_to_srgb(km_lit(km_to_linear(color.rgb), to_eye));
#endif
    float haze = km_haze.a * smoothstep(km_haze_range.x, km_haze_range.y, length(km_from_eye));
    color.rgb = mix(color.rgb, km_haze.rgb * (1.0 - km_additive), haze);
    color.rgb = clamp(color.rgb + km_brighten, 0.0, km_brightest);
    // Adding is ordinary blending at alpha 0.
    km_result = vec4(color.rgb, 1.0 - km_additive) * color.a;
}
#endif

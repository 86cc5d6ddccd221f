// Slides each row sideways. Save this file, and the running picture changes.
uniform float time;

vec4 shade(vec2 uv, vec4 color) {
    float slide = 0.3 * sin(0.8 * time) * sin(8.0 * time + 14.0 * 3.14159265 * uv.y);
    return km_texture(vec2(fract(uv.x + slide), uv.y)) * color;
}

// Places a vertex of a solid, a line or a shard.

#if KM_LAYER
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0, 1); }
#else

layout(location = 0) in vec3 km_x;
layout(location = 1) in vec3 km_y;
layout(location = 2) in vec3 km_z;
layout(location = 3) in vec3 km_origin;
layout(location = 4) in vec4 km_instance_color;
layout(location = 5) in vec4 km_instance_source;
layout(location = 6) in vec4 km_instance; // gloss, glow, amount, seed

struct KmVertex {
    vec3 position, normal;
    vec4 color;
    vec2 uv;
};

#if KM_DEFORMS
void deform(inout vec3 position, inout vec3 normal, vec2 uv);
#endif

void km_deform(inout KmVertex vertex) {
#if KM_DEFORMS
    deform(vertex.position, vertex.normal, vertex.uv);
#endif
}

vec3 km_placed(vec3 point) { return mat3(km_x, km_y, km_z) * point + km_origin; }

void km_emit(KmVertex vertex, vec3 in_world) {
    km_from_eye = in_world - km_eye;
    km_vertex_normal = km_unit(mat3(cross(km_y, km_z), cross(km_z, km_x), cross(km_x, km_y)) * vertex.normal);
    km_color = vertex.color * km_instance_color;
    km_uv = vertex.uv;
    km_source_box = km_instance_source;
    km_finish = vec3(km_instance.xy, gl_InstanceID & 1);
    gl_Position = km_to_clip * vec4(in_world, 1);
}

// A corner of the band of `width` pixels along a line, at the end `here`. A thinner line than one
// pixel is drawn that wide, and fainter.
void km_emit_band(KmVertex vertex, vec3 here, vec3 there, float side, float width) {
    vec4 a = km_to_clip * vec4(here, 1), b = km_to_clip * vec4(there, 1);
    // Both ends are brought in front of the nearest plane, where they have a place on the target.
    float a_depth = a.z + a.w, b_depth = b.z + b.w, cut = a_depth / (a_depth - b_depth);
    if (a_depth < 0.0 && b_depth > 0.0) here = mix(here, there, cut);
    if (b_depth < 0.0 && a_depth > 0.0) b = mix(a, b, cut);
    km_emit(vertex, here);
    a = gl_Position;
    vec2 along = km_unit(vec3((b.xy / b.w - a.xy / a.w) * km_target_size, 0)).xy;
    gl_Position.xy += vec2(-along.y, along.x) * (side * max(width, 1.0) * a.w) / km_target_size;
    km_color.a *= min(width, 1.0);
}

#if !KM_EDGES
layout(location = 7) in vec3 km_vertex_position;
layout(location = 8) in vec4 km_vertex_color;
layout(location = 9) in vec2 km_vertex_uv;
layout(location = 10) in vec3 km_packed_normal;

KmVertex km_own_vertex() { return KmVertex(km_vertex_position, km_packed_normal / 32767.0, km_vertex_color, km_vertex_uv); }
#endif

#if KM_SOLID || KM_LINE
void main() {
    KmVertex vertex = km_own_vertex();
#if KM_LINE
    bool last = vertex.position.x > 0.0;
    km_emit_band(vertex, last ? km_y : km_x, last ? km_x : km_y, (last ? -2.0 : 2.0) * vertex.position.z, km_instance.z);
#else
    vertex.position += vertex.normal * km_instance.z;
    km_deform(vertex);
    km_emit(vertex, km_placed(vertex.position));
#endif
}
#else

#define km_time km_instance.z
#define KM_NOWHERE vec4(2, 2, 2, 1)

// Velocity, angular velocity, and seconds.
struct KmFlight {
    vec3 velocity, spin;
    float life;
};

// The hash is pcg4d, of Jarzynski and Olano.
KmFlight km_flight(uint face, uint piece, vec3 outwards, vec4 limits, vec2 life) {
    uvec4 v = uvec4(face, piece, uint(km_instance.w), 0) * 1664525u + 1013904223u;
    v.x += v.y * v.w, v.y += v.z * v.x, v.z += v.x * v.y, v.w += v.y * v.z;
    v ^= v >> 16u;
    v.x += v.y * v.w, v.y += v.z * v.x, v.z += v.x * v.y, v.w += v.y * v.z;
    vec4 a = vec4(ivec4(v >> 16u)) / 65536.0, b = vec4(ivec4(v & 65535u)) / 65536.0;
    vec3 direction = km_unit(km_unit(outwards) + limits.z * (2.0 * a.xyz - 1.0));
    return KmFlight(direction * mix(limits.x, limits.y, a.w), limits.w * (2.0 * b.xyz - 1.0), mix(life.x, life.y, b.w));
}

// The quaternion that turns about `angles` by its length.
vec4 km_turn(vec3 angles) {
    float angle = max(length(angles), 1e-12);
    return vec4(angles * (sin(0.5 * angle) / angle), cos(0.5 * angle));
}

// How far a turn moves `v`: exactly nothing at time 0, so that the mesh is then whole.
vec3 km_swing(vec4 turn, vec3 v) { return 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v); }

KmFlight km_flight_of_face(uint face, vec3 hub) { return km_flight(face, 0u, hub - km_blast_center, km_face_flight, km_face_life); }

vec3 km_flown(KmFlight flight) { return (flight.velocity + 0.5 * km_time * km_gravity) * km_time; }

#if KM_FACES
layout(location = 11) in vec3 km_hub; // the triangle's centroid

void main() {
    KmVertex vertex = km_own_vertex();
    km_deform(vertex);
    KmFlight flight = km_flight_of_face(uint(gl_VertexID) / 3u, km_hub);
    vec4 turn = km_turn(flight.spin * km_time);
    vertex.normal += km_swing(turn, vertex.normal);
    km_emit(vertex, km_placed(vertex.position + (km_swing(turn, vertex.position - km_hub) + km_flown(flight))));
    if (km_time >= flight.life) gl_Position = KM_NOWHERE;
}
#else

// The vertices, two texels each.
uniform highp usampler2D km_records;

uvec4 km_fetch(uint index) { return texelFetch(km_records, ivec2(index % STREAM_WIDTH, index / STREAM_WIDTH), 0); }

KmVertex km_vertex(uint index) {
    uvec4 a = km_fetch(2u * index), b = km_fetch(2u * index + 1u);
    return KmVertex(uintBitsToFloat(a.xyz), vec3(ivec3(b.zzw << uvec3(16, 0, 16)) >> 16) / 32767.0,
                    vec4(a.wwww >> uvec4(0, 8, 16, 24) & 255u) / 255.0, uintBitsToFloat(b.xy));
}

void main() {
    // An edge runs from its corner to the next. A wide one is two triangles.
    uint id = uint(gl_VertexID), corner = KM_WIDE_EDGES ? id / 6u : id / 2u, face = corner / 3u, edge = corner - 3u * face;
    uint point = KM_WIDE_EDGES ? id - 6u * corner : id & 1u, end = point & 1u;
    uint own = edge + end, other = edge + 1u - end;
    if (own == 3u) own = 0u;
    if (other == 3u) other = 0u;
    KmVertex vertex = km_vertex(3u * face + own), partner = km_vertex(3u * face + other);
    vec3 third = km_vertex(3u * face + 3u - own - other).position, hub = (vertex.position + partner.position + third) / 3.0;
    vec3 across = cross(partner.position - vertex.position, third - vertex.position);
    km_deform(vertex);
    km_deform(partner);
    vec3 second = partner.position;
    if (vertex.normal == vec3(0)) vertex.normal = end == 0u ? across : -across;

    KmFlight flight = km_flight_of_face(face, hub);
    vec4 turn = km_turn(flight.spin * flight.life);
    // From the centroid to the edge's midpoint, and from there to this end, as the face split.
    vec3 middle = 0.5 * (vertex.position + second) - hub, arm = 0.5 * (vertex.position - second);
    middle += km_swing(turn, middle);
    arm += km_swing(turn, arm);
    vertex.normal += km_swing(turn, vertex.normal);

    float age = km_time - flight.life;
    KmFlight own_flight = km_flight(face, edge + 1u, middle, km_edge_flight, km_edge_life);
    bool alive = age >= 0.0 && age < own_flight.life;
    turn = km_turn((flight.spin + own_flight.spin) * age);
    middle += hub + km_flown(flight) + own_flight.velocity * age;
    arm += km_swing(turn, arm);
    vertex.normal += km_swing(turn, vertex.normal);
    vertex.color.a *= clamp(4.0 * (1.0 - age / max(own_flight.life, 1e-9)), 0.0, 1.0);

    float width = km_edge_width * km_pixel_scale;
#if KM_WIDE_EDGES
    bool left = point == 0u || point == 1u || point == 3u;
    km_emit_band(vertex, km_placed(middle + arm), km_placed(middle - arm), left == (end == 0u) ? 1.0 : -1.0, width);
#else
    vertex.color.a *= min(width, 1.0);
    km_emit(vertex, km_placed(middle + arm));
#endif
    if (!alive) gl_Position = KM_NOWHERE;
}
#endif
#endif
#endif

// The user's source follows, whose shade() may use what only pixels have.
#define discard
#define dFdx(x) (x)
#define dFdy(x) (x)
#define fwidth(x) (x)
#define gl_FragCoord vec4(0)
#define gl_FrontFacing true

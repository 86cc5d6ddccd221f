// 200,000 triangles breaking apart, for the meter. Usage: shards shader|rewrite faces|edges
//
// "rewrite" is the usual way, written to be quick: each shard's flight is chosen once, and each
// frame turns it with one sine and cosine and hands the new vertices to Koma.
#include <koma.h>

#include <stdlib.h>
#include <string.h>

enum { SIDES = 450, COUNT = 200000 };

typedef struct Flight {
    KmVec3 center, velocity, axis;
    float spin, life;
} Flight;

typedef struct Shard {
    KmVec3 arms[3], normals[3];
    Flight face, edges[3];
} Shard;

static Shard shards[COUNT];
static KmVec3 positions[3 * COUNT], normals[3 * COUNT];

static KmVec3 random_vec3(float reach) {
    return km_vec3(km_random(-reach, reach), km_random(-reach, reach), km_random(-reach, reach));
}

static Flight launch(KmVec3 center, KmFlight how) {
    KmVec3 way =
        km_vec3_normalize(km_vec3_add(km_vec3_normalize(center), random_vec3(how.scatter)));
    KmVec3 spin = random_vec3(how.spin);
    return (Flight){center, km_vec3_mul(way, km_random(how.speed.low, how.speed.high)),
                    km_vec3_normalize(spin), km_vec3_length(spin),
                    km_random(how.life.low, how.life.high)};
}

// Rodrigues' formula. `turn` is the angle's cosine and sine.
static inline KmVec3 turned(KmVec3 v, KmVec3 axis, KmVec2 turn) {
    KmVec3 flat = km_vec3_advance(km_vec3_mul(v, turn.x), km_vec3_cross(axis, v), turn.y);
    return km_vec3_advance(flat, axis, km_vec3_dot(axis, v) * (1 - turn.x));
}

static KmMesh make_shards(void) {
    KmMesh sphere = km_mesh_from(km_sphere(KM_ORIGIN, 1), SIDES);
    for (int i = 0; i < COUNT; i++) {
        KmFace face = km_mesh_face(sphere, i);
        Shard *shard = &shards[i];
        KmVec3 center = km_vec3_lerp(km_vec3_lerp(face.positions[0], face.positions[1], 0.5f),
                                     face.positions[2], 1 / 3.0f);
        shard->face = launch(center, KM_BLAST.faces);
        for (int k = 0; k < 3; k++) {
            shard->arms[k] = km_vec3_sub(positions[3 * i + k] = face.positions[k], center);
            shard->normals[k] = normals[3 * i + k] = face.normals[k];
        }
        for (int k = 0; k < 3; k++)
            shard->edges[k] = launch(km_vec3_lerp(shard->arms[k], shard->arms[(k + 1) % 3], 0.5f),
                                     KM_BLAST.edges);
    }
    return km_mesh(positions, 3 * COUNT, .normals = normals);
}

static void rewrite_faces(KmMesh mesh, float time) {
    for (int i = 0; i < COUNT; i++) {
        const Shard *shard = &shards[i];
        KmVec3 center = km_vec3_advance(shard->face.center, shard->face.velocity, time);
        KmVec2 turn = km_polar(1, shard->face.spin * time);
        for (int k = 0; k < 3; k++) {
            positions[3 * i + k] =
                km_vec3_add(center, turned(shard->arms[k], shard->face.axis, turn));
            normals[3 * i + k] = turned(shard->normals[k], shard->face.axis, turn);
        }
    }
    km_mesh_update(mesh, positions, 3 * COUNT, .normals = normals);
    km_draw3d(km_model(mesh, KM_ORIGIN, 1), KM_CORAL);
}

// These lines take no light, which spares them some work.
static void rewrite_edges(float time) {
    for (const Shard *shard = shards; shard < shards + COUNT; shard++) {
        KmVec3 center = km_vec3_advance(shard->face.center, shard->face.velocity, time);
        float age = time - shard->face.life;
        for (int k = 0; k < 3; k++) {
            const Flight *edge = &shard->edges[k];
            if (age >= edge->life) continue;
            KmVec3 middle = km_vec3_add(center, km_vec3_advance(edge->center, edge->velocity, age));
            KmVec3 arm = turned(km_vec3_sub(shard->arms[k], edge->center), edge->axis,
                                km_polar(1, edge->spin * age));
            km_draw3d(km_line3d(km_vec3_add(middle, arm), km_vec3_sub(middle, arm), 1), KM_CORAL);
        }
    }
}

int main(int argc, char **argv) {
    if (argc != 3) return EXIT_FAILURE;
    bool rewrites = strcmp(argv[1], "rewrite") == 0, edges = strcmp(argv[2], "edges") == 0;
    KmMesh mesh = make_shards();
    KmShatter shatter = km_shatter(mesh, KM_BLAST);
    km_open("Shards", .size = {1280, 720});
    while (km_frame()) {
        float time = (edges ? 2.6f : 1) + 0.01f * (km_frame_count() % 10);
        km_look_through3d(km_perspective(km_vec3(0, 2, 8), KM_ORIGIN, 0.8f));
        if (!rewrites)
            km_draw3d(km_shards(shatter, KM_ORIGIN, 1, time, 0), KM_CORAL);
        else if (edges)
            rewrite_edges(time);
        else
            rewrite_faces(mesh, time);
    }
}

// What the 3D tests share.
#ifndef KOMA_TESTS_SPACE_CHECKS_H
#define KOMA_TESTS_SPACE_CHECKS_H

#include "support/picture.h"

#define assert_vec3(actual, x, y, z, tolerance) \
    assert_near(km_vec3_distance(actual, km_vec3(x, y, z)), 0, tolerance)

static inline bool on_cpu_renderer(void) {
    const char *renderer = getenv("KOMA_RENDERER");
    return renderer && strcmp(renderer, "cpu") == 0;
}

// Looks along -z with the origin in the middle. One unit is `scale` logical pixels.
static inline KmCamera3d front_camera(float scale) {
    return km_orthographic(km_vec3(0, 0, 50), KM_ORIGIN, km_size().y / scale);
}

// A flat rectangle that faces that camera.
static inline KmShape3d card(float x, float y, float z, float side) {
    return km_box(km_vec3(x, y, z), km_vec3(side, side, 0.001f));
}

static inline KmVec3 random_vec3(float reach) {
    return km_vec3(km_random(-reach, reach), km_random(-reach, reach), km_random(-reach, reach));
}

// Twice the area, along the normal that the winding gives.
static inline KmVec3 winding_normal(KmFace face) {
    return km_vec3_cross(km_vec3_sub(face.positions[1], face.positions[0]),
                         km_vec3_sub(face.positions[2], face.positions[0]));
}

static inline double area_of(KmMesh mesh) {
    double area = 0;
    for (int i = 0; i < km_mesh_face_count(mesh); i++)
        area += km_vec3_length(winding_normal(km_mesh_face(mesh, i))) / 2;
    return area;
}

// Of a closed mesh. It is negative if the faces are wound inside out.
static inline double volume_of(KmMesh mesh) {
    double volume = 0;
    for (int i = 0; i < km_mesh_face_count(mesh); i++) {
        KmFace face = km_mesh_face(mesh, i);
        volume += km_vec3_dot(face.positions[0], winding_normal(face)) / 6;
    }
    return volume;
}

static inline const char *text_file(const char *name, const char *text) {
    return scratch_file(name, text, strlen(text));
}

// Two by two pixels: red and green above blue and `last`.
static inline KmImage quarters(KmPixel last) {
    KmImage image = km_image(2, 2);
    const KmPixel pixels[] = {{255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, last};
    memcpy(km_image_pixels(image), pixels, sizeof pixels);
    return image;
}

#endif

// Prints the milliseconds that an OBJ file takes to load, and its triangles.
// Usage: obj_load FILE [positions|full]     (the second argument writes a million triangles
// instead)
#include <koma.h>

#include <SDL3/SDL_timer.h>

#include <stdio.h>
#include <string.h>

enum { WIDE = 1001, DEEP = 501 };

static int write_terrain(const char *path, bool full) {
    FILE *file = fopen(path, "w");
    if (!file) return 1;
    for (int z = 0; z < DEEP; z++)
        for (int x = 0; x < WIDE; x++) {
            float height = km_noise(x * 0.02, z * 0.02);
            KmVec3 normal = km_vec3_normalize(km_vec3(height, 1, -height));
            fprintf(file, "v %f %f %f\n", x * 0.1 - 50, height, z * 0.1 - 25);
            if (full)
                fprintf(file, "vt %f %f\nvn %.4f %.4f %.4f\n", x / 1000.0, z / 500.0, normal.x,
                        normal.y, normal.z);
        }
    for (int a = 1; a < WIDE * (DEEP - 1); a++) {
        const int corners[] = {a, a + WIDE, a + 1, a + 1, a + WIDE, a + WIDE + 1};
        for (int i = 0; i < 6 && a % WIDE; i++) {
            fprintf(file, "%s %d", i % 3 ? "" : "f", corners[i]);
            if (full) fprintf(file, "/%d/%d", corners[i], corners[i]);
            if (i % 3 == 2) fputc('\n', file);
        }
    }
    return fclose(file);
}

int main(int argc, char **argv) {
    if (argc == 3) return write_terrain(argv[1], strcmp(argv[2], "full") == 0);
    uint64_t start = SDL_GetTicksNS();
    KmMesh mesh = km_mesh_load(argv[1]);
    printf("%.1f %d\n", (double)(SDL_GetTicksNS() - start) / 1e6, km_mesh_face_count(mesh));
    return !km_ok(mesh);
}

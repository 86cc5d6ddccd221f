// The peer of programs/obj_load.c. It only parses, where Koma also makes vertices to draw.
#include <tiny_obj_loader.h>

#include <chrono>
#include <cstdio>

int main(int argc, char **argv) {
    auto start = std::chrono::steady_clock::now();
    tinyobj::ObjReader reader;
    if (argc != 2 || !reader.ParseFromFile(argv[1])) return 1;
    std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    std::printf("%.1f %zu\n", time.count(), reader.GetShapes()[0].mesh.indices.size() / 3);
}

// The GL calls that give the GPU work. What a frame takes without them is its "CPU side".
#ifndef KOMA_BENCH_GPU_CALLS_H
#define KOMA_BENCH_GPU_CALLS_H

// X(name, the draw calls that it counts as, parameters, arguments)
// clang-format off
#define GPU_CALLS(X) \
    X(glDrawArrays, 1, (int a, int b, int c), (a, b, c)) \
    X(glDrawElements, 1, (int a, int b, int c, void *d), (a, b, c, d)) \
    X(glDrawArraysInstanced, 1, (int a, int b, int c, int d), (a, b, c, d)) \
    X(glDrawElementsInstanced, 1, (int a, int b, int c, void *d, int e), (a, b, c, d, e)) \
    X(glDrawElementsBaseVertex, 1, (int a, int b, int c, void *d, int e), (a, b, c, d, e)) \
    X(glBlitFramebuffer, 0, (int a, int b, int c, int d, int e, int f, int g, int h, int i, int j), \
      (a, b, c, d, e, f, g, h, i, j)) \
    X(glClear, 0, (int a), (a)) \
    X(glGenerateMipmap, 0, (int a), (a))
// clang-format on

#endif

// Stands between Koma and the GL driver. On the CPU renderer it does nothing.
#ifndef KOMA_TESTS_CALLS_DRIVER_H
#define KOMA_TESTS_CALLS_DRIVER_H

// Software GL generates machine code for each new mix of shader, blending and textures, which takes
// longer than a thousand calls. So unless it `paints`, each draw call has no vertices: the driver
// still checks it against all of its state, and all of Koma's own code still runs.
void watch_driver(bool paints);
// Whether any GL call has had an error since this was last asked.
bool gl_failed(void);
bool draws_with_gl(void);

#endif

#include "calls/driver.h"

#include "render/gl/api.h"

static GlApi real;
static bool painting, failed;

// Koma asks too, and asking clears it.
static GLenum get_error(void) {
    GLenum error = real.GetError();
    failed |= error != GL_NO_ERROR;
    return error;
}

static GLsizei painted(GLsizei count) { return painting || count < 0 ? count : 0; }

static void draw_arrays(GLenum mode, GLint first, GLsizei count) {
    real.DrawArrays(mode, first, painted(count));
}

static void draw_elements(GLenum mode, GLsizei count, GLenum type, const void *indices) {
    real.DrawElements(mode, painted(count), type, indices);
}

static void draw_array_copies(GLenum mode, GLint first, GLsizei count, GLsizei copies) {
    real.DrawArraysInstanced(mode, first, painted(count), copies);
}

static void draw_element_copies(GLenum mode, GLsizei count, GLenum type, const void *indices,
                                GLsizei copies) {
    real.DrawElementsInstanced(mode, painted(count), type, indices, copies);
}

bool draws_with_gl(void) { return gl.GetError; }

void watch_driver(bool paints) {
    painting = paints;
    if (!draws_with_gl() || gl.GetError == get_error) return;
    real = gl;
    gl.GetError = get_error;
    gl.DrawArrays = draw_arrays;
    gl.DrawElements = draw_elements;
    gl.DrawArraysInstanced = draw_array_copies;
    gl.DrawElementsInstanced = draw_element_copies;
}

bool gl_failed(void) {
    if (real.GetError) get_error();
    bool did = failed;
    failed = false;
    return did;
}

// The GPU's copies of surfaces and streams, made and brought up to date as they are used.
#ifndef KOMA_RENDER_GL_STORAGE_H
#define KOMA_RENDER_GL_STORAGE_H

#include "render/gl/api.h"

// A stream is read from textures this many texels wide, the widest that ES 3.0 promises.
constexpr int STREAM_WIDTH = 2048;

GLuint km__gl_new_texture(void);
GLuint km__gl_new_sampler(KmFilter filter, KmWrap wrap_u, KmWrap wrap_v, bool mipmaps);
// Fills the texture that was bound last, STREAM_WIDTH wide, growing it and `rows` as needed.
void km__gl_upload_texels(int *rows, const Extra *texels, int count);

void km__gl_bind_surface(Surface *surface, GLuint unit, bool mipmaps);
void km__gl_bind_target(Surface *surface);
void km__gl_bind_stream(Stream *stream);

const char *km__gl_reserve(Surface *surface);
void km__gl_read(Surface *surface, PixelBox box, KmPixel *pixels);
void km__gl_download(Surface *surface, Texels to);
void km__gl_upload(Surface *surface, Texels from);
void km__gl_release_surface(Surface *surface);
void km__gl_release_stream(Stream *stream);

#endif

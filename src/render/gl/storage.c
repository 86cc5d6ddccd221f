#include "render/gl/storage.h"

#include "base/log.h"

#include <string.h>

typedef struct GlSurface {
    GLuint texture, framebuffer;
    bool floats, mipmaps_current;
} GlSurface;

typedef struct GlStream {
    GLuint textures[2];
    int rows[2];
} GlStream;

static void bind_texture(GLuint unit, GLuint texture) {
    gl.ActiveTexture(GL_TEXTURE0 + unit);
    gl.BindTexture(GL_TEXTURE_2D, texture);
}

GLuint km__gl_new_texture(void) {
    GLuint texture = 0;
    gl.GenTextures(1, &texture);
    bind_texture(UNIT_UPLOAD, texture);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}

GLuint km__gl_new_sampler(KmFilter filter, KmWrap wrap_u, KmWrap wrap_v, bool mipmaps) {
    static const GLint wraps[] = {GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
    GLint near = filter == KM_NEAREST ? GL_NEAREST : GL_LINEAR;
    GLuint sampler = 0;
    gl.GenSamplers(1, &sampler);
    gl.SamplerParameteri(sampler, GL_TEXTURE_MAG_FILTER, near);
    gl.SamplerParameteri(sampler, GL_TEXTURE_MIN_FILTER, mipmaps ? GL_LINEAR_MIPMAP_LINEAR : near);
    gl.SamplerParameteri(sampler, GL_TEXTURE_WRAP_S, wraps[wrap_u]);
    gl.SamplerParameteri(sampler, GL_TEXTURE_WRAP_T, wraps[wrap_v]);
    return sampler;
}

static void allocate(GLint layout, int w, int h, GLenum channels, GLenum type) {
    gl.TexImage2D(GL_TEXTURE_2D, 0, layout, w, h, 0, channels, type, NULL);
    if (gl.GetError() == GL_OUT_OF_MEMORY)
        km_log("the GPU has no memory left for a texture of %d by %d", w, h);
}

// Makes a framebuffer for the new texture, and clears it. What was bound for drawing stays bound.
static void make_drawable(const Surface *surface, GlSurface *copy) {
    GLint bound = 0;
    gl.GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    gl.GenFramebuffers(1, &copy->framebuffer);
    gl.BindFramebuffer(GL_FRAMEBUFFER, copy->framebuffer);
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, copy->texture, 0);
    if (copy->floats && gl.CheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        km_log("this GPU cannot draw to half floats, so float canvases hold bytes");
        copy->floats = false;
        allocate(GL_RGBA8, surface->w, surface->h, GL_RGBA, GL_UNSIGNED_BYTE);
    }
    gl.Disable(GL_SCISSOR_TEST);
    gl.ClearColor(0, 0, 0, 0);
    gl.Clear(GL_COLOR_BUFFER_BIT);
    gl.Enable(GL_SCISSOR_TEST);
    gl.BindFramebuffer(GL_FRAMEBUFFER, (GLuint)bound);
}

static GlSurface *new_copy(Surface *surface) {
    if (max_int(surface->w, surface->h) > gl.largest_side)
        km_log("a texture of %d by %d cannot be drawn: this GPU's limit is %d a side", surface->w,
               surface->h, gl.largest_side);
    GlSurface *copy = km__allocate(sizeof *copy);
    copy->texture = km__gl_new_texture();
    copy->floats = surface->format == SURFACE_FLOATS;
    if (copy->floats)
        allocate(GL_RGBA16F, surface->w, surface->h, GL_RGBA, GL_HALF_FLOAT);
    else if (surface->format == SURFACE_MASK)
        allocate(GL_R8, surface->w, surface->h, GL_RED, GL_UNSIGNED_BYTE);
    else
        allocate(GL_RGBA8, surface->w, surface->h, GL_RGBA, GL_UNSIGNED_BYTE);
    if (!surface->pixels) make_drawable(surface, copy);
    return copy;
}

static GlSurface *current_copy(Surface *surface) {
    if (!surface->backend) surface->backend = new_copy(surface);
    GlSurface *copy = surface->backend;
    while (surface->dirty.count) {
        PixelBox dirty = surface->dirty.items[--surface->dirty.count];
        bind_texture(UNIT_UPLOAD, copy->texture);
        gl.PixelStorei(GL_UNPACK_ROW_LENGTH, surface->w);
        gl.TexSubImage2D(GL_TEXTURE_2D, 0, dirty.x0, dirty.y0, dirty.x1 - dirty.x0,
                         dirty.y1 - dirty.y0, GL_RGBA, GL_UNSIGNED_BYTE,
                         surface->pixels + (ptrdiff_t)dirty.y0 * surface->w + dirty.x0);
        gl.PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
        copy->mipmaps_current = false;
    }
    return copy;
}

void km__gl_bind_surface(Surface *surface, GLuint unit, bool mipmaps) {
    if (!surface) {
        bind_texture(unit, 0);
        return;
    }
    GlSurface *copy = current_copy(surface);
    bind_texture(unit, copy->texture);
    if (mipmaps && !copy->mipmaps_current) {
        gl.GenerateMipmap(GL_TEXTURE_2D);
        copy->mipmaps_current = true;
    }
}

static GLuint framebuffer_of(Surface *surface) {
    return surface->format == SURFACE_SCREEN ? 0 : current_copy(surface)->framebuffer;
}

void km__gl_bind_target(Surface *surface) {
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_of(surface));
    gl.Viewport(0, 0, surface->w, surface->h);
    if (surface->backend) ((GlSurface *)surface->backend)->mipmaps_current = false;
}

void km__gl_upload_texels(int *rows, const Extra *texels, int count) {
    int whole_rows = count / STREAM_WIDTH, rest = count % STREAM_WIDTH;
    int needed = whole_rows + (rest > 0);
    if (needed > *rows || !*rows) {
        for (*rows = max_int(*rows, 1); *rows < needed;) *rows *= 2;
        allocate(GL_RGBA32UI, STREAM_WIDTH, *rows, GL_RGBA_INTEGER, GL_UNSIGNED_INT);
    }
    if (whole_rows)
        gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, STREAM_WIDTH, whole_rows, GL_RGBA_INTEGER,
                         GL_UNSIGNED_INT, texels);
    if (rest)
        gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, whole_rows, rest, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                         texels + count - rest);
}

void km__gl_bind_stream(Stream *stream) {
    if (!stream->backend) {
        GlStream *copy = stream->backend = km__allocate(sizeof *copy);
        for (int i = 0; i < 2; i++) copy->textures[i] = km__gl_new_texture();
        stream->changed = true;
    }
    GlStream *copy = stream->backend;
    bind_texture(UNIT_RECORDS, copy->textures[0]);
    if (stream->changed)
        km__gl_upload_texels(&copy->rows[0], (const Extra *)stream->records.items,
                             2 * stream->records.count);
    bind_texture(UNIT_EXTRAS, copy->textures[1]);
    if (stream->changed)
        km__gl_upload_texels(&copy->rows[1], stream->extras.items, stream->extras.count);
    stream->changed = false;
}

// ES reads a float framebuffer only as floats.
static void read_floats(PixelBox box, KmPixel *pixels) {
    int w = box.x1 - box.x0;
    float *row = km__allocate((size_t)w * 4 * sizeof *row);
    uint8_t *bytes = (uint8_t *)pixels;
    for (int y = box.y0; y < box.y1; y++) {
        gl.ReadPixels(box.x0, y, w, 1, GL_RGBA, GL_FLOAT, row);
        for (int i = 0; i < 4 * w; i++) *bytes++ = nearest_byte(row[i] * 255);
    }
    free(row);
}

static void turn_upside_down(KmPixel *pixels, ptrdiff_t w, ptrdiff_t h) {
    for (KmPixel *top = pixels, *bottom = pixels + (h - 1) * w; top < bottom; top += w, bottom -= w)
        for (ptrdiff_t x = 0; x < w; x++) {
            KmPixel upper = top[x];
            top[x] = bottom[x];
            bottom[x] = upper;
        }
}

void km__gl_read(Surface *surface, PixelBox box, KmPixel *pixels) {
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_of(surface));
    int w = box.x1 - box.x0, h = box.y1 - box.y0;
    if (surface->format == SURFACE_SCREEN) {
        gl.ReadPixels(box.x0, surface->h - box.y1, w, h, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
        turn_upside_down(pixels, w, h);
    } else if (((GlSurface *)surface->backend)->floats) {
        read_floats(box, pixels);
    } else {
        gl.ReadPixels(box.x0, box.y0, w, h, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    }
    gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
}

// ES converts nothing, so a float canvas that holds bytes passes through these.
static uint8_t *stand_in_bytes(Surface *surface) {
    if (surface->format != SURFACE_FLOATS || current_copy(surface)->floats) return NULL;
    return km__allocate((size_t)surface->w * (size_t)surface->h * sizeof(KmPixel));
}

void km__gl_download(Surface *surface, Texels to) {
    uint8_t *bytes = stand_in_bytes(surface);
    void *pixels = bytes ? bytes : to.bytes ? (void *)to.bytes : (void *)to.floats;
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_of(surface));
    gl.ReadPixels(0, 0, to.w, to.h, GL_RGBA, pixels == to.floats ? GL_FLOAT : GL_UNSIGNED_BYTE,
                  pixels);
    gl.BindFramebuffer(GL_FRAMEBUFFER, 0);
    for (int i = 0; bytes && i < 4 * to.w * to.h; i++) ((float *)to.floats)[i] = bytes[i] / 255.0f;
    free(bytes);
}

void km__gl_upload(Surface *surface, Texels from) {
    uint8_t *bytes = stand_in_bytes(surface);
    void *pixels = bytes ? bytes : from.bytes ? (void *)from.bytes : (void *)from.floats;
    for (int i = 0; bytes && i < 4 * from.w * from.h; i++)
        bytes[i] = nearest_byte(((float *)from.floats)[i] * 255);
    GlSurface *copy = current_copy(surface);
    bind_texture(UNIT_UPLOAD, copy->texture);
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, from.w, from.h, GL_RGBA,
                     pixels == from.floats ? GL_FLOAT : GL_UNSIGNED_BYTE, pixels);
    copy->mipmaps_current = false;
    free(bytes);
}

void km__gl_release_surface(Surface *surface) {
    GlSurface *copy = surface->backend;
    if (!copy) return;
    gl.DeleteFramebuffers(1, &copy->framebuffer);
    gl.DeleteTextures(1, &copy->texture);
    free(copy);
    surface->backend = NULL;
}

void km__gl_release_stream(Stream *stream) {
    GlStream *copy = stream->backend;
    if (!copy) return;
    gl.DeleteTextures(2, copy->textures);
    free(copy);
    stream->backend = NULL;
}

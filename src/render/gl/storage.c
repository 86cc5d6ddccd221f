#include "render/gl/storage.h"

#include "base/log.h"

#include <string.h>

typedef struct GlSurface {
    unsigned context;
    GLuint texture, framebuffer;
    bool floats, mipmaps_current;
} GlSurface;

typedef struct GlStream {
    unsigned context;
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

// Gives NULL or the cause.
static const char *allocate(GLint layout, int w, int h, GLenum channels, GLenum type) {
    if (max_int(w, h) > gl.largest_side)
        return km_format("this GPU's limit is %d a side", gl.largest_side);
    km__gl_ran_out(); // An older error would hide this one.
    gl.TexImage2D(GL_TEXTURE_2D, 0, layout, w, h, 0, channels, type, nullptr);
    return km__gl_ran_out() ? "the GPU has not enough memory" : nullptr;
}

static void report(const char *cause, int w, int h) {
    if (cause) km_log("a texture of %d by %d cannot be drawn: %s", w, h, cause);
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

const char *km__gl_reserve(Surface *surface) {
    GlSurface *copy = surface->backend = km__allocate(sizeof *copy);
    copy->context = gl.context;
    copy->texture = km__gl_new_texture();
    int w = surface->w, h = surface->h;
    const char *cause =
        surface->format == SURFACE_FLOATS ? allocate(GL_RGBA16F, w, h, GL_RGBA, GL_HALF_FLOAT)
        : surface->format == SURFACE_MASK ? allocate(GL_R8, w, h, GL_RED, GL_UNSIGNED_BYTE)
                                          : allocate(GL_RGBA8, w, h, GL_RGBA, GL_UNSIGNED_BYTE);
    copy->floats = !cause && surface->format == SURFACE_FLOATS;
    if (!surface->pixels) make_drawable(surface, copy);
    return cause;
}

static GlSurface *current_copy(Surface *surface) {
    if (surface->backend && ((GlSurface *)surface->backend)->context != gl.context) {
        km__gl_release_surface(surface);
        if (surface->pixels) BUFFER_PUSH(surface->dirty, (PixelBox){0, 0, surface->w, surface->h});
    }
    if (!surface->backend) report(km__gl_reserve(surface), surface->w, surface->h);
    GlSurface *copy = surface->backend;
    while (surface->pixels && surface->dirty.count) {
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
        report(allocate(GL_RGBA32UI, STREAM_WIDTH, *rows, GL_RGBA_INTEGER, GL_UNSIGNED_INT),
               STREAM_WIDTH, *rows);
    }
    if (whole_rows)
        gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, STREAM_WIDTH, whole_rows, GL_RGBA_INTEGER,
                         GL_UNSIGNED_INT, texels);
    if (rest)
        gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, whole_rows, rest, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                         texels + count - rest);
}

void km__gl_bind_stream(Stream *stream) {
    if (stream->backend && ((GlStream *)stream->backend)->context != gl.context)
        km__gl_release_stream(stream);
    if (!stream->backend) {
        GlStream *copy = stream->backend = km__allocate(sizeof *copy);
        copy->context = gl.context;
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
    if (surface->format != SURFACE_FLOATS || current_copy(surface)->floats) return nullptr;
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

// One that the CPU renderer drew before the window opened. It has its coverage in alpha.
static void upload_mask(Surface *surface, Texels from) {
    size_t stride = ((size_t)from.w + 3) / 4 * 4; // as GL expects of rows
    uint8_t *levels = km__allocate(stride * (size_t)from.h);
    for (size_t y = 0; y < (size_t)from.h; y++)
        for (size_t x = 0; x < (size_t)from.w; x++) levels[y * stride + x] = (from.bytes++)->a;
    bind_texture(UNIT_UPLOAD, current_copy(surface)->texture);
    gl.TexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, from.w, from.h, GL_RED, GL_UNSIGNED_BYTE, levels);
    free(levels);
}

void km__gl_upload(Surface *surface, Texels from) {
    if (surface->format == SURFACE_MASK) {
        upload_mask(surface, from);
        return;
    }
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
    surface->backend = nullptr;
}

void km__gl_release_stream(Stream *stream) {
    GlStream *copy = stream->backend;
    if (!copy) return;
    gl.DeleteTextures(2, copy->textures);
    free(copy);
    stream->backend = nullptr;
}

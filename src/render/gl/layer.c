#include "render/gl/layer.h"

#include "base/log.h"

#include <string.h>

// A larger target than an 8K display would need gigabytes for its samples, and gets one a pixel.
constexpr int SAMPLES = 4;
constexpr int MOST_ANTIALIASED_PIXELS = 1 << 25;

typedef struct Layer {
    int w, h;
    // Without antialiasing there are no samples to resolve, and drawing goes to the texture.
    GLuint drawn, resolved;
    GLuint samples, depth, texture;
} Layer;

static Layer layers[MOST_DEPTH_BUFFERS][2][2];

static bool is_antialiased(const Scene *scene, const Surface *target) {
    return scene->antialiased && (int64_t)target->w * target->h <= MOST_ANTIALIASED_PIXELS;
}

static Layer *layer_of(const Scene *scene, const Surface *target) {
    return &layers[scene->depth_buffer][is_antialiased(scene, target)]
                  [target->format == SURFACE_FLOATS];
}

static void attach(const Layer *layer, GLenum point, GLuint buffer, int samples, GLenum layout) {
    gl.BindRenderbuffer(GL_RENDERBUFFER, buffer);
    gl.RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, layout, layer->w, layer->h);
    gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, point, GL_RENDERBUFFER, buffer);
}

static bool allocate(const Layer *layer, int samples, bool floats) {
    GLenum layout = floats ? GL_RGBA16F : GL_RGBA8;
    gl.ActiveTexture(GL_TEXTURE0 + UNIT_UPLOAD);
    gl.BindTexture(GL_TEXTURE_2D, layer->texture);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexImage2D(GL_TEXTURE_2D, 0, (GLint)layout, layer->w, layer->h, 0, GL_RGBA,
                  floats ? GL_HALF_FLOAT : GL_UNSIGNED_BYTE, nullptr);
    gl.BindFramebuffer(GL_FRAMEBUFFER, layer->resolved);
    gl.FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, layer->texture, 0);
    gl.BindFramebuffer(GL_FRAMEBUFFER, layer->drawn);
    if (samples) attach(layer, GL_COLOR_ATTACHMENT0, layer->samples, samples, layout);
    attach(layer, GL_DEPTH_ATTACHMENT, layer->depth, samples, GL_DEPTH_COMPONENT24);
    return gl.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

static bool grow(Layer *layer, const Surface *target, bool antialiased) {
    if (!layer->texture) {
        gl.GenTextures(1, &layer->texture);
        gl.GenRenderbuffers(1, &layer->samples);
        gl.GenRenderbuffers(1, &layer->depth);
        gl.GenFramebuffers(1, &layer->resolved);
        layer->drawn = layer->resolved;
        if (antialiased) gl.GenFramebuffers(1, &layer->drawn);
    }
    // Targets of several shapes share a layer, unless one that holds them all would be wasteful.
    int w = max_int(layer->w, target->w), h = max_int(layer->h, target->h);
    bool shares = (int64_t)w * h <= 2 * ((int64_t)layer->w * layer->h + target->w * target->h);
    layer->w = shares ? w : target->w;
    layer->h = shares ? h : target->h;
    int samples = antialiased ? SAMPLES : 0;
    bool works = (target->format == SURFACE_FLOATS && allocate(layer, samples, true)) ||
                 allocate(layer, samples, false);
    if (works) return true;
    km_log("the GPU cannot hold a 3D scene of %d by %d", target->w, target->h);
    layer->w = layer->h = 0;
    return false;
}

static void scissor(PixelBox box) { gl.Scissor(box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0); }

// Clearing all of a buffer is so much quicker that it pays for a good part of one.
static void clear(const Layer *layer, PixelBox box, GLbitfield buffers) {
    if (box_is_empty(box)) return;
    PixelBox all = {0, 0, layer->w, layer->h};
    scissor(box_area(box) * 8 > box_area(all) ? all : box);
    gl.Clear(buffers);
}

bool km__gl_begin_layer(const Scene *scene, const Surface *target) {
    Layer *layer = layer_of(scene, target);
    bool fits = layer->w >= target->w && layer->h >= target->h;
    if (!fits && !grow(layer, target, is_antialiased(scene, target))) return false;
    gl.BindFramebuffer(GL_FRAMEBUFFER, layer->drawn);
    gl.Viewport(0, 0, target->w, target->h);
    gl.DepthMask(GL_TRUE);
    gl.ClearColor(0, 0, 0, 0);
    clear(layer, scene->fresh, GL_DEPTH_BUFFER_BIT);
    clear(layer, scene->box, GL_COLOR_BUFFER_BIT);
    scissor(scene->box);
    return true;
}

void km__gl_end_layer(const Scene *scene, const Surface *target) {
    const Layer *layer = layer_of(scene, target);
    if (layer->drawn != layer->resolved) {
        PixelBox box = scene->box;
        gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, layer->resolved);
        gl.BlitFramebuffer(box.x0, box.y0, box.x1, box.y1, box.x0, box.y0, box.x1, box.y1,
                           GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    gl.ActiveTexture(GL_TEXTURE0 + UNIT_SOURCE);
    gl.BindTexture(GL_TEXTURE_2D, layer->texture);
    gl.BindSampler(UNIT_SOURCE, 0);
}

// Their objects go with the context.
void km__gl_forget_layers(void) { memset(layers, 0, sizeof layers); }

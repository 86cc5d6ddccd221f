// The one interface between the drawing layer and a renderer.
#ifndef KOMA_RENDER_RENDERER_H
#define KOMA_RENDER_RENDERER_H

#include "base/memory.h"
#include "math/pixel_box.h"
#include "render/record.h"

#include <koma/scope.h>

typedef enum SurfaceFormat {
    SURFACE_BYTES,
    SURFACE_FLOATS,
    SURFACE_MASK,  // keeps only the alpha of what is drawn
    SURFACE_IMAGE, // has straight alpha, and is only drawn to, in place, by the CPU renderer
    SURFACE_SCREEN // has no alpha, and is only drawn to
} SurfaceFormat;

// A premultiplied picture. A renderer makes its own copy at the first use.
typedef struct Surface {
    int w, h;
    SurfaceFormat format;
    uint32_t version;       // counts changes to `pixels`
    KmPixel *pixels;        // NULL for one that is drawn to, which starts transparent
    BUFFER(PixelBox) dirty; // what the renderer's copy of `pixels` lacks
    PixelBox *changed;      // of an image: grows to hold all that is drawn
    void *backend, *cpu_backend;
    // For the drawing layer.
    const struct Renderer *only_with; // NULL while both renderers have the same pixels
    int references;
    uint32_t queued_in, unseen_in;
    uint32_t scanned_version; // of `pixels`, when they were last found to be `opaque` or not
    bool opaque;
    bool for_image; // it is one, or a mask or layer for one
} Surface;

// The most Records, and the most Extras, in one stream.
constexpr int STREAM_LIMIT = 1 << 21;

typedef struct Stream {
    BUFFER(Record) records;
    BUFFER(Extra) extras;
    float cell_margin; // how far beyond a cell its edges are kept, which limits the filter's width
    bool changed;      // since the renderer last saw it
    void *backend;
    // For the drawing layer.
    int references;
    uint32_t queued_in;
} Stream;

// A user's pixel function.
typedef struct Shader {
    char *source;
    bool deforms; // it also defines a function that moves the vertices of solids
    void *backend;
} Shader;

constexpr int UNIFORM_NAME_SIZE = 48;
constexpr int MOST_SHADER_TEXTURES = 8;

// A value for a shader, given by name.
typedef struct Uniform {
    char name[UNIFORM_NAME_SIZE];
    int first, count; // its floats in Frame.numbers
    Surface *texture; // in place of floats
} Uniform;

typedef enum Edge {
    EDGE_SCALES, // coverage multiplies the colour
    EDGE_CUTS,   // pixels under half coverage are left alone, and the rest get the whole colour
    EDGE_MIXES   // the colour replaces the target's by coverage; the equations are not used
} Edge;

typedef struct Blending {
    KmBlendEquation color, alpha;
    Edge edge;
} Blending;

// All that ends a batch when it changes. It has no padding, so memcmp compares it.
typedef struct Mode {
    Surface *target;
    Surface *mask; // multiplies coverage; its pixels match the target's one to one
    Shader *shader;
    int first_uniform, uniform_count;
    PixelBox clip;
    Blending blending;
    uint16_t filter, wrap; // for the shader's own textures
} Mode;

typedef struct Sampling {
    Surface *texture;
    KmFilter filter;
    KmWrap wrap;
    bool mipmaps;
} Sampling;

typedef struct Batch {
    Mode mode;
    // A scene takes the place of all that follows.
    const struct Scene *scene;
    // With no stream, the batch sets the pixels of the clip to `clear`, which is premultiplied.
    Stream *stream;
    KmColor clear;
    int first, count;
    uint32_t features;
    Sampling sampling;
    KmTransform style;     // of records whose style is 0
    KmTransform placement; // from the stream's pixels to the target's
    KmColor tint;          // premultiplied; multiplies every colour
    float brighten[3];     // adds to that of the records
} Batch;

typedef struct Frame {
    BUFFER(Batch) batches;
    BUFFER(Uniform) uniforms;
    BUFFER(float) numbers;
} Frame;

// Rows from the top, with no padding. One of the two pointers is set.
typedef struct Texels {
    int w, h;
    KmPixel *bytes;
    KmColor *floats;
} Texels;

static inline uint8_t nearest_byte(float level) { return (uint8_t)km_clamp(level + 0.5f, 0, 255); }

// The size of cell that suits a loop over the edges in each pixel.
enum { PER_PIXEL_CELL_WORK = 8192, PER_PIXEL_CELL_SIDE = 2 };

struct Geometry;

typedef struct Renderer {
    // Runs the batches in order, and gives the number of draw calls that it took.
    int (*draw)(const Frame *frame);
    // Makes its copy of a surface now, and not at the first use. Gives NULL, or why it cannot.
    const char *(*reserve)(Surface *surface);
    // Copies out premultiplied pixels, in rows from the top.
    void (*read)(Surface *surface, PixelBox box, KmPixel *pixels);
    // Of a GPU renderer: copy all of a canvas to and from main memory, in its own format.
    void (*download)(Surface *surface, Texels to);
    void (*upload)(Surface *surface, Texels from);
    // Gives NULL if the shader works, or else why not, in frame memory, with `name` and its own
    // lines.
    const char *(*check_shader)(Shader *shader, const char *name);
    void (*release_surface)(Surface *surface);
    void (*release_stream)(Stream *stream);
    void (*release_shader)(Shader *shader);
    void (*release_geometry)(struct Geometry *geometry); // NULL if it cannot draw scenes
    void (*release)(void);
    // A cell is worth splitting while its pixels times its edges pass the one, and a side the
    // other.
    int64_t cell_work;
    int cell_side;
} Renderer;

#endif

// Records: all that a renderer learns of shapes, sprites and glyphs. vertex.glsl reads this layout.
#ifndef KOMA_RENDER_RECORD_H
#define KOMA_RENDER_RECORD_H

#include <koma/color.h>
#include <koma/math.h>

// The most that a channel of a float surface holds.
constexpr float LARGEST_HALF_FLOAT = 65504.0f;

typedef union Word {
    float number;
    uint32_t bits;
} Word;

// What a record's x, y, a, b, c and d mean for each kind. A "wall" is the thickness of a hollow
// shape, measured inwards, and 0 for a solid one.
typedef enum RecordKind {
    RECORD_DISC,    // centre; radius; wall
    RECORD_BOX,     // centre; half width, half height; corner radius; wall
    RECORD_LINE,    // one end; the other end; half width; cap, as bits
    RECORD_ELLIPSE, // centre; radii; angle
    RECORD_SECTOR,  // centre; radius; wall; middle angle; half sweep
    // One step of a long stroke, in white. Its start; its end; the next step's end. The colour word
    // holds its half width, and the piece how it joins the next: a SegmentEnd.
    RECORD_SEGMENT,
    // Of the batch's texture. A cell is in whole pixels, as 16-bit pairs: x and y; w and h.
    RECORD_STAMP,  // centre; scale; angle; cell
    RECORD_GLYPH,  // a stamp whose alpha is coverage, and whose outermost texels are empty
    RECORD_FIELD,  // centre; scale; index of an Extra (grow, half stroke, sigma; in texels); cell
    RECORD_SPRITE, // centre; half width, half height; angle; index of an Extra (the source
                   // rectangle)
    RECORD_WARP,   // box around it; index of three Extras (rows of the map from there to uv)
    RECORD_BLUR,   // as a sprite, but with sigma in place of the angle: negative to blur along y
    // Part of a filled outline. Its style's transform is the identity.
    RECORD_CELL // left, top, right, bottom; index of its Extras; edge count and winding, as bits
} RecordKind;

// The fields of Record.header.
enum {
    HEADER_PIECE_SHIFT = 4, // above the kind: 0, or which piece of a large hollow shape, from 1
    HEADER_HARD = 1 << 9,
    // On a target with no alpha, adding is ordinary blending at alpha 0, and shares its batch.
    HEADER_ADDITIVE = 1 << 10,
    HEADER_STYLE_SHIFT = 11, // the index of a Style among the Extras; 0 is the batch's own
};

typedef enum SegmentEnd { END_BUTT, END_MITER, END_ROUND, END_BEVEL } SegmentEnd;

// A large ring is drawn as trapezoids around it, and a large frame as its four sides.
constexpr int RING_PIECES = 24;
constexpr int FRAME_PIECES = 4;

typedef struct Record {
    float x, y;
    Word a, b, c, d;
    uint32_t color; // straight RGBA8, red lowest; ignored if the style has a paint
    uint32_t header;
} Record;

// Data that does not fit in a record, or that many share.
typedef struct Extra {
    Word words[4];
} Extra;

typedef enum PaintKind {
    PAINT_NONE,
    PAINT_SOLID,
    PAINT_LINEAR,
    PAINT_RADIAL,
    PAINT_CORNERS
} PaintKind;

// Two Extras. A Paint follows unless `paint` is PAINT_NONE.
typedef struct Style {
    KmTransform transform;
    uint32_t paint; // a PaintKind; a count of stops; the top 24 bits of the blur's sigma as a float
    uint32_t brighten; // red, green and blue as signed 10-bit fractions of 511
} Style;

enum { PAINT_KIND_MASK = 7, PAINT_STOPS_SHIFT = 3, PAINT_STOPS_MASK = 31 };

// Two Extras, and then one for each colour that its kind uses: 1, 2, 2 or 4. A gradient with stops
// has white for both of its colours, and the stops after them.
typedef struct Paint {
    KmTransform to_box; // from the record's coordinates to the unit square
    // Linear: the gradient's slope in that square. Corners: where the third corner lies, less (1,
    // 1).
    KmVec2 parameter;
    KmColor colors[4]; // premultiplied
} Paint;

// A field's alpha is 0.5 + (distance inside the outline, in texels) / (2 * FIELD_SPREAD).
constexpr int FIELD_SPREAD = 8;

// A cell has one Extra for each edge, which runs from (words 0, 1) to (words 2, 3), relative to the
// cell's top left. An edge adds 1 to the winding on its right if it runs down, and -1 if up. The
// record's own winding, a signed number above the edge count, holds all over the cell.
constexpr int CELL_WINDING_SHIFT = 20;

// What the records of a batch need, so that a renderer can leave out the rest.
#define RECORD_FEATURES(X)                                                      \
    X(DISC)                                                                     \
    X(BOX)                                                                      \
    X(LINE)                                                                     \
    X(ELLIPSE)                                                                  \
    X(SECTOR)                                                                   \
    X(SEGMENT)                                                                  \
    X(STAMP)                                                                    \
    X(GLYPH)                                                                    \
    X(FIELD)                                                                    \
    X(SPRITE)                                                                   \
    X(WARP)                                                                     \
    X(BLUR)                                                                     \
    X(CELL)                                                                     \
    X(ROUND)    /* curved edges */                                              \
    X(HOLLOW)   /* a wall */                                                    \
    X(PIECES)   /* pieces of a hollow shape */                                  \
    X(TURNED)   /* pictures whose edges need antialiasing */                    \
    X(SOFT)     /* a blurred edge */                                            \
    X(HARD)     /* HEADER_HARD on a shape */                                    \
    X(STYLE)    /* a style other than the batch's */                            \
    X(SKEW)     /* a transform that does not keep circles round */              \
    X(GRADIENT) /* any paint */                                                 \
    X(EDGES)    /* a cell with edges that are not a chain */                    \
    X(CHAIN_4)  /* a cell whose edges are one closed chain, of up to so many */ \
    X(CHAIN_6)                                                                  \
    X(CHAIN_8)                                                                  \
    X(CHAIN_10)                                                                 \
    X(CHAIN_12)                                                                 \
    X(CORNERS) /* or stops */                                                   \
    X(BRIGHTEN)                                                                 \
    X(LARGE) /* a record that a small square does not fit well */

// In pixels: how far a small record reaches from its centre, and how much less it may on one axis.
constexpr int SMALL_REACH = 24;
constexpr int SMALL_SLACK = 5;
constexpr int LONGEST_CHAIN = 12;

#define FEATURE_INDEX(name) FEATURE_INDEX_##name,
enum { RECORD_FEATURES(FEATURE_INDEX) FEATURE_COUNT };
#define FEATURE_BIT(name) USES_##name = 1 << FEATURE_INDEX_##name,
enum { RECORD_FEATURES(FEATURE_BIT) };
constexpr int USES_CHAINS = 2 * USES_CHAIN_12 - USES_CHAIN_4;

#endif

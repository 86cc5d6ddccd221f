#include "image/svg/simplify.h"

#include "image/svg/style.h"

#include <koma/color.h>

#include <SDL3/SDL_stdinc.h>

#include <stdio.h>

#define SEPARATORS ", \t\r\n"

// NanoSVG searches through every gradient for each shape, and copies all its stops.
constexpr int MOST_GRADIENTS = 5000;
constexpr int MOST_STOPS = 256;

typedef struct Rewriter {
    const SvgTree *tree;
    SvgSheet sheet;
    SvgStyle style; // of the element being written
    Bytes *out;
    int elements;
    const char *cause, *left_out;
} Rewriter;

// What passes from an element to those inside it, and that NanoSVG does not pass on.
typedef struct Inherited {
    char color[48];
    double opacity;
    bool hidden;
    int depth;
    const SvgNode *user; // the <use> that names this very element
} Inherited;

static bool is_one_of(const char *word, const char *spaced_words) {
    size_t length = strlen(word);
    for (const char *at = spaced_words; length && (at = strstr(at, word)); at++)
        if (at > spaced_words && at[-1] == ' ' && at[length] == ' ') return true;
    return false;
}

static void put(Rewriter *writer, const char *text) {
    if (writer->out->count <= SVG_MOST_BYTES) put_terminated(writer->out, slice_of(text));
}

// With an exponent in place of a decimal point, which would follow the locale.
static void put_number(Rewriter *writer, const char *before, double number) {
    char text[40];
    snprintf(text, sizeof text, "%.0fe-7", fmax(fmin(number, 1e10), -1e10) * 1e7);
    put(writer, before);
    put(writer, text);
}

static void put_attribute(Rewriter *writer, const char *name, const char *prefix,
                          const char *value) {
    put(writer, " "), put(writer, name), put(writer, "=\""), put(writer, prefix);
    while (*value && writer->out->count <= SVG_MOST_BYTES) {
        size_t plain = strcspn(value, "\"'<>");
        put_terminated(writer->out, (Slice){value, plain});
        value += plain + (value[plain] != '\0');
    }
    put(writer, "\"");
}

static double number_or(const char *text, double otherwise) {
    return text && !strchr(text, '%') ? km__svg_number(text + strspn(text, SEPARATORS)) : otherwise;
}

static double share_of(const char *text) {
    return km__svg_number(text + strspn(text, SEPARATORS)) / (strchr(text, '%') ? 100 : 1);
}

static double opacity_of(const char *text) { return text ? fmin(fmax(share_of(text), 0), 1) : 1; }

// NanoSVG knows only opaque colours, so alpha moves into the matching opacity.
static void put_paint(Rewriter *writer, const char *name, const char *opacity_name,
                      const Inherited *inherited) {
    const char *paint = km__svg_property(&writer->style, name);
    const char *opacity = km__svg_property(&writer->style, opacity_name);
    if (paint && SDL_strcasecmp(paint, "currentColor") == 0) paint = inherited->color;
    if (same_text(paint, "transparent")) paint = "#0000";
    double alpha = 1;
    KmColor color;
    if (paint && *paint == '#' && km_color_parse(paint, &color)) {
        char hex[8];
        snprintf(hex, sizeof hex, "%02x%02x%02x", (uint8_t)lroundf(color.r * 255),
                 (uint8_t)lroundf(color.g * 255), (uint8_t)lroundf(color.b * 255));
        put_attribute(writer, name, "#", hex);
        alpha = (double)color.a;
    } else if (paint && strncmp(paint, "rgba(", 5) == 0 && strchr(paint, ',')) {
        put_attribute(writer, name, "rgb(", paint + 5);
        alpha = opacity_of(strrchr(paint, ','));
    } else if (paint && !same_text(paint, "inherit")) {
        if (strncmp(paint, "hsl", 3) == 0) writer->left_out = "hsl() colours";
        put_attribute(writer, name, "", paint);
    }
    if (!opacity && alpha == 1) return;
    put(writer, " "), put(writer, opacity_name);
    put_number(writer, "=\"", alpha * opacity_of(opacity));
    put(writer, "\"");
}

// Those that NanoSVG can take as they are.
static void put_properties(Rewriter *writer, const char *names) {
    static const char *const effects[] = {"clip-path",    "mask",       "filter",
                                          "marker-start", "marker-mid", "marker-end"};
    for (int i = 0; i < writer->style.properties.count; i++) {
        SvgProperty property = writer->style.properties.items[i];
        if (is_one_of(property.name, names) && !same_text(property.value, "inherit"))
            put_attribute(writer, property.name, "", property.value);
        for (int j = 0; j < km_count(effects); j++)
            if (same_text(property.name, effects[j]) && !same_text(property.value, "none"))
                writer->left_out = effects[j];
    }
}

static void put_look(Rewriter *writer, const Inherited *inherited) {
    put_paint(writer, "fill", "fill-opacity", inherited);
    put_paint(writer, "stroke", "stroke-opacity", inherited);
    put_properties(writer, " transform fill-rule font-size stroke-width stroke-dasharray "
                           "stroke-dashoffset stroke-linecap stroke-linejoin stroke-miterlimit ");
    put_number(writer, " opacity=\"", inherited->opacity);
    put(writer, "\"");
}

// Makes `node` the element being written. False if neither it nor its content is shown.
static bool enter(Rewriter *writer, const SvgNode *node, Inherited *inherited) {
    if (++writer->elements > SVG_MOST_ELEMENTS || writer->out->count > SVG_MOST_BYTES)
        writer->cause = "it is over the limits of size once each <use> is written out";
    if (++inherited->depth > SVG_MOST_DEPTH)
        writer->cause = km_format("a <use> refers to itself, or is over %d deep", SVG_MOST_DEPTH);
    if (writer->cause) return false;

    const SvgStyle *style = &writer->style;
    km__svg_style(&writer->sheet, node, &writer->style);
    const char *color = km__svg_property(style, "color");
    const char *visibility = km__svg_property(style, "visibility");
    if (color && !is_one_of(color, " inherit currentColor "))
        SDL_strlcpy(inherited->color, color, sizeof inherited->color);
    if (visibility) inherited->hidden = is_one_of(visibility, " hidden collapse ");
    inherited->opacity *= opacity_of(km__svg_property(style, "opacity"));
    return !same_text(km__svg_property(style, "display"), "none");
}

static bool read_view_box(const SvgNode *node, double box[4]) {
    const char *text = km__svg_attribute(node, "viewBox");
    for (int i = 0; text && i < 4; i++) {
        text += strspn(text, SEPARATORS);
        box[i] = km__svg_number(text);
        text += strcspn(text, SEPARATORS);
    }
    return text && box[2] > 0 && box[3] > 0;
}

// The size that a <use> gives comes before the element's own.
static double side_of(const SvgNode *node, const SvgNode *user, const char *name,
                      double otherwise) {
    double own = number_or(km__svg_attribute(node, name), otherwise);
    return user ? number_or(km__svg_attribute(user, name), own) : own;
}

// Places the content of a <use>, a <symbol> or an inner <svg>.
static void put_placement(Rewriter *writer, const SvgNode *node, const SvgNode *user) {
    double x = side_of(node, nullptr, "x", 0), y = side_of(node, nullptr, "y", 0), scale = 1;
    double box[4], page[4];
    if (read_view_box(node, box)) {
        const double *whole = read_view_box(writer->tree->nodes.items[0], page) ? page : box;
        double w = side_of(node, user, "width", whole[2]),
               h = side_of(node, user, "height", whole[3]);
        scale = fmin(w / box[2], h / box[3]);
        x += w / 2 - (box[0] + box[2] / 2) * scale;
        y += h / 2 - (box[1] + box[3] / 2) * scale;
    }
    put_number(writer, " transform=\"translate(", x);
    put_number(writer, " ", y);
    put_number(writer, ") scale(", scale);
    put(writer, ")\"");
}

// Only a reference within the document is followed.
static const SvgNode *referred_to(const Rewriter *writer, const SvgNode *node) {
    const char *href = km__svg_attribute(node, "href");
    return href && *href == '#' ? km__svg_find(writer->tree, href + 1) : nullptr;
}

// NOLINTNEXTLINE(misc-no-recursion): `enter` limits the depth.
static void put_element(Rewriter *writer, const SvgNode *node, Inherited inherited) {
    const SvgNode *user = inherited.user;
    const char *tag = node->tag;
    bool shape = is_one_of(tag, " path rect circle ellipse line polyline polygon ");
    bool placed = is_one_of(tag, user ? " use svg symbol " : " use svg ");
    if (same_text(tag, "text")) writer->left_out = "text";
    if (same_text(tag, "image")) writer->left_out = "embedded images";
    if (!(shape || placed || is_one_of(tag, " g a switch "))) return;
    if (!enter(writer, node, &inherited) || (shape && inherited.hidden)) return;

    put(writer, "<"), put(writer, shape ? tag : "g");
    put_look(writer, &inherited);
    if (shape) {
        put_properties(writer, " d points x y width height cx cy r rx ry x1 y1 x2 y2 ");
        put(writer, "/>");
        return;
    }
    if (placed && node->parent) put_placement(writer, node, user);
    put(writer, ">");
    inherited.user = same_text(tag, "use") ? node : nullptr;
    if (!inherited.user)
        for (const SvgNode *child = node->first_child; child && !writer->cause; child = child->next)
            put_element(writer, child, inherited);
    else if (referred_to(writer, node))
        put_element(writer, referred_to(writer, node), inherited);
    else
        writer->left_out = "a <use> of something that is not in the file";
    put(writer, "</g>");
}

static float fraction_of(const Rewriter *writer, const char *name, float otherwise) {
    const char *text = km__svg_property(&writer->style, name);
    return text ? (float)fmax(fmin(share_of(text), 1e6), -1e6) : otherwise;
}

static void put_percent(Rewriter *writer, const char *name, float fraction) {
    put(writer, " "), put(writer, name);
    put_number(writer, "=\"", 100 * (double)fraction);
    put(writer, "%\"");
}

// NanoSVG measures a gradient by its shape's box only in percent, and transforms it in pixels.
static void put_place_in_box(Rewriter *writer, bool radial) {
    static const struct {
        const char *x, *y;
        KmVec2 usual;
    } points[] = {{"x1", "y1", {0, 0}}, {"x2", "y2", {1, 0}}, {"cx", "cy", {0.5f, 0.5f}}};
    const char *text = km__svg_property(&writer->style, "gradientTransform");
    KmTransform transform = text ? km__svg_transform(text) : KM_IDENTITY;
    for (int i = radial ? 2 : 0; i < (radial ? 3 : 2); i++) {
        KmVec2 point = km_transform_point(
            transform, km_vec2(fraction_of(writer, points[i].x, points[i].usual.x),
                               fraction_of(writer, points[i].y, points[i].usual.y)));
        put_percent(writer, points[i].x, point.x);
        put_percent(writer, points[i].y, point.y);
    }
    float scale = sqrtf(fabsf(km_cross(transform.x, transform.y)));
    if (radial) put_percent(writer, "r", scale * fraction_of(writer, "r", 0.5f));
}

static void put_gradient(Rewriter *writer, const SvgNode *node, Inherited inherited) {
    enter(writer, node, &inherited);
    put(writer, "<"), put(writer, node->tag);
    put_properties(writer, " id gradientUnits ");
    if (same_text(km__svg_property(&writer->style, "gradientUnits"), "userSpaceOnUse"))
        put_properties(writer, " gradientTransform x1 y1 x2 y2 cx cy r ");
    else
        put_place_in_box(writer, same_text(node->tag, "radialGradient"));
    if (referred_to(writer, node))
        put_attribute(writer, "xlink:href", "", km__svg_attribute(node, "href"));
    put(writer, " >");
    int stops = 0;
    for (const SvgNode *stop = node->first_child; stop && stops < MOST_STOPS; stop = stop->next) {
        Inherited own = inherited;
        if (!same_text(stop->tag, "stop") || !enter(writer, stop, &own)) continue;
        const char *offset = km__svg_attribute(stop, "offset");
        put_number(writer, "<stop offset=\"", offset ? opacity_of(offset) : 0);
        put(writer, "\"");
        put_paint(writer, "stop-color", "stop-opacity", &own);
        put(writer, "/>");
        stops++;
    }
}

// Where only one side is given, the other follows from the view box, in the same unit.
static void put_side(Rewriter *writer, const SvgNode *root, int axis) {
    static const char *const names[] = {"width", "height"};
    const char *own = km__svg_attribute(root, names[axis]);
    const char *other = km__svg_attribute(root, names[!axis]);
    double box[4];
    if (number_or(own, 0) > 0) {
        put_attribute(writer, names[axis], "", own);
    } else if (number_or(other, 0) > 0 && read_view_box(root, box)) {
        put(writer, " "), put(writer, names[axis]);
        put_number(writer, "=\"", number_or(other, 0) * box[2 + axis] / box[3 - axis]);
        const char *unit = other + strspn(other, "+.0123456789");
        if (is_one_of(unit, " pt pc mm cm in ")) put(writer, unit);
        put(writer, "\"");
    }
}

static void put_document(Rewriter *writer) {
    const SvgNode *root = writer->tree->nodes.items[0];
    const Inherited start = {"black", 1, .depth = 0};
    enter(writer, root, (Inherited[]){start});
    put(writer, "<svg preserveAspectRatio=\"xMidYMid\"");
    put_side(writer, root, 0);
    put_side(writer, root, 1);
    put_properties(writer, " preserveAspectRatio viewBox ");
    put(writer, "><g font-size=\"16\">");
    int gradients = 0;
    for (int i = 0; i < writer->tree->nodes.count && !writer->cause; i++) {
        const SvgNode *node = writer->tree->nodes.items[i];
        if (same_text(node->tag, "pattern")) writer->left_out = "patterns";
        if (!is_one_of(node->tag, " linearGradient radialGradient ")) continue;
        put_gradient(writer, node, start);
        if (++gradients > MOST_GRADIENTS)
            writer->cause = km_format("it has over %d gradients", MOST_GRADIENTS);
    }
    put_element(writer, root, start);
    // The last element may have been the one to pass the limit.
    enter(writer, root, (Inherited[]){start});
}

const char *km__svg_simplify(SvgTree *tree, Bytes *out, const char **left_out) {
    Rewriter writer = {tree, km__svg_sheet(tree->styles.items), .out = out};
    if (writer.sheet.incomplete) writer.left_out = "some CSS rules";
    put_document(&writer);
    BUFFER_FREE(writer.sheet.rules);
    BUFFER_FREE(writer.style.properties);
    BUFFER_FREE(writer.style.text);
    *left_out = writer.left_out;
    return writer.cause;
}

// Koma: games and creative coding in C. This is the only header that a program includes.
// These rules hold wherever a comment does not say otherwise.
//
// Units. Lengths are floats, in logical pixels from the top left, with y down. Angles are radians,
// clockwise from +x. Times are seconds. Colours run from 0 to 1. Indexes count from 0. Text and
// paths are UTF-8. A relative path is loaded from the working directory, or else from the
// executable's folder; it is saved to the working directory.
//
// Lifetimes. There are three. A value, such as a shape or a colour, is copied and never freed.
// Frame memory, such as km_format gives, lasts until the next km_frame. A handle, such as a texture
// or a sound, lasts until km_free or the end of the program. Koma keeps no pointer that you pass;
// a shape or gradient only borrows its points, text or colours.
//
// Failure. A call that fails logs one message with the cause, which km_last_error also gives, and
// the program goes on. It gives false, or a handle that is not km_ok. Such a handle is harmless: it
// draws as a placeholder, or does nothing. A save that fails leaves the older file whole.
//
// Arguments. The thing that is acted on comes first; then, as a rule, position, size and colour.
// `...` stands for options, which go by name: km_fill(sun, KM_GOLD, .blur = 8). One that is left
// out is zero, which means no effect or the usual one. C++ wants them in their struct's order.
//
// Names. A noun makes a thing (km_image), and a verb acts (km_fill). A name that ends in `_load`
// reads a file, in `_parse` a string, and in `_decode` bytes. Names like km_moved and km_faded give
// a changed copy. A "setter", such as km_rotate, changes the drawing state, and suits km_with.
//
// Bindings. Behind a macro is a function. Its name starts with what it works on (km_sound_play for
// km_play), or adds the type that it takes (km_fill_circle for km_fill). Names with "detail" in
// them are private.
//
// Threads. Call Koma from the main thread.
#ifndef KM_KOMA_H
#define KM_KOMA_H

#include "koma/action.h"
#include "koma/app.h"
#include "koma/array.h"
#include "koma/base.h"
#include "koma/bodies.h"
#include "koma/broadphase.h"
#include "koma/camera.h"
#include "koma/clock.h"
#include "koma/color.h"
#include "koma/data.h"
#include "koma/drawing.h"
#include "koma/each.h"
#include "koma/easing.h"
#include "koma/fader.h"
#include "koma/files.h"
#include "koma/flipbook.h"
#include "koma/gamepad.h"
#include "koma/geometry.h"
#include "koma/gui.h"
#include "koma/image.h"
#include "koma/input.h"
#include "koma/library.h"
#include "koma/math.h"
#include "koma/math3d.h"
#include "koma/mesh.h"
#include "koma/motion.h"
#include "koma/paint.h"
#include "koma/particles.h"
#include "koma/pen.h"
#include "koma/random.h"
#include "koma/save.h"
#include "koma/scene.h"
#include "koma/scope.h"
#include "koma/shader.h"
#include "koma/shapes.h"
#include "koma/shapes3d.h"
#include "koma/sheet.h"
#include "koma/sound.h"
#include "koma/text.h"
#include "koma/texture.h"
#include "koma/tiled.h"
#include "koma/tilemap.h"
#include "koma/verbs.h"

#endif

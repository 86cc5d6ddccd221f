// Koma: games and creative coding in C. This is the only header that a program includes.
//
// Units: floats; logical pixels from the top left, y down; radians, clockwise from +x; seconds.
// Text and paths are UTF-8. Call Koma from the main thread.
#ifndef KM_KOMA_H
#define KM_KOMA_H

#include "koma/action.h"
#include "koma/app.h"
#include "koma/array.h"
#include "koma/base.h"
#include "koma/broadphase.h"
#include "koma/camera.h"
#include "koma/clock.h"
#include "koma/color.h"
#include "koma/data.h"
#include "koma/drawing.h"
#include "koma/easing.h"
#include "koma/fader.h"
#include "koma/files.h"
#include "koma/flipbook.h"
#include "koma/gamepad.h"
#include "koma/geometry.h"
#include "koma/image.h"
#include "koma/input.h"
#include "koma/library.h"
#include "koma/math.h"
#include "koma/motion.h"
#include "koma/movement.h"
#include "koma/paint.h"
#include "koma/particles.h"
#include "koma/pen.h"
#include "koma/random.h"
#include "koma/scene.h"
#include "koma/scope.h"
#include "koma/shader.h"
#include "koma/shapes.h"
#include "koma/sheet.h"
#include "koma/sound.h"
#include "koma/text.h"
#include "koma/texture.h"
#include "koma/tiled.h"
#include "koma/tilemap.h"
#include "koma/types.h"
#include "koma/verbs.h"

#endif

// Easings make a movement speed up and slow down. Each takes a progress `t`, clamps it to 0 to 1,
// and gives exactly 0 and 1 at the ends. "In" starts gently, "out" ends gently, and "in out" does
// both.
#ifndef KM_EASING_H
#define KM_EASING_H

#include "base.h"

KM_BEGIN_C

typedef float KmEasing(float t);

// Keeps a steady speed.
float km_ease_linear(float t);

// These follow a sine curve, and are the gentlest.
float km_ease_in_sine(float t);
float km_ease_out_sine(float t);
float km_ease_in_out_sine(float t);

// These follow t squared.
float km_ease_in_quad(float t);
float km_ease_out_quad(float t);
float km_ease_in_out_quad(float t);

// These follow t cubed.
float km_ease_in_cubic(float t);
float km_ease_out_cubic(float t);
float km_ease_in_out_cubic(float t);

// These follow t to the power 4.
float km_ease_in_quart(float t);
float km_ease_out_quart(float t);
float km_ease_in_out_quart(float t);

// These follow t to the power 5.
float km_ease_in_quint(float t);
float km_ease_out_quint(float t);
float km_ease_in_out_quint(float t);

// These double their speed again and again, and are the sharpest.
float km_ease_in_expo(float t);
float km_ease_out_expo(float t);
float km_ease_in_out_expo(float t);

// These follow a quarter of a circle.
float km_ease_in_circ(float t);
float km_ease_out_circ(float t);
float km_ease_in_out_circ(float t);

// These go a little past the end, and come back.
float km_ease_in_back(float t);
float km_ease_out_back(float t);
float km_ease_in_out_back(float t);

// These swing past the end, like a spring.
float km_ease_in_elastic(float t);
float km_ease_out_elastic(float t);
float km_ease_in_out_elastic(float t);

// These bounce like a dropped ball.
float km_ease_in_bounce(float t);
float km_ease_out_bounce(float t);
float km_ease_in_out_bounce(float t);

KM_END_C

#endif

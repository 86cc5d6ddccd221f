// Easings shape a progress `t` from 0 to 1. Each clamps `t`, and gives exactly 0 and 1 at the ends.
// "In" starts gently, and "out" ends gently. Back and elastic overshoot on the way.
#ifndef KM_EASING_H
#define KM_EASING_H

#include "base.h"

KM_BEGIN_C

typedef float KmEasing(float t);

float km_ease_linear(float t);

float km_ease_in_sine(float t);
float km_ease_out_sine(float t);
float km_ease_in_out_sine(float t);

float km_ease_in_quad(float t);
float km_ease_out_quad(float t);
float km_ease_in_out_quad(float t);

float km_ease_in_cubic(float t);
float km_ease_out_cubic(float t);
float km_ease_in_out_cubic(float t);

float km_ease_in_quart(float t);
float km_ease_out_quart(float t);
float km_ease_in_out_quart(float t);

float km_ease_in_quint(float t);
float km_ease_out_quint(float t);
float km_ease_in_out_quint(float t);

float km_ease_in_expo(float t);
float km_ease_out_expo(float t);
float km_ease_in_out_expo(float t);

float km_ease_in_circ(float t);
float km_ease_out_circ(float t);
float km_ease_in_out_circ(float t);

float km_ease_in_back(float t);
float km_ease_out_back(float t);
float km_ease_in_out_back(float t);

float km_ease_in_elastic(float t);
float km_ease_out_elastic(float t);
float km_ease_in_out_elastic(float t);

float km_ease_in_bounce(float t);
float km_ease_out_bounce(float t);
float km_ease_in_out_bounce(float t);

KM_END_C

#endif

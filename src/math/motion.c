#include <koma/motion.h>

double km_move_towards_double(double value, double goal, double step) {
    if (fabs(goal - value) <= step) return goal;
    return step > 0 ? value + copysign(step, goal - value) : value;
}

float km_move_towards_float(float value, float goal, float step) {
    return (float)km_move_towards_double((double)value, (double)goal, (double)step);
}

KmVec2 km_move_towards_vec2(KmVec2 value, KmVec2 goal, float step) {
    if (km_distance(value, goal) <= step) return goal;
    return step > 0 ? km_advance(value, km_direction(value, goal), step) : value;
}

KmColor km_move_towards_color(KmColor value, KmColor goal, float step) {
    KmColor gap = {goal.r - value.r, goal.g - value.g, goal.b - value.b, goal.a - value.a};
    float distance = sqrtf(gap.r * gap.r + gap.g * gap.g + gap.b * gap.b + gap.a * gap.a);
    if (distance <= step) return goal;
    if (!(step > 0)) return value;
    float t = step / distance;
    return km_rgba(value.r + gap.r * t, value.g + gap.g * t, value.b + gap.b * t,
                   value.a + gap.a * t);
}

float km_wave_saw(double time, double period) { return km_wrapped(time / period, 0, 1); }

float km_wave_sine(double time, double period) {
    return (1 - cosf(KM_TAU * km_wave_saw(time, period))) / 2;
}

float km_wave_triangle(double time, double period) {
    return 1 - fabsf(2 * km_wave_saw(time, period) - 1);
}

float km_wave_square(double time, double period) {
    return km_wave_saw(time, period) < 0.5f ? 0 : 1;
}

float km_wave_bounce(double time, double period) {
    float phase = km_wave_saw(time, period);
    return 4 * phase * (1 - phase);
}

float km_sway(double time, double period) { return sinf(KM_TAU * km_wave_saw(time, period)); }

void km_spring_float(KmSpring *spring, float goal, float period, float damping, float seconds) {
    if (!spring) return;
    if (!(period > 0) || seconds == INFINITY) {
        *spring = (KmSpring){goal, 0};
        return;
    }
    if (!(seconds > 0)) return;

    // The motion is a sum of `even` and `odd`: a decaying cosine and sine, or their hyperbolic kin.
    double time = (double)seconds, speed = 2 * (double)KM_PI / (double)period;
    double loss = speed * (double)km_clamp(damping, 0, 1e6f);
    double swing = sqrt(fabs(speed * speed - loss * loss)), even, odd;
    if (loss <= speed) {
        double left = exp(-loss * time);
        even = left * cos(swing * time);
        odd = left * (swing > 0 ? sin(swing * time) / swing : time);
    } else {
        double slow = exp(-speed * speed / (loss + swing) * time);
        odd = -slow * expm1(-2 * swing * time) / (2 * swing);
        even = slow - swing * odd;
    }
    double gap = (double)spring->value - (double)goal, velocity = (double)spring->velocity;
    spring->value = (float)((double)goal + gap * even + (velocity + loss * gap) * odd);
    spring->velocity = (float)(velocity * even - (loss * velocity + speed * speed * gap) * odd);
}

void km_spring_vec2(KmSpringVec2 *spring, KmVec2 goal, float period, float damping, float seconds) {
    if (!spring) return;
    KmSpring x = {spring->value.x, spring->velocity.x}, y = {spring->value.y, spring->velocity.y};
    km_spring_float(&x, goal.x, period, damping, seconds);
    km_spring_float(&y, goal.y, period, damping, seconds);
    *spring = (KmSpringVec2){{x.value, y.value}, {x.velocity, y.velocity}};
}

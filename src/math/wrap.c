// Values that go round.
#include <koma/math.h>

float km_wrapped(double value, float low, float high) {
    double span = (double)high - (double)low, turns = (value - (double)low) / span;
    double rest = value - span * floor(turns);
    if (!(rest > (double)low && rest < (double)high)) return low;
    return (float)rest < high ? (float)rest : low;
}

float km_angle_between(float from, float to) {
    return km_wrapped((double)to - (double)from, -KM_PI, KM_PI);
}

#include "calls/area.h"

void expect_within(double value, double low, double high) {
    if (!(value >= low && value <= high))
        fail_call(km_format("%.9g is from %.9g to %.9g", value, low, high));
}

void expect_text(const char *text) { expect(text && strlen(text) < 1 << 28); }

void expect_finite_floats(const void *floats, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(float)) {
        float number;
        memcpy(&number, (const char *)floats + at, sizeof number);
        if (!isfinite(number))
            fail_call(km_format("float %zu of the result, %g, is finite", at / 4, number));
    }
}

void expect_unit(KmVec2 direction) { expect_within(km_length(direction), 0.999, 1.001); }

// The same painter again. On x86, the build compiles this file alone with AVX2 and FMA.
#ifdef __AVX2__
#include "render/cpu/paint/painter.h"

const Painter km__avx2_painter = {bin_records, paint_band};
#else
#include "render/cpu/pass.h"

const Painter km__avx2_painter = {nullptr, nullptr};
#endif

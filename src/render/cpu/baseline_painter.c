// The painter for the instructions that every processor of the target has.
#include "render/cpu/paint/painter.h"

const Painter km__baseline_painter = {bin_records, paint_band};

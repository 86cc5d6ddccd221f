#include "audio/frame.h"

void (*km__advance_sound)(double before, double now);
bool km__silenced;

// Gives every inline function of the public headers its one external definition.
#define KM_INLINE extern inline
#include <koma.h>

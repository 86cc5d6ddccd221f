// Gives every inline function of the public headers its one external definition.
#define KM_INLINE extern inline
#define KM_DETAIL_CAN_CHECK(value) 1
#include <koma.h>

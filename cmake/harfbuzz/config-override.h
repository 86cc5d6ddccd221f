// What Koma needs beyond HB_LEAN.
#undef HB_NO_ERRNO
#undef HB_NO_LAYOUT_COLLECT_GLYPHS
#undef HB_NO_MMAP
#undef HB_NO_OPEN
#undef HB_NO_OT_SHAPE_FRACTIONS
#undef HB_NO_VAR

// What it can also do without.
#define HB_NO_FALLBACK_SHAPE
#define HB_NO_MT
#ifndef __APPLE__
#define HB_NO_AAT
#endif

// Notices a program that makes a resource again and again in its loop, and never frees one.
#ifndef KOMA_BASE_HOARD_H
#define KOMA_BASE_HOARD_H

#include <koma/library.h>

void km__note_made(const KmHandleType *type);
void km__note_freed(const KmHandleType *type);

#endif

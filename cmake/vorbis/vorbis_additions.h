// libvorbis as Koma builds it: each of its sources starts with this.
#ifndef KOMA_VORBIS_ADDITIONS_H
#define KOMA_VORBIS_ADDITIONS_H

#include <stdlib.h>
#include <vorbis/codec.h>

// It never checks what malloc gives, and Koma's functions do.
void *km__allocate(size_t size);
void *km__reallocate(void *memory, size_t size);
#undef _ogg_malloc
#undef _ogg_calloc
#undef _ogg_realloc
#define _ogg_malloc(size) km__allocate(size)
#define _ogg_calloc(count, size) km__allocate((size_t)(count) * (size))
#define _ogg_realloc(memory, size) km__reallocate(memory, size)

// How many numbers the largest codebook in the headers will unpack to.
long km__vorbis_largest_codebook(const vorbis_info *info);

#endif

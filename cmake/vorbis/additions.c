#include "codec_internal.h"

long km__vorbis_largest_codebook(const vorbis_info *info) {
    const codec_setup_info *setup = info->codec_setup;
    long largest = 0;
    for (int i = 0; i < setup->books; i++) {
        const static_codebook *book = setup->book_param[i];
        long size = book->entries * (book->maptype && book->dim ? book->dim : 1);
        if (size > largest) largest = size;
    }
    return largest;
}

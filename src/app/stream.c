#include "app/stream.h"

#include "app/playback.h"
#include "draw/screen.h"

#include <koma/app.h>

#include <stdio.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

void km__stream_frame(void) {
    KmImage picture = km__read_screen();
    KmSize size = km_image_size(picture);
    size_t count = (size_t)size.w * (size_t)size.h;
#ifdef _WIN32
    fflush(stdout);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    // The zero byte sets a frame apart from the text that the program prints.
    printf("%ckoma-frame %d %d %lld %d\n", 0, size.w, size.h, llround(km_time() * 1e6),
           km__is_playing());
    if (fwrite(km_image_pixels(picture), sizeof(KmPixel), count, stdout) < count || fflush(stdout))
        km_quit();
    km_free(picture);
}

// Writers of moving pictures. One is open at a time.
#ifndef KOMA_TOOL_MOVIE_H
#define KOMA_TOOL_MOVIE_H

#include "tool.h"

typedef struct MovieWriter {
    void (*open)(const char *path, KmSize size, int fps);
    void (*add)(const KmPixel *pixels);
    void (*close)(void);
} MovieWriter;

extern const MovieWriter gif_writer, mp4_writer;

#endif

// Writing an MP4, by piping frames to ffmpeg.
#include "movie.h"

static SDL_Process *ffmpeg;
static size_t frame_bytes;

static void open_mp4(const char *path, KmSize size, int fps) {
    frame_bytes = (size_t)size.w * (size_t)size.h * sizeof(KmPixel);
    Texts arguments = {};
    ADD(arguments, "ffmpeg", "-loglevel", "error", "-y", "-f", "rawvideo", "-pixel_format", "rgba",
        "-video_size", km_format("%dx%d", size.w, size.h), "-framerate", km_format("%d", fps), "-i",
        "pipe:0");
    // What every player takes: even sides, 4:2:0, and colours that say what they are.
    ADD(arguments, "-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709", "-pix_fmt",
        "yuv420p", "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc",
        "iec61966-2-1", "-crf", "18", "-movflags", "+faststart", "-f", "mp4",
        km_format("file:%s", path));
    ffmpeg = start(arguments, PIPE_IN);
}

static void add_frame(const KmPixel *pixels) {
    SDL_IOStream *pipe = SDL_GetProcessInput(ffmpeg);
    for (size_t done = 0; done < frame_bytes;) {
        size_t count = SDL_WriteIO(pipe, (const char *)pixels + done, frame_bytes - done);
        int status;
        if (!count && has_ended(ffmpeg, &status))
            fail("ffmpeg ended early, with status %d", status);
        pause_for(count ? 0 : 100);
        done += count;
    }
}

static void close_mp4(void) {
    SDL_CloseIO(SDL_GetProcessInput(ffmpeg));
    if (finish(ffmpeg) != 0) fail("ffmpeg could not write the MP4");
}

const MovieWriter mp4_writer = {open_mp4, add_frame, close_mp4};

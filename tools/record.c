// koma record: runs a game headless with KOMA_STREAM, and writes its frames as a movie.
#include "movie.h"

constexpr int DEFAULT_SECONDS = 5;
constexpr int FASTEST_GIF = 50;
constexpr int PROGRESS_MS = 2000;

typedef struct Shot {
    KmImage image;
    double time;
    bool scripted;
} Shot;

// False once the game has closed its end.
static bool read_bytes(SDL_IOStream *pipe, void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        size_t count = SDL_ReadIO(pipe, (char *)bytes + done, size - done);
        if (!count && SDL_GetIOStatus(pipe) != SDL_IO_STATUS_NOT_READY) return false;
        pause_for(count ? 0 : 100);
        done += count;
    }
    return true;
}

// What the game prints between frames is passed on.
static bool read_shot(SDL_IOStream *pipe, Shot *shot) {
    for (char byte = 1; byte;) {
        if (!read_bytes(pipe, &byte, 1)) return false;
        if (byte) putchar(byte);
    }
    char line[80] = {};
    for (int i = 0; i < km_count(line) - 1 && !(i && line[i - 1] == '\n'); i++)
        if (!read_bytes(pipe, &line[i], 1)) return false;
    KmSize size, before = shot->image.id ? km_image_size(shot->image) : (KmSize){};
    long long microseconds;
    int scripted;
    if (SDL_sscanf(line, "koma-frame %d %d %lld %d", &size.w, &size.h, &microseconds, &scripted) !=
        4)
        fail("the game writes binary data to standard output, which carries its frames");
    if (size.w != before.w || size.h != before.h) {
        km_free(shot->image);
        shot->image = km_image(size.w, size.h);
    }
    shot->time = (double)microseconds / 1e6;
    shot->scripted = scripted;
    return km_ok(shot->image) && read_bytes(pipe, km_image_pixels(shot->image),
                                            (size_t)size.w * (size_t)size.h * sizeof(KmPixel));
}

typedef struct Movie {
    const MovieWriter *writer;
    const char *draft;
    int fps, frames;
    KmSize size;
} Movie;

// A movie has one size, so after the window has changed its shape there are black bars.
static KmImage fitted(KmImage image, KmSize frame) {
    KmSize size = km_image_size(image);
    double scale = fmin((double)frame.w / size.w, (double)frame.h / size.h);
    int w = (int)fmax(1, round(size.w * scale)), h = (int)fmax(1, round(size.h * scale));
    // The frame's own height was rounded.
    if (h == frame.h && frame.w - w <= (double)size.w / size.h) w = frame.w;
    KmImage scaled = km_image_resized(image, w, h);
    if (!km_ok(scaled) || (w == frame.w && h == frame.h)) return scaled;

    KmImage framed = km_image(frame.w, frame.h);
    KmPixel *to = km_image_pixels(framed), *from = km_image_pixels(scaled);
    for (int i = 0; to && i < frame.w * frame.h; i++) {
        int x = i % frame.w - (frame.w - w) / 2, y = i / frame.w - (frame.h - h) / 2;
        to[i] = x >= 0 && x < w && y >= 0 && y < h ? from[y * w + x] : (KmPixel){0, 0, 0, 255};
    }
    km_free(scaled);
    return framed;
}

static void add_frame(Movie *movie, KmImage image, double width) {
    KmSize size = km_image_size(image);
    if (!movie->frames) {
        movie->size = size;
        if (width > 0)
            movie->size = (KmSize){(int)width, (int)fmax(1, round(size.h * width / size.w))};
        movie->writer->open(movie->draft, movie->size, movie->fps);
    }
    bool fits = size.w == movie->size.w && size.h == movie->size.h;
    if (!fits) image = fitted(image, movie->size);
    if (!km_ok(image)) fail("cannot scale the picture: %s", km_error(image));
    movie->writer->add(km_image_pixels(image));
    if (!fits) km_free(image);
    movie->frames++;
}

// The movie's frame N is the first of the game's whose clock has reached N / fps. Gives false if
// the game ended first.
static bool film(Movie *movie, SDL_IOStream *pipe, const Options *options) {
    const double slack = 1e-5, seconds = options->seconds > 0 ? options->seconds : DEFAULT_SECONDS;
    const int wanted = (int)fmax(1, round(seconds * movie->fps));
    Uint64 last_report = SDL_GetTicks();
    for (Shot shot = {}; read_shot(pipe, &shot);) {
        if (SDL_GetTicks() - last_report >= PROGRESS_MS) {
            last_report = SDL_GetTicks();
            say("at %.1f s of the game, with %d frames recorded", shot.time, movie->frames);
        }
        bool follows_script = shot.scripted && options->seconds == 0;
        while (options->from + (movie->frames + 1.0) / movie->fps <= shot.time + slack &&
               (movie->frames < wanted || follows_script))
            add_frame(movie, shot.image, options->width);
        if (movie->frames >= wanted && !follows_script) return true;
    }
    return false;
}

static Movie plan_movie(const char *path, double fps) {
    if (exists(path)) fail("\"%s\" is already there; choose another name", path);
    if (!is_folder(parent_of(path))) fail("there is no folder \"%s\"", parent_of(path));
    if (has_extension(path, ".mp4")) {
        need_program("ffmpeg", "ffmpeg (on Debian: sudo apt install ffmpeg), or record a .gif");
        return (Movie){&mp4_writer, .fps = fps > 0 ? (int)fps : 60};
    }
    if (!has_extension(path, ".gif")) fail("\"%s\" must end in .gif or .mp4", path);
    if (fps > FASTEST_GIF) fail("a GIF has at most %d frames a second", FASTEST_GIF);
    return (Movie){&gif_writer, .fps = fps > 0 ? (int)fps : 30};
}

int record_command(const Options *options) {
    Game game = find_game(options->game, "record");
    const char *path = options->output;
    if (!path)
        path = km_format("%s.gif", unused_stem(join(absolute("."), game.name), ".gif", ".gif"));
    Movie movie = plan_movie(path, options->fps);
    movie.draft = join(game.work, "draft");

    enter_game(&game, options);
    const char *program = build_to_run(&game);
    if (!program) fail("the build failed");
    set_variable("KOMA_HEADLESS", "1");
    set_variable("KOMA_STREAM", "1");
    // A script counts on its own frame rate. Otherwise the game's is a multiple of the movie's.
    if (!SDL_getenv("KOMA_INPUT"))
        set_variable("KOMA_FPS", km_format("%d", movie.fps * SDL_max(60 / movie.fps, 1)));
    SDL_Process *process = start_game(program, options, PIPE_OUT);
    if (film(&movie, SDL_GetProcessOutput(process), options))
        stop(process);
    else if (finish(process) != 0)
        say("the game failed, so the movie ends there");
    if (!movie.frames) fail("the game ended before the first frame to record");
    movie.writer->close();
    if (exists(path)) fail("\"%s\" has appeared meanwhile; the movie is \"%s\"", path, movie.draft);
    if (!SDL_CopyFile(movie.draft, path)) fail("cannot write \"%s\": %s", path, SDL_GetError());
    SDL_RemovePath(movie.draft);
    say("made \"%s\": %d frames of %d by %d", path, movie.frames, movie.size.w, movie.size.h);
    return 0;
}

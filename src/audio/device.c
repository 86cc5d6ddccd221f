#include "audio/device.h"

#include "base/compiler.h"
#include "base/environment.h"
#include "base/exit.h"
#include "base/log.h"

#include <koma/sound.h>

#include <SDL3/SDL.h>

constexpr int CHUNK_FRAMES = 512;
constexpr int DRAIN_MILLISECONDS = 80;

static struct {
    bool started;
    SDL_AudioStream *stream;
    FillSamples *fill;
    SDL_AtomicInt worth_trying;
} device;

static void SDLCALL feed(void *, SDL_AudioStream *stream, int bytes, int) {
    float samples[CHUNK_FRAMES * 2];
    const int frame_size = 2 * sizeof(float);
    for (int left = (bytes + frame_size - 1) / frame_size; left > 0; left -= CHUNK_FRAMES) {
        int frames = min_int(left, CHUNK_FRAMES);
        device.fill(samples, frames);
        SDL_PutAudioStreamData(stream, samples, frames * frame_size);
    }
}

static bool SDLCALL notice_device(void *, SDL_Event *event) {
    if (event->type == SDL_EVENT_AUDIO_DEVICE_ADDED && !event->adevice.recording)
        SDL_SetAtomicInt(&device.worth_trying, 1);
    return true;
}

static void report_silence(void) {
    km_log("there is no sound device, so sounds play in silence: %s", SDL_GetError());
}

#ifdef __linux__
typedef void AlsaReporter(const char *file, int line, const char *function, int error,
                          const char *format, ...);

static void ignore_alsa(const char *, int, const char *, int, const char *, ...) {}

// With no sound card, ALSA prints many lines of its own at each try. It must stay loaded to stay
// quiet.
static void silence_alsa(void) {
    SDL_SharedObject *alsa = SDL_LoadObject("libasound.so.2");
    SDL_FunctionPointer set = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : nullptr;
    if (set) ((int (*)(AlsaReporter *))set)(ignore_alsa);
}
#else
static void silence_alsa(void) {}
#endif

static void start(void) {
    device.started = true;
    if (km__environment()->headless) return;
    km__on_exit(EXIT_BASE, SDL_Quit);
    silence_alsa();
    // Otherwise SDL's events, which sound needs, would take Ctrl+C from a program with no window.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) && SDL_AddEventWatch(notice_device, nullptr))
        SDL_SetAtomicInt(&device.worth_trying, 1);
    else
        report_silence();
}

bool km__open_device(FillSamples *fill) {
    if (!device.started) start();
    if (device.stream || !SDL_GetAtomicInt(&device.worth_trying)) return device.stream;
    // A device can appear some time before it becomes the default.
    if (!SDL_GetAudioDeviceFormat(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &(SDL_AudioSpec){}, nullptr)) {
        report_silence();
        return false;
    }
    SDL_SetAtomicInt(&device.worth_trying, 0);
    device.fill = fill;
    device.stream =
        SDL_OpenAudioDeviceStream(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK,
                                  &(SDL_AudioSpec){SDL_AUDIO_F32, 2, KM_MIX_RATE}, feed, nullptr);
    if (device.stream)
        SDL_ResumeAudioStreamDevice(device.stream);
    else
        report_silence();
    return device.stream;
}

void km__close_device(bool drain) {
    if (!device.stream) return;
    if (drain) SDL_Delay(DRAIN_MILLISECONDS);
    SDL_DestroyAudioStream(device.stream);
    device.stream = nullptr;
    SDL_RemoveEventWatch(notice_device, nullptr);
    SDL_SetAtomicInt(&device.worth_trying, 0);
}

void km__lock_device(void) {
    if (device.stream) SDL_LockAudioStream(device.stream);
}

void km__unlock_device(void) {
    if (device.stream) SDL_UnlockAudioStream(device.stream);
}

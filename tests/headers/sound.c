// The macros of sound and actions, with and without options.
#include <koma.h>

void call_sound_macros(void);

void call_sound_macros(void) {
    KmSound beep = km_synth(0.1f, 440);
    KmSound zap = km_synth(0.2f, 900, .wave = KM_WAVE_SAW, .slide = -12);
    KmVoice voice = km_play(beep, 1);
    km_play(zap, 0.5f, .pan = -1, .loop = true, .bus = KM_BUS_MUSIC);
    km_set_volume(voice, 0.5f, 1);
    km_set_pan(beep, 1, 0);
    km_set_pitch(KM_BUS_EFFECTS, -12, 0.5f);
    km_pause(KM_BUS_MASTER);
    km_resume(km_bus("speech"));
    if (km_playing(voice)) km_stop(voice, 0);
    km_bind("jump", KM_KEY_SPACE);
    km_bind("fire", KM_MOUSE_LEFT, km_pad(1, KM_PAD_RIGHT_TRIGGER));
}

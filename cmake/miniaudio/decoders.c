#define MA_DR_MP3_FLOAT_OUTPUT
#define MINIAUDIO_IMPLEMENTATION
#include "miniaudio_decoders.h"

size_t km__mp3_state_size(void) { return sizeof(ma_dr_mp3dec); }

int km__mp3_decode(void *state, const unsigned char *bytes, int size, float *samples) {
    ma_dr_mp3dec_frame_info info;
    return ma_dr_mp3dec_decode_frame(state, bytes, size, samples, &info);
}

// miniaudio as Koma builds it. These settings change its structs, so both sides must share them.
#ifndef KOMA_MINIAUDIO_DECODERS_H
#define KOMA_MINIAUDIO_DECODERS_H

#define MA_NO_DEVICE_IO
#define MA_NO_ENCODING
#define MA_NO_ENGINE
#define MA_NO_GENERATION
#define MA_NO_NODE_GRAPH
#define MA_NO_RESOURCE_MANAGER
#define MA_NO_THREADING
#include <miniaudio.h>

// The MP3 decoder a frame at a time, which miniaudio keeps to itself. Its own seeking is either
// slow or inexact. A state that is all zeros is a fresh one.
size_t km__mp3_state_size(void);
// Decodes the one frame that fills `bytes` into at most 2304 samples. Gives the samples a channel.
int km__mp3_decode(void *state, const unsigned char *bytes, int size, float *samples);

#endif

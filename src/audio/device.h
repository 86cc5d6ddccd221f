// The system's default sound device. SDL moves the output when another becomes the default.
#ifndef KOMA_AUDIO_DEVICE_H
#define KOMA_AUDIO_DEVICE_H

// Called on the audio thread, with the device locked.
typedef void FillSamples(float *samples, int frames);

// Whether a device is open. It tries at the first call, and again once a device has appeared.
bool km__open_device(FillSamples *fill);
// With `drain`, it first waits for a quick fade to reach the speakers.
void km__close_device(bool drain);
// These do nothing if no device is open.
void km__lock_device(void);
void km__unlock_device(void);

#endif

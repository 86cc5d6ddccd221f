// KOMA_STREAM: frames go to standard output, in the format that docs/testing.md gives.
#ifndef KOMA_APP_STREAM_H
#define KOMA_APP_STREAM_H

// Call it once the frame is drawn, before the swap.
void km__stream_frame(void);

#endif

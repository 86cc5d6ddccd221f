// Checks that what a program holds stays level over a long run.
#ifndef KOMA_TESTS_LEVEL_H
#define KOMA_TESTS_LEVEL_H

// Call it before each km_frame of a run of KOMA_FRAMES frames, without sanitizers. The first half
// of the run may fill caches, and the second is judged. If something grew, or the program ends
// early, the exit status is 1.
void watch_levels(void);

#endif

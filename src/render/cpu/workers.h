// A few threads that share out numbered tasks.
#ifndef KOMA_RENDER_CPU_WORKERS_H
#define KOMA_RENDER_CPU_WORKERS_H

// How many threads may work, the caller included: KOMA_THREADS, or else one for each core.
int km__thread_count(void);
// Runs tasks 0 to count - 1 on up to `threads` threads, and waits for them all. The caller is
// thread 0. With one thread, none is started or woken.
void km__share_out(int count, int threads, void (*run)(int task, int thread));

#endif

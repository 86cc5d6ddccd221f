#include "render/cpu/workers.h"

#include "base/compiler.h"
#include "base/environment.h"
#include "base/exit.h"

#include <SDL3/SDL.h>

// Past this, memory is the limit, and a program's other threads are better off with the cores.
constexpr int MOST_BY_DEFAULT = 16;
// Waking a thread takes about this long, and the next tasks often come sooner.
constexpr int SPIN_NANOSECONDS = 60000;

static struct {
    SDL_Thread *threads[MOST_THREADS];
    int started;
    SDL_Mutex *lock;
    SDL_Condition *posted, *finished;
    // The lock guards the rest. `untaken` and `unfinished` are also watched without it.
    void (*run)(int task, int thread);
    int count, allowed;
    bool stopping;
    SDL_AtomicInt untaken, unfinished;
} pool;

int km__thread_count(void) {
    int chosen = km__environment()->threads;
    return chosen ? chosen : max_int(min_int(SDL_GetNumLogicalCPUCores(), MOST_BY_DEFAULT), 1);
}

// The functions below are entered and left with the lock held.

static void spin_until(SDL_AtomicInt *counter, bool nonzero) {
    SDL_UnlockMutex(pool.lock);
    Uint64 until = SDL_GetTicksNS() + SPIN_NANOSECONDS;
    while ((SDL_GetAtomicInt(counter) != 0) != nonzero && SDL_GetTicksNS() < until)
        SDL_CPUPauseInstruction();
    SDL_LockMutex(pool.lock);
}

static bool has_task(int thread) {
    return thread < pool.allowed && SDL_GetAtomicInt(&pool.untaken) > 0;
}

static void take_tasks(int thread) {
    while (has_task(thread)) {
        int task = pool.count - SDL_AddAtomicInt(&pool.untaken, -1);
        void (*run)(int, int) = pool.run;
        SDL_UnlockMutex(pool.lock);
        run(task, thread);
        SDL_LockMutex(pool.lock);
        if (SDL_AddAtomicInt(&pool.unfinished, -1) == 1) SDL_SignalCondition(pool.finished);
    }
}

static int work(void *place) {
    int thread = (int)((SDL_Thread **)place - pool.threads) + 1;
    SDL_LockMutex(pool.lock);
    while (!pool.stopping) {
        take_tasks(thread);
        spin_until(&pool.untaken, true);
        if (!pool.stopping && !has_task(thread)) SDL_WaitCondition(pool.posted, pool.lock);
    }
    SDL_UnlockMutex(pool.lock);
    return 0;
}

static void stop_workers(void) {
    SDL_LockMutex(pool.lock);
    pool.stopping = true;
    SDL_BroadcastCondition(pool.posted);
    SDL_UnlockMutex(pool.lock);
    for (int i = 0; i < pool.started; i++) SDL_WaitThread(pool.threads[i], nullptr);
    SDL_DestroyCondition(pool.posted);
    SDL_DestroyCondition(pool.finished);
    SDL_DestroyMutex(pool.lock);
    SDL_zero(pool);
}

// Where threads cannot be had, as on most web pages, the caller does all of the work.
static void start_workers(int wanted) {
    if (!pool.lock) {
        km__on_exit(EXIT_CACHES, stop_workers); // SDL cannot join a thread once it has quit.
        pool.lock = SDL_CreateMutex();
        pool.posted = SDL_CreateCondition();
        pool.finished = SDL_CreateCondition();
    }
    if (!pool.lock || !pool.posted || !pool.finished) return;
    for (; pool.started < wanted; pool.started++) {
        SDL_Thread **place = &pool.threads[pool.started];
        *place = SDL_CreateThread(work, "koma painter", place);
    }
}

void km__share_out(int count, int threads, void (*run)(int task, int thread)) {
    threads = min_int(threads, count);
    if (threads <= 1) {
        for (int task = 0; task < count; task++) run(task, 0);
        return;
    }
    start_workers(threads - 1);
    SDL_LockMutex(pool.lock);
    pool.run = run;
    pool.count = count;
    pool.allowed = threads;
    SDL_SetAtomicInt(&pool.unfinished, count);
    SDL_SetAtomicInt(&pool.untaken, count);
    SDL_BroadcastCondition(pool.posted);
    take_tasks(0);
    spin_until(&pool.unfinished, false);
    while (SDL_GetAtomicInt(&pool.unfinished)) SDL_WaitCondition(pool.finished, pool.lock);
    SDL_UnlockMutex(pool.lock);
}

# Koma's threads are the CPU renderer's painters and the sound device's. They run here under
# ThreadSanitizer, with no GL, since the driver is not instrumented.
set(tsan_options "halt_on_error=1:suppressions='${CMAKE_CURRENT_LIST_DIR}/known_races.txt'")
function(koma_add_threads_run name program)
  koma_add_soak(threads.${name} threads ${program}
    ENVIRONMENT KOMA_RENDERER=cpu KOMA_THREADS=5 "TSAN_OPTIONS=${tsan_options}" ${ARGN})
endfunction()

koma_add_threads_run(shapes cpu_sameness_test)
koma_add_threads_run(calls calls_random_test)
koma_add_threads_run(device audio_device_test)
koma_add_threads_run(sounds audio_busy_soak)
foreach(example fog orrery shooter text tornado)
  koma_add_threads_run(${example} ${example} KOMA_FRAMES=5)
endforeach()

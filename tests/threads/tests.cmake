# Koma's threads are the CPU renderer's painters and the sound device's. They run here under
# ThreadSanitizer, with no GL, since the driver is not instrumented.
function(koma_add_threads_run name program)
  koma_add_soak(threads.${name} threads ${program}
    ENVIRONMENT KOMA_RENDERER=cpu KOMA_THREADS=5 TSAN_OPTIONS=halt_on_error=1 ${ARGN})
endfunction()

foreach(test cpu_sameness cpu_image_target audio_device draw_texture draw_texture_update calls_random
        text_drawing)
  koma_add_threads_run(${test} ${test}_test)
endforeach()
koma_add_threads_run(audio_busy audio_busy_soak)
foreach(example fog orrery shooter text tornado)
  koma_add_threads_run(${example} ${example} KOMA_FRAMES=30)
endforeach()

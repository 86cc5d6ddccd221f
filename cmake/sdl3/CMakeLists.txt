# SDL's own build, with two repairs. In 3.2.10, PulseAudio's thread takes a device's lock to remove it,
# while SDL's hot-plug thread may hold that lock and wait for PulseAudio's. Unplugging the default
# device then stops all sound for good. Leaving the removal to the hot-plug thread ends that.
# That thread also sleeps through a change that comes while it is busy, so it now looks before it waits.
cmake_minimum_required(VERSION 4.4)
project(sdl3 C)

set(SDL_INSTALL ON)
add_subdirectory("${UPSTREAM}" upstream)

set(folder "${UPSTREAM}/src/audio/pulseaudio")
file(READ "${folder}/SDL_pulseaudio.c" text)
set(removal "SDL_AudioDeviceDisconnected(SDL_FindPhysicalAudioDeviceByCallback(FindAudioDeviceByIndex, (void *)(uintptr_t)idx));")
set(callback "static void HotplugCallback(")
set(in_thread "SDL_free(current_default_sink);")
set(wait "PULSEAUDIO_pa_threaded_mainloop_wait(pulseaudio_threaded_mainloop);\n        if (op &&")
foreach(place removal callback in_thread wait)
  string(FIND "${text}" "${${place}}" found)
  if(found EQUAL -1)
    return()
  endif()
endforeach()

string(REPLACE "${removal}" "if (gone_count < SDL_arraysize(gone)) gone[gone_count++] = idx;" text "${text}")
string(REPLACE "${callback}" "static uint32_t gone[64], gone_count;\n${callback}" text "${text}")
string(REPLACE "${in_thread}" "${in_thread}
        while (gone_count) {
            const uint32_t idx = gone[--gone_count];
            PULSEAUDIO_pa_threaded_mainloop_unlock(pulseaudio_threaded_mainloop);
            ${removal}
            PULSEAUDIO_pa_threaded_mainloop_lock(pulseaudio_threaded_mainloop);
        }" text "${text}")
string(REPLACE "${wait}" "if (default_sink_changed) {
            PULSEAUDIO_pa_threaded_mainloop_unlock(pulseaudio_threaded_mainloop);
            SDL_Delay(50);
            PULSEAUDIO_pa_threaded_mainloop_lock(pulseaudio_threaded_mainloop);
        } else ${wait}" text "${text}")
set(repaired "${CMAKE_CURRENT_BINARY_DIR}/SDL_pulseaudio.c")
file(WRITE "${repaired}" "/* Altered by Koma's cmake/sdl3/CMakeLists.txt. */\n${text}")

set_source_files_properties("${folder}/SDL_pulseaudio.c" TARGET_DIRECTORY SDL3-static
  PROPERTIES HEADER_FILE_ONLY ON)
set_source_files_properties("${repaired}" TARGET_DIRECTORY SDL3-static
  PROPERTIES INCLUDE_DIRECTORIES "${folder}")
target_sources(SDL3-static PRIVATE "${repaired}")

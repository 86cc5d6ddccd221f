# What Koma depends on, gathered into the target koma_dependencies.
include("${CMAKE_CURRENT_LIST_DIR}/Require.cmake")

set(sdl_options -DSDL_STATIC=ON -DSDL_SHARED=OFF -DSDL_TEST_LIBRARY=OFF -DSDL_GPU=OFF -DSDL_VULKAN=OFF
  -DSDL_CAMERA=OFF)
set(sdl_flags "")
if(WIN32 OR EMSCRIPTEN)
  # SDL_DIRECTX stays on for DirectInput's gamepads: only the renderers need Direct3D's shaders.
  list(APPEND sdl_options -DSDL_RENDER=OFF -DSDL_HAPTIC=OFF -DSDL_POWER=OFF -DSDL_SENSOR=OFF
    -DSDL_DIALOG=OFF -DSDL_DISKAUDIO=OFF)
  # Of SDL's pixel conversions, only those for BMP files and the CPU renderer's window.
  set(sdl_flags "-DSDL_LEAN_AND_MEAN -DSDL_HAVE_BLIT_0 -DSDL_HAVE_BLIT_1 -DSDL_HAVE_BLIT_N")
endif()
if(MINGW)
  # Standard C, which SDL would otherwise look for one slow test program at a time.
  foreach(name acos asin atan atan2 ceil copysign cos exp fabs floor fmod log log10 lround modf pow round
          scalbn sin sqrt tan trunc)
    list(APPEND standard_names ${name} ${name}f)
  endforeach()
  list(APPEND standard_names abs atof atoi _Exit getenv malloc memcmp memcpy memmove memset sscanf strchr
    strcmp strlen strncmp strpbrk strrchr strstr strtod strtol strtoll strtoul strtoull vsnprintf vsscanf
    wcscmp wcslen wcsncmp wcsstr wcstol float_h inttypes_h limits_h math_h signal_h stdarg_h stdbool_h
    stddef_h stdint_h stdio_h stdlib_h string_h time_h wchar_h)
  list(TRANSFORM standard_names TOUPPER)
  list(TRANSFORM standard_names REPLACE "(.+)" "-DLIBC_HAS_\\1=1")
  list(APPEND sdl_options ${standard_names})
endif()
if(EMSCRIPTEN)
  # SDL_HIDAPI stays on, as SDL 3.2.10 does not link without the virtual joystick that comes with it.
  list(APPEND sdl_options -DSDL_HIDAPI_JOYSTICK=OFF -DSDL_OFFSCREEN=OFF)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(sdl_project PROJECT "${CMAKE_CURRENT_LIST_DIR}/sdl3")
endif()
koma_require(sdl3 MODULE sdl3 AT_LEAST 3.2 LIBRARY SDL3 ${sdl_project}
  FETCH URL https://github.com/libsdl-org/SDL/releases/download/release-3.2.10/SDL3-3.2.10.tar.gz
        URL_HASH SHA256=f87be7b4dec66db4098e9c167b2aa34e2ca10aeb5443bdde95ae03185ed513e0
  OPTIONS ${sdl_options} FLAGS "${sdl_flags}" NOTICES src/hidapi/LICENSE-orig.txt src/video/yuv2rgb/LICENSE)

koma_require(zlib MODULE zlib AT_LEAST 1.2 LIBRARY z
  FETCH GIT_REPOSITORY https://github.com/madler/zlib.git GIT_TAG v1.3.1
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/zlib")

koma_require(png MODULE libpng AT_LEAST 1.6.31 LIBRARY png
  FETCH GIT_REPOSITORY https://github.com/pnggroup/libpng.git GIT_TAG v1.6.48
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/png")

koma_require(deflate MODULE libdeflate AT_LEAST 1.8 LIBRARY deflate
  FETCH GIT_REPOSITORY https://github.com/ebiggers/libdeflate.git GIT_TAG v1.23
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/deflate")

koma_require(jpeg MODULE libjpeg AT_LEAST 2 LIBRARY jpeg
  FETCH GIT_REPOSITORY https://github.com/libjpeg-turbo/libjpeg-turbo.git GIT_TAG 2.1.5
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/jpeg" NOTICES README.ijg)

koma_require(webp MODULE libwebp libwebpdemux AT_LEAST 1 LIBRARY webp
  FETCH GIT_REPOSITORY https://github.com/webmproject/libwebp.git GIT_TAG v1.5.0
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/webp" NOTICES PATENTS)

koma_require(giflib MODULE libgif AT_LEAST 5.1 LIBRARY gif
  FETCH GIT_REPOSITORY https://git.code.sf.net/p/giflib/code GIT_TAG 5.2.2
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/giflib")

koma_require(expat MODULE expat AT_LEAST 2.4 LIBRARY expat
  FETCH GIT_REPOSITORY https://github.com/libexpat/libexpat.git GIT_TAG R_2_9_0
  PROJECT expat
  OPTIONS -DEXPAT_SHARED_LIBS=OFF -DEXPAT_BUILD_TOOLS=OFF -DEXPAT_BUILD_EXAMPLES=OFF
          -DEXPAT_BUILD_TESTS=OFF -DEXPAT_BUILD_DOCS=OFF -DEXPAT_RELEASE_POSTFIX=)

# pkg-config numbers FreeType by its ABI: 23 is release 2.10.
koma_require(freetype MODULE freetype2 AT_LEAST 23 LIBRARY freetype
  FETCH GIT_REPOSITORY https://github.com/freetype/freetype.git GIT_TAG VER-2-13-3
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/freetype" NOTICES docs/FTL.TXT)

koma_require(harfbuzz MODULE harfbuzz AT_LEAST 2.8.2 LIBRARY harfbuzz
  FETCH GIT_REPOSITORY https://github.com/harfbuzz/harfbuzz.git GIT_TAG 10.2.0 GIT_SHALLOW ON
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/harfbuzz" NOTICES src/ms-use/COPYING)

koma_require(unibreak MODULE libunibreak AT_LEAST 5 LIBRARY unibreak
  FETCH GIT_REPOSITORY https://github.com/adah1972/libunibreak.git GIT_TAG libunibreak_6_1
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/unibreak")

koma_require(yyjson MODULE yyjson AT_LEAST 0.10 LIBRARY yyjson
  FETCH GIT_REPOSITORY https://github.com/ibireme/yyjson.git GIT_TAG 0.10.0
  OPTIONS -DYYJSON_DISABLE_UTILS=ON)

# A system's libvorbis would crash when memory runs out; see vorbis/vorbis_additions.h.
koma_require(ogg LIBRARY ogg
  FETCH GIT_REPOSITORY https://github.com/xiph/ogg.git GIT_TAG v1.3.5
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/ogg")
koma_require(vorbis LIBRARY vorbis
  FETCH GIT_REPOSITORY https://github.com/xiph/vorbis.git GIT_TAG v1.3.7
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/vorbis")

# A system's build would have other settings.
koma_require(miniaudio LIBRARY miniaudio
  FETCH GIT_REPOSITORY https://github.com/mackron/miniaudio.git GIT_TAG 0.11.22
  PROJECT "${CMAKE_CURRENT_LIST_DIR}/miniaudio")

koma_require_headers(nanosvg src LICENSE.txt
  GIT_REPOSITORY https://github.com/memononen/nanosvg.git GIT_TAG ea6a6ac)
koma_require_headers(qoi . qoi.h GIT_REPOSITORY https://github.com/phoboslab/qoi.git GIT_TAG 4bc071df7811)
koma_require_headers(stb . LICENSE GIT_REPOSITORY https://github.com/nothings/stb.git GIT_TAG 5c20573)
koma_require_headers(cglm include LICENSE GIT_REPOSITORY https://github.com/recp/cglm.git GIT_TAG v0.9.6)

include("${CMAKE_CURRENT_LIST_DIR}/Unicode.cmake")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  find_package(PkgConfig REQUIRED)
  list(APPEND KOMA_SYSTEM_MODULES fontconfig)
endif()

# The system's own libraries.
if(WIN32)
  set(KOMA_PLATFORM_LIBRARIES user32 gdi32 winmm imm32 ole32 oleaut32 version uuid advapi32 setupapi
    shell32 dinput8)
elseif(EMSCRIPTEN)
  set(KOMA_PLATFORM_LIBRARIES "")
elseif(APPLE)
  # What a static SDL links with.
  set(KOMA_PLATFORM_LIBRARIES AudioToolbox AVFoundation Carbon Cocoa CoreAudio CoreMedia CoreVideo
    ForceFeedback Foundation GameController IOKit Metal QuartzCore)
  list(TRANSFORM KOMA_PLATFORM_LIBRARIES PREPEND "-Wl,-framework,")
  list(APPEND KOMA_PLATFORM_LIBRARIES -Wl,-weak_framework,CoreHaptics -Wl,-weak_framework,UniformTypeIdentifiers)
else()
  find_package(Threads REQUIRED)
  set(KOMA_PLATFORM_LIBRARIES m ${CMAKE_DL_LIBS} ${CMAKE_THREAD_LIBS_INIT})
endif()

# What the library's own sources, and the tests and benchmarks that reach past it, compile against.
add_library(koma_dependencies INTERFACE)
target_include_directories(koma_dependencies SYSTEM INTERFACE ${KOMA_BUNDLED_INCLUDES})
target_link_libraries(koma_dependencies INTERFACE ${KOMA_BUNDLED_LIBRARIES})
if(KOMA_SYSTEM_MODULES)
  pkg_check_modules(koma_system REQUIRED IMPORTED_TARGET GLOBAL ${KOMA_SYSTEM_MODULES})
  target_link_libraries(koma_dependencies INTERFACE PkgConfig::koma_system)
endif()
target_link_libraries(koma_dependencies INTERFACE ${KOMA_PLATFORM_LIBRARIES})

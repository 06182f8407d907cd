# Builds the players' libraries from Debian's source packages into a prefix, as static libraries with their licences.
# Each has only the parts that Dogear uses. tools/build-players runs this once for each platform.
cmake_minimum_required(VERSION 3.25)
project(dogear_libraries C CXX)
set(CMAKE_CXX_STANDARD 17)
include(recipes.cmake)
include(web_trims.cmake)
add_compile_definitions(NDEBUG)
add_compile_options(${hide_paths})
file(REMOVE_RECURSE ${prefix}/notices)

# The window, input, the GPU and the sound device. On Linux, SDL opens the desktop's libraries as it runs.
use_source(libsdl2 SDL LICENSE.txt)
set(off SHARED TEST HAPTIC SENSOR POWER VULKAN KMSDRM JACK NAS ESD ARTS SNDIO OSS FUSIONSOUND LIBSAMPLERATE RPI VIVANTE)
set(optimisation -O2)
if(EMSCRIPTEN)
    list(APPEND off THREADS PTHREADS HIDAPI LOADSO FILESYSTEM OPENGL DISKAUDIO DUMMYAUDIO DUMMYVIDEO OFFSCREEN VIRTUAL_JOYSTICK)
    set(optimisation "-Oz -DSDL_HAVE_YUV=0 -DSDL_HAVE_BLIT_AUTO=0 -DSDL_HAVE_BLIT_N_RGB565=0 -DSDL_HAVE_RLE=0")
    string(APPEND optimisation " -DSDL_HAVE_BLIT_0=0 -DSDL_HAVE_BLIT_1=0 -DSDL_HAVE_BLIT_A=0 -DSDL_VIDEO_RENDER_SW=0")
endif()
list(TRANSFORM off REPLACE .+ -DSDL_\\0=OFF)
build_with_cmake(sdl "${optimisation}" ${off} -DSDL_STATIC=ON -DSDL2_DISABLE_SDL2MAIN=ON -DSDL_CCACHE=OFF)

# Compression.
use_source(zlib zlib LICENSE)
if(NOT EXISTS ${source}/zconf.h)
    file(COPY_FILE ${source}/zconf.h.in ${source}/zconf.h)
endif()
compile(z HOT SOURCES *.c EXCEPT gz HEADERS zlib.h zconf.h)
if(EMSCRIPTEN)
    target_compile_definitions(z PRIVATE DYNAMIC_CRC_TABLE)
endif()
describe(zlib LIBS -lz)

use_source(libzip libzip LICENSE)
set(off ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO ENABLE_BZIP2 ENABLE_LZMA
    BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC)
list(TRANSFORM off REPLACE .+ -D\\0=OFF)
build_with_cmake(libzip -Os ${off} -DZLIB_INCLUDE_DIR=${prefix}/include -DZLIB_LIBRARY=${prefix}/lib/libz.a)

# Pictures.
use_source(libpng1.6 libpng LICENSE)
use_trimmed(png)
configure_file(${source}/scripts/pnglibconf.h.prebuilt ${prefix}/include/pnglibconf.h COPYONLY)
if(EMSCRIPTEN)
    compile(png SOURCES png*.c EXCEPT pngtest HEADERS png.h pngconf.h)
    set_source_files_properties(${source}/pngrutil.c PROPERTIES COMPILE_OPTIONS -O2)
else()
    compile(png SOURCES png*.c intel/*.c EXCEPT pngtest HEADERS png.h pngconf.h DEFINES PNG_INTEL_SSE)
endif()
describe(libpng LIBS "-lpng -lz")

use_source(libjpeg-turbo libjpeg-turbo LICENSE.md README.ijg)
use_trimmed(jpeg)
if(EMSCRIPTEN)
    set(jpeg_options -DWITH_SIMD=OFF)
endif()
cmake_path(GET source FILENAME jpeg_source)  # CMake refuses a build folder that was made for another
build_with_cmake(jpeg -O2 -DENABLE_SHARED=OFF -DWITH_TURBOJPEG=OFF -DWITH_ARITH_ENC=OFF ${jpeg_options}
    BINARY_DIR ${CMAKE_BINARY_DIR}/jpeg-${jpeg_source}
    # Its own installation would build several programs too.
    BUILD_COMMAND ${CMAKE_COMMAND} --build . --target jpeg-static
    INSTALL_COMMAND ${CMAKE_COMMAND} -E copy libjpeg.a ${prefix}/lib
    COMMAND ${CMAKE_COMMAND} -E copy jconfig.h ${source}/jpeglib.h ${source}/jmorecfg.h ${source}/jerror.h ${prefix}/include)
describe(libjpeg LIBS -ljpeg)

use_source(libwebp libwebp COPYING PATENTS)
compile(webp HOT SOURCES src/dec/*.c src/dsp/*.c src/utils/*.c src/demux/*.c EXCEPT "enc|cost|ssim|mips|msa|neon|bit_writer"
    INCLUDES . HEADERS src/webp/*.h FOLDER webp)
describe(libwebp LIBS -lwebp)
describe(libwebpdemux LIBS -lwebp)

use_source(pixman pixman COPYING)
use_trimmed(pixman)
set(not_needed "arm-|mips-|mmx|vmx|ssse3|region\\.c")
if(EMSCRIPTEN)
    compile(pixman-1 SOURCES pixman/*.c EXCEPT "${not_needed}|sse2" HEADERS pixman/pixman.h pixman/pixman-version.h
        DEFINES PACKAGE PIXMAN_NO_TLS)
else()
    compile(pixman-1 SOURCES pixman/*.c EXCEPT ${not_needed} HEADERS pixman/pixman.h pixman/pixman-version.h
        DEFINES PACKAGE TLS=__thread USE_SSE2 USE_GCC_INLINE_ASM TOOLCHAIN_SUPPORTS_ATTRIBUTE_CONSTRUCTOR)
endif()
describe(pixman-1 LIBS -lpixman-1)

# Sound. Dogear compiles dr_flac and dr_mp3 itself, from SDL_mixer's source.
use_source(libsdl2-mixer "dr_flac and dr_mp3" src/codecs/dr_libs/LICENSE)

use_source(libogg libogg COPYING)
compile(ogg SOURCES src/*.c HEADERS include/ogg/*.h FOLDER ogg)
block()
    set(INCLUDE_STDINT_H 1)
    foreach(bits 16 32 64)
        set(SIZE${bits} int${bits}_t)
        set(USIZE${bits} uint${bits}_t)
    endforeach()
    set(INCLUDE_INTTYPES_H 0)
    set(INCLUDE_SYS_TYPES_H 0)
    configure_file(${source}/include/ogg/config_types.h.in ${prefix}/include/ogg/config_types.h)
endblock()
describe(ogg LIBS -logg)

use_source(libvorbis libvorbis COPYING)
use_trimmed(vorbis)
compile(vorbis SOURCES lib/*.c EXCEPT "barkmel|psytune|tone|vorbisenc|misc" HEADERS include/vorbis/*.h FOLDER vorbis INCLUDES lib)
describe(vorbisfile LIBS "-lvorbis -logg")

use_source(opus Opus COPYING)
compile(opus SOURCES src/*.c celt/*.c silk/*.c EXCEPT "demo|compare|encoder|enc_API|/analysis|mlp|projection|mapping_matrix"
    INCLUDES include celt silk silk/float HEADERS include/*.h FOLDER opus DEFINES OPUS_BUILD VAR_ARRAYS HAVE_LRINTF)
use_source(opusfile opusfile COPYING)
compile(opusfile SOURCES src/info.c src/internal.c src/opusfile.c src/stream.c HEADERS include/opusfile.h FOLDER opus)
target_include_directories(opusfile PRIVATE ${prefix}/include/opus)
describe(opusfile FOLDER opus LIBS "-lopusfile -lopus -logg")

# Video: only Theora's decoder. Linux gets its MMX code, as in Debian's own build.
use_source(libtheora libtheora COPYING LICENSE)
set(decoder bitpack decinfo decode dequant fragment huffdec idct info internal quant state)
if(LINUX AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    list(APPEND decoder x86/mmxfrag x86/mmxidct x86/mmxstate x86/x86state)
    set(theora_assembly OC_X86_ASM OC_X86_64_ASM)
endif()
list(TRANSFORM decoder REPLACE .+ lib/\\0.c)
compile(theoradec HOT SOURCES ${decoder} INCLUDES include HEADERS include/theora/codec.h include/theora/theoradec.h FOLDER theora
    DEFINES ${theora_assembly})
describe(theoradec LIBS "-ltheoradec -logg")

# Text and shapes.
use_source(harfbuzz HarfBuzz COPYING)
compile(harfbuzz SOURCES src/harfbuzz.cc HEADERS src/hb*.h
    DEFINES HB_NO_MT HB_NO_AAT HB_NO_COLOR HB_NO_BITMAP HB_NO_MATH HB_NO_META HB_NO_NAME HB_NO_STYLE HB_NO_HINTING
        HB_NO_BUFFER_SERIALIZE HB_NO_BUFFER_VERIFY HB_NO_BUFFER_MESSAGE HB_NO_GETENV HB_NO_SETLOCALE HB_NO_FACE_COLLECT_UNICODES
        HB_NO_OT_FONT_GLYPH_NAMES HB_NO_LAYOUT_COLLECT_GLYPHS HB_NO_LAYOUT_FEATURE_PARAMS HB_NO_LAYOUT_UNUSED HB_NO_VERTICAL
        HB_DISABLE_DEPRECATED)
if(LINUX)
    target_compile_definitions(harfbuzz PRIVATE HAVE_MMAP HAVE_SYS_MMAN_H HAVE_UNISTD_H)
endif()
target_compile_options(harfbuzz PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-Os> -fno-rtti $<$<BOOL:${WIN32}>:-Wa,-mbig-obj>)
describe(harfbuzz LIBS -lharfbuzz)

use_source(freetype FreeType docs/FTL.TXT)
file(CONFIGURE OUTPUT ${prefix}/include/only_smooth.h CONTENT "FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)\n")
compile(freetype HOT INCLUDES include DEFINES FT2_BUILD_LIBRARY "FT_CONFIG_MODULES_H=<only_smooth.h>"
    SOURCES src/base/ftbase.c src/base/ftinit.c src/base/ftsystem.c src/base/ftdebug.c src/base/ftstroke.c src/base/ftglyph.c
        src/base/ftbitmap.c src/base/ftbbox.c src/smooth/smooth.c
    HEADERS include/ft2build.h include/freetype)
describe(freetype2 LIBS -lfreetype)

use_source(icu ICU LICENSE)
set(bidi ubidi ubidiln ubidiwrt ubidi_props cmemory cstring uchar udataswp uinvchar ustring utf_impl utrie2)
if(EMSCRIPTEN)
    list(REMOVE_ITEM bidi ubidiwrt)
endif()
list(TRANSFORM bidi REPLACE .+ source/common/\\0.cpp)
compile(icuuc SOURCES ${bidi} INCLUDES source/common
    HEADERS source/common/unicode DEFINES U_COMMON_IMPLEMENTATION U_STATIC_IMPLEMENTATION)
if(EMSCRIPTEN)
    target_sources(icuuc PRIVATE icu_no_writing.cpp)
endif()
describe(icu-uc LIBS -licuuc CFLAGS -DU_STATIC_IMPLEMENTATION)

use_source(libunibreak libunibreak LICENCE)
compile(unibreak SOURCES src/linebreak*.c HEADERS src/linebreak.h)
describe(libunibreak LIBS -lunibreak)

use_source(utf8proc utf8proc LICENSE.md)
compile(utf8proc SOURCES utf8proc.c HEADERS utf8proc.h DEFINES UTF8PROC_STATIC)
describe(libutf8proc LIBS -lutf8proc CFLAGS -DUTF8PROC_STATIC)

# The rest. Dogear compiles Clipper itself.
use_source(libpolyclipping Clipper License.txt)

use_source(fmtlib fmt LICENSE.rst)
compile(fmt SOURCES src/format.cc HEADERS include/fmt)
if(EMSCRIPTEN)
    target_compile_definitions(fmt PRIVATE FMT_STATIC_THOUSANDS_SEPARATOR=44)  # a comma, so that no locale is linked
endif()
describe_package(fmt fmt::fmt libfmt.a)

use_headers(libxxhash-dev xxHash xxhash.h)
describe(libxxhash)
use_headers(rapidjson-dev RapidJSON rapidjson)
describe(RapidJSON)
use_headers(libutfcpp-dev UTF8-CPP utf8cpp/utf8.h utf8cpp/utf8)
describe_package(utf8cpp utf8cpp)
use_headers(libfast-float-dev fast_float fast_float)
if(NOT EMSCRIPTEN)
    use_headers(nlohmann-json3-dev "JSON for Modern C++" nlohmann)
    describe_package(nlohmann_json nlohmann_json::nlohmann_json)
    use_headers(libcli11-dev CLI11 CLI)
    describe_package(CLI11 CLI11::CLI11)
endif()

# The engine's fonts, which `dogear export` adds to a game.
add_notice("The Cabin fonts" /usr/share/doc/fonts-cabin/copyright)
add_notice("The DejaVu fonts" /usr/share/doc/fonts-dejavu-core/copyright)

# The compiler's own libraries, where their licences ask for a notice.
if(EMSCRIPTEN)
    add_notice(Emscripten $ENV{EMSCRIPTEN_ROOT}/LICENSE)
    add_notice(musl $ENV{EMSCRIPTEN_ROOT}/system/lib/libc/musl/COPYRIGHT)
elseif(WIN32)
    add_notice(MinGW-w64 /usr/share/doc/mingw-w64-common/copyright)
endif()

# GCC 12.2's std::filesystem::path writes UTF-8 on Windows, but reads one letter from each byte (its bug 95048). Later
# versions read UTF-8 too. This puts a mended copy of the header ahead of the compiler's own.
if(WIN32)
    find_file(path_header bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_DEFAULT_PATH REQUIRED)
    file(READ ${path_header} text)
    string(REPLACE "struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
        "struct _UCvt : std::codecvt_utf8_utf16<wchar_t>" text "${text}")
    file(WRITE ${CMAKE_BINARY_DIR}/fs_path.h "${text}")
    configure_file(${CMAKE_BINARY_DIR}/fs_path.h ${prefix}/include/bits/fs_path.h COPYONLY)
endif()

# Only dogear.exe has these.
if(WIN32)
    use_source(cpp-httplib cpp-httplib LICENSE)
    file(COPY ${source}/httplib.h DESTINATION ${prefix}/include)
    describe(cpp-httplib LIBS -lws2_32)
    use_source(imgui "Dear ImGui" LICENSE.txt)
    compile(imgui SOURCES imgui*.cpp misc/cpp/imgui_stdlib.cpp EXCEPT demo INCLUDES . FOLDER imgui
        HEADERS imgui.h imconfig.h imgui_internal.h misc/cpp/imgui_stdlib.h backends/imgui_impl_sdl.*
            backends/imgui_impl_sdlrenderer.*)
    describe(imgui FOLDER imgui LIBS -limgui)
endif()

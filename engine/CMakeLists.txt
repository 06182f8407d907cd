# Sets the variable to a folder in a Debian source package, unless it has been given.
function(find_source variable package folder)
    if(NOT ${variable})
        execute_process(COMMAND ${PROJECT_SOURCE_DIR}/tools/players/fetch-source ${package}
            OUTPUT_VARIABLE source OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        set(${variable} ${source}/${folder} PARENT_SCOPE)
    endif()
endfunction()

pkg_check_modules(zip REQUIRED IMPORTED_TARGET GLOBAL libzip zlib)
pkg_check_modules(rapidjson REQUIRED IMPORTED_TARGET RapidJSON)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

dogear_library(base PUBLIC fmt::fmt PRIVATE PkgConfig::rapidjson PkgConfig::xxhash PkgConfig::utf8proc utf8cpp)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT DOGEAR_SANITIZE)
    # RapidJSON is written to be inlined whole.
    target_compile_options(dogear_base PRIVATE -O3 -finline-limit=2000 --param=inline-unit-growth=200)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND DOGEAR_SANITIZE)
    # RapidJSON 1.1.0 adds to a null pointer to find that its empty stack must grow.
    target_compile_options(dogear_base PRIVATE -fno-sanitize=pointer-overflow)
endif()

pkg_check_modules(sdl REQUIRED IMPORTED_TARGET GLOBAL sdl2)
dogear_library(platform PUBLIC dogear_base PRIVATE PkgConfig::sdl $<TARGET_NAME_IF_EXISTS:Threads::Threads> ${CMAKE_DL_LIBS})

pkg_check_modules(picture_codecs REQUIRED IMPORTED_TARGET GLOBAL libpng libjpeg libwebp libwebpdemux zlib)

pkg_check_modules(sound_codecs REQUIRED IMPORTED_TARGET GLOBAL vorbisfile opusfile ogg)
# No binary Debian package has dr_flac.h and dr_mp3.h, but SDL_mixer's source package does.
find_source(DR_LIBS_INCLUDE_DIR libsdl2-mixer src/codecs/dr_libs)

pkg_check_modules(theora REQUIRED IMPORTED_TARGET GLOBAL theoradec)

dogear_library(media PUBLIC dogear_platform
               PRIVATE PkgConfig::sdl PkgConfig::picture_codecs PkgConfig::theora PkgConfig::sound_codecs)
target_include_directories(dogear_media SYSTEM PRIVATE ${DR_LIBS_INCLUDE_DIR})
set_source_files_properties(media/sound/dr_libs.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
dogear_library(script PUBLIC dogear_base)
dogear_library(content PUBLIC dogear_script dogear_media PRIVATE PkgConfig::zip utf8cpp)
# The files of screens/ are compiled into the program, so that a player needs nothing beside it.
file(GLOB_RECURSE screen_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/screens/*.json ${CMAKE_CURRENT_SOURCE_DIR}/screens/*.script)
add_custom_command(OUTPUT built_in_files.cpp DEPENDS ${screen_files} ${PROJECT_SOURCE_DIR}/tools/cmake/embed_screens.cmake
                   COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/screens -P ${PROJECT_SOURCE_DIR}/tools/cmake/embed_screens.cmake)
target_sources(dogear_content PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/built_in_files.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/built_in_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
dogear_library(state PUBLIC dogear_content)

# Clipper sorts edges that tie, and each standard library puts those in an order of its own. So that a walk is the same
# on every platform, it is compiled here with a stable sort.
find_source(CLIPPER_SOURCE_DIR libpolyclipping cpp)
file(READ ${CLIPPER_SOURCE_DIR}/clipper.cpp clipper)
string(REPLACE "std::sort(" "std::stable_sort(" clipper "${clipper}")
file(WRITE ${PROJECT_BINARY_DIR}/third_party/clipper.txt "${clipper}")
configure_file(${PROJECT_BINARY_DIR}/third_party/clipper.txt ${PROJECT_BINARY_DIR}/third_party/clipper.cpp COPYONLY)
add_library(clipper STATIC ${PROJECT_BINARY_DIR}/third_party/clipper.cpp)
target_include_directories(clipper SYSTEM PUBLIC ${CLIPPER_SOURCE_DIR})
target_compile_options(clipper PRIVATE -w)

dogear_library(sim PUBLIC dogear_state PRIVATE clipper)
dogear_library(saves PUBLIC dogear_state)
dogear_library(session PUBLIC dogear_sim dogear_saves PRIVATE PkgConfig::zip)
target_compile_definitions(dogear_session PRIVATE DOGEAR_VERSION="${PROJECT_VERSION}")
dogear_library(hints PUBLIC dogear_session)

pkg_check_modules(drawing REQUIRED IMPORTED_TARGET GLOBAL freetype2 pixman-1)
dogear_library(render PUBLIC dogear_media PkgConfig::sdl PkgConfig::drawing)

pkg_check_modules(text REQUIRED IMPORTED_TARGET GLOBAL harfbuzz icu-uc libunibreak)

dogear_library(shell PUBLIC dogear_session dogear_hints dogear_render PkgConfig::text PRIVATE utf8cpp)

if(EMSCRIPTEN)
    # The rest is compiled for size at any cost, but these work on every pixel and sample.
    target_compile_options(dogear_media PRIVATE -Os)
    target_compile_options(dogear_render PRIVATE -Os)
endif()
if(DOGEAR_PLATFORM)
    return()
endif()

# The engine's fonts are the system's, copied so that a build tree and an installed one find them the same way.
foreach(font Cabin-Medium.otf Cabin-MediumItalic.otf Cabin-Bold.otf Cabin-BoldItalic.otf DejaVuSans.ttf)
    find_file(DOGEAR_FONT_${font} ${font} REQUIRED PATH_SUFFIXES
        share/fonts/opentype/cabin share/fonts/truetype/dejavu)
    configure_file(${DOGEAR_FONT_${font}} ${PROJECT_BINARY_DIR}/share/dogear/fonts/${font} COPYONLY)
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/share/dogear/fonts DESTINATION share/dogear)

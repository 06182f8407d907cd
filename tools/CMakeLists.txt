dogear_library(testing PUBLIC dogear_session)
if(DOGEAR_PLATFORM AND NOT WIN32)
    return()
endif()
dogear_library(analysis PUBLIC dogear_state)
dogear_library(refactor PUBLIC dogear_check dogear_testing)
dogear_library(solve PUBLIC dogear_analysis dogear_testing PRIVATE nlohmann_json::nlohmann_json)
dogear_library(puzzles PUBLIC dogear_solve dogear_shell)

dogear_library(check PUBLIC dogear_analysis dogear_session PRIVATE dogear_shell nlohmann_json::nlohmann_json Threads::Threads)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
dogear_library(authoring PUBLIC dogear_check PRIVATE dogear_solve PkgConfig::utf8proc PkgConfig::zip nlohmann_json::nlohmann_json)

dogear_library(lsp PUBLIC dogear_refactor nlohmann_json::nlohmann_json PRIVATE dogear_authoring Threads::Threads utf8cpp)
target_compile_definitions(dogear_lsp PRIVATE DOGEAR_VERSION="${PROJECT_VERSION}")

pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
dogear_library(export PUBLIC dogear_authoring dogear_shell PRIVATE PkgConfig::httplib nlohmann_json::nlohmann_json utf8cpp)
target_compile_definitions(dogear_export PRIVATE DOGEAR_VERSION="${PROJECT_VERSION}")
set_source_files_properties(export/serve.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Og)

# Debian ships Dear ImGui's back ends as source, among its examples.
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui)
find_path(IMGUI_BACKENDS imgui_impl_sdlrenderer.cpp REQUIRED PATH_SUFFIXES imgui share/doc/libimgui-dev/examples/backends)
add_library(imgui_sdl STATIC ${IMGUI_BACKENDS}/imgui_impl_sdl.cpp ${IMGUI_BACKENDS}/imgui_impl_sdlrenderer.cpp)
set_target_properties(imgui_sdl PROPERTIES UNITY_BUILD OFF)
list(TRANSFORM imgui_INCLUDE_DIRS APPEND /backends OUTPUT_VARIABLE imgui_backend_headers)
target_include_directories(imgui_sdl SYSTEM PUBLIC ${imgui_backend_headers})
target_link_libraries(imgui_sdl PUBLIC PkgConfig::imgui PkgConfig::sdl)
dogear_library(editor PUBLIC dogear_shell dogear_refactor imgui_sdl
    PRIVATE dogear_export dogear_puzzles Threads::Threads utf8cpp)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(dogear ${cli_sources})
set_target_properties(dogear PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD_BATCH_SIZE 0)
# With no installed sample, `dogear` plays the one in the checkout that it was built from.
target_compile_definitions(dogear PRIVATE DOGEAR_VERSION="${PROJECT_VERSION}"
    DOGEAR_CHECKOUT="$<$<NOT:$<BOOL:${WIN32}>>:${PROJECT_SOURCE_DIR}>")
target_compile_options(dogear PRIVATE -Og)  # CLI11 is slow to optimise, and runs once
target_link_libraries(dogear PRIVATE CLI11::CLI11 dogear_authoring dogear_testing dogear_solve dogear_shell dogear_editor
    dogear_export dogear_puzzles dogear_lsp nlohmann_json::nlohmann_json)
if(WIN32)
    return()
endif()

# Loading a game or a save is mostly small allocations, which mimalloc makes a fifth faster. Sanitizers bring their own.
add_library(fast_allocator INTERFACE)
if(NOT DOGEAR_SANITIZE)
    find_library(MIMALLOC mimalloc REQUIRED)
    target_compile_definitions(fast_allocator INTERFACE DOGEAR_MIMALLOC)
    target_link_libraries(fast_allocator INTERFACE -Wl,--push-state,--no-as-needed ${MIMALLOC} -Wl,--pop-state)
endif()
target_link_libraries(dogear PRIVATE fast_allocator)

# Always compiled, so that it cannot rot; linked only when fuzzing.
add_library(fuzz_entry OBJECT EXCLUDE_FROM_ALL dev/fuzz/fuzz.cpp)
target_link_libraries(fuzz_entry PUBLIC dogear_testing)
target_compile_definitions(fuzz_entry PRIVATE DOGEAR_FUZZ_GAME="${PROJECT_SOURCE_DIR}/tests/saves/format_1")
set_target_properties(fuzz_entry PROPERTIES EXCLUDE_FROM_ALL $<NOT:$<BOOL:${DOGEAR_TESTS}>>)
if(DOGEAR_FUZZ)
    add_executable(dogear_fuzz)
    target_link_libraries(dogear_fuzz PRIVATE fuzz_entry -fsanitize=fuzzer)
endif()

if(DOGEAR_TESTS)
    find_package(benchmark REQUIRED)
    add_executable(dogear_bench dev/bench/engine_bench.cpp)
    set_target_properties(dogear_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_link_libraries(dogear_bench PRIVATE dogear_session benchmark::benchmark fast_allocator)

    add_executable(dogear_frame_bench dev/bench/frame_bench.cpp dev/bench/crowd.cpp)
    set_target_properties(dogear_frame_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_compile_definitions(dogear_frame_bench PRIVATE DOGEAR_CHECKOUT="${PROJECT_SOURCE_DIR}")
    target_link_libraries(dogear_frame_bench PRIVATE dogear_shell nlohmann_json::nlohmann_json fast_allocator)

    add_executable(dogear_busy_room_bench dev/bench/busy_room_bench.cpp)
    set_target_properties(dogear_busy_room_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_link_libraries(dogear_busy_room_bench PRIVATE dogear_shell nlohmann_json::nlohmann_json fast_allocator)
endif()

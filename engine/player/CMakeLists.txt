# The program that ships with a game. Only tools/build-players makes one that can be shipped: an ordinary build just
# compiles these files, so that they cannot rot and the linter sees them.
if(NOT DOGEAR_PLATFORM)
    if(DOGEAR_TESTS)
        file(GLOB web_platform CONFIGURE_DEPENDS ../platform/web/*.cpp)
        add_library(player_sources OBJECT desktop_main.cpp web_main.cpp ${web_platform})
        target_compile_options(player_sources PRIVATE -O0)
        target_link_libraries(player_sources PRIVATE dogear_shell CLI11::CLI11)
        set_target_properties(player_sources PROPERTIES UNITY_BUILD OFF)
    endif()
    return()
endif()

set(output ${DOGEAR_OUTPUT}/share/dogear/players/${DOGEAR_PLATFORM})
if(EMSCRIPTEN)
    add_executable(player web_main.cpp)
    set(bridge ${PROJECT_SOURCE_DIR}/engine/platform/web/bridge.js)
    set(exported malloc free dogear_start dogear_frame dogear_save dogear_export_saves dogear_type dogear_drop_file
        dogear_selected_text dogear_set_num_lock dogear_gpu_restored)
    list(TRANSFORM exported PREPEND _)
    list(JOIN exported , exported)
    target_link_options(player PRIVATE --no-entry --js-library=${bridge} -sMODULARIZE -sEXPORT_NAME=createEngine
        -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sEXPORTED_FUNCTIONS=${exported} -sEXPORTED_RUNTIME_METHODS=ccall,FS,HEAPU8,createContext)
    # The map shows what takes up the room, when the download has grown.
    target_link_options(player PRIVATE -Wl,-Map=${CMAKE_CURRENT_BINARY_DIR}/player.map)
    set_target_properties(player PROPERTIES LINK_DEPENDS ${bridge})
    file(GLOB page_files CONFIGURE_DEPENDS web/*)
    add_custom_command(OUTPUT ${output}/index.html ${output}/engine.wasm.gz DEPENDS player ${page_files}
        COMMAND ${CMAKE_COMMAND} -DENGINE=${CMAKE_CURRENT_BINARY_DIR}/player -DOUTPUT=${output}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/web/assemble.cmake)
    add_custom_target(page ALL DEPENDS ${output}/index.html)
else()
    add_executable(player desktop_main.cpp)
    set_target_properties(player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${output} WIN32_EXECUTABLE ON)
    target_compile_options(player PRIVATE -Og)  # CLI11 is slow to optimise, and runs once
    target_link_libraries(player PRIVATE CLI11::CLI11)
endif()
target_link_libraries(player PRIVATE dogear_shell)
if(WIN32)
    configure_file(../platform/windows/program.manifest ${output}/program.manifest COPYONLY)
endif()

# The notices of all that is inside a player. The libraries' were filed when they were built.
file(GLOB notices ${CMAKE_PREFIX_PATH}/notices/*.txt)
set(licences "Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.\n"
    "This software is based in part on the work of the Independent JPEG Group.\n")
string(CONCAT licences ${licences})
function(add_licence title file)
    file(READ ${file} text)
    set(licences "${licences}\n======== ${title} ========\n\n${text}" PARENT_SCOPE)
endfunction()
if(EXISTS ${PROJECT_SOURCE_DIR}/LICENSE)
    add_licence(Dogear ${PROJECT_SOURCE_DIR}/LICENSE)
endif()
foreach(notice IN LISTS notices)
    cmake_path(GET notice STEM LAST_ONLY title)
    add_licence("${title}" ${notice})
endforeach()
file(WRITE ${output}/licences.txt "${licences}")
file(WRITE ${output}/version.txt ${PROJECT_VERSION})

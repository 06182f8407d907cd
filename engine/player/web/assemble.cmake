# Makes the web player's two files in OUTPUT from what Emscripten linked at ENGINE: the page, with every script inside
# it so that one download starts everything, and the gzipped engine.
cmake_minimum_required(VERSION 3.25)
set(SCRIPTS "")
foreach(script ${ENGINE}.js downloads.js saves.js text_entry.js page.js)
    cmake_path(ABSOLUTE_PATH script BASE_DIRECTORY ${CMAKE_CURRENT_LIST_DIR})
    file(READ ${script} text)
    string(APPEND SCRIPTS "${text}\n")
endforeach()
file(READ ${CMAKE_CURRENT_LIST_DIR}/index.html page)
string(REPLACE "@SCRIPTS@" "${SCRIPTS}" page "${page}")
file(WRITE ${OUTPUT}/index.html "${page}")
execute_process(COMMAND zopfli --i1 -c ${ENGINE}.wasm OUTPUT_FILE ${OUTPUT}/engine.wasm.gz COMMAND_ERROR_IS_FATAL ANY)

# The ways in which CMakeLists.txt builds a library, and describes it to Dogear's own build.
include(ExternalProject)
set(prefix ${CMAKE_INSTALL_PREFIX})
# Some libraries' messages name their source files, and players should not show where they were built.
cmake_path(SET cache NORMALIZE ${prefix}/../../..)
set(hide_paths -ffile-prefix-map=${cache}=)

# Sets `source` to the folder of a Debian source package, and files its licence, which is the named files together.
macro(use_source package title)
    execute_process(COMMAND ${FETCH_SOURCE} ${package} OUTPUT_VARIABLE source OUTPUT_STRIP_TRAILING_WHITESPACE
        COMMAND_ERROR_IS_FATAL ANY)
    set(licences ${ARGN})
    list(TRANSFORM licences PREPEND ${source}/)
    add_notice("${title}" ${licences})
endmacro()

function(add_notice title)
    set(notice "")
    foreach(file IN LISTS ARGN)
        file(READ ${file} text)
        string(APPEND notice "${text}\n")
    endforeach()
    file(WRITE "${prefix}/notices/${title}.txt" "${notice}")
endfunction()

# Writes the pkg-config file by which Debian's package of a library is found.
function(describe name)
    cmake_parse_arguments(PARSE_ARGV 1 it "" "FOLDER;LIBS;CFLAGS" "")
    file(CONFIGURE OUTPUT ${prefix}/lib/pkgconfig/${name}.pc CONTENT
        "Name: ${name}\nDescription: ${name}\nVersion: 1\nCflags: -I${prefix}/include/${it_FOLDER} ${it_CFLAGS}\nLibs: -L${prefix}/lib ${it_LIBS}\n")
endfunction()

# Compiles files of `source` directly. It takes far less time than running a library's own configuration checks, above
# all with Emscripten. SOURCES and HEADERS are globs, and the headers are installed in FOLDER.
function(compile name)
    cmake_parse_arguments(PARSE_ARGV 1 it "HOT" "EXCEPT;FOLDER" "SOURCES;HEADERS;INCLUDES;DEFINES")
    list(TRANSFORM it_SOURCES PREPEND ${source}/)
    list(TRANSFORM it_HEADERS PREPEND ${source}/)
    list(TRANSFORM it_INCLUDES PREPEND ${source}/)
    file(GLOB sources ${it_SOURCES})
    file(GLOB headers ${it_HEADERS})
    if(it_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "(${it_EXCEPT})[^/]*$")
    endif()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PRIVATE ${it_INCLUDES} ${prefix}/include)
    target_compile_definitions(${name} PRIVATE ${it_DEFINES})
    # The browser's player must be small, so only what works on every pixel gives up some size for speed there.
    target_compile_options(${name} PRIVATE -w $<IF:$<BOOL:${EMSCRIPTEN}>,$<IF:$<BOOL:${it_HOT}>,-Os,-Oz>,-O2>)
    set_target_properties(${name} PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${prefix}/lib)
    file(COPY ${headers} DESTINATION ${prefix}/include/${it_FOLDER})
endfunction()

# Builds `source` with its own CMake files, and these options.
function(build_with_cmake name optimisation)
    ExternalProject_Add(${name} SOURCE_DIR ${source} LOG_CONFIGURE ON LOG_BUILD ON LOG_INSTALL ON LOG_OUTPUT_ON_FAILURE ON
        CMAKE_ARGS -DCMAKE_TOOLCHAIN_FILE=${CMAKE_TOOLCHAIN_FILE} -DCMAKE_INSTALL_PREFIX=${prefix} -DCMAKE_INSTALL_LIBDIR=lib
        -DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS_RELEASE=${optimisation} -DNDEBUG -w ${hide_paths}" -DBUILD_SHARED_LIBS=OFF
        -DCMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER} ${ARGN})
endfunction()

# Offers a library that Dogear's build finds with find_package. Its headers are already in the prefix.
function(describe_package name target)
    list(TRANSFORM ARGN PREPEND ${prefix}/lib/)
    file(CONFIGURE OUTPUT ${prefix}/lib/cmake/${name}/${name}Config.cmake CONTENT
        "add_library(${target} INTERFACE IMPORTED)
set_target_properties(${target} PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${prefix}/include INTERFACE_LINK_LIBRARIES \"${ARGN}\")\n")
endfunction()

# A library of headers alone is the same for every platform, so the installed Debian package serves.
function(use_headers package title)
    list(TRANSFORM ARGN PREPEND /usr/include/)
    file(COPY ${ARGN} DESTINATION ${prefix}/include FOLLOW_SYMLINK_CHAIN)
    add_notice("${title}" /usr/share/doc/${package}/copyright)
endfunction()

# How every part is compiled.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# Many small files share the same heavy headers, so they are compiled in batches.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

# Fused multiply-add would make walks differ between machines and build types.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # g++ 12 raises these falsely inside std::string and std::variant.
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage)
endif()
if(DOGEAR_STRICT)
    add_compile_options(-Werror)
endif()
if(DOGEAR_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-Og -g1")
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(DOGEAR_FUZZ)
    add_compile_options(-O1 -fsanitize=fuzzer-no-link)
endif()

# One library a folder. It can include only the folders that it links, so the build enforces the layers.
function(dogear_library folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_library(dogear_${folder} STATIC ${sources})
    set(view ${CMAKE_CURRENT_BINARY_DIR}/include/${folder})
    file(MAKE_DIRECTORY ${view})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${view}/${folder} SYMBOLIC)
    target_include_directories(dogear_${folder} PUBLIC ${view})
    target_link_libraries(dogear_${folder} ${ARGN})
endfunction()

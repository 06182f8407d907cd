cmake_minimum_required(VERSION 3.25)
project(dogear VERSION 0.1.0 DESCRIPTION "A point-and-click adventure runtime that saves at any moment" LANGUAGES CXX)

option(DOGEAR_TESTS "Build the tests and benchmarks" ON)
option(DOGEAR_STRICT "Treat compiler warnings as errors" OFF)
option(DOGEAR_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(DOGEAR_FUZZ "Instrument for libFuzzer; needs clang" OFF)

include(tools/cmake/compiler.cmake)
include(GNUInstallDirs)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_subdirectory(engine)
add_subdirectory(tools)
include(tools/cmake/install.cmake)
if(DOGEAR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

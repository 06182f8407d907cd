find_package(GTest REQUIRED)

# One object library a folder, mirroring engine/ and tools/, all linked into one program.
add_executable(dogear_tests)
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
get_directory_property(engine_libraries DIRECTORY ${PROJECT_SOURCE_DIR}/engine BUILDSYSTEM_TARGETS)
get_directory_property(tool_libraries DIRECTORY ${PROJECT_SOURCE_DIR}/tools BUILDSYSTEM_TARGETS)
set(libraries ${engine_libraries} ${tool_libraries})
list(FILTER libraries INCLUDE REGEX "^dogear_")
list(FILTER libraries EXCLUDE REGEX "(bench|fuzz)$")

foreach(folder IN LISTS folders)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    if(NOT sources)
        continue()
    endif()
    add_library(tests_${folder} OBJECT ${sources})
    target_include_directories(tests_${folder} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_options(tests_${folder} PRIVATE -O0)
    target_link_libraries(tests_${folder} PRIVATE ${libraries} GTest::gmock nlohmann_json::nlohmann_json PkgConfig::zip)
    target_link_libraries(dogear_tests PRIVATE tests_${folder})
endforeach()
# The tests of decoders make their files with the same libraries' encoders.
pkg_check_modules(webp_mux REQUIRED IMPORTED_TARGET libwebpmux)
target_link_libraries(tests_media PRIVATE PkgConfig::picture_codecs PkgConfig::webp_mux)
target_compile_definitions(tests_support PRIVATE
    DOGEAR_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOGEAR_PROGRAM="$<TARGET_FILE:dogear>")
target_link_libraries(dogear_tests PRIVATE GTest::gmock_main)
add_dependencies(dogear_tests dogear)

add_subdirectory(players/replay)

include(GoogleTest)
set(filter *)
set(timeout 600)
if(DOGEAR_SANITIZE)
    # These go through whole games many times, which takes ten times as long there. Smaller tests run the same code.
    set(slow *Forty* Known/*classic* SolveSample.* Sample.ItsWalkthrough* ReleasedSaves.* FollowingHints.WinsTheSample*
        HintCommand.TheManualsChart* ShownCommands.* Install.Each* SolveRandomGames.*TickByTick*)
    list(JOIN slow : slow)
    set(filter -${slow})
    set(timeout 1800)
endif()
gtest_discover_tests(dogear_tests TEST_FILTER ${filter} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT ${timeout})

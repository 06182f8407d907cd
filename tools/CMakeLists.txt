find_package(CLI11 REQUIRED)

dogear_library(testing PUBLIC dogear_session)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(dogear ${cli_sources})
set_target_properties(dogear PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(dogear PRIVATE DOGEAR_VERSION="${PROJECT_VERSION}")
target_compile_options(dogear PRIVATE -Og)  # CLI11 is slow to optimise, and runs once
target_link_libraries(dogear PRIVATE CLI11::CLI11)
target_link_libraries(dogear PRIVATE dogear_testing)

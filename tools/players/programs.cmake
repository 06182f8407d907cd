# What a player's build makes besides the player: a program that tests compare platforms with, and dogear.exe.
add_subdirectory(tools)

add_subdirectory(tests/players/replay)

if(WIN32)
    enable_language(RC)
    # SDL asks for a program with no console, which only the player should be.
    target_link_options(dogear PRIVATE -mconsole)
    target_sources(dogear PRIVATE engine/platform/windows/program.rc)
    set_target_properties(dogear PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${DOGEAR_OUTPUT}/windows)
endif()

# CPack runs this on the staged files.

file(GLOB players ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share/dogear/players/*)
list(LENGTH players count)
if(count LESS 3)
    message(WARNING "This package has ${count} of the 3 players that `dogear export` needs. Run tools/build-players first.")
endif()

# The folders were made with the packer's umask, and every user must be able to enter them.
execute_process(COMMAND chmod -R a+rX,go-w ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)

# Debian wants these two compressed.
if(CPACK_GENERATOR STREQUAL DEB)
    set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
    file(COPY_FILE ${share}/doc/dogear/CHANGELOG.md ${share}/doc/dogear/changelog)
    execute_process(COMMAND gzip -9n man/man1/dogear.1 doc/dogear/changelog WORKING_DIRECTORY ${share}
        COMMAND_ERROR_IS_FATAL ANY)
endif()

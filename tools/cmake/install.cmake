# What `cmake --install` and CPack ship. The program finds share/dogear from its own place, so a prefix can move.
set(shared share/dogear)
set(packaging ${PROJECT_SOURCE_DIR}/tools/dev/packaging)

install(TARGETS dogear DESTINATION bin)
# With no saves/ folder, the sample saves in the user's own, and the prefix can be read-only.
install(DIRECTORY game assets DESTINATION ${shared}/sample PATTERN ".*" EXCLUDE PATTERN "*~" EXCLUDE)
# The program writes the schemas from its table of properties, so they are never out of date.
add_custom_command(OUTPUT ${shared}/schemas/game.schema.json COMMAND dogear schemas ${shared}/schemas DEPENDS dogear)
add_custom_target(schemas ALL DEPENDS ${shared}/schemas/game.schema.json)
install(DIRECTORY ${PROJECT_BINARY_DIR}/${shared}/schemas DESTINATION ${shared})
# Whichever players tools/build-players has built.
install(DIRECTORY ${PROJECT_BINARY_DIR}/${shared}/players DESTINATION ${shared} OPTIONAL)
install(DIRECTORY tools/editors/neovim tools/editors/vscode/syntaxes DESTINATION ${shared}/editors)
# tools/build-extension builds this.
install(FILES ${PROJECT_BINARY_DIR}/${shared}/editors/dogear.vsix DESTINATION ${shared}/editors OPTIONAL)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)
install(FILES ${packaging}/dogear.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${packaging}/dogear.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/interface/icon.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps RENAME dogear.png)

# The fonts' licences require their notices to go with them. If one is not found, installing fails; building does not.
foreach(package fonts-cabin fonts-dejavu-core)
    find_file(DOGEAR_NOTICE_${package} copyright PATH_SUFFIXES share/doc/${package})
    install(FILES ${DOGEAR_NOTICE_${package}} DESTINATION ${shared}/fonts RENAME ${package}-licence.txt)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Dogear maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "point-and-click adventure runtime that saves at any moment")
set(CPACK_PACKAGE_DESCRIPTION "Plays, tests and checks adventures written as data files and short scripts.\nA sample adventure is included.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS graphviz)
set(CPACK_PRE_BUILD_SCRIPTS ${packaging}/before_packing.cmake)
include(CPack)

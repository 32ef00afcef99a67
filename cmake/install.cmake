# What `cmake --install` and CPack put on a machine.
include(CMakePackageConfigHelpers)
set(config_directory "${CMAKE_INSTALL_LIBDIR}/cmake/takeaway")

install(TARGETS takeaway_command)
install(TARGETS takeaway_shared takeaway_static EXPORT takeaway-targets)
install(EXPORT takeaway-targets NAMESPACE takeaway:: DESTINATION "${config_directory}")
install(FILES include/takeaway.h TYPE INCLUDE)

write_basic_package_version_file(takeaway-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/takeaway-config.cmake cmake/find-dependencies.cmake
              "${PROJECT_BINARY_DIR}/takeaway-config-version.cmake"
        DESTINATION "${config_directory}")

# The pkg-config file finds the prefix from its own place, so that `--prefix` may be chosen at install time.
file(RELATIVE_PATH pc_to_include "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/takeaway.pc.in takeaway.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/takeaway.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

install(FILES man/takeaway.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES completions/takeaway.bash RENAME takeaway DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
if(CMAKE_INSTALL_PREFIX STREQUAL "/usr" AND EXISTS /etc/debian_version)
    install(FILES completions/_takeaway DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions")
else()
    install(FILES completions/_takeaway DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
endif()
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The takeaway authors")
set(CPACK_PACKAGE_DESCRIPTION "A command and a C library that say who wins, with which move, and why.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgmp-dev (>= 2:${takeaway_gmp_version}), libisl-dev, pkg-config")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS parallel)
include(CPack)

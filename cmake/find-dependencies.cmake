# Finds what takeaway needs, or says what is missing in takeaway_NOT_FOUND_MESSAGE. Nothing here is fatal, because the
# installed package config includes this file too. GMP has no CMake module, so pkg-config finds it.
set(takeaway_gmp_version 6.2)
set(takeaway_NOT_FOUND_MESSAGE "")

find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(TAKEAWAY_GMP QUIET IMPORTED_TARGET GLOBAL "gmp>=${takeaway_gmp_version}")
endif()
if(CMAKE_C_COMPILER_LOADED OR CMAKE_CXX_COMPILER_LOADED) # without either, this search is fatal
    find_package(Threads QUIET)
endif()

if(NOT PKG_CONFIG_FOUND)
    set(takeaway_NOT_FOUND_MESSAGE "takeaway needs pkg-config, to find GMP")
elseif(NOT TAKEAWAY_GMP_FOUND)
    set(takeaway_NOT_FOUND_MESSAGE "takeaway needs GMP ${takeaway_gmp_version} or later, and pkg-config finds none")
elseif(NOT Threads_FOUND)
    set(takeaway_NOT_FOUND_MESSAGE "takeaway needs a C or C++ compiler with POSIX threads")
endif()

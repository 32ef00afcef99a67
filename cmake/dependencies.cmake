# GMP has no CMake module, so pkg-config finds it. The installed package config includes this file too.
find_package(PkgConfig REQUIRED QUIET)
find_package(Threads REQUIRED QUIET)
pkg_check_modules(TAKEAWAY_GMP REQUIRED QUIET IMPORTED_TARGET GLOBAL gmp)

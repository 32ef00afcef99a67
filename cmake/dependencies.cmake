# A build can't go on without its dependencies.
include("${CMAKE_CURRENT_LIST_DIR}/find-dependencies.cmake")
if(takeaway_NOT_FOUND_MESSAGE)
    message(FATAL_ERROR "${takeaway_NOT_FOUND_MESSAGE}")
endif()

# Only the command needs it. On macOS it is a library apart.
find_package(Iconv QUIET REQUIRED)

# Numbers pass to isl as GMP's. An isl that was built with imath can't take them, though it may have the header.
function(takeaway_check_isl)
    include(CheckSymbolExists)
    set(CMAKE_REQUIRED_INCLUDES ${ISL_INCLUDE_DIRS})
    set(CMAKE_REQUIRED_LIBRARIES "${TAKEAWAY_ISL_LIBRARY}" PkgConfig::TAKEAWAY_GMP)
    set(CMAKE_REQUIRED_QUIET ON)
    check_symbol_exists(isl_val_int_from_gmp isl/val_gmp.h TAKEAWAY_ISL_HAS_GMP)
    if(NOT TAKEAWAY_ISL_HAS_GMP)
        message(STATUS "Not using ${TAKEAWAY_ISL_LIBRARY}: it lacks isl_val_int_from_gmp, so it wasn't built with GMP")
        unset(TAKEAWAY_ISL_HAS_GMP CACHE) # so that it is tried again once it has been replaced
    endif()
endfunction()

# isl is optional. It is named by its path, so that the installed config has no more to find.
if(TAKEAWAY_ISL)
    pkg_check_modules(ISL QUIET "isl>=0.23")
endif()
if(TAKEAWAY_ISL AND ISL_FOUND)
    find_library(TAKEAWAY_ISL_LIBRARY isl HINTS ${ISL_LIBRARY_DIRS} REQUIRED)
    takeaway_check_isl()
endif()
if(TAKEAWAY_ISL AND ISL_FOUND AND TAKEAWAY_ISL_HAS_GMP)
    set(takeaway_isl_library "${TAKEAWAY_ISL_LIBRARY}")
    set(takeaway_isl_headers ${ISL_INCLUDE_DIRS})
    list(JOIN ISL_STATIC_LDFLAGS " " takeaway_isl_flags)
else()
    message(STATUS "Without isl, claims for all values of a parameter will be undecided")
endif()

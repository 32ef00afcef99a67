# A build can't go on without its dependencies.
include("${CMAKE_CURRENT_LIST_DIR}/find-dependencies.cmake")
if(takeaway_NOT_FOUND_MESSAGE)
    message(FATAL_ERROR "${takeaway_NOT_FOUND_MESSAGE}")
endif()

# Only the command needs it. On macOS it is a library apart.
find_package(Iconv QUIET REQUIRED)

# isl is optional. It is named by its path, so that the installed config has no more to find.
if(TAKEAWAY_ISL)
    pkg_check_modules(ISL QUIET "isl>=0.23")
endif()
if(TAKEAWAY_ISL AND ISL_FOUND)
    find_library(TAKEAWAY_ISL_LIBRARY isl HINTS ${ISL_LIBRARY_DIRS} REQUIRED)
    set(takeaway_isl_library "${TAKEAWAY_ISL_LIBRARY}")
    set(takeaway_isl_headers ${ISL_INCLUDE_DIRS})
    list(JOIN ISL_STATIC_LDFLAGS " " takeaway_isl_flags)
else()
    message(STATUS "Without isl, claims for all values of a parameter will be undecided")
endif()

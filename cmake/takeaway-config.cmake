# Gives takeaway::takeaway, the shared library, and takeaway::static.
include("${CMAKE_CURRENT_LIST_DIR}/find-dependencies.cmake")
if(takeaway_NOT_FOUND_MESSAGE)
    set(takeaway_FOUND FALSE)
    return()
endif()
include("${CMAKE_CURRENT_LIST_DIR}/takeaway-targets.cmake")

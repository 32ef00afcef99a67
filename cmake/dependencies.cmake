# A build can't go on without its dependencies.
include("${CMAKE_CURRENT_LIST_DIR}/find-dependencies.cmake")
if(takeaway_NOT_FOUND_MESSAGE)
    message(FATAL_ERROR "${takeaway_NOT_FOUND_MESSAGE}")
endif()

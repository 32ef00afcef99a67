# Gives takeaway::takeaway, the shared library, and takeaway::static.
include("${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/takeaway-targets.cmake")

# Uses an installed takeaway; or, given -DTAKEAWAY_GIT=URL, fetches and builds it.
cmake_minimum_required(VERSION 3.18)
project(winner C)

if(TAKEAWAY_GIT)
    include(FetchContent)
    FetchContent_Declare(takeaway GIT_REPOSITORY "${TAKEAWAY_GIT}" GIT_TAG main)
    FetchContent_MakeAvailable(takeaway)
else()
    find_package(takeaway 0.1 REQUIRED)
endif()

add_executable(winner winner.c)
target_link_libraries(winner PRIVATE takeaway::takeaway)

add_executable(winner_static winner.c)
target_link_libraries(winner_static PRIVATE takeaway::static)

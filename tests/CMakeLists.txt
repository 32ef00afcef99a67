pkg_check_modules(CHECK REQUIRED QUIET IMPORTED_TARGET check)

file(GLOB test_sources CONFIGURE_DEPENDS *.c)
add_executable(takeaway_tests ${test_sources})
target_compile_definitions(takeaway_tests PRIVATE COMMAND_DIRECTORY="$<TARGET_FILE_DIR:takeaway_command>")
if(TAKEAWAY_SANITIZE)
    target_compile_definitions(takeaway_tests PRIVATE SANITIZED)
endif()
target_link_libraries(takeaway_tests PRIVATE takeaway_harnesses takeaway_front takeaway_checked PkgConfig::CHECK)
target_link_options(takeaway_tests PRIVATE -Wl,--wrap=calloc,--wrap=realloc) # see test_allocation.c
add_dependencies(takeaway_tests takeaway_command)

if(NOT TAKEAWAY_SANITIZE) # a sanitizer has an allocator of its own
    add_library(failing_allocator MODULE support/failing_allocator.c)
    set_target_properties(failing_allocator PROPERTIES C_VISIBILITY_PRESET default
                          LIBRARY_OUTPUT_DIRECTORY "$<TARGET_FILE_DIR:takeaway_command>")
    add_dependencies(takeaway_tests failing_allocator)
endif()

foreach(path ${test_sources})
    if(path MATCHES "/test_([a-z]+)\\.c$")
        add_test(NAME ${CMAKE_MATCH_1} COMMAND takeaway_tests ${CMAKE_MATCH_1})
    endif()
endforeach()

add_test(NAME command-portable COMMAND takeaway_tests command)
set_tests_properties(command-portable PROPERTIES ENVIRONMENT TAKEAWAY_KERNEL=portable)

foreach(script examples manual)
    add_test(NAME ${script} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh" "$<TARGET_FILE_DIR:takeaway_command>")
endforeach()

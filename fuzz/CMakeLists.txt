file(GLOB harnesses CONFIGURE_DEPENDS *.c)
file(GLOB support CONFIGURE_DEPENDS support/*.c)
list(FILTER support EXCLUDE REGEX "/entry\\.c$")
add_library(takeaway_harnesses OBJECT ${harnesses} ${support})
target_include_directories(takeaway_harnesses PUBLIC .)
target_link_libraries(takeaway_harnesses PUBLIC takeaway_checked)

if(TAKEAWAY_FUZZ)
    # Only the product's branches guide the fuzzer, and its comparisons only where the input is text. The oracles
    # take most of the time and aren't what is tested, so the sanitized tests alone watch their memory.
    target_compile_options(takeaway_front PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_options(takeaway_cli PRIVATE -fsanitize=fuzzer-no-link)
    target_compile_options(takeaway_core PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
    target_compile_options(takeaway_harnesses PRIVATE -fno-sanitize=all)
    file(GLOB parsers ${PROJECT_SOURCE_DIR}/src/parse/*parser.c ${PROJECT_SOURCE_DIR}/src/parse/lexer.c)
    set_source_files_properties(${parsers} TARGET_DIRECTORY takeaway_core
                                PROPERTIES COMPILE_OPTIONS -fsanitize-coverage=trace-cmp)
    set_source_files_properties(${PROJECT_SOURCE_DIR}/src/rule/reference.c TARGET_DIRECTORY takeaway_core
                                PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
    add_custom_target(fuzzers)
    foreach(path ${harnesses})
        get_filename_component(name "${path}" NAME_WE)
        add_executable(fuzz_${name} support/entry.c)
        target_compile_definitions(fuzz_${name} PRIVATE HARNESS=fuzz_${name})
        target_link_libraries(fuzz_${name} PRIVATE takeaway_harnesses takeaway_cli takeaway_front takeaway_core
                              -fsanitize=fuzzer)
        add_dependencies(fuzzers fuzz_${name})
    endforeach()
endif()

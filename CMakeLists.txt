cmake_minimum_required(VERSION 3.18)
project(takeaway VERSION 0.2.0 DESCRIPTION "Solves take-away games on piles of any size" LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
if(is_top_level)
    option(BUILD_TESTING "Build the tests, which need Check" ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
endif()
option(TAKEAWAY_ISL "Prove claims for all values of their parameters, if isl is found" ON)
option(TAKEAWAY_FUZZ "Build the libFuzzer harnesses, which need clang" OFF)
option(TAKEAWAY_BENCH "Build the benchmark's baselines" OFF)
option(TAKEAWAY_ASSERTIONS "Keep assertions on in the command and the libraries too" OFF)
set(TAKEAWAY_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
add_compile_definitions(_GNU_SOURCE)
if(TAKEAWAY_SANITIZE)
    add_compile_options(-fsanitize=${TAKEAWAY_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${TAKEAWAY_SANITIZE})
endif()
if(TAKEAWAY_SANITIZE OR TAKEAWAY_FUZZ)
    set(TAKEAWAY_ASSERTIONS ON)
endif()
if(TAKEAWAY_ASSERTIONS)
    add_compile_options(-UNDEBUG)
endif()

include(GNUInstallDirs)
include(cmake/dependencies.cmake)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS
     src/base/*.c src/expr/*.c src/rule/*.c src/analysis/*.c src/parse/*.c src/intent/*.c src/digits/*.c src/proof/*.c
     src/games/*.c src/methods/*.c src/positions/*.c src/explain/*.c src/query/*.c src/api/*.c)
include(cmake/coq-library.cmake)
include(cmake/templates.cmake)
list(APPEND library_sources "${coq_library}" "${program_templates}")
if(NOT takeaway_isl_library)
    list(FILTER library_sources EXCLUDE REGEX "/proof/presburger/")
    add_compile_definitions(TAKEAWAY_WITHOUT_ISL)
endif()
file(GLOB_RECURSE front_sources CONFIGURE_DEPENDS src/front/*.c)
file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS src/cli/*.c)
list(FILTER command_sources EXCLUDE REGEX "/cli/main\\.c$")

function(takeaway_objects name)
    add_library(${name} OBJECT ${ARGN})
    target_include_directories(${name} PUBLIC "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
    target_compile_definitions(${name} PRIVATE TAKEAWAY_VERSION_TEXT="${PROJECT_VERSION}")
    target_compile_options(${name} PRIVATE -Wall -Wextra -Wconversion)
    if(APPLE OR EMSCRIPTEN)
        # There uint64_t is as wide as unsigned long, but another type. The code reads limbs as words, and prints with %lu.
        target_compile_options(${name} PUBLIC -fno-strict-aliasing -Wno-format)
    endif()
    target_link_libraries(${name} PUBLIC ${takeaway_isl_library} PkgConfig::TAKEAWAY_GMP Threads::Threads m)
    target_include_directories(${name} SYSTEM PRIVATE ${takeaway_isl_headers})
endfunction()

# The command links these objects directly.
takeaway_objects(takeaway_core ${library_sources})
takeaway_objects(takeaway_front ${front_sources}) # what the command and the page share
target_link_libraries(takeaway_front PUBLIC Iconv::Iconv)
takeaway_objects(takeaway_cli ${command_sources})
takeaway_objects(takeaway_main src/cli/main.c)
add_executable(takeaway_command)
target_link_libraries(takeaway_command PRIVATE takeaway_main takeaway_cli takeaway_front takeaway_core)
set_target_properties(takeaway_command PROPERTIES OUTPUT_NAME takeaway)

if(TAKEAWAY_SANITIZE STREQUAL "thread") # the plain twin starts no threads, and would take most of the tests' time
    set_source_files_properties(src/rule/reference.c PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread)
endif()

# Link-time optimisation lets the reader's calls into the library be inlined. Emscripten would build its libc anew for it.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND is_top_level AND NOT EMSCRIPTEN)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT has_ipo)
    set_target_properties(takeaway_core takeaway_front takeaway_cli takeaway_main takeaway_command
                          PROPERTIES INTERPROCEDURAL_OPTIMIZATION ${has_ipo})
endif()

if(EMSCRIPTEN)
    add_subdirectory(web)
    return()
endif()

include(cmake/libraries.cmake)

if(SKBUILD)
    include(cmake/wheel.cmake)
elseif(is_top_level)
    include(cmake/install.cmake)
    if(TAKEAWAY_ASSERTIONS)
        add_library(takeaway_checked ALIAS takeaway_core)
    elseif(BUILD_TESTING) # the tests' own copy of the library, with its assertions on
        takeaway_objects(takeaway_checked ${library_sources})
        target_compile_options(takeaway_checked PUBLIC -UNDEBUG)
    endif()
    if(BUILD_TESTING)
        enable_testing()
        add_subdirectory(tests)
    endif()
    if(BUILD_TESTING OR TAKEAWAY_FUZZ) # the tests run the harnesses too, on seeded bytes
        add_subdirectory(fuzz)
    endif()
    if(TAKEAWAY_BENCH)
        add_subdirectory(bench)
    endif()
else()
    set_target_properties(takeaway_core takeaway_front takeaway_cli takeaway_main takeaway_command
                          PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

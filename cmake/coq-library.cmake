# Embeds the lemmas of coq/ in a C file, as src/explain/coq/library.h declares them.
file(GLOB coq_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/coq/*.v")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${coq_files})
set(coq_library "${PROJECT_BINARY_DIR}/coq_library.c")
set(coq_arrays "")
set(coq_entries "")
foreach(path ${coq_files})
    get_filename_component(name "${path}" NAME_WE)
    string(TOUPPER "${name}" upper_name)
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(APPEND coq_arrays "static const char ${name}_text[] = {${bytes}0};\n")
    string(APPEND coq_entries "[LEMMAS_${upper_name}] = ${name}_text,\n")
endforeach()
file(CONFIGURE OUTPUT "${coq_library}" @ONLY CONTENT "#include \"explain/coq/library.h\"
@coq_arrays@
const char *const coq_library[LEMMAS_COUNT] = {
@coq_entries@};
")

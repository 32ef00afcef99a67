# Embeds each folder of templates/ in a C file, as src/explain/program/filler.h declares them.
set(program_templates "${PROJECT_BINARY_DIR}/program_templates.c")
set(template_lists "")
foreach(language c python)
    file(GLOB template_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/templates/${language}/*")
    list(FILTER template_files INCLUDE REGEX "\\.(c|py)$")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${template_files})
    string(APPEND template_lists "const char *const ${language}_templates[] = {\n")
    foreach(path ${template_files})
        file(READ "${path}" bytes HEX)
        string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
        string(REPLACE "0x0d," "" bytes "${bytes}") # a checkout may have CRLF
        string(APPEND template_lists "(const char[]){${bytes}0},\n")
    endforeach()
    string(APPEND template_lists "NULL};\n")
endforeach()
file(CONFIGURE OUTPUT "${program_templates}" @ONLY CONTENT "#include \"explain/program/filler.h\"
@template_lists@")

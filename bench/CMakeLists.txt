# Baselines are built as a contestant would build them: -O2, and no more.
file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(path ${programs})
    get_filename_component(name "${path}" NAME_WE)
    add_executable(${name} "${path}")
    target_compile_options(${name} PRIVATE -O2)
    target_link_libraries(${name} PRIVATE PkgConfig::TAKEAWAY_GMP)
endforeach()
target_link_libraries(plain_values PRIVATE takeaway::takeaway)

# What the Python package holds: the library, as one file with no versioned links.
add_library(takeaway_module MODULE $<TARGET_OBJECTS:takeaway_pic>)
set_target_properties(takeaway_module PROPERTIES OUTPUT_NAME takeaway-python SUFFIX .so LINKER_LANGUAGE C)
target_link_libraries(takeaway_module PRIVATE ${takeaway_isl_library} PkgConfig::TAKEAWAY_GMP Threads::Threads m)
install(TARGETS takeaway_module DESTINATION takeaway)

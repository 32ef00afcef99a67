# The shared and the static library. Both offer only what takeaway.h declares.
takeaway_objects(takeaway_pic ${library_sources})
set_target_properties(takeaway_pic PROPERTIES POSITION_INDEPENDENT_CODE ON INTERPROCEDURAL_OPTIMIZATION OFF)

# An archive has no hidden symbols, so its objects are joined into one, whose inner names are made local.
set(joined "${PROJECT_BINARY_DIR}/takeaway_joined.o")
set(join COMMAND "${CMAKE_LINKER}" -r -o "${joined}" $<TARGET_OBJECTS:takeaway_pic>)
if(NOT APPLE) # Apple's linker does both
    list(APPEND join COMMAND "${CMAKE_OBJCOPY}" --localize-hidden "${joined}")
endif()
add_custom_command(
    OUTPUT "${joined}"
    ${join}
    DEPENDS takeaway_pic $<TARGET_OBJECTS:takeaway_pic>
    COMMAND_EXPAND_LISTS VERBATIM)

add_library(takeaway_shared SHARED $<TARGET_OBJECTS:takeaway_pic>)
add_library(takeaway_static STATIC "${joined}")
set_target_properties(takeaway_shared PROPERTIES SOVERSION 1 EXPORT_NAME takeaway)
set_target_properties(takeaway_static PROPERTIES EXPORT_NAME static)
foreach(library takeaway_shared takeaway_static)
    set_target_properties(${library} PROPERTIES OUTPUT_NAME takeaway LINKER_LANGUAGE C)
    target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    target_link_libraries(${library} PUBLIC PkgConfig::TAKEAWAY_GMP PRIVATE ${takeaway_isl_library} Threads::Threads m)
endforeach()
add_library(takeaway::takeaway ALIAS takeaway_shared)
add_library(takeaway::static ALIAS takeaway_static)

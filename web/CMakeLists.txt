# The library as WebAssembly, for the page. scripts/web builds it.

file(GLOB bridge CONFIGURE_DEPENDS bridge/*.c)
takeaway_objects(takeaway_bridge ${bridge})

add_executable(takeaway_page)
target_link_libraries(takeaway_page PRIVATE takeaway_bridge takeaway_front takeaway_core)
set_target_properties(takeaway_page PROPERTIES OUTPUT_NAME takeaway)
target_link_options(takeaway_page PRIVATE
    --no-entry -sEXPORT_ES6 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=4MB
    -sEXPORTED_FUNCTIONS=_page_ask,_free -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)

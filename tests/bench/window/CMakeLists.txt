add_executable(bare_window bare_window.cpp)
target_link_libraries(bare_window PRIVATE Qt6::Widgets)

add_library(first_paint MODULE first_paint.cpp)
target_link_libraries(first_paint PRIVATE Qt6::Core)

add_executable(start_bench start_bench.cpp)
target_link_libraries(start_bench PRIVATE Qt6::Core)
target_compile_definitions(start_bench PRIVATE APP="$<TARGET_FILE:chalkgrid>" BARE_WINDOW="$<TARGET_FILE:bare_window>"
                                               FIRST_PAINT="$<TARGET_FILE:first_paint>")
add_dependencies(start_bench chalkgrid bare_window first_paint)

add_executable(frame_bench frame_bench.cpp)
target_link_libraries(frame_bench PRIVATE chalkgrid_window Qt6::Test)

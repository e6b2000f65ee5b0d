find_package(CLI11 REQUIRED)
include(GNUInstallDirs)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_definitions(CHALKGRID_VERSION="${PROJECT_VERSION}")

# What both command-line programs are made of. Only command_line.cpp sees CLI11, which is slow to compile.
add_library(chalkgrid_command_line STATIC cli/command_line.cpp cli/io.cpp)
target_link_libraries(chalkgrid_command_line PUBLIC chalkgrid_engine_internal PRIVATE CLI11::CLI11)

file(GLOB text_commands CONFIGURE_DEPENDS cli/*_commands.cpp)
add_executable(chalkgrid-cli cli/main.cpp cli/hand_over.cpp ${text_commands})
target_link_libraries(chalkgrid-cli PRIVATE chalkgrid_command_line)

# Loading Qt takes longer than judging most inputs, so chalkgrid-cli hands the commands that need it to this program.
file(GLOB qt_commands CONFIGURE_DEPENDS tools/*.cpp)
add_executable(chalkgrid-tools ${qt_commands})
target_link_libraries(chalkgrid-tools PRIVATE chalkgrid_command_line chalkgrid_ui)
set_target_properties(chalkgrid-tools PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/chalkgrid)
add_dependencies(chalkgrid-cli chalkgrid-tools)

add_executable(chalkgrid WIN32 main.cpp)
target_link_libraries(chalkgrid PRIVATE chalkgrid_ui)

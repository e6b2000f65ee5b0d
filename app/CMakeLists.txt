find_package(CLI11 REQUIRED)

# Installed programs still find a Qt that is not the system's.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
add_compile_definitions(CHALKGRID_VERSION="${PROJECT_VERSION}")

# What both command-line programs are made of. Only command_line.cpp sees CLI11, which is slow to compile.
add_library(chalkgrid_command_line STATIC cli/command_line.cpp cli/io.cpp cli/${system_folder}/system.cpp)
target_link_libraries(chalkgrid_command_line PUBLIC chalkgrid_engine_internal PRIVATE CLI11::CLI11)

file(GLOB text_commands CONFIGURE_DEPENDS cli/*_commands.cpp)
add_executable(chalkgrid-cli cli/main.cpp cli/hand_over.cpp ${text_commands})
target_link_libraries(chalkgrid-cli PRIVATE chalkgrid_command_line chalkgrid_own_files)

# Loading Qt takes longer than judging most inputs, so chalkgrid-cli hands the commands that need it to this program.
add_executable(chalkgrid-tools carried_fonts.cpp)
chalkgrid_add_folders(chalkgrid-tools tools)
target_link_libraries(chalkgrid-tools PRIVATE chalkgrid_command_line chalkgrid_window)
add_dependencies(chalkgrid-cli chalkgrid-tools)

add_subdirectory(exercises)

add_executable(chalkgrid WIN32 main.cpp carried_fonts.cpp)
target_link_libraries(chalkgrid PRIVATE chalkgrid_window)

# Not the window's, which on Windows has a definition more.
target_precompile_headers(chalkgrid-tools REUSE_FROM chalkgrid_output)

chalkgrid_program(chalkgrid ${programs_folder})
chalkgrid_program(chalkgrid-cli ${programs_folder})
chalkgrid_program(chalkgrid-tools ${helpers_folder})

#pragma once

#include "app/cli/command_line.h"

#include <array>

namespace chalkgrid::cli {

// The commands that chalkgrid-tools carries out. Both programs take their names and summaries from here.
struct Tool {
    const char* name;
    const char* summary;
};

inline constexpr Tool checkTool{"check", "Check a student's program, or a whole class, on generated cases"};
inline constexpr Tool traceTool{"trace", "Print the run of a student's program on a board, line by line"};
inline constexpr Tool starterTool{"starter",
                                  "Write a program that reads and prints, with the rules left out"};
inline constexpr Tool assignmentTool{"assignment",
                                     "Write a problem package with test data and starter files"};
inline constexpr Tool renderTool{"render", "Draw a board as PNG, SVG or PDF, or its playback as a GIF"};
inline constexpr Tool worksheetTool{"worksheet", "Write a lesson's worksheet, or its answer key, as PDF"};

inline constexpr Tool answerTool{"answer", "Print what a grid exercise's solution prints for a board"};
inline constexpr Tool shareTool{"share",
                                "Write a grid exercise for students: its cases, and not its solution"};
inline constexpr std::array allTools{answerTool, renderTool,  worksheetTool,  checkTool,
                                     traceTool,  starterTool, assignmentTool, shareTool};

/// Names and summaries alone, for --help.
[[nodiscard]] std::vector<Command> handedOverCommands();

/// Replaces this process with chalkgrid-tools. Returns an exit status only if that fails.
int handOver(char** argv);

} // namespace chalkgrid::cli

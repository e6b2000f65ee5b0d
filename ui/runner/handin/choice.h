#pragma once

#include "ui/runner/languages/source_file.h"

// Which of several files is the program. Nothing is built or run here.
namespace chalkgrid::ui {

/// A file that could be the program, and what trying it has shown.
struct Contender {
    const SourceFile* file = nullptr;
    bool answers = false;   ///< In the exercise's form.
    bool isAttempt = false; ///< Its words show that it was written for this exercise.
    bool isLibrary = false; ///< It has the class or the functions that the exercise asks for.
    bool isCourses = false; ///< It is the same as one of the shared files.
};

/// Those that remain when tests, drafts, copies and other exercises have given way. Never none.
[[nodiscard]] std::vector<Contender> narrowDown(std::vector<Contender> contenders);

} // namespace chalkgrid::ui

#pragma once

#include "app/cli/command_line.h"
#include "engine/core/grid.h"
#include "engine/core/input_error.h"
#include "engine/snake/board.h"

#include <memory>

namespace chalkgrid::cli {

/// The optional FILE that most commands take.
[[nodiscard]] Option fileOption(std::string& path);

/// The bytes of a file, or of standard input for "" and "-".
class Input {
public:
    /// Throws Failure.
    explicit Input(const std::string& path);

    [[nodiscard]] std::string_view text() const { return {bytes_.get(), size_}; }

    /// Prints the notes that `read` makes, unless it throws: an InputError becomes a Failure that starts
    /// FILE:LINE:COLUMN. Notes too many to hold back until then are made by a second call.
    void read(const std::function<void(const NoteSink&)>& read) const;

    void printNote(const Note& note) const;
    [[noreturn]] void fail(const InputError& error) const;

private:
    std::string name_;
    std::unique_ptr<char[]> bytes_;
    std::size_t size_ = 0;
};

/// Gives an Input's bytes to `read`, once, and prints the notes it returns.
void readInput(const std::string& path, const std::function<Notes(std::string_view)>& read);

/// To standard output; throws Failure if that cannot be written.
void print(std::string_view text);
void finishPrinting();

/// A line to standard error.
void printError(std::string_view message);

/// The options that tic-tac-toe commands share.
struct BoardOptions {
    std::optional<std::string> sizeText;
    std::optional<int> line;

    [[nodiscard]] Option sizeOption();
    [[nodiscard]] Option lineOption();
    /// Throws Failure if the text is no allowed size.
    [[nodiscard]] std::optional<Size> size() const;
    [[nodiscard]] int lineLength() const;
};

/// --rules, which names Snake's variants.
struct RulesOption {
    std::string names;

    [[nodiscard]] Option option();
    /// Throws Failure at a name that is none.
    [[nodiscard]] snake::Variant variant() const;
};

/// The options that say how a snake moves.
struct MoveOptions {
    std::optional<int> steps;
    std::optional<std::string> letters;

    [[nodiscard]] Option stepsOption();
    [[nodiscard]] Option movesOption();
    /// One entry a move, empty for straight on. Throws Failure if the options are bad or both are given.
    /// Steps that only go round the board again are left out.
    [[nodiscard]] std::vector<std::optional<Direction>> moves(Size board = {1, 1}) const;
};

} // namespace chalkgrid::cli

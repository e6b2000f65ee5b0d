#include "app/cli/io.h"

#include "engine/core/encoding.h"
#include "engine/core/text.h"
#include "engine/snake/notation.h"
#include "engine/tictactoe/board.h"

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <numeric>

namespace chalkgrid::cli {
namespace {

[[noreturn]] void failWithSystemError(const std::string& name, const char* action) {
    throw Failure(name + ": cannot " + action + ": " + std::strerror(errno));
}

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

} // namespace

Option fileOption(std::string& path) {
    return {"FILE", "The input; standard input if it is - or left out", &path};
}

Input::Input(const std::string& path) {
    const bool standardInput = path.empty() || path == "-";
    name_ = standardInput ? "<stdin>" : path;
    const std::unique_ptr<std::FILE, CloseFile> opened(standardInput ? nullptr
                                                                     : std::fopen(path.c_str(), "rb"));
    std::FILE* file = standardInput ? stdin : opened.get();
    if (file == nullptr) {
        failWithSystemError(name_, "open");
    }
    // Left uninitialised, so only the pages that the input fills are ever touched. One byte more tells "too
    // large".
    bytes_ = std::make_unique_for_overwrite<char[]>(maxTextBytes + 1);
    size_ = std::fread(bytes_.get(), 1, maxTextBytes + 1, file);
    if (std::ferror(file) != 0) {
        failWithSystemError(name_, "read");
    }
    try {
        requireReadableSize(size_);
    } catch (const InputError& error) {
        fail(error);
    }
}

void Input::read(const std::function<void(const NoteSink&)>& read) const {
    constexpr std::size_t mostHeldNotes = 10'000;
    Notes held;
    try {
        read([&](Note note) {
            if (held.size() <= mostHeldNotes) {
                held.push_back(std::move(note));
            }
        });
    } catch (const InputError& error) {
        fail(error);
    }
    const auto onNote = [this](const Note& note) { printNote(note); };
    if (held.size() <= mostHeldNotes) {
        std::ranges::for_each(held, onNote);
    } else {
        read(onNote);
    }
}

void Input::printNote(const Note& note) const {
    printError(name_ + ':' + std::to_string(note.position.line) + ':' + std::to_string(note.position.column) +
               ": note: " + note.phrase.text());
}

void Input::fail(const InputError& error) const {
    throw Failure(name_ + ':' + error.what());
}

void readInput(const std::string& path, const std::function<Notes(std::string_view)>& read) {
    const Input input(path);
    try {
        for (const Note& note : read(input.text())) {
            input.printNote(note);
        }
    } catch (const InputError& error) {
        input.fail(error);
    }
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        failWithSystemError("<stdout>", "write");
    }
}

void finishPrinting() {
    if (std::fflush(stdout) != 0) {
        failWithSystemError("<stdout>", "write");
    }
}

void printError(std::string_view message) {
    std::fprintf(stderr, "%.*s\n", static_cast<int>(message.size()), message.data());
}

Option BoardOptions::sizeOption() {
    return {"--size", "Tic-tac-toe: the boards' size, 2x2 to 8x8; told from the text if left out", &sizeText,
            "ROWSxCOLUMNS"};
}

Option BoardOptions::lineOption() {
    return {"--line", "Tic-tac-toe: how many marks in a line win; 3 if left out",
            &line,    "K",
            false,    {{tictactoe::minSide, tictactoe::maxSide}}};
}

std::optional<Size> BoardOptions::size() const {
    if (!sizeText) {
        return std::nullopt;
    }
    const std::string_view text = *sizeText;
    const std::size_t cross = text.find_first_of("xX");
    const Size size{integerOf(text.substr(cross + 1)).value_or(0),
                    integerOf(text.substr(0, cross)).value_or(0)};
    if (cross == std::string_view::npos || !tictactoe::isAllowed(size)) {
        throw Failure("chalkgrid-cli: --size: '" + *sizeText +
                      "' is not a size. Write ROWSxCOLUMNS, from 2x2 to 8x8.");
    }
    return size;
}

int BoardOptions::lineLength() const {
    return line.value_or(tictactoe::classicLineLength);
}

Option RulesOption::option() {
    return {"--rules", "Snake: the variants wrap and solid-tail, with a comma between", &names, "NAMES"};
}

snake::Variant RulesOption::variant() const {
    try {
        return snake::readVariant(names);
    } catch (const InputError& error) {
        throw Failure("chalkgrid-cli: --rules: " + error.cause().text());
    }
}

Option MoveOptions::stepsOption() {
    return {"--steps", "Snake: make this many moves straight on; 1 if left out", &steps, "N", false,
            {{0, 1e9}}};
}

Option MoveOptions::movesOption() {
    return {"--moves", "Snake: make these moves, each U, D, L or R", &letters, "UDLR"};
}

std::vector<std::optional<Direction>> MoveOptions::moves(Size board) const {
    if (steps && letters) {
        throw Failure("chalkgrid-cli: give --steps or --moves, not both.");
    }
    if (!letters) {
        // Going straight, every snake has by then left its board, or lies in a line that goes round and
        // round.
        const int count = steps.value_or(1);
        const int later = std::max(0, count - snake::maxSide);
        return std::vector<std::optional<Direction>>(count - later +
                                                     later % std::lcm(board.width, board.height));
    }
    try {
        const std::vector<Direction> steered = snake::readMoves(*letters);
        return {steered.begin(), steered.end()};
    } catch (const InputError& error) {
        throw Failure("chalkgrid-cli: --moves: " + error.cause().text());
    }
}

} // namespace chalkgrid::cli

// The input is exercise.json and, after a form feed, a text to read as a board, as an answer, as stored
// cases and as a source in each language.
#include "engine/grid/answers.h"
#include "engine/grid/changed_board.h"
#include "engine/grid/check/problem.h"
#include "engine/grid/notation.h"
#include "engine/grid/patterns.h"
#include "engine/grid/random_board.h"
#include "tests/fuzz/fuzz.h"
#include "ui/runner/exercise/calls.h"
#include "ui/runner/exercise/definition.h"
#include "ui/runner/languages/languages.h"

namespace chalkgrid::ui {
namespace {

void tryBoard(const ExerciseDefinition& definition, const grid::Board& board, std::string_view output) {
    const grid::Form& form = definition.form;
    if (grid::findFault(form, board) &&
        std::ranges::count(form.parameters, grid::Parameter::Kind::Text, &grid::Parameter::kind) > 0) {
        return; // A text of another length cannot be read.
    }
    if (definition.function) {
        require(!callOf(definition, grid::inputOf(form, board), {}, std::string(output)).text.empty(),
                "a board is a call");
    }
    const std::string input = grid::inputOf(form, board);
    require(grid::readBoard(form, input) == board, "a board reads back from its input");
    require(!grid::featuresOf(form, board).empty(), "a board has features");
    const auto simpler = grid::simplerBoards(form, board);
    for (std::size_t i = 0; i < simpler.size(); i += 1 + simpler.size() / 20) {
        require(grid::sizeOf(form, simpler[i]()) <= grid::sizeOf(form, board),
                "a simpler board is no larger");
    }
    std::ignore = grid::tilesOf(form, output, board.size());
    std::ignore = grid::cellsOf(output, board.size());
    std::ignore = grid::pathOf(form, board, output);
    require(grid::sameAnswer(form, output, output), "an answer is the same as itself");
}

void check(std::string_view bytes) {
    const std::size_t cut = std::min(bytes.find('\f'), bytes.size());
    const std::string_view text = bytes.substr(std::min(cut + 1, bytes.size()));
    ExerciseDefinition definition;
    try {
        definition = readExercise({{manifestName, QByteArray(bytes.data(), static_cast<qsizetype>(cut))},
                                   {"solution.py", "a = b"},
                                   {"cases.json", QByteArray(text.data(), std::ssize(text))}});
    } catch (const FileError& error) {
        require(*error.what() != '\0', "a refusal gives its cause");
        return;
    }
    const grid::Form& form = definition.form;
    Random random(bytes.size());
    for (int i = 0; i < 4; ++i) {
        const grid::Board board = grid::randomBoard(form, grid::randomSize(form, random), 50, random);
        tryBoard(definition, grid::changed(form, board, random), text);
        if (const auto patterned = grid::patternedBoard(
                form, static_cast<grid::Pattern>(random.below(grid::patternCount)), random)) {
            tryBoard(definition, *patterned, text);
        }
    }
    for (const Language* language : definition.function ? allLanguages() : std::vector<const Language*>()) {
        const QString name = "a." + language->facts.suffixes.front();
        require(driverFor(*definition.function, {name, language->starterFor(*definition.function).toUtf8()})
                    .has_value(),
                "a starter has the function");
        std::ignore = driverFor(*definition.function, {name, QByteArray(text.data(), std::ssize(text))});
    }
    for (const ExerciseDefinition::Example& example : definition.examples) {
        tryBoard(definition, example.board, text);
    }
    std::optional<grid::Board> read;
    if (accepts(text, [&] { return read = grid::readBoard(form, text), Notes(); })) {
        tryBoard(definition, *read, text);
    }
}

} // namespace
} // namespace chalkgrid::ui

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chalkgrid::ui::check(chalkgrid::textOf(data, size));
    return 0;
}

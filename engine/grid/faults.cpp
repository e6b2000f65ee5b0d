// What is wrong with a form, or with a board of it.
#include "engine/core/text.h"
#include "engine/grid/notation.h"
#include "engine/grid/play.h"

namespace chalkgrid::grid {
namespace {

Phrase inWords(Range range) {
    return range.least == range.most ? Phrase("%1"_tr, range.least)
                                     : Phrase("%1 to %2"_tr, range.least, range.most);
}

std::optional<Phrase> faultOfPalette(const Form& form) {
    int needed = 0;
    int allowed = 0;
    for (const Piece& piece : form.palette) {
        needed += piece.count.least;
        allowed += piece.count.most;
        const std::string_view mark = trimmed(form.separator);
        if (!form.separator.empty() && !trimmed(piece.text).empty() &&
            piece.text.find(mark.empty() ? form.separator : mark) != std::string::npos) {
            return Phrase("The piece \"%1\" has the separator in it. Choose another separator."_tr,
                          piece.text);
        }
        for (const Piece& other : form.palette) {
            if (&other != &piece && other.text == piece.text) {
                return Phrase("Two pieces are written \"%1\". Give each its own text."_tr, piece.text);
            }
            if (&other != &piece && form.separator.empty() && other.text.starts_with(piece.text)) {
                return Phrase("The piece \"%1\" begins with the piece \"%2\", so a row needs a separator."_tr,
                              other.text, piece.text);
            }
        }
    }
    if (needed > form.largest().area() || allowed < form.smallest().area()) {
        return Phrase("No board of these sizes has the pieces' counts. Change either."_tr);
    }
    if (form.answer == AnswerKind::Path && !form.pieceNamed("start")) {
        return Phrase("A path is walked from the piece named \"start\", and there is none."_tr);
    }
    return std::nullopt;
}

std::optional<Phrase> faultOfInput(const Form& form) {
    const std::vector<Part> parts = partsOf(form);
    if (std::ranges::count(parts, Part::Kind::Board, &Part::kind) != 1) {
        return Phrase("The input must have {board} once."_tr);
    }
    if (const auto unknown = std::ranges::find(parts, Part::Kind::Unknown, &Part::kind);
        unknown != parts.end()) {
        return Phrase("The input has %1, which is neither {rows}, {columns}, {board} nor a parameter."_tr,
                      unknown->text);
    }
    for (auto part = parts.begin(); part != parts.end(); ++part) {
        // Literal parts and the others take turns.
        const bool isText = part->kind == Part::Kind::Parameter &&
                            form.parameters[part->parameter].kind == Parameter::Kind::Text;
        if (std::string_view next = isText ? part[1].text : " ";
            isText && ((next.empty() && part + 2 != parts.end()) ||
                       !form.parameters[part->parameter].takeLetters(next).empty())) {
            return Phrase("Nothing shows where %1 ends. Put a space or a line end after it."_tr, part->text);
        }
    }
    for (const Parameter& parameter : form.parameters) {
        if (std::ranges::count(form.parameters, parameter.name, &Parameter::name) > 1) {
            return Phrase("Two parameters are named \"%1\"."_tr, parameter.name);
        }
        if (form.input.find('{' + parameter.name + '}') == std::string::npos) {
            return Phrase("The input lacks {%1}, so no program could read that parameter."_tr,
                          parameter.name);
        }
    }
    return std::nullopt;
}

std::optional<Phrase> faultOfNumbers(const Form& form) {
    if (form.separator.find_first_of("0123456789+-") != std::string::npos ||
        (form.separator.empty() && (form.numbers->least < 0 || form.numbers->most > 9))) {
        return Phrase("These numbers need a separator between them, such as a space."_tr);
    }
    if (form.answer == AnswerKind::Path) {
        return Phrase("A path is walked from the piece named \"start\", and there is none."_tr);
    }
    return std::nullopt;
}

std::optional<Phrase> faultOfGame(const Form& form) {
    if (form.numbers && (form.falls || !form.turns.empty())) {
        return Phrase("Only the pieces of a palette can fall or be played in turn."_tr);
    }
    if (std::ranges::count(form.turns, 0) > 0) {
        return Phrase("The empty piece cannot be played."_tr);
    }
    if (!form.turns.empty() && form.largest().area() > maxGameCells) {
        return Phrase("A board on which pieces are played in turn has at most %1 cells."_tr, maxGameCells);
    }
    if (!form.turns.empty() &&
        std::ranges::any_of(form.palette, [](const Piece& piece) { return piece.count.least > 0; })) {
        return Phrase("A game begins on the empty board, so no piece can have a least count."_tr);
    }
    return std::nullopt;
}

std::optional<Phrase> faultOfValues(const Form& form, const Board& board) {
    for (std::size_t i = 0; const Parameter& parameter : form.parameters) {
        const Value& value = board.values[i++];
        if (const Cell* place = std::get_if<Cell>(&value)) {
            if (!board.pieces.contains(*place)) {
                return Phrase("The place \"%1\" is off the board."_tr, parameter.name);
            }
            if (!parameter.mayStandOn(board.pieces[*place])) {
                return Phrase("The place \"%1\" cannot be on %2."_tr, parameter.name,
                              Translatable{form.nameOf(board.pieces[*place])});
            }
        } else if (const Letters* text = std::get_if<Letters>(&value);
                   text != nullptr && !parameter.range.contains(static_cast<int>(text->size()))) {
            return Phrase("The length of \"%1\" must be %2, not %3."_tr, parameter.name,
                          inWords(parameter.range), text->size());
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Phrase> findFault(const Form& form, const Board& board) {
    if (!form.rows.contains(board.size().height)) {
        return Phrase("The number of rows must be %1, not %2."_tr, inWords(form.rows), board.size().height);
    }
    if (!form.columns.contains(board.size().width)) {
        return Phrase("The number of columns must be %1, not %2."_tr, inWords(form.columns),
                      board.size().width);
    }
    if (form.isSquare && board.size().width != board.size().height) {
        return Phrase("The board must be square, not %1 by %2."_tr, board.size().height, board.size().width);
    }
    for (const int piece : board.pieces.values()) {
        if (!form.pieces().contains(piece)) {
            return Phrase("Every number must be %1, and one is %2."_tr, inWords(form.pieces()), piece);
        }
    }
    const std::vector<int> counts = countsOf(form, board);
    for (std::size_t i = 0; i < counts.size(); ++i) {
        if (const Piece& piece = form.palette[i]; !piece.count.contains(counts[i])) {
            const bool lacks = counts[i] < piece.count.least;
            return Phrase(piece.count.least == piece.count.most
                              ? "A board has exactly %1 of %2 (%3), and this one has %4."_tr
                          : lacks ? "A board has at least %1 of %2 (%3), and this one has %4."_tr
                                  : "A board has at most %1 of %2 (%3), and this one has %4."_tr,
                          lacks ? piece.count.least : piece.count.most, Translatable{piece.name}, piece.text,
                          counts[i]);
        }
    }
    const std::optional<Phrase> fault = faultOfValues(form, board);
    return fault ? fault : faultOfPlay(form, board.pieces);
}

std::optional<Phrase> findFault(const Form& form) {
    std::optional<Phrase> fault = form.numbers ? faultOfNumbers(form) : faultOfPalette(form);
    fault = fault ? fault : faultOfGame(form);
    return fault ? fault : faultOfInput(form);
}

} // namespace chalkgrid::grid

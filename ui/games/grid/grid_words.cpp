// What GridScene says.
#include "engine/check/words.h"
#include "ui/base/json.h"
#include "ui/base/statement.h"
#include "ui/games/grid/grid_art.h"
#include "ui/games/grid/grid_scene.h"

namespace chalkgrid::ui {
namespace {

QString outputInOneLine(const std::string& output, qsizetype longest) {
    const QString line =
        QString::fromStdString(output.substr(0, 2000)).trimmed().replace(u'\n', " / ").simplified();
    return line.size() > longest ? line.left(longest) + "…" : line;
}

class DraftMarks : public Overlay {
public:
    DraftMarks(DrawnExercisePtr drawn, grid::Board asked, std::string draft)
        : drawn_(std::move(drawn)), asked_(std::move(asked)), draft_(std::move(draft)) {}

    void paintOver(const Canvas& canvas) const override {
        grid_art::paintAnswer(canvas, *drawn_, asked_, draft_);
    }

private:
    DrawnExercisePtr drawn_;
    grid::Board asked_;
    std::string draft_;
};

/// The cell goes on to the next piece.
QString withNextPiece(const grid::Form& form, Size size, const QString& draft, Cell clicked) {
    const std::optional<grid::Tiles> tiles = grid::tilesOf(form, draft.toStdString(), size);
    if (!tiles || !tiles->codes.contains(clicked)) {
        return draft;
    }
    std::string text;
    for (const Cell cell : tiles->codes.cells()) {
        text += cell.x > 0 ? form.separator : cell.y > 0 ? "\n" : "";
        const int piece = tiles->codes[cell];
        text += cell != clicked ? tiles->textAt(form, cell)
                                : form.textOf(piece < form.pieces().most ? piece + 1 : form.pieces().least);
    }
    return QString::fromStdString(text);
}

QString withCellToggled(const QString& draft, Cell clicked) {
    QStringList lines = draft.split(u'\n', Qt::SkipEmptyParts);
    const QString line = QString("%1 %2").arg(clicked.y).arg(clicked.x);
    return (lines.removeOne(line) ? lines : lines << line).join(u'\n');
}

/// The path goes on to the cell, or back to it.
QString withPathTo(const grid::Form& form, const grid::Board& asked, const QString& draft, Cell clicked) {
    Cells path = grid::pathOf(form, asked, draft.toStdString());
    QString text = draft.trimmed();
    if (path.empty()) {
        path = asked.pieces.find(form.pieceNamed("start").value_or(-1));
        text += text.isEmpty() ? "" : "\n";
    } else if (const auto met = std::ranges::find(path, clicked); met != path.end()) {
        return text.chopped(path.end() - met - 1);
    }
    for (const Cell next : path.empty() ? Cells() : pathBetween(path.back(), clicked)) {
        text += QStringView(u"URDL")[static_cast<int>(directionBetween(path.back(), next).value())];
        path.push_back(next);
    }
    return text;
}

} // namespace

QString GridScene::statement() const {
    const QString statement = drawn_->definition().fullStatement();
    return statement.trimmed().isEmpty() ? tr("This exercise has no statement.") : statement;
}

QString GridScene::statementToProject() const {
    return withoutFormats(drawn_->definition().statement);
}

QString GridScene::parametersInWords() const {
    QStringList parts;
    for (std::size_t i = 0; i < start().values.size(); ++i) {
        QString name = drawn_->definition().worded(drawn_->form().parameters[i].name);
        name.front() = name.front().toUpper();
        parts << tr("%1: %2.").arg(name, drawn_->definition().labelOf(i, start().values[i]));
    }
    return parts.join(u' ');
}

Verdict GridScene::answerInWords(int move, int position) const {
    const std::string answer = answerOf(move);
    const QString line = outputInOneLine(answer, 70);
    if (subject() == Subject::NextMove) {
        const auto [from, to] = spanOf(move);
        const auto count =
            static_cast<int>(grid::differingCells(drawn_->form(), tilesAt(to), tilesAt(from)).size());
        const bool isComing = position < to;
        return {Tone::Info, count == 0 ? (isComing ? tr("Nothing changes") : tr("Nothing has changed"))
                            : isComing ? tr("%Ln cell changes|%Ln cells change", nullptr, count)
                                       : tr("%Ln cell has changed|%Ln cells have changed", nullptr, count)};
    }
    if (isWalk() && !path_.empty()) {
        return {Tone::Info, tr("It ends at %1").arg(nameOf(path_.back())), tr("Play walks the moves.")};
    }
    if (!path_.empty()) {
        return {Tone::Info,
                tr("A path of %Ln step|A path of %Ln steps", nullptr, static_cast<int>(path_.size()) - 1),
                line};
    }
    if (const Cells cells = grid::cellsOf(answer, start().size());
        drawn_->form().answer == grid::AnswerKind::Cells && !cells.empty()) {
        return {Tone::Info, tr("%Ln cell|%Ln cells", nullptr, static_cast<int>(cells.size())), line};
    }
    return {Tone::Info, line.isEmpty() ? tr("The answer is empty") : line, drawn_->definition().question,
            !drawn_->definition().question.isEmpty()};
}

Verdict GridScene::verdict(int move, int position) const {
    if (outside_) {
        return {Tone::Bad, tr("Not a valid board"), *outside_};
    }
    if (!isAccepted()) {
        return outcome_.trouble.value_or(Verdict{Tone::Neutral, tr("Working out the answer…")});
    }
    Verdict verdict = answerInWords(move, position);
    verdict.detail = (verdict.isDetailFirst ? verdict.detail + u' ' + parametersInWords()
                                            : parametersInWords() + u' ' + verdict.detail)
                         .trimmed();
    if (subject() == Subject::NextMove && position < move) {
        verdict.detail = (verdict.detail + u' ' +
                          (isWalk()                                   ? tr("Play walks the moves.")
                           : boards_.size() > 1 && lastPosition() > 1 ? tr("Play feeds each answer back in.")
                                                                      : tr("Step forward to make the move.")))
                             .trimmed();
    }
    return verdict;
}

WrittenAnswer GridScene::writtenAnswer(int move) const {
    const grid::Board asked = boardAsked(move);
    WrittenAnswer written{.how = drawn_->definition().function
                                     ? tr("Type the result, with no brackets or quotes.")
                                     : tr("Type what a program would print.")};
    if (subject() == Subject::NextMove) {
        written = {true,
                   QString::fromStdString(json::lines(rowsAsJson(drawn_->form(), asked), "board")).chopped(1),
                   tr("Change the rows into the answer, by typing or by clicking cells."),
                   [drawn = drawn_, size = asked.size()](const QString& draft, Cell cell) {
                       return withNextPiece(drawn->form(), size, draft, cell);
                   }};
    } else if (drawn_->form().answer == grid::AnswerKind::Cells) {
        written.how += u' ' + tr("A click adds a cell, after the others.");
        written.withClick = withCellToggled;
    } else if (drawn_->form().answer == grid::AnswerKind::Path) {
        written.how += u' ' + tr("Clicks on cells spell the path.");
        written.withClick = [drawn = drawn_, asked](const QString& draft, Cell cell) {
            return withPathTo(drawn->form(), asked, draft, cell);
        };
    }
    const auto isPlainlyRight = [drawn = drawn_, size = asked.size(),
                                 expected = answerOf(move)](const QString& draft) {
        const grid::AnswerKind kind = drawn->form().answer;
        const auto inReadingOrder = [](Cell cell) { return std::pair(cell.y, cell.x); };
        // Where the cells come in reading order, that order is no part of the puzzle.
        if (const Cells wanted = grid::cellsOf(expected, size);
            kind == grid::AnswerKind::Cells && !wanted.empty()) {
            Cells given = grid::cellsOf(draft.toStdString(), size);
            std::ranges::sort(given, {}, inReadingOrder);
            return given == wanted;
        }
        return kind != grid::AnswerKind::Board &&
               check::sameWords(expected, draft.toStdString(), check::Letters::AnyCase);
    };
    written.plainVerdict = [isPlainlyRight](const QString& draft) {
        return isPlainlyRight(draft) ? std::optional(true) : std::nullopt;
    };
    written.marksOf = [drawn = drawn_, asked](const QString& draft) {
        return std::make_shared<DraftMarks>(drawn, asked, draft.toStdString());
    };
    return written;
}

Question GridScene::question(int move) const {
    const QString& asked = drawn_->definition().question;
    return {.prompt = ((asked.isEmpty() ? tr("What is the answer for this board?") : asked) + u' ' +
                       parametersInWords())
                          .trimmed(),
            .written = writtenAnswer(move),
            .statesMove = !start().values.empty()};
}

Explanation GridScene::explain(int move, int /*step*/) const {
    return {0, false, verdict(move, move).headline};
}

QString GridScene::positionLabel(int position) const {
    if (isWalk() && position > 0 && lastPosition() > 0) {
        const std::size_t which = *grid::movesParameter(drawn_->form());
        const int letter =
            std::get<grid::Letters>(start().values[which]).at(std::min(position, lastPosition()) - 1);
        return tr("%1: %2").arg(Scene::positionLabel(position),
                                QString::fromStdString(drawn_->form().parameters[which].choices[letter]));
    }
    return lastPosition() == 0         ? tr("No moves")
           : path_.empty() || isWalk() ? Scene::positionLabel(position)
                                       : tr("Step %1 of %2").arg(position).arg(lastPosition());
}

QString GridScene::describeCell(Cell cell, const Frame& frame) const {
    const auto nameIn = [&](const grid::Tiles& tiles) {
        return drawn_->definition().worded(tiles.isPiece(cell) ? drawn_->form().nameOf(tiles.codes[cell])
                                                               : tiles.textAt(drawn_->form(), cell));
    };
    const View view = viewOf(frame);
    QString words = tr("%1: %2").arg(nameOf(cell), nameIn(view.tiles));
    if (view.coming != nullptr && nameIn(*view.coming) != nameIn(view.tiles)) {
        words = tr("%1, becomes %2").arg(words, nameIn(*view.coming));
    }
    for (std::size_t i = 0; i < start().values.size(); ++i) {
        if (start().values[i] == grid::Value(cell)) {
            words =
                tr("%1, with %2").arg(words, drawn_->definition().worded(drawn_->form().parameters[i].name));
        }
    }
    const bool isCells = drawn_->form().answer == grid::AnswerKind::Cells && !isWalk();
    if (showsAnswer(frame) && contains(isCells ? grid::cellsOf(answerOf(1), start().size()) : path_, cell)) {
        words = (isCells ? tr("%1, in the answer") : tr("%1, on the path")).arg(words);
    }
    return words;
}

} // namespace chalkgrid::ui

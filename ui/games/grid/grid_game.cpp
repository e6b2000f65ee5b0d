#include "ui/games/grid/grid_game.h"

#include "engine/grid/notation.h"
#include "engine/grid/random_board.h"
#include "ui/base/statement.h"
#include "ui/games/grid/grid_art.h"
#include "ui/games/grid/grid_editor.h"
#include "ui/games/grid/search_analyst.h"
#include "ui/model/lesson/entry.h"

#include <QTextDocument>

#include <list>

namespace chalkgrid::ui {
namespace {

/// The cells of one answer that are not the other's.
Cells differenceOf(const grid::Form& form, const grid::Board& asked, std::string_view one,
                   std::string_view other) {
    if (form.answer == grid::AnswerKind::Board) {
        const auto these = grid::tilesOf(form, one, asked.size());
        const auto those = grid::tilesOf(form, other, asked.size());
        return these && those ? grid::differingCells(form, *these, *those) : Cells();
    }
    Cells cells;
    if (form.answer == grid::AnswerKind::Cells) {
        Cells these = grid::cellsOf(one, asked.size());
        Cells those = grid::cellsOf(other, asked.size());
        std::ranges::sort(these);
        std::ranges::sort(those);
        std::ranges::set_symmetric_difference(these, those, std::back_inserter(cells));
    }
    return cells;
}

class GridGame : public Game {
    Q_DECLARE_TR_FUNCTIONS(GridGame)

public:
    GridGame(QString id, const Files& files)
        : id_(std::move(id)), drawn_(std::make_shared<const DrawnExercise>(files)) {}

    [[nodiscard]] const DrawnExercise& drawn() const { return *drawn_; }

    QString id() const override { return id_; }
    QString title() const override { return drawn_->definition().title; }
    QString englishTitle() const override {
        return drawn_->definition().manifest["title"].toString().simplified();
    }
    Size smallest() const override { return form().smallest(); }
    Size largest() const override { return form().largest(); }
    [[nodiscard]] const Exercise* exercise() const { return drawn_->exercise.get(); }

    Abilities abilities() const override {
        return {.listsRules = false,
                .answersAtOnce = false,
                .hasOwnNotation = false,
                .hasSolution = !drawn_->definition().solution.isEmpty(),
                .isEditable = true};
    }
    const Files* definingFiles() const override { return &drawn_->definition().files; }
    TeachersPrograms* programs() const override { return &exercise()->programs(); }
    std::shared_ptr<const HandIn> solution() const override {
        const std::optional<HandIn> handIn = exercise()->solutionAsHandIn();
        return handIn ? std::make_shared<const HandIn>(*handIn) : nullptr;
    }

    QString reasonAgainstHunt() const override {
        if (drawn_->definition().solution.isEmpty()) {
            return tr("This copy of the exercise has no programs, so there is none to catch.");
        }
        return drawn_->definition().mistakes.empty()
                   ? tr("This exercise has no known mistakes, so there is no program to catch.")
                   : QString();
    }

    QString worksheetLegend() const override {
        QTextDocument statement;
        statement.setMarkdown(withoutFormats(drawn_->definition().statement),
                              QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                  QTextDocument::MarkdownNoHTML);
        QStringList pieces;
        for (int i = 0; i < form().pieceCount(); ++i) {
            if (const QString shape = drawn_->pieces.describe(i); !shape.isEmpty()) {
                pieces << tr("%1 is “%2” (%3)")
                              .arg(shape, QString::fromStdString(form().palette[i].text),
                                   drawn_->definition().worded(form().palette[i].name));
            }
        }
        return ((pieces.isEmpty() ? QString() : tr("In the pictures, %1.").arg(pieces.join(", "))) + u'\n' +
                statement.toPlainText().remove(QChar::ObjectReplacementCharacter))
            .trimmed();
    }

    ScenePtr adopted(const ScenePtr& scene) const override {
        const auto& before = scene->as<GridScene>();
        return sceneOf(converted(before.start(), before.drawn()->form(), form()));
    }

    Entries examples() const override {
        Entries entries;
        for (const ExerciseDefinition::Example& example : drawn_->definition().examples) {
            entries.append({sceneOf(example.board), example.title, example.notes});
        }
        if (entries.isEmpty()) {
            entries.append({sceneOf(grid::firstBoard(form())),
                            form().numbers ? tr("A first board") : tr("An empty board")});
        }
        return entries;
    }

    int openingExample() const override { return 0; }

    ScenePtr blank(const Scene& like) const override {
        return sceneOf(grid::emptyBoard(form(), form().nearest(like.surface().size),
                                        like.as<GridScene>().start().values));
    }

    ScenePtr random(const Scene& like, Random& random) const override {
        return sceneOf(
            grid::randomBoard(form(), form().nearest(like.surface().size), random.between(12, 60), random));
    }

    ScenePtr acceptedBoard(const Scene& like, Random& draws, const StopToken& stop) const override {
        if (const auto& stored = drawn_->definition().stored; !stored.empty()) {
            return sceneOf(grid::readBoard(
                form(), std::next(stored.begin(), draws.below(static_cast<int>(stored.size())))->first));
        }
        try {
            return sceneOf(
                grid::acceptedBoard(*exercise()->referee(stop), like.as<GridScene>().start(), draws));
        } catch (const CheckError&) {
            return random(like, draws); // Its verdict will say why it has no answer.
        }
    }

    Reading read(std::string_view bytes, const Scene* like) const override {
        const auto scene = std::make_shared<GridScene>(
            drawn_, grid::readBoard(form(), bytes,
                                    like != nullptr ? std::optional(like->as<GridScene>().start().values)
                                                    : std::nullopt));
        return {.scenes = {scene}, .boardCount = 1, .convincing = !grid::findFault(form(), scene->start())};
    }

    QString typicalText() const override {
        QStringList texts = form().numbers ? QStringList(R"(-?\d+)") : QStringList();
        for (const grid::Piece& piece : form().palette) {
            texts << QRegularExpression::escape(QString::fromStdString(piece.text));
        }
        return texts.join(u'|');
    }

    QStringList jsonMembers() const override { return {"board", "values", "answers", "outside"}; }

    ScenePtr fromJson(const QJsonObject& board) const override {
        GridScene::Outcome outcome;
        if (board.contains(u"outside")) {
            outcome.replies.push_back({json::text(board, "outside").toStdString(), true});
        }
        for (const auto& answer : json::list(board, "answers")) {
            if (!answer.isArray()) {
                throw DataError(tr("Each of the \"answers\" must be a list of lines."));
            }
            outcome.replies.push_back({json::lines(answer.toArray(), "answers")});
        }
        return std::make_shared<GridScene>(
            drawn_, readBoardMembers(form(), board, json::members(board["values"], "values")),
            std::move(outcome));
    }

    Editor* createEditor(Player& player) const override { return new GridEditor(player); }
    QString analysisTopic() const override {
        const std::optional<ExerciseDefinition::Search>& search = drawn_->definition().search;
        return !search ? QString() : search->ends ? tr("The shortest route") : tr("The regions");
    }
    StandingQuestion askAnalysis(const Scene& scene, const StopToken& stop) const override {
        return SearchAnalyst::ask(scene.as<GridScene>(), stop);
    }
    std::unique_ptr<Analyst> createAnalyst(Player& player) const override {
        return hasAnalysis() ? std::make_unique<SearchAnalyst>(player) : nullptr;
    }
    const ProgrammingTask& task() const override { return exercise()->task(); }

    check::Case caseOf(const Scene& scene, const Frame& frame) const override {
        return {scene.inputText(frame).toStdString(),
                scene.as<GridScene>().answerOf(scene.askedMove(frame.at))};
    }

    Comparison compare(const check::Case& asked, const check::Answer& answer) const override {
        const grid::Board board = grid::readBoard(form(), asked.text);
        const auto scene = std::make_shared<GridScene>(drawn_, board, GridScene::Outcome{{{asked.expected}}});
        Comparison comparison{scene, std::nullopt,
                              grid_art::exhibitOf(drawn_, board, {check::Ending::Finished, asked.expected}),
                              grid_art::exhibitOf(drawn_, board, answer)};
        if (form().answer == grid::AnswerKind::Board || !board.values.empty()) {
            comparison.asked =
                exhibitOf(scene, {{scene->openingPosition()}, true}, scene->parametersInWords());
        }
        if (answer.ending == check::Ending::Finished) {
            comparison.expected.differing = differenceOf(form(), board, asked.expected, answer.text);
            comparison.actual.differing = differenceOf(form(), board, answer.text, asked.expected);
        }
        return comparison;
    }

private:
    [[nodiscard]] const grid::Form& form() const { return drawn_->form(); }
    [[nodiscard]] ScenePtr sceneOf(grid::Board board) const {
        return std::make_shared<GridScene>(drawn_, std::move(board));
    }

    QString id_;
    DrawnExercisePtr drawn_;
};

} // namespace

const Game& gridGame(const QString& id, const Files& files) {
    // Undo steps and background work point to games, so none is ever dropped.
    static std::mutex mutex;
    static std::list<GridGame> games;
    const std::scoped_lock lock(mutex);
    const auto known = std::ranges::find_if(games, [&](const GridGame& game) {
        return game.id() == id && game.drawn().definition().files == files;
    });
    return known != games.end() ? *known : games.emplace_back(id, files);
}

QString exerciseId(const QString& name) {
    const QString id =
        name.toLower().replace(codePattern(R"([^\w]+)"), " ").simplified().replace(u' ', u'-').left(60);
    return id.isEmpty() ? QStringLiteral("exercise") : id;
}

const Exercise* exerciseOf(const Game& game) {
    const auto* grid = dynamic_cast<const GridGame*>(&game);
    return grid != nullptr ? grid->exercise() : nullptr;
}

QStringList notesOnLooks(const Game& game) {
    return dynamic_cast<const GridGame&>(game).drawn().pieces.notes();
}

} // namespace chalkgrid::ui

#pragma once

#include "engine/core/input_error.h"
#include "engine/core/random.h"
#include "ui/base/files.h"
#include "ui/base/json.h"
#include "ui/model/board/scene.h"

namespace chalkgrid::check {
struct Answer;
struct Case;
} // namespace chalkgrid::check

namespace chalkgrid::ui {

class Analyst;
class Editor;

class Player;
class TeachersPrograms;
struct Comparison;
struct Entry;
struct HandIn;
struct ProgrammingTask;

/// Of one game, in one lesson.
inline constexpr qsizetype mostBoards = 50'000;

struct Reading {
    std::vector<ScenePtr> scenes; ///< At least one, and the first mostBoards at most.
    qsizetype boardCount = 0;     ///< In the whole text.
    Notes notes;
    Notes unkept;           ///< What the text says and its scenes do not.
    bool convincing = true; ///< False if the text can be drawn as this game, but holds no valid board of it.

    /// Counts one more board, and says whether `scenes` has room for it.
    [[nodiscard]] bool admitBoard() { return ++boardCount <= mostBoards; }
};

struct RuleSwitch {
    QString name; ///< In lesson files and commands.
    QString text; ///< For a menu.
    bool isOn = false;
    QString shortText; ///< For a tab.
};

/// What a game can do. Shared code asks this, and never what kind of game it has.
struct Abilities {
    bool listsRules = true; ///< Its rules are pseudocode, which can be stepped through.
    bool answersAtOnce =
        true; ///< No program has to run for a board's answer, or to tell whether it is valid.
    bool hasOwnNotation = true; ///< Its boards, as text, can be told from any other game's.
    bool hasSolution = false;   ///< Its rules are a program, which can be stepped through.
    bool isEditable = false;    ///< A teacher can change it, and take it out of a lesson.
};

/// All that the shared code knows of a game. It lives as long as the process. `like` is a scene of that game
/// whose size and settings carry over.
class Game {
public:
    virtual ~Game() = default;

    /// Its name in lesson files, resources and commands.
    [[nodiscard]] virtual QString id() const = 0;
    [[nodiscard]] virtual QString title() const = 0;
    /// For what must not change with the language, such as a folder's name.
    [[nodiscard]] virtual QString englishTitle() const;
    /// What a student needs to read its boards on paper.
    [[nodiscard]] virtual QString worksheetLegend() const = 0;
    [[nodiscard]] virtual Size smallest() const = 0;
    [[nodiscard]] virtual Size largest() const = 0;
    [[nodiscard]] virtual Abilities abilities() const { return {}; }
    /// What a lesson must carry for it; null if Chalkgrid has all that it takes.
    [[nodiscard]] virtual const Files* definingFiles() const { return nullptr; }
    /// Those that need leave to run; null for none.
    [[nodiscard]] virtual TeachersPrograms* programs() const { return nullptr; }
    /// To step through; null unless it has one.
    [[nodiscard]] virtual std::shared_ptr<const HandIn> solution() const { return nullptr; }
    /// Why it has no wrong programs for students to catch; empty if it has.
    [[nodiscard]] virtual QString reasonAgainstHunt() const { return {}; }

    /// The ways in which a lesson may vary its rules.
    [[nodiscard]] virtual std::vector<RuleSwitch> ruleSwitches() const { return {}; }
    /// The names of those that are on.
    [[nodiscard]] QStringList rules() const;
    /// Tells it from any other game, and from its own variants.
    [[nodiscard]] QString idWithRules() const { return (QStringList(id()) + rules()).join(u' '); }
    /// The same game, by the same id, with just these on. Throws InputError.
    [[nodiscard]] virtual const Game& withRules(const QStringList& names) const;
    /// A board of another game with this id, as it is in this one.
    [[nodiscard]] virtual ScenePtr adopted(const ScenePtr& scene) const { return scene; }

    /// Its built-in lesson.
    [[nodiscard]] virtual QList<Entry> examples() const;

    /// Which of those the tab opens on.
    [[nodiscard]] virtual int openingExample() const = 0;

    [[nodiscard]] virtual ScenePtr blank(const Scene& like) const = 0;
    /// Valid, and often an edge case.
    [[nodiscard]] virtual ScenePtr random(const Scene& like, Random& random) const = 0;
    /// Like random, but it may be any board that the exercise could ask about.
    [[nodiscard]] virtual ScenePtr practiceBoard(const Scene& like, Random& draws) const {
        return random(like, draws);
    }
    /// Like random, where it takes a program to tell what is valid. It waits, and throws Cancelled.
    [[nodiscard]] virtual ScenePtr acceptedBoard(const Scene& like, Random& draws,
                                                 const StopToken& /*stop*/) const {
        return practiceBoard(like, draws);
    }
    /// An example too large to keep in the built-in lesson, with its title; null for none.
    [[nodiscard]] virtual std::pair<QString, ScenePtr> largeExample() const { return {}; }

    /// Throws InputError. `like` may be null, and counts only for boards of its size.
    [[nodiscard]] virtual Reading read(std::string_view bytes, const Scene* like) const = 0;
    /// A board whose text was edited, with those settings of its earlier self that text cannot say.
    [[nodiscard]] virtual ScenePtr retyped(const ScenePtr& typed, const Scene& /*before*/,
                                           const Frame& /*frame*/) const {
        return typed;
    }
    /// A regular expression for the pieces of a text that speak for this game, were the text in doubt.
    [[nodiscard]] virtual QString typicalText() const = 0;
    /// All that Scene::toJson may write.
    [[nodiscard]] virtual QStringList jsonMembers() const = 0;
    /// The reverse of Scene::toJson. Throws InputError or DataError.
    [[nodiscard]] virtual ScenePtr fromJson(const QJsonObject& board) const = 0;

    /// The player owns it.
    virtual Editor* createEditor(Player& player) const = 0;
    /// What a class can be asked of its analysis, such as "The best move". Empty if it has none.
    [[nodiscard]] virtual QString analysisTopic() const { return {}; }
    [[nodiscard]] bool hasAnalysis() const { return !analysisTopic().isEmpty(); }
    /// That question, about the board's opening position. It waits, and throws Cancelled.
    [[nodiscard]] virtual StandingQuestion askAnalysis(const Scene& /*scene*/,
                                                       const StopToken& /*stop*/) const {
        return {.hasAnswer = false};
    }
    /// It must be destroyed before the player is.
    [[nodiscard]] virtual std::unique_ptr<Analyst> createAnalyst(Player& player) const;

    [[nodiscard]] virtual const ProgrammingTask& task() const = 0;
    /// What a program is asked in this frame, which must not be beyond the exercise.
    [[nodiscard]] virtual check::Case caseOf(const Scene& scene, const Frame& frame) const;
    /// A program's wrong answer to one of the task's cases, beside the right one.
    [[nodiscard]] virtual Comparison compare(const check::Case& asked, const check::Answer& answer) const = 0;
};

using Games = std::vector<const Game*>;

[[nodiscard]] QString describe(const InputError& error);
/// Its first few notes.
[[nodiscard]] QString describe(const Reading& reading);

} // namespace chalkgrid::ui

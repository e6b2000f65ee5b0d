#pragma once

#include "ui/model/board/gesture.h"
#include "ui/model/lesson/entry.h"

#include <QUndoStack>

namespace chalkgrid::ui {

class ClassDocument;

/// The open document: each game's boards, which of them is on show, how its programs are checked and marked,
/// and the one undo stack.
/// A game always has at least one board.
class Lesson : public QObject {
    Q_OBJECT

public:
    /// Changes in a row with the same Streak, on the same board, are one undo step. NewRun begins a Run.
    enum class Streak : std::int8_t {
        None = -1,
        Text,
        Title,
        Notes,
        Question,
        Answer,
        Size,
        Run,
        NewRun,
        Checking
    };

    explicit Lesson(Games games);

    [[nodiscard]] const Games& games() const { return games_; }
    [[nodiscard]] bool isForStudents() const { return isForStudents_; }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }

    /// Forgets the history too.
    void reset(const LessonContents& contents);
    /// What a file would hold: a game whose only board is an untouched placeholder has none, unless it is
    /// `onShow`.
    [[nodiscard]] LessonContents contents(const Game* onShow = nullptr) const;

    /// The order of contents(), and then that game's board if it is a placeholder.
    [[nodiscard]] Order outline(const Game& onShow) const;

    [[nodiscard]] const Entries& boards(const Game& game) const { return entries_.at(game.id()); }
    [[nodiscard]] int currentIndex(const Game& game) const { return current_.at(game.id()); }
    [[nodiscard]] const Entry& current(const Game& game) const { return boards(game)[currentIndex(game)]; }
    void select(const Game& game, int index);

    // Each of these is one undo step. All but add act on the current board.
    void edit(const Game& game, const Edit& edit, int positionBefore, Streak streak = Streak::None);
    void setTitle(const Game& game, const QString& title, Streak streak = Streak::None);
    void setNotes(const Game& game, const QString& notes);
    void setAsking(const Game& game, const Asking& asking, Streak streak = Streak::None);
    /// After the current board; the first of them goes on show.
    void add(const Game& game, const QString& stepName, const Entries& entries);
    /// Like add, but an untouched placeholder makes way.
    void bringIn(const Game& game, const QString& stepName, const Entries& entries);
    /// In place of the current board or, if that has a title or notes, after it.
    void put(const Game& game, const QString& stepName, const Entry& entry);
    void remove(const Game& game);
    void moveTo(const Game& game, int index);

    // So is each of these.

    /// A game with a new id comes last. Any other takes its namesake's place, and its boards.
    void putGame(const Game& game, const QString& stepName);
    void removeGame(const Game& game);
    /// Between two places in an outline.
    void moveInOrder(Order order, int from, int to);
    void setMarking(const Game& game, const MarkingRule& rule);

    /// Several in a row are one.
    void setChecking(const Game& game, const Checking& checking);

    [[nodiscard]] MarkingRule marking(const Game& game) const;
    [[nodiscard]] Checking checking(const Game& game) const;
    /// No file keeps this, since a lesson may come from anyone. It is on again in the next.
    void setConfining(bool confining);
    /// For every program of the game that is checked or put on the board.
    [[nodiscard]] CheckOptions checkOptions(const Game& game) const;

    /// The class that is marked by this very game, with its rules. It may be empty, and outlasts the game's
    /// tab.
    [[nodiscard]] ClassDocument& classOf(const Game& game);
    /// One that is open under other rules of the same game; null for none.
    [[nodiscard]] const ClassDocument* classUnderOtherRules(const Game& game) const;

signals:
    /// It can still be asked about, for the last time.
    void gameLeaving(const chalkgrid::ui::Game* game);
    void gamesChanged();
    void checkingChanged();
    /// Titles, scenes or the list itself.
    void boardsChanged(const chalkgrid::ui::Game* game);
    /// The current board has another scene, or another board is current.
    void showBoard(const chalkgrid::ui::Game* game, int position, chalkgrid::ui::Arrival arrival);
    /// Undo or redo changed this game, which should come into view.
    void revisited(const chalkgrid::ui::Game* game);
    /// These boards were not added, since the game would have more than mostBoards.
    void overflowed(qsizetype count);

private:
    class Splice;
    class Regroup;

    /// The games, with all that belongs to each.
    struct State {
        Games games;
        EntriesByGame entries;
        std::map<QString, int> current;
        std::map<QString, MarkingRule> marking;
        std::map<QString, Checking> checking;
    };

    /// One side of a change: a stretch of the list, and what was on show with it.
    struct Side {
        Entries entries;
        int current = 0;
        std::optional<int> position; ///< The board's opening position if not given.
    };

    void splice(const Game& game, const QString& name, int first, int count, Side after,
                Streak streak = Streak::None, std::optional<int> positionBefore = {},
                Arrival arrival = Arrival::Open);
    /// The current board becomes this, and is no placeholder.
    void reword(const Game& game, const QString& name, Entry entry, Streak streak);
    [[nodiscard]] int placeOfNewcomer() const;
    void apply(const Game& game, int first, qsizetype count, const Side& side, Arrival arrival);

    [[nodiscard]] State state() const { return {games_, entries_, current_, marking_, checking_}; }
    /// With `renews`, even the games that stay leave first.
    void regroup(const State& state, bool renews = false);

    const Games usualGames_;
    Games games_;
    EntriesByGame entries_;
    std::map<QString, int> current_;
    std::map<QString, MarkingRule> marking_;
    std::map<QString, Checking> checking_;
    bool isConfining_ = true;
    bool isForStudents_ = false;
    std::vector<std::pair<const Game*, ClassDocument*>> classes_;
    QUndoStack undoStack_;
};

} // namespace chalkgrid::ui

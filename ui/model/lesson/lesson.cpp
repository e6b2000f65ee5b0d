#include "ui/model/lesson/lesson.h"

#include "ui/marking/class_document.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/model/lesson/our_words.h"

namespace chalkgrid::ui {

namespace {

bool isUntouched(const Entries& list) {
    return list.size() == 1 && list.front().isPlaceholder;
}

Entry openingEntry(const Game& game) {
    Entry entry = game.examples().at(game.openingExample());
    // An exercise's is saved, since its answer may not be had where the lesson is opened.
    entry.isPlaceholder = game.abilities().answersAtOnce;
    return entry;
}

/// Whether it has only been played on, and all that was asked of it is as it was.
bool onlyGoesOn(const Scene& before, const Edit& edit) {
    return (edit.arrival == Arrival::Animate || edit.arrival == Arrival::KeepPlaying) &&
           before.subject() != Subject::Position &&
           std::ranges::all_of(before.questionMoves(), [&](int move) {
               return move <= edit.scene->lastPosition() &&
                      before.expectedText(move) == edit.scene->expectedText(move);
           });
}

} // namespace

/// The usual undo command: a stretch of one game's list is swapped for another.
class Lesson::Splice : public QUndoCommand {
public:
    Splice(Lesson& lesson, const Game& game, int first, Side before, Side after, Streak streak,
           Arrival arrival)
        : lesson_(lesson), game_(game), first_(first), before_(std::move(before)), after_(std::move(after)),
          streak_(streak), arrival_(arrival) {}

    void redo() override {
        const std::optional<Arrival> firstTime = std::exchange(arrival_, std::nullopt);
        lesson_.apply(game_, first_, before_.entries.size(), after_, firstTime.value_or(Arrival::Open));
        if (!firstTime) {
            emit lesson_.revisited(&game_);
        }
    }

    void undo() override {
        lesson_.apply(game_, first_, after_.entries.size(), before_, Arrival::Open);
        emit lesson_.revisited(&game_);
    }

    [[nodiscard]] int id() const override {
        return static_cast<int>(streak_ == Streak::NewRun ? Streak::Run : streak_);
    }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = static_cast<const Splice&>(*command);
        const bool goesOn = &next.game_ == &game_ && next.first_ == first_ && next.streak_ != Streak::NewRun;
        if (goesOn) {
            after_ = next.after_;
        }
        return goesOn;
    }

private:
    Lesson& lesson_;
    const Game& game_;
    int first_;
    Side before_;
    Side after_;
    Streak streak_;
    std::optional<Arrival> arrival_;
};

/// The other: a game comes, goes or takes another's place, or their order, checking or marking changes.
class Lesson::Regroup : public QUndoCommand {
public:
    Regroup(Lesson& lesson, const QString& name, State after, QString id, Streak streak = Streak::None)
        : QUndoCommand(name), lesson_(lesson), other_(std::move(after)), id_(std::move(id)), streak_(streak) {
    }

    void redo() override {
        lesson_.regroup(std::exchange(other_, lesson_.state()));
        for (const Game* game : lesson_.games_) {
            if (std::ranges::count(other_.games, game) == 0) {
                continue;
            }
            emit lesson_.boardsChanged(game);
            if (const ScenePtr scene = lesson_.current(*game).scene;
                scene != other_.entries.at(game->id()).at(other_.current.at(game->id())).scene) {
                emit lesson_.showBoard(game, scene->openingPosition(), Arrival::Open);
            }
        }
        if (const auto game = std::ranges::find(lesson_.games_, id_, &Game::id);
            game != lesson_.games_.end()) {
            emit lesson_.revisited(*game);
        }
    }

    void undo() override { redo(); }

    [[nodiscard]] int id() const override { return static_cast<int>(streak_); }
    bool mergeWith(const QUndoCommand* command) override {
        return static_cast<const Regroup&>(*command).id_ == id_;
    }

private:
    Lesson& lesson_;
    State other_;
    QString id_;
    Streak streak_;
};

Lesson::Lesson(Games games) : usualGames_(std::move(games)) {
    reset({});
}

void Lesson::reset(const LessonContents& contents) {
    State state{contents.games.empty() ? usualGames_ : contents.games,
                contents.boards,
                {},
                contents.marking,
                contents.checking};
    setConfining(true);
    for (const Game* game : state.games) {
        if (Entries& list = state.entries[game->id()]; list.isEmpty()) {
            list.append(openingEntry(*game));
        }
        state.current[game->id()] = 0;
    }
    regroup(state, std::exchange(isForStudents_, contents.isForStudents) != contents.isForStudents);
    for (const Game* game : games_) {
        emit boardsChanged(game);
        emit showBoard(game, current(*game).scene->openingPosition(), Arrival::Open);
    }
    undoStack_.clear();
}

void Lesson::regroup(const State& state, bool renews) {
    for (const Game* game : games_) {
        if (renews || std::ranges::count(state.games, game) == 0) {
            emit gameLeaving(game);
        }
    }
    const bool isOther = std::exchange(games_, state.games) != state.games;
    entries_ = state.entries;
    current_ = state.current;
    const bool hasOtherChecking = std::exchange(checking_, state.checking) != state.checking;
    if (isOther || renews) {
        emit gamesChanged();
    }
    if (std::exchange(marking_, state.marking) != state.marking) {
        for (const auto& [game, document] : classes_) {
            document->setRule(marking(*game));
        }
    }
    if (hasOtherChecking) {
        emit checkingChanged();
    }
}

LessonContents Lesson::contents(const Game* onShow) const {
    EntriesByGame kept = entries_;
    std::erase_if(kept, [&](const auto& list) {
        return isUntouched(list.second) && (onShow == nullptr || list.first != onShow->id());
    });
    return {kept, games_, marking_, checking_, isForStudents_};
}

int Lesson::placeOfNewcomer() const {
    int last = 0;
    for (const auto& [id, list] : entries_) {
        last = std::max(last, list.back().place);
    }
    // While the order is that of the tabs, it stays so.
    return last > 0 ? last + 1 : 0;
}

Order Lesson::outline(const Game& onShow) const {
    Order order = orderOf(contents());
    if (isUntouched(boards(onShow))) {
        order.push_back({&onShow, 0});
    }
    return order;
}

void Lesson::moveInOrder(Order order, int from, int to) {
    if (from == to || std::min(from, to) < 0 || std::max(from, to) >= std::ssize(order)) {
        return;
    }
    const BoardRef moved = order[from];
    order.erase(order.begin() + from);
    order.insert(order.begin() + to, moved);
    LessonContents reordered{entries_, games_};
    setOrder(reordered, order);
    State after = state();
    after.entries = reordered.boards;
    after.entries[moved.game->id()].front().isPlaceholder = false;
    after.current[moved.game->id()] =
        static_cast<int>(std::ranges::count(order.begin(), order.begin() + to, moved.game, &BoardRef::game));
    undoStack_.push(new Regroup(*this, tr("Move Board"), std::move(after), moved.game->id()));
}

MarkingRule Lesson::marking(const Game& game) const {
    const auto found = marking_.find(game.id());
    return found == marking_.end() ? MarkingRule() : found->second;
}

void Lesson::setMarking(const Game& game, const MarkingRule& rule) {
    State after = state();
    after.marking[game.id()] = rule;
    std::erase_if(after.marking, [](const auto& one) { return one.second == MarkingRule(); });
    if (after.marking != marking_) {
        undoStack_.push(new Regroup(*this, tr("Change Marking"), std::move(after), game.id()));
    }
}

Checking Lesson::checking(const Game& game) const {
    const auto found = checking_.find(game.id());
    return found == checking_.end() ? Checking() : found->second;
}

void Lesson::setChecking(const Game& game, const Checking& checking) {
    State after = state();
    after.checking[game.id()] = checking;
    std::erase_if(after.checking, [](const auto& one) { return one.second == Checking(); });
    if (after.checking != checking_) {
        undoStack_.push(new Regroup(*this, tr("Change the Check's Options"), std::move(after), game.id(),
                                    Streak::Checking));
    }
}

void Lesson::setConfining(bool confining) {
    if (std::exchange(isConfining_, confining) != confining) {
        emit checkingChanged();
    }
}

CheckOptions Lesson::checkOptions(const Game& game) const {
    CheckOptions options = checking(game).options();
    options.confine = isConfining_;
    return options;
}

ClassDocument& Lesson::classOf(const Game& game) {
    if (const auto found = std::ranges::find(classes_, &game, &decltype(classes_)::value_type::first);
        found != classes_.end()) {
        return *found->second;
    }
    auto* document = new ClassDocument(game.task(), game.idWithRules(), this);
    document->setRule(marking(game));
    classes_.emplace_back(&game, document);
    return *document;
}

const ClassDocument* Lesson::classUnderOtherRules(const Game& game) const {
    const ClassDocument* latest = nullptr;
    for (const auto& [other, document] : classes_) {
        latest = other != &game && other->id() == game.id() && document->isOpen() ? document : latest;
    }
    return latest;
}

void Lesson::putGame(const Game& game, const QString& stepName) {
    State after = state();
    const auto namesake = std::ranges::find(after.games, game.id(), &Game::id);
    if (namesake == after.games.end()) {
        after.games.push_back(&game);
        after.entries[game.id()] = {openingEntry(game)};
        after.entries[game.id()].front().place = placeOfNewcomer();
        after.current[game.id()] = 0;
    } else if (std::exchange(*namesake, &game) == &game) {
        emit revisited(&game);
        return;
    } else {
        for (Entry& entry : after.entries[game.id()]) {
            const ScenePtr before = std::exchange(entry.scene, game.adopted(entry.scene));
            if (game.abilities().answersAtOnce && !asksTheSame(*before, *entry.scene)) {
                dropOurWords(entry);
            }
        }
    }
    undoStack_.push(new Regroup(*this, stepName, std::move(after), game.id()));
}

void Lesson::removeGame(const Game& game) {
    State after = state();
    std::erase(after.games, &game);
    after.entries.erase(game.id());
    after.marking.erase(game.id());
    after.checking.erase(game.id());
    undoStack_.push(new Regroup(*this, tr("Remove Exercise"), std::move(after), game.id()));
}

void Lesson::select(const Game& game, int index) {
    if (index != currentIndex(game) && index >= 0 && index < boards(game).size()) {
        current_[game.id()] = index;
        emit showBoard(&game, current(game).scene->openingPosition(), Arrival::Open);
    }
}

void Lesson::edit(const Game& game, const Edit& edit, int positionBefore, Streak streak) {
    Entry entry = current(game);
    if (!onlyGoesOn(*std::exchange(entry.scene, edit.scene), edit)) {
        dropOurWords(entry);
    }
    entry.isPlaceholder = false;
    const int index = currentIndex(game);
    splice(game, edit.name, index, 1, {{entry}, index, edit.position}, streak, positionBefore, edit.arrival);
}

void Lesson::reword(const Game& game, const QString& name, Entry entry, Streak streak) {
    entry.isPlaceholder = false;
    splice(game, name, currentIndex(game), 1, {{entry}, currentIndex(game)}, streak);
}

void Lesson::setTitle(const Game& game, const QString& title, Streak streak) {
    if (Entry entry = current(game); std::exchange(entry.title, title) != title) {
        reword(game, tr("Rename Board"), entry, streak);
    }
}

void Lesson::setNotes(const Game& game, const QString& notes) {
    if (Entry entry = current(game); std::exchange(entry.notes, notes) != notes) {
        reword(game, tr("Edit Notes"), entry, Streak::Notes);
    }
}

void Lesson::setAsking(const Game& game, const Asking& asking, Streak streak) {
    if (Entry entry = current(game); std::exchange(entry.asking, asking) != asking) {
        reword(game, tr("Change the Question"), entry, streak);
    }
}

void Lesson::add(const Game& game, const QString& stepName, const Entries& entries) {
    splice(game, stepName, currentIndex(game) + 1, 0, {entries, currentIndex(game) + 1});
}

void Lesson::bringIn(const Game& game, const QString& stepName, const Entries& entries) {
    if (isUntouched(boards(game))) {
        splice(game, stepName, 0, 1, {entries, 0});
    } else {
        add(game, stepName, entries);
    }
}

void Lesson::put(const Game& game, const QString& stepName, const Entry& entry) {
    if (current(game).hasWordsToKeep()) {
        add(game, stepName, {entry});
    } else {
        splice(game, stepName, currentIndex(game), 1, {{entry}, currentIndex(game)});
    }
}

void Lesson::remove(const Game& game) {
    const int others = static_cast<int>(boards(game).size()) - 1;
    Side after{{}, std::clamp(others - 1, 0, currentIndex(game))};
    if (others == 0) {
        after.entries.append({game.blank(*current(game).scene), {}, {}, true});
    }
    splice(game, tr("Delete Board"), currentIndex(game), 1, after);
}

void Lesson::moveTo(const Game& game, int index) {
    const int from = currentIndex(game);
    if (index == from || index < 0 || index >= boards(game).size()) {
        return;
    }
    const int first = std::min(from, index);
    const int count = std::abs(from - index) + 1;
    Entries stretch = boards(game).mid(first, count);
    stretch.move(from - first, index - first);
    splice(game, tr("Move Board"), first, count, {stretch, index});
}

void Lesson::splice(const Game& game, const QString& name, int first, int count, Side after, Streak streak,
                    std::optional<int> positionBefore, Arrival arrival) {
    if (boards(game).size() - count + after.entries.size() > mostBoards) {
        emit overflowed(after.entries.size());
        return;
    }
    // Boards take the places of those that they replace, and new ones that of the board before.
    const Entries& list = boards(game);
    for (int i = 0; Entry & entry : after.entries) {
        entry.place = list[std::min(first + i++, first + count - 1)].place;
    }
    if (isUntouched(list)) {
        std::ranges::for_each(after.entries,
                              [place = placeOfNewcomer()](Entry& entry) { entry.place = place; });
    }
    auto* command =
        new Splice(*this, game, first, {boards(game).mid(first, count), currentIndex(game), positionBefore},
                   std::move(after), streak, arrival);
    command->setText(name);
    undoStack_.push(command);
}

void Lesson::apply(const Game& game, int first, qsizetype count, const Side& side, Arrival arrival) {
    const ScenePtr shown = current(game).scene;
    const int shownIndex = currentIndex(game);
    Entries& list = entries_[game.id()];
    if (count == side.entries.size()) {
        std::ranges::copy(side.entries, list.begin() + first);
    } else {
        list = list.first(first) + side.entries + list.sliced(first + count);
    }
    current_[game.id()] = side.current;
    emit boardsChanged(&game);
    if (const ScenePtr& scene = current(game).scene; scene != shown || side.current != shownIndex) {
        emit showBoard(&game, side.position.value_or(scene->openingPosition()), arrival);
    }
}

} // namespace chalkgrid::ui

#pragma once

#include "ui/model/board/game.h"

class QMenu;

namespace chalkgrid::ui {

class MainWindow;
class RecoveryFile;

/// What adds exercises to the lesson, changes them, and varies a game's rules.
class ExerciseActions : public QObject {
    Q_OBJECT

public:
    explicit ExerciseActions(MainWindow& window);

    /// For the + after the tabs.
    [[nodiscard]] QMenu* addMenu() const { return add_; }
    /// For the exercise on show.
    [[nodiscard]] QMenu* ownMenu() const { return own_; }

    [[nodiscard]] QMenu* rulesMenu() const { return rules_; }

    void openFolder(const QString& folder);
    /// Offers the forms that crashed windows left behind.
    void offerRecovery();

private:
    [[nodiscard]] const Game& gameOnShow() const;
    void fillAddMenu();
    void fillRulesMenu();
    void addRuleSwitches(const Game& game);
    /// Says so if there is none for another exercise.
    [[nodiscard]] bool findRoom() const;
    /// It takes the place of one with its id and title.
    bool put(const QString& name, const Files& files);
    /// A new exercise, unless a game is given.
    void openForm(const Game* game, std::unique_ptr<RecoveryFile> copy = nullptr);
    void edit();
    void saveAsFolder();
    void share();
    /// Says where it is once it is there.
    void write(const QString& path, const std::function<void(const StopToken&)>& work);

    MainWindow& window_;
    QMenu* add_;
    QMenu* own_;
    QMenu* rules_;
};

} // namespace chalkgrid::ui

#pragma once

#include "ui/model/board/game.h"

class QMenu;

namespace chalkgrid::ui {

class MainWindow;

/// What adds exercises to the lesson, changes them, and varies a game's rules.
class ExerciseActions : public QObject {
    Q_OBJECT

public:
    explicit ExerciseActions(MainWindow& window);

    /// For the + after the tabs.
    [[nodiscard]] QMenu* addMenu() const { return add_; }
    /// For the exercise on show.
    [[nodiscard]] QMenu* ownMenu() const { return own_; }

    void openFolder(const QString& folder);

private:
    [[nodiscard]] const Game& gameOnShow() const;
    void fillAddMenu();
    void addRuleSwitches(const Game& game);
    /// It takes the place of one with its id and title.
    bool put(const QString& name, const Files& files);
    void create();
    void edit();
    void saveAsFolder();
    void share();
    void writeFolder(const QString& title, const QString& suffix,
                     const std::function<Files(const StopToken&)>& make);

    MainWindow& window_;
    QMenu* add_;
    QMenu* own_;
};

} // namespace chalkgrid::ui

#pragma once

#include "ui/board/board_input.h"
#include "ui/lesson/lesson.h"

#include <QSplitter>

class QMenu;
class QTabWidget;

namespace chalkgrid::ui {

class BoardList;
class TextPanel;

/// One game's page: its boards, the stage with the board on show, and the panels at the side.
class GameTab : public QSplitter {
    Q_OBJECT

public:
    GameTab(Lesson& lesson, const Game& game, const Preferences& preferences);

    [[nodiscard]] Lesson& lesson() const { return lesson_; }
    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] Player& player() const { return *player_; }
    [[nodiscard]] Editor& editor() const { return *editor_; }
    [[nodiscard]] BoardInput& board() const { return *board_; }
    [[nodiscard]] BoardList& boardList() const { return *list_; }
    [[nodiscard]] TextPanel& textPanel() const { return *text_; }

    void showPanels(bool boards, bool side);

    void addBlankBoard();
    void duplicateBoard();
    void putRandomBoard();

private:
    [[nodiscard]] QWidget* createBoardsColumn();
    [[nodiscard]] QWidget* createStage();
    [[nodiscard]] QWidget* createToolBar();
    [[nodiscard]] QMenu* createExamplesMenu();
    [[nodiscard]] QWidget* createSideColumn();
    void commit(const Edit& edit, Lesson::Streak streak);

    Lesson& lesson_;
    const Game& game_;
    Player* player_;
    Editor* editor_;
    BoardInput* board_ = nullptr;
    BoardList* list_ = nullptr;
    QTabWidget* panels_ = nullptr;
    TextPanel* text_ = nullptr;
    Lesson::Streak streak_ = Lesson::Streak::None;
    Random random_;
};

} // namespace chalkgrid::ui

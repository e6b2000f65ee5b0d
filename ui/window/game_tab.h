#pragma once

#include "ui/model/lesson/session.h"
#include "ui/widgets/board/board_input.h"

#include <QSplitter>

class QLabel;
class QMenu;

class QTabWidget;

namespace chalkgrid::ui {

class BoardList;
class ProgramPage;
class TextPanel;

/// One game's page: its boards, the stage with the board on show, and the panels at the side.
class GameTab : public QSplitter {
    Q_OBJECT

public:
    /// `exerciseMenu` gets a button, unless it is null.
    GameTab(Lesson& lesson, const Game& game, const Preferences& preferences, QMenu* exerciseMenu);

    [[nodiscard]] Session& session() const { return *session_; }
    [[nodiscard]] BoardInput& board() const { return *board_; }
    [[nodiscard]] BoardList& boardList() const { return *list_; }
    [[nodiscard]] TextPanel& textPanel() const { return *text_; }

    void showPanels(bool boards, bool side);
    /// Whether a program's source is on show, which needs more room.
    [[nodiscard]] bool showsSource() const { return showsSource_; }
    [[nodiscard]] bool showsCheck() const;
    /// The manual's, for the panel that is open.
    [[nodiscard]] QString helpPage() const;
    void showCheck();
    /// Its desk or, while there is none, the place to start one; with the focus.
    void showProgram();
    /// On the open program, once there is one.
    void showReport();
    /// For a report alone.
    void checkProgram(const QString& path);
    /// A source file, or a folder of them.
    void openProgram(const QString& path);
    /// Has the teacher choose a class's download, or its folder.
    void markClass(bool isFolder);

signals:
    /// A program has come or gone, or its source has.
    void needsOtherRoom();
    void outlineWanted();
    /// For checking. It may belong in another tab.
    void sourceOffered(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QWidget* createBoardsColumn();
    [[nodiscard]] QWidget* createStage();
    [[nodiscard]] QWidget* createToolBar();
    [[nodiscard]] QMenu* createExamplesMenu();

    [[nodiscard]] QWidget* createSideColumn();
    void askWhenNeeded();
    void followProgram();
    void askWhichProgram(const QStringList& files);
    void fitSide();
    void showHint();

    Session* session_;
    QMenu* exerciseMenu_;
    BoardInput* board_ = nullptr;
    BoardList* list_ = nullptr;
    QTabWidget* panels_ = nullptr;
    TextPanel* text_ = nullptr;
    ProgramPage* program_ = nullptr;
    QLabel* hint_ = nullptr;
    bool showsSource_ = false;
    bool stepsAnalysis_ = false;
    bool hasProgram_ = false;
    bool isStepping_ = false;
};

} // namespace chalkgrid::ui

#pragma once

#include "ui/model/lesson/slide.h"
#include "ui/window/game_tab.h"
#include "ui/window/lesson_files.h"

#include <QMainWindow>

namespace chalkgrid::ui {

class ExerciseActions;
class OutlineDock;
class PanelLayout;

/// One lesson, with a tab for each game.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const Games& games, Preferences& preferences);
    ~MainWindow() override;

    [[nodiscard]] Preferences& preferences() const { return preferences_; }
    [[nodiscard]] Lesson& lesson() { return lesson_; }
    [[nodiscard]] LessonFiles& files() { return files_; }
    [[nodiscard]] PanelLayout& panelLayout() const { return *panelLayout_; }
    [[nodiscard]] ExerciseActions& exerciseActions() const { return *exerciseActions_; }
    [[nodiscard]] QTabWidget& tabs() const { return *tabs_; }
    [[nodiscard]] GameTab& currentTab() const;
    [[nodiscard]] GameTab& tabOf(const Game& game) const;
    GameTab& showGame(const Game& game);
    /// The outline while that is open, or else the current tab's.
    [[nodiscard]] BoardList& boardList() const;

    enum class From : std::uint8_t { Start, BoardOnShow };
    /// The lesson's, and the one to begin with. A placeholder counts only where it would be that one.
    [[nodiscard]] std::pair<Slides, int> slides(From from) const;

    /// A lesson takes the place of the open one; the boards of a text file join it, and so does an exercise.
    /// A program, or its folder, runs on the board on show.
    void openFile(const QString& path);
    /// One board takes the place of an untitled one; several are added.
    void pasteText(const QString& text);
    /// Offers the work that crashed windows left behind.
    void offerRecovery();
    /// Shows a link to the lesson that was open last, until this one is changed or replaced.
    void offerLastLesson();

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Source : std::uint8_t { File, Clipboard };

    [[nodiscard]] GameTab* createTab(const Game& game);
    /// Throws InputError.
    void importBoards(const QByteArray& bytes, Source source);
    void refuseBoards(qsizetype count);
    void updateTitle();
    void showFirstBoard();
    void restorePlace();
    void showOutline(bool shown);
    void addBoardMenu(BoardList& list);

    Preferences& preferences_;
    Lesson lesson_;
    LessonFiles files_;
    ExerciseActions* exerciseActions_;
    QTabWidget* tabs_ = nullptr;
    PanelLayout* panelLayout_;
    OutlineDock* outline_ = nullptr; ///< Made when it is first opened.
    std::map<QString, std::pair<HandIn, LiveProgram::Use>>
        leftPrograms_;          ///< By their games' ids, while those give way to namesakes.
    QSet<QString> leftAtCheck_; ///< The ids of games whose Check panel was open.
};

} // namespace chalkgrid::ui

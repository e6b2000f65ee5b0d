#pragma once

#include "ui/model/board/analyst.h"

#include <QScrollArea>

class QLabel;
class QProgressBar;
class QPushButton;
class QVBoxLayout;

namespace chalkgrid::ui {

class Session;

/// A thin bar that keeps its room while hidden, so that nothing jumps when work starts.
[[nodiscard]] QProgressBar* progressBar(const QString& name);

/// What the games' panels share: the analyst works while the panel is open, and its summary stands on top.
class AnalysisPanel : public QScrollArea {
    Q_OBJECT

public:
    [[nodiscard]] Analyst& analyst() const { return *analyst_; }

protected:
    AnalysisPanel(Session& session, std::unique_ptr<Analyst> analyst);

    /// It puts the algorithm in the place of the panel's controls.
    [[nodiscard]] QPushButton* createSteppingButton(const QString& text);

    void add(QWidget* widget);
    /// Side by side, as far as there is room.
    void addRow(const QList<QWidget*>& widgets);
    QLabel* addHeading(const QString& text);
    static void bringUp(QWidget& window);
    /// Brings the game's own controls up to date with the analyst. They may lag a frame behind it.
    virtual void refresh() = 0;

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showSummary();
    void showAlgorithm(bool shown);

    Session& session_;
    const Preferences& preferences_;
    std::unique_ptr<Analyst> analyst_;
    QWidget* controls_;
    QWidget* algorithm_ = nullptr;
    QVBoxLayout* column_;
    QLabel* headline_;
    QLabel* detail_;
    QProgressBar* progress_;
};

} // namespace chalkgrid::ui

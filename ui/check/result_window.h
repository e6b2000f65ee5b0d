#pragma once

#include "ui/check/case_view.h"
#include "ui/check/check_job.h"

#include <QDialog>

class QLabel;
class QVBoxLayout;

namespace chalkgrid::ui {

class GameTab;

/// What the two windows of results share: a headline, what was checked, Check again and its progress.
class ReportWindow : public QDialog {
    Q_OBJECT

signals:
    void againWanted();

protected:
    ReportWindow(GameTab& tab, CheckJob& job, QWidget* parent);

    /// Takes the place of the body on show, and brings the window forward.
    void present(const QString& subject, const QString& headline, Tone tone, QWidget* body);

    GameTab& tab_;

private:
    void restyle();

    QLabel* headline_;
    QLabel* subject_;
    Tone tone_ = Tone::Neutral;
    QVBoxLayout* column_;
    QWidget* body_ = nullptr;
};

/// The report on one program.
class ResultWindow : public ReportWindow {
    Q_OBJECT

public:
    ResultWindow(GameTab& tab, CheckJob& job, QWidget* parent);

    void showResult(const Submission& submission, const CheckResult& result);
    [[nodiscard]] const Submission& submission() const { return submission_; }

private:
    [[nodiscard]] QWidget* createFailures(const check::Report& report);
    [[nodiscard]] QWidget* createGroups(const check::Report& report) const;
    [[nodiscard]] QWidget* createObstacle(const Obstacle& obstacle) const;

    Submission submission_;
};

/// A file's or folder's name, or a command.
[[nodiscard]] QString nameOf(const Submission& submission);

} // namespace chalkgrid::ui

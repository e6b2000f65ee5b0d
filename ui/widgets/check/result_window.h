#pragma once

#include "ui/widgets/check/case_view.h"
#include "ui/widgets/check/check_progress.h"

#include <QDialog>

class QLabel;
class QVBoxLayout;

namespace chalkgrid::ui {

class Session;

/// What the two windows of results share: a headline, what was checked, Check again and its progress.
class ReportWindow : public QDialog {
    Q_OBJECT

public:
    void bringUp();

signals:
    void againWanted();

protected:
    ReportWindow(Session& session, CheckJob& job, QWidget* parent);

    void setHeading(const QString& subject, const QString& headline, Tone tone);
    /// Takes the place of the one on show.
    void setBody(QWidget* body);
    /// Closes the reports, and puts the board in the tab with the program at the first difference.
    void stepThrough(const HandIn& handIn, const check::Failure& failure);

    Session& session_;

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
    ResultWindow(Session& session, CheckJob& job, QWidget* parent);

    void showResult(const Submission& submission, const CheckResult& result);
    [[nodiscard]] const Submission& submission() const { return submission_; }

signals:
    /// The teacher has said which file is the program.
    void mainChosen(const QString& file);

private:
    [[nodiscard]] QWidget* createFailures(const ReportOutline& report);
    [[nodiscard]] QWidget* createGroups(const ReportOutline& report) const;
    [[nodiscard]] QWidget* createError(const CheckError& error) const;
    [[nodiscard]] QWidget* createChoice(const CheckError& error);

    Submission submission_;
};

/// A file's or folder's name, or a command.
[[nodiscard]] QString nameOf(const Submission& submission);

} // namespace chalkgrid::ui

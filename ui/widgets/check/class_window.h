#pragma once

#include "ui/widgets/check/result_window.h"

#include <QPointer>

namespace chalkgrid::ui {

/// A class's results as a table, with the commonest mistakes.
class ClassWindow : public ReportWindow {
    Q_OBJECT

public:
    ClassWindow(Session& session, CheckJob& job, QWidget* parent);

    void showClass(const ClassRun& run);
    /// If that is the hand-in of one of the class, its row shows this result from now on.
    void amend(const HandIn& handIn, const CheckResult& result);
    [[nodiscard]] const Path& folder() const { return run_.folder; }

signals:
    void studentChosen(const chalkgrid::ui::Student& student);

private:
    [[nodiscard]] QWidget* createMistakes() const;
    [[nodiscard]] QWidget* createBody();
    void save(const QPointer<QLabel>& status);

    ClassRun run_;
};

} // namespace chalkgrid::ui

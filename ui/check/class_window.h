#pragma once

#include "ui/check/result_window.h"

#include <QPointer>

namespace chalkgrid::ui {

/// A class's results as a table, with the commonest mistakes.
class ClassWindow : public ReportWindow {
    Q_OBJECT

public:
    ClassWindow(GameTab& tab, CheckJob& job, QWidget* parent);

    void showClass(const QString& folder, const std::vector<Student>& students);
    [[nodiscard]] QString folder() const { return folder_; }

signals:
    void studentChosen(const chalkgrid::ui::Student& student);

private:
    [[nodiscard]] QWidget* createMistakes() const;
    void save(const QPointer<QLabel>& status);

    QString folder_;
    std::vector<Student> students_;
};

/// Asks for a folder. Gives that if it is empty, else a new one in it; nothing if the user backs out.
[[nodiscard]] QString askForEmptyFolder(QWidget* parent, const QString& title, const QString& start,
                                        const QString& newName);

} // namespace chalkgrid::ui

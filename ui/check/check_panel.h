#pragma once

#include "ui/check/check_job.h"

#include <QScrollArea>

class QLabel;
class QLineEdit;
class QSpinBox;

namespace chalkgrid::ui {

class ClassWindow;
class GameTab;
class ResultWindow;

/// Where a program or a class is handed in. Its results open in windows of their own.
class CheckPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit CheckPanel(GameTab& tab);

    void checkOne(const Submission& submission);
    void checkClass(const QString& folder);
    [[nodiscard]] CheckJob& job() const { return *job_; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] QWidget* createDropZone();
    [[nodiscard]] QLayout* createCommandRow();
    [[nodiscard]] QWidget* createOptions();
    [[nodiscard]] CheckOptions options() const;
    [[nodiscard]] QString chooseFolder(const QString& title);
    void showResult(const Submission& submission, const CheckResult& result);
    void showClass(const QString& folder, const std::vector<Student>& students);
    void offerAgain(QWidget* window, const QString& summary);

    GameTab& tab_;
    CheckJob* job_;
    QLineEdit* shared_ = nullptr;
    QLineEdit* leftOut_ = nullptr;
    QSpinBox* timeout_ = nullptr;
    QWidget* last_;
    QLabel* lastSummary_;
    QWidget* lastWindow_ = nullptr;
    ResultWindow* result_ = nullptr;
    ClassWindow* class_ = nullptr;
    QString startFolder_;
};

} // namespace chalkgrid::ui

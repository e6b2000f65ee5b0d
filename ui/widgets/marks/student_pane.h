#pragma once

#include "ui/marking/class_document.h"
#include "ui/model/lesson/session.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace chalkgrid::ui {

class CodeView;

/// One student of a class: their code, their mark, and the teacher's comments.
class StudentPane : public QFrame {
    Q_OBJECT

public:
    StudentPane(ClassDocument& marks, const Session& session);

    /// Their index in the class; -1 for nobody.
    void setStudent(int index);

signals:
    void reportWanted(const chalkgrid::ui::Student& student);
    void boardWanted(const chalkgrid::ui::Student& student);
    void checkWanted(int student, const QString& main);

private:
    [[nodiscard]] const Student& student() const { return marks_.run().students.at(index_); }
    void connectFields();
    void change(const std::function<void(Review&)>& edit);
    void takeMark(const QString& text);
    void loadSources();
    void showSource();
    [[nodiscard]] bool offersOtherProgram() const;
    void fillFields();
    void refresh();

    ClassDocument& marks_;
    const Session& session_;
    int index_ = -1;
    std::vector<HandedFile> handed_;
    BackgroundJob loading_;
    QLabel* name_;
    QLabel* verdict_;
    QLabel* doubts_;
    QPushButton* seen_;
    QPushButton* earlier_;
    QComboBox* files_;
    QPushButton* check_;
    CodeView* source_;
    QPushButton* report_;
    QPushButton* board_;
    QLineEdit* mark_;
    QLabel* outOf_;
    QPlainTextEdit* comment_;
    QPlainTextEdit* shared_;
    QLabel* sharedHeading_;
};

} // namespace chalkgrid::ui

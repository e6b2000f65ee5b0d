#pragma once

#include "ui/model/class_marks.h"
#include "ui/model/session.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace chalkgrid::ui {

class SourceView;

/// One student of a class: their code, their mark, and the teacher's comments.
class StudentPane : public QFrame {
    Q_OBJECT

public:
    StudentPane(ClassMarks& marks, const Session& session);

    /// Their index in the class; -1 for nobody.
    void setStudent(int index);

signals:
    void reportWanted(const chalkgrid::ui::Student& student);
    void boardWanted(const chalkgrid::ui::Student& student);
    void checkWanted(const chalkgrid::ui::HandIn& handIn);

private:
    [[nodiscard]] const Student& student() const { return marks_.run().students.at(index_); }
    void connectFields();
    void change(const std::function<void(Review&)>& edit);
    void takeMark(const QString& text);
    void loadSources();
    void showSource();
    void fillFields();
    void refresh();

    ClassMarks& marks_;
    const Session& session_;
    int index_ = -1;
    Sources sources_;
    BackgroundJob loading_;
    QLabel* name_;
    QLabel* verdict_;
    QLabel* doubts_;
    QPushButton* seen_;
    QPushButton* earlier_;
    QComboBox* files_;
    QPushButton* check_;
    SourceView* source_;
    QPushButton* report_;
    QPushButton* board_;
    QLineEdit* mark_;
    QLabel* outOf_;
    QPlainTextEdit* comment_;
    QPlainTextEdit* shared_;
    QLabel* sharedHeading_;
};

} // namespace chalkgrid::ui

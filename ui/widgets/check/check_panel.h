#pragma once

#include "ui/widgets/check/check_progress.h"

#include <QScrollArea>

class QPushButton;

namespace chalkgrid::ui {

class ClassDocument;
class ClassWindow;
class Session;

class ResultWindow;

/// Where a program is begun, or one or a class's is handed in. Its results open in windows of their own.
class CheckPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit CheckPanel(Session& session);

    void checkOne(const Submission& submission);
    /// A folder or an archive.
    void checkClass(const Path& folder);
    /// As a class if it is a platform's download, or the teacher says that it is one. Returns false if not.
    bool checkIfClass(const QString& path);
    /// Has her choose a class's download, or its folder.
    void chooseClass(bool isFolder);
    void showOptions();
    /// `student` is whose it is, if it comes from the class.
    void showResult(const Submission& submission, const CheckResult& result, const QString& student = {});
    [[nodiscard]] CheckJob& job() const { return *job_; }

signals:
    /// One source file, which may belong in another tab.
    void sourceOffered(const QString& path);
    void deskWanted(bool withStatement);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    class LastRow;

    [[nodiscard]] QWidget* createDropZone();
    [[nodiscard]] QLayout* createCommandRow();
    [[nodiscard]] QWidget* createOtherRulesRow();
    [[nodiscard]] QString chooseFolder(const QString& title);
    void checkPath(const QString& path);
    void showClass();
    /// The window over which to ask.
    [[nodiscard]] QWidget* asker();

    Session& session_;
    ClassDocument& marks_;
    CheckJob* job_; ///< For single checks, which never change the class.
    LastRow* lastResult_;
    LastRow* lastClass_;
    QPushButton* options_ = nullptr;
    ResultWindow* result_ = nullptr;
    ClassWindow* class_ = nullptr;
    QString startFolder_;
    QString reportedStudent_; ///< Whose report is on show, if it was opened from the class.
};

} // namespace chalkgrid::ui

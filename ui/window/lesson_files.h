#pragma once

#include "ui/base/background_job.h"
#include "ui/model/lesson/lesson.h"
#include "ui/model/lesson/recovery.h"

namespace chalkgrid::ui {

/// Keeps a lesson and the disk in step: new, open, save, the questions that go with them, and the recovery
/// copy. A function that returns false has told the user why, or was cancelled, and has changed nothing.
class LessonFiles : public QObject {
    Q_OBJECT

public:
    LessonFiles(Lesson& lesson, QWidget* window);
    ~LessonFiles() override;

    [[nodiscard]] QString path() const { return origin_.path; }
    /// Without folder or suffix.
    [[nodiscard]] QString displayName() const;
    /// Where file dialogs should start.
    [[nodiscard]] QString folder() const;
    [[nodiscard]] static QStringList recentPaths();

    /// Starts a lesson that has no file yet.
    bool start(const LessonContents& contents = {}, const QString& name = {});
    bool open(const QString& path, const QByteArray& bytes);
    /// Opens the one lesson in an archive, as one that has no file yet. Returns false if that is not what it
    /// holds.
    bool openFromArchive(const QString& path);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    /// Asks about unsaved work, and removes the recovery copy if the window may close.
    bool close();

    /// Takes over the work in an orphaned recovery file.
    bool recover(std::unique_ptr<RecoveryFile> file);

signals:
    /// Another lesson is open, or this one has another file.
    void fileChanged();
    void replaced();
    void recoveryFailed(const QString& cause);

private:
    struct Opened {
        LessonContents contents;
        FileOrigin origin;
    };

    bool mayDiscard();
    /// Nothing if she has cancelled.
    [[nodiscard]] std::optional<bool> changedOnDisk() const;
    void adopt(const LessonContents& contents, const FileOrigin& origin, const QString& name = {});
    void scheduleRecovery();
    void writeRecovery();
    void removeRecovery();
    [[nodiscard]] std::optional<Opened> read(const QString& path,
                                             const std::optional<QByteArray>& known = {});

    Lesson& lesson_;
    QWidget* window_;
    FileOrigin origin_;
    QString name_;
    std::shared_ptr<RecoveryFile> recovery_ =
        std::make_shared<RecoveryFile>(); ///< Only the job touches the file.
    BackgroundJob recoveryJob_;
    QTimer recoveryTimer_;
    bool recoveryFailing_ = false;
};

} // namespace chalkgrid::ui

#pragma once

#include "ui/base/background_job.h"
#include "ui/games/grid/maker/switches.h"
#include "ui/model/lesson/entry.h"
#include "ui/model/lesson/recovery.h"
#include "ui/model/paint/preferences.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPushButton;

namespace chalkgrid::ui {

class DraftPreview;
class ExerciseForm;
class GridScene;

/// Makes an exercise or changes one, beside a board on which its solution answers. What is typed here runs,
/// confined, and has a recovery copy.
class ExerciseDialog : public QDialog {
    Q_OBJECT

public:
    static constexpr auto recoverySuffix = ".draft";

    /// Without a `game`, a new one. `boards` are the lesson's of that game.
    ExerciseDialog(const Preferences& preferences, const Game* game, Entries boards, QWidget* parent);
    ~ExerciseDialog() override;

    /// Takes over an orphaned copy, whose origin's path is the id of its game. Throws FileError.
    void recover(std::unique_ptr<RecoveryFile> file);

    /// Once it is accepted. It has been tried on its cases.
    [[nodiscard]] const DrawnExercisePtr& drawn() const { return drawn_; }

    void accept() override;
    void reject() override;
    void done(int result) override;

private:
    enum class Trial : std::uint8_t { Passed, Failed, Again };

    [[nodiscard]] QWidget* createStartList();
    void start(const Draft& draft);
    void refresh();
    void showFault(const QString& message);
    /// Returns whether that changes the draft.
    bool learnResult(const GridScene& scene);
    void keepCopy();

    // These wait behind a dialog, and throw FileError and CheckError.

    /// Nothing if she cancels.
    [[nodiscard]] std::optional<Draft::Examples> finalExamples();
    [[nodiscard]] Trial tryOut();

    [[nodiscard]] Trial explain(const CheckError& error);
    [[nodiscard]] bool hasTheSameCases(const ExerciseDefinition& definition) const;

    const Preferences& preferences_;
    const Game* game_;
    Entries boards_;
    ExerciseForm* form_;
    DraftPreview* preview_;
    QLabel* fault_;
    QCheckBox* takesBoards_;
    QPushButton* done_;
    QTimer settling_;
    DrawnExercisePtr drawn_;
    bool isEdited_ = false;
    std::shared_ptr<RecoveryFile> recovery_ = std::make_shared<RecoveryFile>(recoverySuffix);
    BackgroundJob recoveryJob_;
};

} // namespace chalkgrid::ui

#pragma once

#include "ui/model/paint/preferences.h"
#include "ui/model/program/live_program.h"
#include "ui/model/program/work_file.h"

#include <QWidget>

class QLabel;
class QLineEdit;

namespace chalkgrid::ui {

class CodeView;

/// One of a program's files: to read or, where it is the user's own, to type in.
class SourcePane : public QWidget {
    Q_OBJECT

public:
    enum class Use : std::uint8_t { Reading, Desk };

    SourcePane(const Preferences& preferences, Use use);

    /// Blank if the program has no such file.
    void showFile(LiveProgram& program, const QString& name);
    [[nodiscard]] const QString& fileName() const { return name_; }
    [[nodiscard]] CodeView& code() const { return *code_; }
    /// Whether it shows the file as this build had it.
    [[nodiscard]] bool isAsBuilt(const RunnableProgram& built) const;

signals:
    void typed();

private:
    [[nodiscard]] QWidget* createFindBar();
    [[nodiscard]] QWidget* createTroubleBar();
    void edit(LiveProgram& program, const QString& path, const SourceFile& source);
    void findText(bool isBackwards, bool isNext);
    void showTrouble();

    Use use_;
    CodeView* code_;
    QLineEdit* sought_ = nullptr;
    QLabel* trouble_ = nullptr;
    QWidget* choices_ = nullptr;
    QString name_;
    std::unique_ptr<WorkFile> work_;
    bool isFilling_ = false;
};

} // namespace chalkgrid::ui

#pragma once

#include "ui/base/background_job.h"
#include "ui/output/worksheet.h"
#include "ui/widgets/export/export_dialog.h"

class QCheckBox;
class QListWidget;

namespace chalkgrid::ui {

/// Prints or saves a lesson's worksheet and its key. It stays open, since a teacher wants both.
class WorksheetDialog : public ExportDialog {
    Q_DECLARE_TR_FUNCTIONS(WorksheetDialog)

public:
    /// All the slides are offered, and ticked. `onShow` is where a choice from the board on show begins.
    WorksheetDialog(Slides slides, int onShow, WorksheetOptions options, const QString& folder,
                    QWidget* parent);

private:
    void addBoards(int onShow);
    void tickFrom(int first);
    QCheckBox* addSwitch(const QString& label, const QString& text, bool WorksheetOptions::*option);
    void addPageTurner();
    void layOut();
    void showSheet(std::shared_ptr<const Worksheet> sheet);
    void showPage(int index);
    void savePdf();
    void print();

    Slides slides_;
    WorksheetOptions options_;
    QListWidget* boards_ = nullptr;
    std::shared_ptr<const Worksheet> sheet_; ///< The last that was laid out.
    BackgroundJob layout_;
    int page_ = 0;
    QCheckBox* titles_ = nullptr;
    QCheckBox* notes_ = nullptr;
    QLabel* pageLabel_ = nullptr;
    QPushButton* previous_ = nullptr;
    QPushButton* next_ = nullptr;
    QPushButton* print_ = nullptr;
    QPushButton* save_ = nullptr;
};

} // namespace chalkgrid::ui

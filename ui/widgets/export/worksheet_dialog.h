#pragma once

#include "ui/base/background_job.h"
#include "ui/output/worksheet.h"
#include "ui/widgets/export/export_dialog.h"

class QCheckBox;

namespace chalkgrid::ui {

/// Prints or saves a lesson's worksheet and its key. It stays open, since a teacher wants both.
class WorksheetDialog : public ExportDialog {
    Q_DECLARE_TR_FUNCTIONS(WorksheetDialog)

public:
    /// Each of the options' games that has boards is offered, and ticked.
    WorksheetDialog(EntriesByGame contents, WorksheetOptions options, const QString& folder, QWidget* parent);

private:
    void addGames();
    QCheckBox* addSwitch(const QString& label, const QString& text, bool WorksheetOptions::*option);
    void addPageTurner();
    void layOut();
    void showSheet(std::shared_ptr<const Worksheet> sheet);
    void showPage(int index);
    void savePdf();
    void print();

    EntriesByGame entries_;
    WorksheetOptions options_;
    std::vector<std::pair<const Game*, QCheckBox*>> games_;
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

#pragma once

#include "ui/export/export_dialog.h"
#include "ui/export/worksheet.h"

class QCheckBox;

namespace chalkgrid::ui {

/// Prints or saves a lesson's worksheet and its key. It stays open, since a teacher wants both.
class WorksheetDialog : public ExportDialog {
    Q_DECLARE_TR_FUNCTIONS(WorksheetDialog)

public:
    /// Each of the options' games that has boards is offered, and ticked.
    WorksheetDialog(Shelves shelves, WorksheetOptions options, const QString& folder, QWidget* parent);

private:
    void addGames();
    QCheckBox* addSwitch(const QString& label, const QString& text, bool WorksheetOptions::*option);
    void addPageTurner();
    void layOut();
    void showPage(int index);
    void savePdf();
    void print();

    Shelves shelves_;
    WorksheetOptions options_;
    std::vector<std::pair<const Game*, QCheckBox*>> games_;
    std::optional<Worksheet> sheet_;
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

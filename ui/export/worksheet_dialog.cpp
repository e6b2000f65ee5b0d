#include "ui/export/worksheet_dialog.h"

#include "ui/lesson/lesson_format.h"
#include "ui/look/controls.h"
#include "ui/look/dialogs.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QSettings>
#include <QTimer>

namespace chalkgrid::ui {
namespace {

constexpr auto letterKey = "worksheet/letter";

} // namespace

WorksheetDialog::WorksheetDialog(Shelves shelves, WorksheetOptions options, const QString& folder,
                                 QWidget* parent)
    : ExportDialog(tr("Worksheet"), folder, parent), shelves_(std::move(shelves)),
      options_(std::move(options)) {
    auto* part = new Segments(tr("Pages"), {tr("Worksheet"), tr("Answer key")});
    part->setCurrent(0);
    connect(part, &Segments::chosen, this, [this](int index) {
        options_.answers = index == 1;
        page_ = 0;
        layOut();
    });
    addChoice(tr("Pages"), part);

    auto* heading = new QLineEdit(options_.heading);
    setRole(heading, "field");
    // A lesson of thousands of boards is not laid out again for every letter.
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(200);
    connect(pause, &QTimer::timeout, this, &WorksheetDialog::layOut);
    connect(heading, &QLineEdit::textChanged, this, [this, pause](const QString& text) {
        options_.heading = text;
        pause->start();
    });
    addChoice(tr("Heading"), heading);

    const bool letter = QSettings().value(letterKey, options_.paper == QPageSize::Letter).toBool();
    options_.paper = letter ? QPageSize::Letter : QPageSize::A4;
    auto* paper = new Segments(tr("Paper"), {tr("A4"), tr("Letter")});
    paper->setCurrent(letter ? 1 : 0);
    connect(paper, &Segments::chosen, this, [this](int index) {
        options_.paper = index == 1 ? QPageSize::Letter : QPageSize::A4;
        QSettings().setValue(letterKey, index == 1);
        layOut();
    });
    addChoice(tr("Paper"), paper);

    addGames();
    titles_ = addSwitch(tr("Words"), tr("Titles on the worksheet"), &WorksheetOptions::titles);
    titles_->setToolTip(tr("A board's title often gives its answer away."));
    notes_ = addSwitch({}, tr("Notes in the answer key"), &WorksheetOptions::notes);
    addPageTurner();

    addButton(tr("Close"), [this] { reject(); });
    print_ = addButton(tr("Print…"), [this] { print(); });
    save_ = addButton(tr("Save as PDF…"), [this] { savePdf(); });
    save_->setDefault(true);
    layOut();
}

void WorksheetDialog::addGames() {
    for (const Game* game : options_.games) {
        if (const auto shelf = shelves_.find(game->id()); shelf != shelves_.end()) {
            auto* box = new QCheckBox(tr("%1 (%L2)").arg(game->title()).arg(shelf->second.size()));
            box->setChecked(true);
            connect(box, &QCheckBox::toggled, this, &WorksheetDialog::layOut);
            addChoice(games_.empty() ? tr("Boards") : QString(), box);
            games_.emplace_back(game, box);
        }
    }
}

QCheckBox* WorksheetDialog::addSwitch(const QString& label, const QString& text,
                                      bool WorksheetOptions::*option) {
    auto* box = new QCheckBox(text);
    box->setChecked(options_.*option);
    connect(box, &QCheckBox::toggled, this, [this, option](bool on) {
        options_.*option = on;
        layOut();
    });
    addChoice(label, box);
    return box;
}

void WorksheetDialog::addPageTurner() {
    previous_ = toolButton(tr("Previous"));
    next_ = toolButton(tr("Next"));
    pageLabel_ = plainLabel({}, "muted");
    pageLabel_->setAlignment(Qt::AlignCenter);
    for (QPushButton* button : {previous_, next_}) {
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this,
                [this, button] { showPage(page_ + (button == next_ ? 1 : -1)); });
    }
    auto* row = new QHBoxLayout;
    row->addWidget(previous_);
    row->addWidget(pageLabel_, 1);
    row->addWidget(next_);
    addUnderPreview(row);
}

void WorksheetDialog::layOut() {
    options_.games.clear();
    for (const auto& [game, box] : games_) {
        if (box->isChecked()) {
            options_.games.push_back(game);
        }
    }
    sheet_.emplace(shelves_, options_);
    titles_->setEnabled(!options_.answers);
    notes_->setEnabled(options_.answers);
    print_->setEnabled(sheet_->questionCount() > 0);
    save_->setEnabled(sheet_->questionCount() > 0);
    const QString count = tr("Questions: %L1.").arg(sheet_->questionCount());
    setStatus(
        sheet_->leftOutCount() == 0
            ? count
            : tr("%1 Boards left out, as they ask nothing: %L2.").arg(count).arg(sheet_->leftOutCount()));
    showPage(page_);
}

void WorksheetDialog::showPage(int index) {
    page_ = std::clamp(index, 0, sheet_->pageCount() - 1);
    preview(sheet_->page(page_));
    pageLabel_->setText(tr("Page %1 of %2").arg(page_ + 1).arg(sheet_->pageCount()));
    previous_->setEnabled(page_ > 0);
    next_->setEnabled(page_ + 1 < sheet_->pageCount());
}

void WorksheetDialog::savePdf() {
    const QString name =
        (options_.answers ? tr("%1 answers") : tr("%1 worksheet")).arg(options_.heading.left(48));
    const QString saved =
        save(name, QStringLiteral("pdf"), [this](const QString&) { return sheet_->toPdf(); });
    if (!saved.isEmpty()) {
        setStatus(tr("Saved %1.").arg(saved));
    }
}

void WorksheetDialog::print() {
    QPrinter printer(QPrinter::HighResolution);
    printer.setPageSize(QPageSize(options_.paper));
    printer.setFullPage(true);
    printer.setDocName(options_.heading);
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, sheet_->pageCount());
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    // Left to the printer, a file would be written in place.
    if (const QString path = printer.outputFileName(); !path.isEmpty()) {
        if (writeTo(path, [&](const QString&) { return sheet_->toPdf(printer.pageRanges()); })) {
            setStatus(tr("Saved %1.").arg(path));
        }
        return;
    }
    try {
        sheet_->print(printer);
        setStatus(tr("Sent to %1.").arg(printer.printerName()));
    } catch (const FileError& error) {
        showError(this, tr("The pages could not be printed."), QString::fromUtf8(error.what()));
    }
}

} // namespace chalkgrid::ui

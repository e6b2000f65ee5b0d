#include "ui/widgets/export/worksheet_dialog.h"

#include "ui/base/files.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/progress_dialog.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPrintDialog>
#include <QPrinter>
#include <QSettings>

namespace chalkgrid::ui {
namespace {

constexpr auto letterKey = "worksheet/letter";

} // namespace

WorksheetDialog::WorksheetDialog(Slides slides, int onShow, WorksheetOptions options, const QString& folder,
                                 QWidget* parent)
    : ExportDialog(tr("Worksheet"), folder, parent), slides_(std::move(slides)),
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
    connect(heading, &QLineEdit::textChanged, this, [this](const QString& text) {
        options_.heading = text;
        layOut();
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

    auto* version =
        new Segments(tr("Version B has the boards of A mirrored"), {tr("One for all"), tr("A"), tr("B")});
    connect(version, &Segments::chosen, this, [this](int index) {
        options_.version = static_cast<WorksheetOptions::Version>(index);
        layOut();
    });
    addChoice(tr("Version"), version);
    addBoards(onShow);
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

void WorksheetDialog::addBoards(int onShow) {
    boards_ = new QListWidget;
    boards_->setUniformItemSizes(true);
    boards_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    boards_->setMinimumHeight(70);
    for (const Slide& slide : slides_) {
        (new QListWidgetItem(
             tr("%1: %2").arg(slide.game().title().left(24), slide.label().left(200).simplified()), boards_))
            ->setCheckState(Qt::Checked);
    }
    connect(boards_, &QListWidget::itemChanged, this, &WorksheetDialog::layOut);
    addChoice(tr("Boards"), boards_);

    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins({});
    const auto add = [&](const QString& text, int first) {
        QPushButton* button = toolButton(text);
        setRole(button, "link");
        connect(button, &QPushButton::clicked, this, [this, first] { tickFrom(first); });
        row->addWidget(button);
    };
    add(tr("All"), 0);
    add(tr("None"), boards_->count());
    add(tr("From the board on show"), onShow);
    row->addStretch();
    addChoice({}, choices);
}

void WorksheetDialog::tickFrom(int first) {
    {
        const QSignalBlocker blocker(boards_);
        for (int row = 0; row < boards_->count(); ++row) {
            boards_->item(row)->setCheckState(row >= first ? Qt::Checked : Qt::Unchecked);
        }
    }
    layOut();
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
    Slides chosen;
    for (int row = 0; row < boards_->count(); ++row) {
        if (boards_->item(row)->checkState() == Qt::Checked) {
            chosen.push_back(slides_[row]);
        }
    }
    titles_->setEnabled(!options_.answers);
    notes_->setEnabled(options_.answers);
    for (QPushButton* button : {print_, save_, previous_, next_}) {
        button->setEnabled(false);
    }
    const Progress show = [this](qsizetype done, qsizetype all) {
        setStatus(tr("Laying out board %L1 of %L2…").arg(done + 1).arg(all));
    };
    layout_.start([this, show, chosen = std::move(chosen), options = options_](BackgroundJob::Run& run) {
        return [this, sheet = std::make_shared<const Worksheet>(chosen, options, run.progressTo(show),
                                                                run.stop())] { showSheet(sheet); };
    });
}

void WorksheetDialog::showSheet(std::shared_ptr<const Worksheet> sheet) {
    sheet_ = std::move(sheet);
    print_->setEnabled(sheet_->questionCount() > 0);
    save_->setEnabled(sheet_->questionCount() > 0);
    setStatus(
        (QStringList(tr("Questions: %L1.").arg(sheet_->questionCount())) + sheet_->warnings()).join(u' '));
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
        (options_.answers ? tr("%1 answers") : tr("%1 worksheet")).arg(options_.heading.left(44)) +
        QStringList{"", " A", " B"}[static_cast<int>(options_.version)];
    const QString saved =
        save(name, QStringLiteral("pdf"), [sheet = sheet_](const QString&, const Progress& progress) {
            return sheet->toPdf({}, progress);
        });
    if (!saved.isEmpty()) {
        setStatus(tr("Saved %1.").arg(saved));
    }
}

void WorksheetDialog::print() {
    const auto shared = std::make_shared<QPrinter>(QPrinter::HighResolution);
    QPrinter& printer = *shared;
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
        if (writeTo(path,
                    [sheet = sheet_, pages = printer.pageRanges()](const QString&, const Progress& progress) {
                        return sheet->toPdf(pages, progress);
                    })) {
            setStatus(tr("Saved %1.").arg(path));
        }
        return;
    }
    try {
        const QString name = printer.printerName();
        const bool sent =
            runWithProgress(this, tr("Printing…"), [sheet = sheet_, shared](const Progress& progress) {
                sheet->print(*shared, [&](qsizetype done, qsizetype all) {
                    try {
                        progress(done, all);
                    } catch (const Cancelled&) {
                        shared->abort(); // Or the pages so far would be printed.
                        throw;
                    }
                });
            });
        setStatus(sent ? tr("Sent to %1.").arg(name) : tr("Printing was cancelled."));
    } catch (const FileError& error) {
        showError(this, tr("The pages could not be printed."), error.cause());
    }
}

} // namespace chalkgrid::ui

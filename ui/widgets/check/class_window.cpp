#include "ui/widgets/check/class_window.h"

#include "ui/base/files.h"
#include "ui/model/session.h"
#include "ui/output/class_results.h"
#include "ui/output/results_folder.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/progress_dialog.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QTableWidget>

namespace chalkgrid::ui {
namespace {

constexpr int resultColumn = 1;
constexpr int failedColumn = 2;
constexpr int mistakesColumn = 3;

/// On lines of about this length, so that a dozen groups fit side by side.
QString folded(const QString& heading) {
    constexpr qsizetype width = 11;
    const qsizetype bracket = heading.lastIndexOf(" (");
    QStringList lines;
    for (const QString& word : heading.left(bracket).split(' ')) {
        if (lines.isEmpty() || lines.back().size() + word.size() >= width) {
            lines << word;
        } else {
            lines.back() += ' ' + word;
        }
    }
    return lines.join('\n') + (bracket < 0 ? QString() : '\n' + heading.mid(bracket + 1));
}

QTableWidget* createTable(const ProgrammingTask& task, const std::vector<Student>& students,
                          const Theme& theme) {
    const QList<QStringList> rows = classTable(task, students);
    auto* table = new QTableWidget(static_cast<int>(students.size()), static_cast<int>(rows[0].size()));
    const int noteColumn = table->columnCount() - 1;
    const int programColumn = noteColumn - 1;
    for (int column = 0; column < table->columnCount(); ++column) {
        table->setHorizontalHeaderItem(column, new QTableWidgetItem(folded(rows[0][column])));
        for (int row = 0; row < table->rowCount(); ++row) {
            const auto* report = std::get_if<ProgramReport>(&students[row].result);
            const bool isGroup =
                report != nullptr && column >= classTableLeadColumns && column < programColumn;
            // Why there is no report says as much as mistakes would, and must not be scrolled out of sight.
            const QString& text =
                rows[row + 1][column == mistakesColumn && report == nullptr ? noteColumn : column];
            auto* item = new QTableWidgetItem(text);
            item->setData(Qt::UserRole, row);
            item->setToolTip(asToolTip(text));
            if (isGroup || (report != nullptr && column == failedColumn)) {
                item->setData(Qt::DisplayRole, text.toInt()); // So that it sorts as a number.
                item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            }
            const bool failed = column == resultColumn
                                    ? !hasPassed(students[row].result)
                                    : isGroup && report->groups[column - classTableLeadColumns].failed > 0;
            if (failed) {
                QFont bold;
                bold.setBold(true);
                item->setFont(bold);
                item->setForeground(theme.bad);
                item->setBackground(withAlpha(theme.bad, 0.1));
            }
            table->setItem(row, column, item);
        }
    }
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setHighlightSections(false);
    table->resizeColumnsToContents();
    for (const int column : {0, mistakesColumn, programColumn, noteColumn}) {
        table->setColumnWidth(column,
                              std::min(table->columnWidth(column),
                                       (column == mistakesColumn ? 22 : 12) * table->fontMetrics().height()));
    }
    table->horizontalHeader()->moveSection(programColumn, resultColumn);
    table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    table->selectRow(0);
    return table;
}

} // namespace

ClassWindow::ClassWindow(Session& session, CheckJob& job, QWidget* parent)
    : ReportWindow(session, job, parent) {}

QWidget* ClassWindow::createMistakes() const {
    constexpr int most = 5;
    auto* frame = new QFrame;
    setRole(frame, "card");
    auto* grid = new QGridLayout(frame);
    grid->setContentsMargins(14, 10, 14, 10);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    const auto commonest = commonestMistakes(run_.students);
    grid->addWidget(
        plainLabel(commonest.empty() ? tr("No known mistake was found") : tr("Commonest mistakes"),
                   "heading"),
        0, 0, 1, 2);
    for (int i = 0; i < most && i < std::ssize(commonest); ++i) {
        grid->addWidget(plainLabel(tr("%1 ×").arg(commonest[i].second)), i + 1, 0, Qt::AlignRight);
        grid->addWidget(plainLabel(commonest[i].first), i + 1, 1);
    }
    return frame;
}

void ClassWindow::showClass(const ClassRun& run) {
    run_ = run;
    setContents(nameOf(HandIn{run_.folder}), classHeadline(run_.students), Tone::Neutral, createBody());
    bringUp();
}

void ClassWindow::amend(const HandIn& handIn, const CheckResult& result) {
    for (Student& student : run_.students) {
        if (student.handIn.path == handIn.path) {
            student = {student.name, handIn, result};
            setContents(nameOf(HandIn{run_.folder}), classHeadline(run_.students), Tone::Neutral,
                        createBody());
        }
    }
}

QWidget* ClassWindow::createBody() {
    QTableWidget* table = createTable(session_.game().task(), run_.students, session_.preferences().theme());
    table->setAccessibleName(tr("Each student's result, and the cases passed in each group"));
    QLabel* status = wrappingLabel(tr("The columns of the groups count the cases passed."), "muted");
    QPushButton* open = toolButton(tr("Show this student's report"));
    QPushButton* saveAll = toolButton(tr("Save CSV and feedback pages…"));

    auto* body = new QWidget;
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(status, 1);
    bottom->addWidget(open);
    bottom->addWidget(saveAll);
    auto* column = new QVBoxLayout(body);
    column->addWidget(createMistakes());
    column->addWidget(table, 1);
    if (const QString note = otherFilesNote(run_); !note.isEmpty()) {
        column->addWidget(wrappingLabel(note, "muted"));
    }
    for (const CheckError& trouble : run_.teachersTrouble()) {
        column->addWidget(wrappingLabel(trouble.message, "error"));
    }
    column->addLayout(bottom);
    body->setFocusProxy(table);

    const auto openCurrent = [this, table] {
        if (const QTableWidgetItem* item = table->currentItem()) {
            emit studentChosen(run_.students[item->data(Qt::UserRole).toInt()]);
        }
    };
    connect(table, &QTableWidget::activated, this, openCurrent);
    connect(open, &QPushButton::clicked, this, openCurrent);
    connect(saveAll, &QPushButton::clicked, this, [this, status] { save(status); });
    return body;
}

void ClassWindow::save(const QPointer<QLabel>& status) {
    const QFileInfo folder(textOf(run_.folder));
    const QString out = askForEmptyFolder(this, tr("Where to Save the Results"), folder.path(),
                                          folder.fileName() + "-results");
    if (out.isEmpty()) {
        return;
    }
    try {
        const std::optional<QStringList> failures =
            resultWithProgress(this, tr("Writing the feedback pages…"),
                               [&game = session_.game(), run = run_, out](const Progress& progress) {
                                   return ResultsFolder(out).write(game, run, progress);
                               });
        if (failures && !failures->isEmpty()) {
            showError(this, tr("All was saved but these files."), failures->join(u'\n'));
        }
        // A check that ended while the dialog was open has put a new table on show.
        if (failures && status) {
            status->setText(tr("Saved in %1").arg(QDir::toNativeSeparators(out)));
        }
    } catch (const FileError& error) {
        showError(this, tr("The results could not be saved."), error.cause());
    }
}

} // namespace chalkgrid::ui

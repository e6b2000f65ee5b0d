#include "ui/check/class_window.h"

#include "ui/check/class_results.h"
#include "ui/look/controls.h"
#include "ui/look/dialogs.h"
#include "ui/window/game_tab.h"

#include <QFileDialog>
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

QTableWidget* createTable(const Course& course, const std::vector<Student>& students, const Theme& theme) {
    const QList<QStringList> rows = classTable(course, students);
    auto* table = new QTableWidget(static_cast<int>(students.size()), static_cast<int>(rows[0].size()));
    for (int column = 0; column < table->columnCount(); ++column) {
        table->setHorizontalHeaderItem(column, new QTableWidgetItem(folded(rows[0][column])));
        for (int row = 0; row < table->rowCount(); ++row) {
            const QString& text = rows[row + 1][column];
            const auto* report = std::get_if<check::Report>(&students[row].result);
            auto* item = new QTableWidgetItem(text);
            item->setData(Qt::UserRole, row);
            item->setToolTip(asToolTip(text));
            if (report != nullptr && (column == failedColumn || column >= classTableLeadColumns)) {
                item->setData(Qt::DisplayRole, text.toInt()); // So that it sorts as a number.
                item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            }
            const bool failed = column == resultColumn
                                    ? !hasPassed(students[row].result)
                                    : report != nullptr && column >= classTableLeadColumns &&
                                          report->groups[column - classTableLeadColumns].failed > 0;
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
    table->setColumnWidth(mistakesColumn,
                          std::min(table->columnWidth(mistakesColumn), 15 * table->fontMetrics().height()));
    table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    table->selectRow(0);
    return table;
}

} // namespace

QString askForEmptyFolder(QWidget* parent, const QString& title, const QString& start,
                          const QString& newName) {
    const QString chosen = QFileDialog::getExistingDirectory(parent, title, start);
    const QDir folder(chosen);
    if (chosen.isEmpty() || folder.isEmpty(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        return chosen;
    }
    QString name = newName;
    for (int number = 2; folder.exists(name); ++number) {
        name = newName + '-' + QString::number(number);
    }
    return folder.filePath(name);
}

ClassWindow::ClassWindow(GameTab& tab, CheckJob& job, QWidget* parent) : ReportWindow(tab, job, parent) {}

QWidget* ClassWindow::createMistakes() const {
    constexpr int most = 5;
    auto* frame = new QFrame;
    setRole(frame, "card");
    auto* grid = new QGridLayout(frame);
    grid->setContentsMargins(14, 10, 14, 10);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    const auto commonest = commonestMistakes(students_);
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

void ClassWindow::showClass(const QString& folder, const std::vector<Student>& students) {
    folder_ = folder;
    students_ = students;
    QTableWidget* table = createTable(tab_.game().course(), students_, tab_.player().preferences().theme());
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
    if (const QString note = passedOverNote(folder); !note.isEmpty()) {
        column->addWidget(wrappingLabel(note, "error"));
    }
    column->addLayout(bottom);
    body->setFocusProxy(table);

    const auto openCurrent = [this, table] {
        if (const QTableWidgetItem* item = table->currentItem()) {
            emit studentChosen(students_[item->data(Qt::UserRole).toInt()]);
        }
    };
    connect(table, &QTableWidget::activated, this, openCurrent);
    connect(open, &QPushButton::clicked, this, openCurrent);
    connect(saveAll, &QPushButton::clicked, this, [this, status] { save(status); });
    present(nameOf(Submission(folder)), classHeadline(students_), Tone::Neutral, body);
}

void ClassWindow::save(const QPointer<QLabel>& status) {
    const Course& course = tab_.game().course();
    const QString out = askForEmptyFolder(this, tr("Where to Save the Results"), QFileInfo(folder_).path(),
                                          QFileInfo(folder_).fileName() + "-results");
    if (out.isEmpty()) {
        return;
    }
    try {
        writeClassResults(course, students_, out);
        // A check that ended while the dialog was open has put a new table on show.
        if (status) {
            status->setText(tr("Saved in %1").arg(QDir::toNativeSeparators(out)));
        }
    } catch (const Obstacle& obstacle) {
        showError(this, tr("The results could not be saved."), obstacle.message);
    }
}

} // namespace chalkgrid::ui

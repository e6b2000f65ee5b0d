#include "ui/widgets/marks/class_window.h"

#include "ui/marking/class_check.h"
#include "ui/marking/class_wording.h"
#include "ui/model/lesson/session.h"
#include "ui/output/marks/class_results.h"
#include "ui/output/marks/results_folder.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/widgets/marks/class_table.h"
#include "ui/widgets/marks/marking_dialogs.h"
#include "ui/widgets/marks/student_pane.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QSplitter>

#include <ranges>

namespace chalkgrid::ui {

ClassWindow::ClassWindow(Session& session, ClassDocument& marks, QWidget* parent)
    : ReportWindow(session, marks.job(), parent), marks_(marks), page_(new QWidget),
      table_(new ClassTable(marks_, session.preferences())), pane_(new StudentPane(marks_, session)),
      rule_(wrappingLabel({}, "muted")), mistakes_(wrappingLabel()), notes_(wrappingLabel({}, "error")),
      addMistakes_(toolButton(tr("Add the commonest mistakes to the lesson"),
                              tr("A failing board for each, with nobody's name"))),
      match_(toolButton({}, tr("Give a row of your sheet to those who have none"))) {
    setAcceptDrops(true);
    rule_->setObjectName("rule");
    notes_->setObjectName("notes");
    auto* list = new QWidget;
    auto* listColumn = new QVBoxLayout(list);
    listColumn->setContentsMargins({});
    listColumn->addLayout(createFilters());
    listColumn->addWidget(table_, 1);
    listColumn->addWidget(mistakes_);
    listColumn->addWidget(notes_);
    auto* middle = new QSplitter;
    middle->setHandleWidth(10);
    middle->setStyleSheet("QSplitter::handle { background: transparent; }");
    middle->setChildrenCollapsible(false);
    middle->addWidget(list);
    middle->addWidget(pane_);
    middle->setSizes({6000, 4000});
    auto* column = new QVBoxLayout(page_);
    column->addWidget(rule_);
    column->addWidget(createDisputeRow());
    column->addWidget(middle, 1);
    column->addLayout(createActions());
    page_->setFocusProxy(table_);
    setBody(page_);

    connect(table_, &ClassTable::studentChanged, this,
            [this] { pane_->setStudent(table_->currentStudent()); });
    connect(table_, &ClassTable::activated, this,
            [this] { emit pane_->reportWanted(marks_.run().students.at(table_->currentStudent())); });
    connect(pane_, &StudentPane::boardWanted, this, [this](const Student& student) {
        stepThrough(student.handIn, *std::get<ProgramReport>(student.result).smallest);
    });
    connect(&marks_, &ClassDocument::changed, this, &ClassWindow::refresh);
    connect(&marks_, &ClassDocument::savingFailed, this, [this](const QString& cause) {
        notes_->setText(
            tr("Your marks and comments are not being kept, so save the results before you close. %1")
                .arg(cause));
        notes_->show();
    });
    const auto offerMistakes = [this] {
        addMistakes_->setEnabled(std::ranges::any_of(marks_.run().students, failedSetOf));
        addMistakes_->setText(tr("Add the commonest mistakes to the lesson"));
    };
    connect(&marks_, &ClassDocument::wasReset, this, offerMistakes);
    connect(&marks_, &ClassDocument::wasReset, this, &ClassWindow::countUnmatched);
    offerMistakes();
    countUnmatched();
    refresh();
    pane_->setStudent(table_->currentStudent());
}

QLayout* ClassWindow::createFilters() {
    auto* which =
        new Segments(tr("Which students are listed"), {tr("All"), tr("Need a look"), tr("Did not pass")});
    auto* search = new QLineEdit;
    setRole(search, "field");
    search->setAccessibleName(tr("Find a name or a mistake"));
    search->setPlaceholderText(search->accessibleName());
    search->setClearButtonEnabled(true);
    const auto filter = std::make_shared<ClassTable::Filter>(ClassTable::Filter::All);
    connect(which, &Segments::chosen, this, [=, this](int choice) {
        table_->setFilter(*filter = static_cast<ClassTable::Filter>(choice), search->text());
    });
    connect(search, &QLineEdit::textChanged, this,
            [=, this](const QString& text) { table_->setFilter(*filter, text); });
    auto* row = new QHBoxLayout;
    row->addWidget(which);
    row->addWidget(search, 1);
    return row;
}

QWidget* ClassWindow::createDisputeRow() {
    auto* row = new QFrame;
    setRole(row, "well");
    QLabel* sentence = wrappingLabel();
    QPushButton* button = toolButton({});
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(sentence, 1);
    layout->addWidget(button);
    const auto follow = [=, this] {
        const ClassRun& run = marks_.run();
        row->setVisible(run.dispute || run.dropped > 0);
        sentence->setText(run.dispute ? ClassWording::dispute(*run.dispute)
                                      : tr("Disputed cases that do not count: %1.").arg(run.dropped));
        button->setText(run.dispute ? tr("See the board…") : tr("Count them again"));
    };
    connect(&marks_, &ClassDocument::wasReset, this, follow);
    QTimer::singleShot(0, this, follow);
    connect(button, &QPushButton::clicked, this, [this] {
        if (marks_.run().dispute) {
            settleDispute();
            return;
        }
        Checking checking = session_.lesson().checking(session_.game());
        checking.dropped.clear();
        session_.lesson().setChecking(session_.game(), checking);
        emit againWanted();
    });
    row->hide();
    return row;
}

void ClassWindow::settleDispute() {
    const std::optional<Dispute> dispute = marks_.run().dispute;
    if (const std::optional<Ruling> ruling =
            dispute ? askAboutDispute(this, session_, *dispute) : std::nullopt) {
        Checking checking = session_.lesson().checking(session_.game());
        (ruling == Ruling::Drop ? checking.dropped : checking.upheld) += dispute->inputs;
        session_.lesson().setChecking(session_.game(), checking);
        emit againWanted();
    }
}

QLayout* ClassWindow::createActions() {
    QPushButton* marking = toolButton(tr("Points and weights…"));
    QPushButton* sheet = toolButton(tr("Your grade sheet…"),
                                    tr("Your platform's export, to be filled in. You can drop it here too"));
    QPushButton* saving = toolButton(tr("Save marks and feedback…"));
    setRole(saving, "primary");
    connect(addMistakes_, &QPushButton::clicked, this, &ClassWindow::addMistakesToLesson);
    connect(marking, &QPushButton::clicked, this, [this] {
        const Game& game = session_.game();
        if (const auto rule =
                askForRule(this, session_.lesson().marking(game), *std::shared_ptr(marks_.run().scheme))) {
            session_.lesson().setMarking(game, *rule);
        }
    });
    connect(sheet, &QPushButton::clicked, this, [this] {
        openSheet(QFileDialog::getOpenFileName(this, tr("Choose Your Grade Sheet"), folderBeside(),
                                               tr("Grade sheets (*.csv *.tsv *.txt *.xls)")));
    });
    connect(match_, &QPushButton::clicked, this, &ClassWindow::matchStudents);
    connect(saving, &QPushButton::clicked, this, &ClassWindow::save);
    auto* row = new QHBoxLayout;
    row->addWidget(addMistakes_);
    row->addStretch();
    row->addWidget(marking);
    row->addWidget(sheet);
    row->addWidget(match_);
    row->addWidget(saving);
    return row;
}

QString ClassWindow::folderBeside() const {
    return QFileInfo(textOf(marks_.run().folder)).path();
}

void ClassWindow::refresh() {
    constexpr std::size_t mostMistakes = 3;
    constexpr qsizetype mostShown = 400;
    const ClassRun& run = marks_.run();
    const auto looks = std::ranges::count_if(
        run.students, [](const Student& one) { return !ClassWording::doubts(one).isEmpty(); });
    setHeading(nameOf(HandIn{run.folder}),
               ClassWording::passes(run.students) +
                   (looks > 0 ? u' ' + tr("To look at: %1.").arg(looks) : QString()),
               Tone::Neutral);
    QStringList rule{ClassWording::form(run), ClassWording::rule(run.rule)};
    if (const std::optional<ClassDocument::Sheet>& sheet = marks_.sheet()) {
        rule << tr("Marks go into the column “%1” of %2.")
                    .arg(sheet->grades.headings()[*sheet->grades.gradeColumn], sheet->name);
    }
    rule_->setText(rule.join(u' '));

    QStringList commonest;
    for (const auto& [title, count] : commonestMistakes(run.students) | std::views::take(mostMistakes)) {
        commonest << tr("%1 (%2)").arg(title).arg(count);
    }
    mistakes_->setText(tr("Commonest mistakes: %1.").arg(commonest.join("; ")));
    mistakes_->setHidden(commonest.isEmpty());
    QStringList notes{ClassWording::otherFiles(run), session_.game().task().suite().whyAllShared};
    for (const CheckError& trouble : run.teachersTrouble()) {
        notes << trouble.message;
    }
    notes_->setText(notes.join(u' ').trimmed().left(mostShown));
    notes_->setHidden(notes_->text().isEmpty());
}

void ClassWindow::openSheet(const QString& path) {
    try {
        std::optional<GradeSheet> sheet =
            path.isEmpty()
                ? std::nullopt
                : resultWithProgress(this, tr("Reading the sheet…"),
                                     [path, title = session_.game().englishTitle()](const Progress&) {
                                         return GradeSheet(readFile(path), title);
                                     });
        if (sheet && askForColumns(this, *sheet)) {
            marks_.setSheet({{QFileInfo(path).fileName(), std::move(*sheet)}});
            countUnmatched();
            if (const RollCall call(marks_.sheet()->grades.layout(), marks_.run());
                !call.unmatched.empty() && !call.free.empty()) {
                matchStudents();
            }
        }
    } catch (const FileError& error) {
        showError(this, tr("Cannot open %1.").arg(QDir::toNativeSeparators(path)), error.cause());
    }
}

void ClassWindow::countUnmatched() {
    const std::optional<ClassDocument::Sheet>& sheet = marks_.sheet();
    const std::size_t count = sheet ? RollCall(sheet->grades.layout(), marks_.run()).unmatched.size() : 0;
    match_->setText(count > 0 ? tr("Without a row: %1…").arg(count) : tr("Matched by hand…"));
    match_->setVisible(sheet &&
                       (count > 0 || std::ranges::any_of(marks_.run().students, [](const Student& one) {
                            return !one.review.row.isEmpty();
                        })));
}

void ClassWindow::matchStudents() {
    // Copies, since a check may end while she chooses.
    const SheetLayout layout = marks_.sheet()->grades.layout();
    const ClassRun run = marks_.run();
    for (const auto& [student, row] : askForRows(this, RollCall(layout, run))) {
        const std::vector<Student>& students = marks_.run().students;
        if (const auto now = std::ranges::find(students, student->name, &Student::name);
            now != students.end()) {
            Review review = now->review;
            review.row = row;
            marks_.setReview(static_cast<int>(now - students.begin()), review);
        }
    }
    countUnmatched();
}

void ClassWindow::changeEvent(QEvent* event) {
    ReportWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        marks_.recallReviews();
    }
}

void ClassWindow::addMistakesToLesson() {
    const Entries slides = slidesOfMistakes(session_.game(), marks_.run().students);
    if (!slides.isEmpty()) {
        session_.lesson().bringIn(session_.game(), tr("Add the Commonest Mistakes"), slides);
    }
    addMistakes_->setEnabled(false);
    addMistakes_->setText(slides.isEmpty() ? tr("No mistake is known or shared")
                                           : tr("Boards added to the lesson: %1").arg(slides.size()));
}

void ClassWindow::save() {
    const QString out =
        askForEmptyFolder(this, tr("Where to Save the Results"), folderBeside(),
                          QFileInfo(textOf(marks_.run().folder)).completeBaseName() + "-results");
    if (out.isEmpty()) {
        return;
    }
    try {
        const auto write = [&game = session_.game(), sheet = marks_.sheet(), out](const ClassRun& run,
                                                                                  const Progress& progress) {
            const Grades grades = sheet ? sheet->grades.filledIn(run) : gradesOf(run, game.englishTitle());
            return std::pair(grades.notes,
                             ResultsFolder(out).write(game, run, grades, ClassDocument::cache(), progress));
        };
        const auto outcome = resultWithProgress(
            this, tr("Writing the feedback pages…"),
            [write, run = marks_.run()](const Progress& progress) { return write(run, progress); });
        if (!outcome) {
            return;
        }
        auto [notes, failures] = *outcome;
        if (failures.isEmpty() && session_.checkOptions().lastHint != HintStep::None &&
            std::ranges::any_of(marks_.run().students,
                                [](const Student& one) { return one.failedWork.has_value(); })) {
            const auto later = std::make_shared<QStringList>();
            const bool isDone = runWithProgress(
                this, tr("The marks are saved. Finding the faulty lines for the feedback pages…"),
                [write, later, &task = session_.game().task(), checked = marks_.run(),
                 options = session_.checkOptions()](const Progress& progress, const StopToken& stop) {
                    if (ClassRun run = checked;
                        addHints(task, run, options, ClassDocument::cache(), stop, progress)) {
                        *later = write(run, ignoreProgress).second;
                    }
                });
            failures = isDone ? *later : QStringList();
        }
        constexpr qsizetype mostOfANote = 400;
        for (QString& note : notes) {
            note = note.size() > mostOfANote ? tr("%1… (index.html has them all)").arg(note.left(mostOfANote))
                                             : note;
        }
        if (!failures.isEmpty()) {
            showError(this, tr("All was saved but these files."), failures.join(u'\n'));
        } else if (ask(this, tr("grades.csv and feedback.zip are in %1.").arg(QDir::toNativeSeparators(out)),
                       notes.join("\n\n"), {tr("Open the Folder")}, tr("Close"))) {
            QDesktopServices::openUrl(QUrl::fromLocalFile(out));
        }
    } catch (const FileError& error) {
        showError(this, tr("The results could not be saved."), error.cause());
    }
}

void ClassWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->urls().size() == 1 &&
                       event->mimeData()->urls().constFirst().path().endsWith(".csv", Qt::CaseInsensitive));
}

void ClassWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program it came from is not kept waiting by a question here.
    QTimer::singleShot(
        0, this, [this, path = event->mimeData()->urls().constFirst().toLocalFile()] { openSheet(path); });
}

void ClassWindow::keyPressEvent(QKeyEvent* event) {
    // Enter after a mark must not press a button.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        ReportWindow::keyPressEvent(event);
    }
}

} // namespace chalkgrid::ui

#include "ui/widgets/check/check_panel.h"

#include "ui/marking/class_wording.h"
#include "ui/model/lesson/session.h"
#include "ui/output/marks/results_folder.h"
#include "ui/runner/program/check_wording.h"
#include "ui/widgets/check/options_form.h"
#include "ui/widgets/check/solve_card.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/flow_layout.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/widgets/marks/class_window.h"
#include "ui/widgets/marks/student_pane.h"
#include "ui/widgets/program/permission.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QScrollBar>

namespace chalkgrid::ui {
namespace {

const QString archivePatterns = QStringLiteral("*.zip *.7z *.rar *.tar *.gz *.tgz");

/// Empty unless it is one source file, folder or archive. Anything else is left to the window.
QString droppedPath(const QMimeData& data) {
    const QString path = data.urls().size() == 1 ? data.urls().constFirst().toLocalFile() : QString();
    return !path.isEmpty() && (QFileInfo(path).isDir() || languageOf(path) || !whyNoSource(path).isEmpty() ||
                               isArchive(pathOf(path)))
               ? path
               : QString();
}

} // namespace

/// A result in a few words, and the button that opens it again.
class CheckPanel::LastRow : public QWidget {
public:
    explicit LastRow(const std::function<void()>& reopen) : summary_(wrappingLabel()) {
        QPushButton* button = toolButton(CheckPanel::tr("Show"), CheckPanel::tr("Open this result again"));
        connect(button, &QPushButton::clicked, this, reopen);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addWidget(summary_, 1);
        row->addWidget(button);
        hide();
    }

    void offer(const QString& summary) {
        summary_->setText(summary);
        setVisible(!summary.isEmpty());
    }

private:
    QLabel* summary_;
};

CheckPanel::CheckPanel(Session& session)
    : session_(session), marks_(session.lesson().classOf(session.game())), job_(new CheckJob(this)),
      lastResult_(new LastRow([this] { result_->bringUp(); })),
      lastClass_(new LastRow([this] { showClass(); })) {
    setAcceptDrops(true);
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);

    auto* classMenu = new QMenu(tr("Mark a class"));
    classMenu->addAction(tr("A Platform's &Download…"), this, [this] { chooseClass(false); });
    classMenu->addAction(tr("A &Folder of Hand-ins…"), this, [this] { chooseClass(true); });
    QPushButton* wholeClass = buttonFor(classMenu);
    QPushButton* more = toolButton(tr("Options"));
    more->setCheckable(true);
    options_ = more;
    auto* buttons = new FlowLayout;
    buttons->addWidget(wholeClass);
    buttons->addWidget(more);
    auto* optionsForm = new QWidget;
    auto* options = new QVBoxLayout(optionsForm);
    options->setContentsMargins({});
    options->addWidget(new OptionsForm(session));
    options->addWidget(wrappingLabel(CheckWording::confinement(), "muted"));
    options->addLayout(createCommandRow());
    // A lesson's own options are not to be overlooked.
    more->setChecked(session.lesson().checking(session.game()) != Checking());
    optionsForm->setHidden(!more->isChecked());

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(10);
    column->addWidget(new CheckProgress(*job_));
    column->addWidget(lastResult_);
    column->addWidget(new CheckProgress(marks_.job()));
    column->addWidget(lastClass_);
    column->addWidget(createOtherRulesRow());
    QPushButton* back = toolButton(tr("Back to the open program"));
    back->setVisible(session.program().isOpen());
    connect(back, &QPushButton::clicked, this, [this] { emit deskWanted(false); });
    connect(&session.program(), &LiveProgram::changed, back,
            [back, &session] { back->setVisible(session.program().isOpen()); });
    column->addWidget(back);
    auto* solve = new SolveCard(session);
    connect(solve, &SolveCard::begun, this, [this] { emit deskWanted(true); });
    setFocusProxy(solve);
    column->addWidget(solve);
    column->addWidget(createDropZone());
    auto* teachers = new QWidget;
    auto* forTeacher = new QVBoxLayout(teachers);
    forTeacher->setContentsMargins({});
    forTeacher->setSpacing(column->spacing());

    forTeacher->addLayout(buttons);
    forTeacher->addWidget(optionsForm);
    column->addWidget(teachers);
    teachers->setHidden(session.lesson().isForStudents());

    column->addStretch();
    setWidget(page);

    connect(more, &QPushButton::toggled, optionsForm, &QWidget::setVisible);
    connect(more, &QPushButton::clicked, this, [this](bool isOn) {
        if (isOn) {
            showOptions();
        }
    });
    for (const CheckJob* job : {job_, &marks_.job()}) {
        connect(job, &CheckJob::runningChanged, this, [this] { ensureVisible(0, 0); });
    }
    connect(job_, &CheckJob::checked, this, [this](const Submission& submission, const CheckResult& result) {
        showResult(submission, result);
    });
    connect(&marks_, &ClassDocument::aboutToReset, this, [this] { reportedStudent_.clear(); });
    connect(&marks_, &ClassDocument::checked, this, [this] {
        showClass();
        QTimer::singleShot(0, class_, &ClassWindow::settleDispute);
    });
    connect(&marks_, &ClassDocument::refused, this,
            [this](const Path& folder, const CheckError& error) { showResult(HandIn{folder}, error); });
    const auto offerClass = [this] {
        lastClass_->offer(marks_.isOpen() ? ClassWording::headline(marks_.run().students) : QString());
    };
    connect(&marks_, &ClassDocument::changed, this, offerClass);
    offerClass();
}

void CheckPanel::showOptions() {
    options_->setChecked(true);
    // Once they have been laid out.
    QTimer::singleShot(
        30, this, [this] { verticalScrollBar()->setValue(options_->mapTo(widget(), QPoint()).y() - 8); });
}

QString CheckPanel::chooseFolder(const QString& title) {
    const QString folder = QFileDialog::getExistingDirectory(this, title, startFolder_);
    startFolder_ = folder.isEmpty() ? startFolder_ : QFileInfo(folder).path();
    return folder;
}

void CheckPanel::chooseClass(bool isFolder) {
    const QString path =
        isFolder ? chooseFolder(tr("Choose the Class's Folder"))
                 : QFileDialog::getOpenFileName(this, tr("Choose the Class's Download"), startFolder_,
                                                tr("Archives (%1)").arg(archivePatterns));
    if (!path.isEmpty()) {
        checkClass(pathOf(path));
    }
}

void CheckPanel::checkPath(const QString& path) {
    if (languageOf(path) != nullptr || session_.lesson().isForStudents()) {
        emit sourceOffered(path);
    } else if (!checkIfClass(path)) {
        checkOne(HandIn{pathOf(path)});
    }
}

QWidget* CheckPanel::createDropZone() {
    QPushButton* file = toolButton(tr("Choose a file…"));

    QPushButton* folder = toolButton(tr("A folder…"), tr("A program made of several files, or a class"));
    auto* buttons = new FlowLayout;
    buttons->addWidget(file);
    buttons->addWidget(folder);
    QLabel* invitation =
        wrappingLabel(session_.lesson().isForStudents()
                          ? tr("Or drop your work here")
                          : tr("Drop a student's work or a class's download here to check it"));
    invitation->setStyleSheet("font-weight: 600");

    auto* zone = new QFrame;
    setRole(zone, "well");
    auto* column = new QVBoxLayout(zone);
    column->setContentsMargins(3, 2, 3, 3);
    column->addWidget(invitation);
    // A word joiner, or a line may end between two plus signs.
    column->addWidget(
        wrappingLabel(QString(session_.game().task().accepts).replace("++", "+\u2060+"), "muted"));
    column->addLayout(buttons);

    connect(file, &QPushButton::clicked, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Choose a Program or a Class"), startFolder_,
                                         tr("Source files and archives (%1 %2);;All files (*)")
                                             .arg(sourcePatterns().join(' '), archivePatterns));
        if (!path.isEmpty()) {
            startFolder_ = QFileInfo(path).path();
            checkPath(path);
        }
    });
    connect(folder, &QPushButton::clicked, this, [this] {
        if (const QString path = chooseFolder(tr("Choose the Folder of a Program or a Class"));
            !path.isEmpty()) {
            checkPath(path);
        }
    });
    return zone;
}

QLayout* CheckPanel::createCommandRow() {
    QLineEdit* command = checkField(tr("Command to check"), tr("Check a command"));
    command->setObjectName("command");
    command->setToolTip(tr("A program and its arguments. No shell reads it; double quotes keep spaces "
                           "together. It is not confined, and runs with your rights."));
    QPushButton* run = toolButton(tr("Check"));
    run->setEnabled(false);
    auto* row = new QHBoxLayout;
    row->addWidget(command, 1);
    row->addWidget(run);

    connect(command, &QLineEdit::textChanged, run,
            [run](const QString& text) { run->setDisabled(QProcess::splitCommand(text).isEmpty()); });
    connect(command, &QLineEdit::returnPressed, run, &QPushButton::click);
    connect(run, &QPushButton::clicked, this,
            [this, command] { checkOne(QProcess::splitCommand(command->text())); });
    return row;
}

QWidget* CheckPanel::createOtherRulesRow() {
    auto* row = new QWidget;
    const ClassDocument* other = session_.lesson().classUnderOtherRules(session_.game());
    if (other == nullptr || marks_.isOpen() || marks_.job().isRunning()) {
        row->hide();
        return row;
    }
    QPushButton* again = toolButton(tr("Mark by these"), tr("The marks by the other rules are kept"));
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(
        wrappingLabel(tr("%1 is marked by other rules.").arg(nameOf(HandIn{other->run().folder}))), 1);
    layout->addWidget(again);
    connect(again, &QPushButton::clicked, this, [this, other] {
        marks_.setSheet(other->sheet());
        checkClass(other->run().folder);
    });
    connect(&marks_.job(), &CheckJob::runningChanged, row,
            [this, row](bool running) { row->setVisible(!running && !marks_.isOpen()); });
    return row;
}

QWidget* CheckPanel::asker() {
    return QApplication::activeWindow() != nullptr ? QApplication::activeWindow() : this;
}

void CheckPanel::checkOne(const Submission& submission) {
    if (std::holds_alternative<HandIn>(submission) ? mayRunSources(session_, asker())
                                                   : askToRunSolution(session_, asker())) {
        job_->checkOne(session_.game().task(), submission, session_.checkOptions());
    }
}

void CheckPanel::checkClass(const Path& folder) {
    if (marks_.job().isRunning() &&
        ask(asker(), tr("A class is still being checked."), tr("Another would stop that check."),
            {tr("Stop It")}, tr("Let It Finish")) != 0) {
        return;
    }
    if (mayRunSources(session_, asker())) {
        marks_.check(folder, session_.checkOptions(), session_.lesson().checking(session_.game()).upheld,
                     ResultsFolder::holdsResults);
    }
}

bool CheckPanel::checkIfClass(const QString& path) {
    enum class Holds : std::uint8_t { AClass, OneProgram, Either };
    if (session_.lesson().isForStudents()) {
        return false;
    }
    const std::optional<Holds> holds =
        resultWithProgress(window(), tr("Opening…"), [path, &task = session_.game().task()](const Progress&) {
            const bool isFolder = QFileInfo(path).isDir();
            return !isFolder && !isArchive(pathOf(path))            ? Holds::OneProgram
                   : platformOf(pathOf(path)) != Platform::Plain    ? Holds::AClass
                   : !isFolder || mayHoldAClass(task, pathOf(path)) ? Holds::Either
                                                                    : Holds::OneProgram;
        });
    const std::optional<int> choice =
        !holds                   ? std::nullopt
        : holds != Holds::Either ? static_cast<int>(*holds)
                                 : ask(window(), tr("Whose work is in %1?").arg(QFileInfo(path).fileName()),
                                       tr("It is not named as a learning platform's download is."),
                                       {tr("A Whole Class's"), tr("One Student's")});
    if (choice == 0) {
        checkClass(pathOf(path));
    }
    return choice != 1;
}

void CheckPanel::showResult(const Submission& submission, const CheckResult& result, const QString& student) {
    if (const auto* error = std::get_if<CheckError>(&result);
        error != nullptr && error->details.isEmpty() && error->choices.isEmpty()) {
        showError(asker(), tr("%1 could not be checked.").arg(nameOf(submission)), error->message);
        return;
    }
    if (result_ == nullptr) {
        result_ = new ResultWindow(session_, *job_, this);
        connect(result_, &ResultWindow::againWanted, this, [this] { checkOne(result_->submission()); });
        connect(result_, &ResultWindow::mainChosen, this, [this](const QString& file) {
            HandIn handIn = std::get<HandIn>(result_->submission());
            handIn.main = file;
            const std::vector<Student>& students = marks_.run().students;
            const auto whose = std::ranges::find(students, reportedStudent_, &Student::name);
            if (whose == students.end()) {
                checkOne(handIn);
            } else if (marks_.job().isRunning()) {
                showError(result_, tr("The class is still being checked."),
                          tr("Choose again when that is done."));
            } else {
                result_->close();
                marks_.checkAgain(static_cast<int>(whose - students.begin()), file, session_.checkOptions());
            }
        });
    }
    reportedStudent_ = student;
    result_->showResult(submission, result);
    lastResult_->offer(tr("%1: %2").arg(nameOf(submission), CheckWording::status(result)));
}

void CheckPanel::showClass() {
    if (class_ == nullptr) {
        class_ = new ClassWindow(session_, marks_, this);
        connect(class_, &ClassWindow::againWanted, this, [this] { checkClass(marks_.run().folder); });
        connect(&class_->pane(), &StudentPane::reportWanted, this,
                [this](const Student& student) { showResult(student.handIn, student.result, student.name); });
        connect(&class_->pane(), &StudentPane::checkWanted, this, [this](int student, const QString& main) {
            marks_.checkAgain(student, main, session_.checkOptions());
        });
    }
    class_->bringUp();
}

void CheckPanel::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedPath(*event->mimeData()).isEmpty());
}

void CheckPanel::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program it came from is not kept waiting by a question here.
    QTimer::singleShot(0, this, [this, path = droppedPath(*event->mimeData())] { checkPath(path); });
}

} // namespace chalkgrid::ui

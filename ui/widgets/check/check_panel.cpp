#include "ui/widgets/check/check_panel.h"

#include "ui/model/session.h"
#include "ui/output/check_wording.h"
#include "ui/output/marks/class_wording.h"
#include "ui/runner/tool_search.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/look/flow_layout.h"
#include "ui/widgets/look/progress_dialog.h"
#include "ui/widgets/marks/class_window.h"
#include "ui/widgets/marks/student_pane.h"
#include "ui/widgets/program/permission.h"

#include <QApplication>
#include <QCheckBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QSpinBox>

namespace chalkgrid::ui {
namespace {

QLineEdit* field(const QString& name, const QString& placeholder) {
    auto* edit = new QLineEdit;
    setRole(edit, "field");
    edit->setAccessibleName(name);
    edit->setPlaceholderText(placeholder);
    deferToWindow(edit);
    return edit;
}

/// Empty unless it is one source file, folder or archive. Anything else is left to the window.
QString droppedPath(const QMimeData& data) {
    const QString path = data.urls().size() == 1 ? data.urls().constFirst().toLocalFile() : QString();
    return !path.isEmpty() && (QFileInfo(path).isDir() || languageOf(path) || isArchive(pathOf(path)))
               ? path
               : QString();
}

} // namespace

CheckPanel::CheckPanel(Session& session)
    : session_(session), job_(new CheckJob(session.game(), this)), last_(new QWidget),
      lastSummary_(wrappingLabel()) {
    setAcceptDrops(true);
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);

    QPushButton* reopen = toolButton(tr("Show"), tr("Open the last result again"));
    auto* lastRow = new QHBoxLayout(last_);
    lastRow->setContentsMargins({});
    lastRow->addWidget(lastSummary_, 1);
    lastRow->addWidget(reopen);
    last_->hide();

    auto* classMenu = new QMenu(tr("A whole class"));
    classMenu->addAction(tr("A Platform's &Download…"), this, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(this, tr("Choose the Class's Download"), startFolder_,
                                             tr("Archives (*.zip *.7z *.rar *.tar *.gz *.tgz)"));
            !path.isEmpty()) {
            checkClass(pathOf(path));
        }
    });
    classMenu->addAction(tr("A &Folder of Hand-ins…"), this, [this] {
        if (const QString folder = chooseFolder(tr("Choose the Class's Folder")); !folder.isEmpty()) {
            checkClass(pathOf(folder));
        }
    });
    QPushButton* wholeClass = buttonFor(classMenu);
    QPushButton* more = toolButton(tr("Options"));
    more->setCheckable(true);
    auto* buttons = new FlowLayout;
    buttons->addWidget(wholeClass);
    buttons->addWidget(more);
    QWidget* optionsForm = createOptions();
    optionsForm->hide();

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(10);
    column->addWidget(new CheckProgress(*job_));
    column->addWidget(last_);
    column->addWidget(createDropZone());
    column->addLayout(createCommandRow());
    column->addLayout(buttons);
    column->addWidget(optionsForm);
    column->addWidget(wrappingLabel(CheckWording::confinement(), "muted"));
    column->addStretch();
    setWidget(page);

    connect(more, &QPushButton::toggled, optionsForm, &QWidget::setVisible);
    connect(reopen, &QPushButton::clicked, this, [this] { lastWindow_->bringUp(); });
    connect(job_, &CheckJob::runningChanged, this, [this](bool running) {
        last_->setVisible(!running && lastWindow_ != nullptr);
        ensureVisible(0, 0);
    });
    connect(job_, &CheckJob::checked, this, [this](const Submission& submission, const CheckResult& result) {
        const auto* handIn = std::get_if<HandIn>(&submission);
        const bool isOfClass =
            handIn != nullptr && class_ != nullptr && class_->marks().amend(*handIn, result);
        if (!isOfClass || !isForClass_) {
            showResult(submission, result);
        }
    });
    connect(job_, &CheckJob::classChecked, this, &CheckPanel::showClass);

    // A process that is told to end waits for its temporary folders to go, and a download lies in one.
    auto* terminationWatch = new QTimer(this);
    connect(job_, &CheckJob::classChecked, terminationWatch,
            [terminationWatch] { terminationWatch->start(250); });
    connect(terminationWatch, &QTimer::timeout, this, [this] {
        if (TerminationDelay::isPending() && QApplication::activeModalWidget() == nullptr) {
            last_->hide();
            lastWindow_ = nullptr;
            delete std::exchange(class_, nullptr);
            delete std::exchange(result_, nullptr);
        }
    });
}

QString CheckPanel::chooseFolder(const QString& title) {
    const QString folder = QFileDialog::getExistingDirectory(this, title, startFolder_);
    startFolder_ = folder.isEmpty() ? startFolder_ : QFileInfo(folder).path();
    return folder;
}

QWidget* CheckPanel::createDropZone() {
    QPushButton* file = toolButton(tr("Choose a file…"));
    setRole(file, "primary");
    QPushButton* folder = toolButton(tr("A folder…"), tr("One program made of several files"));
    auto* buttons = new FlowLayout;
    buttons->addWidget(file);
    buttons->addWidget(folder);
    QLabel* invitation = wrappingLabel(tr("Drop a student's work or a class's download here to check it"));
    invitation->setStyleSheet("font-weight: 600");

    auto* zone = new QFrame;
    setRole(zone, "well");
    auto* column = new QVBoxLayout(zone);
    column->setContentsMargins(3, 2, 3, 3);
    column->addWidget(invitation);
    column->addWidget(wrappingLabel(session_.game().task().accepts, "muted"));
    column->addLayout(buttons);

    connect(file, &QPushButton::clicked, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, tr("Choose a Program"), startFolder_,
                                         tr("Source files (%1)").arg(sourcePatterns().join(' ')));
        if (!path.isEmpty()) {
            startFolder_ = QFileInfo(path).path();
            checkOne(HandIn{pathOf(path)});
        }
    });
    connect(folder, &QPushButton::clicked, this, [this] {
        if (const QString path = chooseFolder(tr("Choose a Program's Folder")); !path.isEmpty()) {
            checkOne(HandIn{pathOf(path)});
        }
    });
    return zone;
}

QLayout* CheckPanel::createCommandRow() {
    QLineEdit* command = field(tr("Command to check"), tr("Or give a command"));
    command->setObjectName("command");
    command->setToolTip(
        tr("A program and its arguments. No shell reads it; double quotes keep spaces together."));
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

QWidget* CheckPanel::createOptions() {
    shared_ = field(tr("Folder of shared files"), tr("None"));
    leftOut_ = field(tr("Files to leave out"), tr("Such as driver*.cpp, test.py"));
    timeout_ = new QSpinBox;
    timeout_->setRange(1, 600);
    timeout_->setSuffix(tr(" s"));
    timeout_->setValue(static_cast<int>(check::Settings().timeout.count()));
    timeout_->setAccessibleName(tr("Time limit for one run"));
    confine_ = new QCheckBox(tr("Confine source files"));
    confine_->setToolTip(tr("Turn this off only for code that you would run yourself"));
    confine_->setChecked(true);
    QPushButton* browse = toolButton(tr("Choose…"));
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString folder = chooseFolder(tr("Choose the Folder of Shared Files")); !folder.isEmpty()) {
            shared_->setText(QDir::toNativeSeparators(folder));
        }
    });

    connect(shared_, &QLineEdit::textChanged, this, &CheckPanel::keepOptions);
    connect(leftOut_, &QLineEdit::textChanged, this, &CheckPanel::keepOptions);
    connect(timeout_, &QSpinBox::valueChanged, this, &CheckPanel::keepOptions);
    connect(confine_, &QCheckBox::toggled, this, &CheckPanel::keepOptions);

    QLineEdit* tools = field(tr("Folders of compilers and Python"), tr("Found by itself"));
    tools->setText(chosenToolFolders());
    connect(tools, &QLineEdit::textEdited, this, setChosenToolFolders);
    QPushButton* addTools =
        toolButton(tr("Add…"), tr("A folder with a compiler, a JDK or Python, to be searched first"));
    connect(addTools, &QPushButton::clicked, this, [this, tools] {
        if (const QString folder = chooseFolder(tr("Choose a Tool's Folder")); !folder.isEmpty()) {
            const QString others = chosenToolFolders();
            setChosenToolFolders(QDir::toNativeSeparators(folder) +
                                 (others.isEmpty() ? others : QDir::listSeparator() + others));
            tools->setText(chosenToolFolders());
        }
    });

    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(0, 1);
    grid->addWidget(wrappingLabel(tr("Shared files, for every student"), "heading"), 0, 0, 1, 2);
    grid->addWidget(shared_, 1, 0);
    grid->addWidget(browse, 1, 1);
    grid->addWidget(wrappingLabel(leftOut_->accessibleName(), "heading"), 2, 0, 1, 2);
    grid->addWidget(leftOut_, 3, 0, 1, 2);
    grid->addWidget(wrappingLabel(timeout_->accessibleName(), "heading"), 4, 0);
    grid->addWidget(timeout_, 4, 1);
    grid->addWidget(wrappingLabel(tools->accessibleName(), "heading"), 5, 0, 1, 2);
    grid->addWidget(tools, 6, 0);
    grid->addWidget(addTools, 6, 1);
    grid->addWidget(confine_, 7, 0, 1, 2);
    confine_->setVisible(whyNoConfinement().isEmpty());
    return form;
}

void CheckPanel::keepOptions() {
    CheckOptions options;
    options.settings.timeout = check::Seconds(timeout_->value());
    if (const QString shared = shared_->text().trimmed(); !shared.isEmpty()) {
        options.extras.shared.push_back(pathOf(shared));
    }
    options.confine = confine_->isChecked();
    options.extras.leftOut = QProcess::splitCommand(leftOut_->text().replace(',', ' '));
    session_.setCheckOptions(options);
}

bool CheckPanel::mayStart(bool ofSources) {
    QWidget* active = QApplication::activeWindow() != nullptr ? QApplication::activeWindow() : this;
    if (job_->isCheckingClass() &&
        ask(active, tr("A class is still being checked."),
            tr("Another check would stop that one, and its results would be lost."), {tr("Stop It")},
            tr("Let It Finish")) != 0) {
        return false;
    }
    return ofSources ? mayRunSources(session_, active) : askToRunSolution(session_, active);
}

void CheckPanel::checkOne(const Submission& submission) {
    if (mayStart(std::holds_alternative<HandIn>(submission))) {
        isForClass_ = false;
        job_->checkOne(submission, session_.checkOptions());
    }
}

void CheckPanel::checkClass(const Path& folder) {
    if (mayStart(true)) {
        job_->checkClass(folder, session_.checkOptions());
    }
}

bool CheckPanel::checkIfClass(const QString& path) {
    const bool isPacked = isArchive(pathOf(path)) && QFileInfo(path).isFile();
    const std::optional<Platform> platform = resultWithProgress(
        window(), tr("Opening…"), [path](const Progress&) { return platformOf(pathOf(path)); });
    const std::optional<int> choice =
        !platform                     ? std::nullopt
        : platform != Platform::Plain ? 0
        : !isPacked                   ? 1
                    : ask(window(), tr("Whose work is in %1?").arg(QFileInfo(path).fileName()),
                          tr("It is not named as a learning platform's download is."),
                          {tr("A Whole Class's"), tr("One Student's")});
    if (choice == 0) {
        checkClass(pathOf(path));
    }
    return choice != 1;
}

void CheckPanel::offerAgain(ReportWindow* window, const QString& summary) {
    lastWindow_ = window;
    lastSummary_->setText(summary);
    last_->show();
}

void CheckPanel::showResult(const Submission& submission, const CheckResult& result) {
    if (const auto* error = std::get_if<CheckError>(&result);
        error != nullptr && error->details.isEmpty() && error->choices.isEmpty()) {
        QWidget* active = QApplication::activeWindow();
        showError(active != nullptr ? active : this, tr("%1 could not be checked.").arg(nameOf(submission)),
                  error->message);
        return;
    }
    if (result_ == nullptr) {
        result_ = new ResultWindow(session_, *job_, this);
        connect(result_, &ResultWindow::againWanted, this, [this] { checkOne(result_->submission()); });
        connect(result_, &ResultWindow::mainChosen, this, [this](const QString& file) {
            HandIn handIn = std::get<HandIn>(result_->submission());
            handIn.main = file;
            checkOne(handIn);
        });
    }
    result_->showResult(submission, result);
    // A student's report leads back to the class, which took far longer to check.
    if (class_ == nullptr || !class_->isVisible()) {
        offerAgain(result_, tr("%1: %2").arg(nameOf(submission), CheckWording::status(result)));
    }
}

void CheckPanel::showClass(const ClassRun& run) {
    if (class_ == nullptr) {
        class_ = new ClassWindow(session_, *job_, this);
        connect(class_, &ClassWindow::againWanted, this,
                [this] { checkClass(class_->marks().run().folder); });
        connect(&class_->pane(), &StudentPane::reportWanted, this,
                [this](const Student& student) { showResult(student.handIn, student.result); });
        connect(&class_->pane(), &StudentPane::checkWanted, this, [this](const HandIn& handIn) {
            checkOne(handIn);
            isForClass_ = true;
        });
        connect(&class_->marks(), &ClassMarks::changed, this,
                [this] { offerAgain(class_, ClassWording::headline(class_->marks().run().students)); });
    }
    class_->showClass(run);
}

void CheckPanel::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!droppedPath(*event->mimeData()).isEmpty());
}

void CheckPanel::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program it came from is not kept waiting by a question here.
    QTimer::singleShot(0, this, [this, path = droppedPath(*event->mimeData())] {
        if (!checkIfClass(path)) {
            checkOne(HandIn{pathOf(path)});
        }
    });
}

} // namespace chalkgrid::ui

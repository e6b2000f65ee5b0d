#include "ui/widgets/check/result_window.h"

#include "ui/model/lesson/session.h"
#include "ui/model/paint/board_painter.h"
#include "ui/widgets/look/controls.h"

#include <QDir>
#include <QGridLayout>
#include <QListWidget>
#include <QPlainTextEdit>

namespace chalkgrid::ui {
namespace {

QFrame* card() {
    auto* frame = new QFrame;
    setRole(frame, "card");
    return frame;
}

/// Null if there is nothing to tell.
QWidget* createHints(const ReportOutline& report) {
    if (report.hints.empty()) {
        return nullptr;
    }
    QFrame* frame = card();
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(14, 10, 14, 10);
    for (const auto& [title, text] : report.hints) {
        auto* label = new QLabel("<b>" + title.toHtmlEscaped() + "</b> " + text.toHtmlEscaped());
        label->setTextFormat(Qt::RichText);
        label->setWordWrap(true);
        column->addWidget(label);
    }

    return frame;
}

QPixmap thumbnailOf(const Scene& scene, const Theme& theme, QSize size, double ratio) {
    QPixmap picture(size * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintThumbnail(painter, QRectF({}, size), theme, scene, false, 0);
    return picture;
}

} // namespace

QString nameOf(const Submission& submission) {
    const auto* handIn = std::get_if<HandIn>(&submission);
    return handIn != nullptr ? QFileInfo(QDir::cleanPath(textOf(handIn->path))).fileName()
                             : std::get<QStringList>(submission).join(' ');
}

ReportWindow::ReportWindow(Session& session, CheckJob& job, QWidget* parent)
    : QDialog(parent), session_(session), headline_(wrappingLabel()), subject_(wrappingLabel({}, "muted")),
      column_(new QVBoxLayout(this)) {
    setRole(this, "stage");
    resize(parent->window()->size() * 0.92);
    headline_->setObjectName("headline");
    QPushButton* again = toolButton(tr("Check again"), tr("Run the same check, after an edit (F5)"));
    again->setObjectName("checkAgain");
    again->setShortcut(Qt::Key_F5);
    QPushButton* close = toolButton(tr("Close"));

    auto* top = new QGridLayout;
    top->setVerticalSpacing(0);
    top->addWidget(headline_, 0, 0);
    top->addWidget(subject_, 1, 0);
    top->addWidget(again, 0, 1, 2, 1);
    top->addWidget(close, 0, 2, 2, 1);
    top->setColumnStretch(0, 1);
    column_->setContentsMargins(16, 12, 16, 14);
    column_->setSpacing(10);
    column_->addLayout(top);
    column_->addWidget(new CheckProgress(job));

    connect(again, &QPushButton::clicked, this, &ReportWindow::againWanted);
    connect(close, &QPushButton::clicked, this, &ReportWindow::close);
    connect(&job, &CheckJob::runningChanged, again, &QWidget::setDisabled);
    connect(&session.preferences(), &Preferences::changed, this, &ReportWindow::restyle);
}

void ReportWindow::restyle() {
    const Preferences& preferences = session_.preferences();
    headline_->setStyleSheet(QString("color: %1; font-size: %2px; font-weight: 700")
                                 .arg(preferences.theme().colourOf(tone_).name())
                                 .arg(preferences.textPixels() * 3 / 2));
}

void ReportWindow::setHeading(const QString& subject, const QString& headline, Tone tone) {
    setWindowTitle(tr("Check: %1").arg(subject));
    subject_->setText(tr("%1: %2").arg(session_.game().title(), subject));
    headline_->setText(headline);
    tone_ = tone;
    restyle();
}

void ReportWindow::setBody(QWidget* body) {
    // The old one may hold the button that was pressed.
    if (QWidget* old = std::exchange(body_, body)) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    body->layout()->setContentsMargins({});
    column_->addWidget(body, 1);
}

void ReportWindow::stepThrough(const HandIn& handIn, const check::Failure& failure) {
    LiveProgram& program = session_.program();
    if (!program.isOpen() || program.handIn().path != handIn.path || program.handIn().main != handIn.main) {
        program.open(handIn);
    }
    session_.stepThrough(failure);
    for (ReportWindow* window : parentWidget()->findChildren<ReportWindow*>()) {
        window->close();
    }
}

void ReportWindow::bringUp() {
    show();
    raise();
    activateWindow();
    body_->setFocus();
}

ResultWindow::ResultWindow(Session& session, CheckJob& job, QWidget* parent)
    : ReportWindow(session, job, parent) {}

void ResultWindow::showResult(const Submission& submission, const CheckResult& result) {
    submission_ = submission;
    const auto* report = std::get_if<ProgramReport>(&result);
    const ReportOutline outline(result);
    QWidget* body = nullptr;
    if (report == nullptr) {
        const auto& error = std::get<CheckError>(result);
        body = error.choices.isEmpty() ? createError(error) : createChoice(error);
    } else if (report->passed()) {
        body = new QWidget;
        auto* row = new QHBoxLayout(body);
        row->addStretch(1);
        row->addWidget(createGroups(outline), 2, Qt::AlignVCenter);
        row->addStretch(1);
    } else {
        body = createFailures(outline);
    }
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    if (const QStringList notes =
            report != nullptr ? outline.notes + session_.game().task().suite().doubts : QStringList();
        !notes.isEmpty()) {
        column->addWidget(wrappingLabel(notes.join(u' '), "well"));
    }
    body->layout()->setContentsMargins({});
    column->addWidget(body, 1);
    whole->setFocusProxy(body);

    const QString name = nameOf(submission);
    const QString& program = outline.program;
    const bool asks = report == nullptr && !std::get<CheckError>(result).choices.isEmpty();
    setHeading(program.isEmpty() || program == name ? name : tr("%1 in %2").arg(program, name),
               asks ? tr("Which file is the program?") : outline.headline,
               hasPassed(result) ? Tone::Good
               : asks            ? Tone::Neutral
                                 : Tone::Bad);
    setBody(whole);
    bringUp();
}

QWidget* ResultWindow::createChoice(const CheckError& error) {
    auto* files = new QListWidget;
    files->setAccessibleName(tr("Files that could be the program"));
    files->setStyleSheet("QListWidget::item { padding: 6px 8px; }");
    files->addItems(error.choices);
    files->setCurrentRow(0);
    QPushButton* check = toolButton(tr("Check this file"));
    setRole(check, "primary");
    connect(check, &QPushButton::clicked, this,
            [this, files] { emit mainChosen(files->currentItem()->text()); });
    connect(files, &QListWidget::activated, check, &QPushButton::click);

    QFrame* frame = card();
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(10);
    column->addWidget(
        wrappingLabel(tr("Each of these could be what the student meant, so nothing has been marked.")));
    column->addWidget(files);
    column->addWidget(check, 0, Qt::AlignRight);
    auto* body = new QWidget;
    auto* row = new QHBoxLayout(body);
    row->addStretch(1);
    row->addWidget(frame, 2, Qt::AlignVCenter);
    row->addStretch(1);
    body->setFocusProxy(files);
    return body;
}

QWidget* ResultWindow::createError(const CheckError& error) const {
    auto* body = new QWidget;
    auto* details = new QPlainTextEdit(error.details);
    details->setReadOnly(true);
    details->setFont(codeFont(session_.preferences().textPixels()));
    details->setAccessibleName(tr("Details"));
    (new QVBoxLayout(body))->addWidget(details);
    return body;
}

QWidget* ResultWindow::createGroups(const ReportOutline& report) const {
    QFrame* frame = card();
    auto* grid = new QGridLayout(frame);
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->addWidget(plainLabel(tr("Cases passed"), "heading"), 0, 0, 1, 3);
    for (int row = 1; const ReportOutline::Group& group : report.groups) {
        const char* role = group.hasFailed ? "error" : nullptr;
        grid->addWidget(plainLabel(group.hasFailed ? "✗" : "✓", role), row, 0);
        grid->addWidget(plainLabel(group.name, role), row, 1);
        grid->addWidget(plainLabel(group.score, role), row++, 2, Qt::AlignRight);
    }
    return frame;
}

QWidget* ResultWindow::createFailures(const ReportOutline& report) {
    const std::vector<ReportOutline::Case>& failures = report.cases;

    auto* list = new QListWidget;
    list->setAccessibleName(tr("Failing cases"));
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    list->setStyleSheet("QListWidget::item { padding: 3px 4px; }");
    list->setIconSize(QSize(4, 3) * session_.preferences().textPixels());
    for (const ReportOutline::Case& failed : failures) {
        const check::Failure& failure = failed.failure;
        const ScenePtr scene = session_.game().compare(failure.cases[failure.culprit], failure.answer).scene;
        const Size size = scene->surface().size;
        const QString what = tr("%1×%2").arg(size.height).arg(size.width);
        QIcon icon(thumbnailOf(*scene, session_.preferences().theme(), list->iconSize(), devicePixelRatio()));
        icon.addPixmap(icon.pixmap(list->iconSize(), devicePixelRatio()), QIcon::Selected);
        list->addItem(new QListWidgetItem(
            icon, (list->count() == 0 ? tr("The smallest") : failed.group) + QChar::LineSeparator +
                      (failure.cases.size() == 1
                           ? what
                           : tr("%1, one of %2 boards").arg(what).arg(failure.cases.size()))));
    }
    QFrame* cases = card();
    auto* casesColumn = new QVBoxLayout(cases);
    casesColumn->setContentsMargins(12, 10, 6, 8);
    casesColumn->addWidget(plainLabel(tr("Failing cases"), "heading"));
    casesColumn->addWidget(list);

    auto* view = new CaseView(session_.game(), session_.preferences(), failures.front());
    auto* pages = new Segments(
        tr("How the case is shown"),
        {tr("Boards"), tr("Text"),
         session_.game().abilities().listsRules ? tr("Step through the rules") : tr("Statement")});
    pages->setCurrent(CaseView::Boards);
    QPushButton* add = toolButton(tr("Add to lesson"), tr("Add this case to the lesson's boards"));
    add->setObjectName("addToLesson");
    QPushButton* debug =
        toolButton(tr("Step through the program"),
                   tr("Put this board in the tab, and follow the program's own lines on it"));
    QLabel* remarks = wrappingLabel();
    remarks->setObjectName("remarks");

    auto* body = new QWidget;
    auto* tools = new QHBoxLayout;
    tools->addWidget(pages);
    tools->addStretch();
    tools->addWidget(debug);
    tools->addWidget(add);
    auto* main = new QVBoxLayout;
    if (QWidget* hints = createHints(report)) {
        main->addWidget(hints);
    }
    main->addLayout(tools);
    main->addWidget(view, 1);
    main->addWidget(remarks);
    auto* side = new QVBoxLayout;
    side->addWidget(createGroups(report));
    side->addWidget(cases, 1);
    auto* row = new QHBoxLayout(body);
    row->setSpacing(10);
    row->addLayout(main, 1);
    row->addLayout(side);
    body->setFocusProxy(list);

    connect(pages, &Segments::chosen, view, [view](int page) {
        view->setCurrentIndex(page);
        view->currentWidget()->setFocus();
    });
    connect(list, &QListWidget::currentRowChanged, view, [=](int index) {
        if (index >= 0) {
            view->setCase(failures[index]);
            remarks->setText(failures[index].account);
            add->setEnabled(true);
            add->setText(tr("Add to lesson"));
        }
    });
    connect(add, &QPushButton::clicked, this, [this, add, view, list, failures] {
        // A lesson is shown to the class, so the title carries neither the student's name nor the answer.
        const QString& group = failures[list->currentRow()].group;
        session_.lesson().bringIn(session_.game(), tr("Add Failing Case"),
                                  {{view->picture().scene(), tr("A tricky case"),
                                    tr("A program went wrong here. Group of cases: %1.").arg(group)}});
        add->setEnabled(false);
        add->setText(tr("Added"));
    });
    if (!std::holds_alternative<HandIn>(submission_)) {
        debug->hide();
    }
    connect(debug, &QPushButton::clicked, this, [this, list, failures] {
        stepThrough(std::get<HandIn>(submission_), failures[list->currentRow()].failure);
    });
    list->setCurrentRow(0);
    return body;
}

} // namespace chalkgrid::ui

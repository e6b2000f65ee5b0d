#include "ui/check/result_window.h"

#include "ui/check/wording.h"
#include "ui/look/controls.h"
#include "ui/window/game_tab.h"

#include <QDir>
#include <QGridLayout>
#include <QListWidget>
#include <QPlainTextEdit>

namespace chalkgrid::ui {
namespace {

using Say = CheckWording;

QFrame* card() {
    auto* frame = new QFrame;
    setRole(frame, "card");
    return frame;
}

/// Null if there is nothing to tell.
QWidget* createFindings(const check::Report& report) {
    if (report.findings.empty()) {
        return nullptr;
    }
    QFrame* frame = card();
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(14, 10, 14, 10);
    for (const check::Finding& finding : report.findings) {
        QLabel* label = wrappingLabel("<b>" + Say::translated(finding.mistake->title).toHtmlEscaped() +
                                      ".</b> " + Say::translated(finding.mistake->hint).toHtmlEscaped());
        label->setTextFormat(Qt::RichText);
        column->addWidget(label);
    }
    return frame;
}

/// The case on one line.
QString summaryOf(const check::Failure& failure) {
    const QString last = QString::fromStdString(failure.cases[failure.culprit].text.substr(0, 200))
                             .trimmed()
                             .replace('\n', " / ");
    return failure.cases.size() == 1
               ? last
               : ResultWindow::tr("%1 boards, with %2").arg(failure.cases.size()).arg(last);
}

} // namespace

QString nameOf(const Submission& submission) {
    const auto* path = std::get_if<QString>(&submission);
    return path != nullptr ? QFileInfo(QDir::cleanPath(*path)).fileName()
                           : std::get<QStringList>(submission).join(' ');
}

ReportWindow::ReportWindow(GameTab& tab, CheckJob& job, QWidget* parent)
    : QDialog(parent), tab_(tab), headline_(wrappingLabel()), subject_(wrappingLabel({}, "muted")),
      column_(new QVBoxLayout(this)) {
    setRole(this, "stage");
    resize(tab.window()->size() * 0.92);
    headline_->setObjectName("headline");
    QPushButton* again = toolButton(tr("Check again"), tr("Run the same check, after an edit (F5)"));
    again->setObjectName("checkAgain");
    again->setShortcut(Qt::Key_F5);
    setRole(again, "primary");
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
    connect(&tab.player().preferences(), &Preferences::changed, this, &ReportWindow::restyle);
}

void ReportWindow::restyle() {
    const Preferences& preferences = tab_.player().preferences();
    headline_->setStyleSheet(QString("color: %1; font-size: %2px; font-weight: 700")
                                 .arg(preferences.theme().colourOf(tone_).name())
                                 .arg(preferences.textPixels() * 3 / 2));
}

void ReportWindow::present(const QString& subject, const QString& headline, Tone tone, QWidget* body) {
    setWindowTitle(tr("Check: %1").arg(subject));
    subject_->setText(tr("%1: %2").arg(tab_.game().title(), subject));
    headline_->setText(headline);
    tone_ = tone;
    restyle();
    delete std::exchange(body_, body);
    body->layout()->setContentsMargins({});
    column_->addWidget(body, 1);
    show();
    raise();
    activateWindow();
    body->setFocus();
}

ResultWindow::ResultWindow(GameTab& tab, CheckJob& job, QWidget* parent) : ReportWindow(tab, job, parent) {}

void ResultWindow::showResult(const Submission& submission, const CheckResult& result) {
    submission_ = submission;
    const auto* report = std::get_if<check::Report>(&result);
    QWidget* body = nullptr;
    if (report == nullptr) {
        body = createObstacle(std::get<Obstacle>(result));
    } else if (report->passed()) {
        body = new QWidget;
        auto* row = new QHBoxLayout(body);
        row->addStretch(1);
        row->addWidget(createGroups(*report), 2, Qt::AlignVCenter);
        row->addStretch(1);
    } else {
        body = createFailures(*report);
    }
    present(nameOf(submission), Say::headline(result), hasPassed(result) ? Tone::Good : Tone::Bad, body);
}

QWidget* ResultWindow::createObstacle(const Obstacle& obstacle) const {
    auto* body = new QWidget;
    auto* details = new QPlainTextEdit(obstacle.details);
    details->setReadOnly(true);
    details->setFont(codeFont(tab_.player().preferences().textPixels()));
    details->setAccessibleName(tr("What the compiler says"));
    (new QVBoxLayout(body))->addWidget(details);
    return body;
}

QWidget* ResultWindow::createGroups(const check::Report& report) const {
    QFrame* frame = card();
    auto* grid = new QGridLayout(frame);
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    grid->addWidget(plainLabel(tr("Cases passed"), "heading"), 0, 0, 1, 3);
    for (int row = 1; const check::GroupResult& group : report.groups) {
        const char* role = group.failed > 0 ? "error" : nullptr;
        grid->addWidget(plainLabel(group.failed > 0 ? "✗" : "✓", role), row, 0);
        grid->addWidget(plainLabel(Say::translated(group.name), role), row, 1);
        grid->addWidget(plainLabel(Say::score(group), role), row++, 2, Qt::AlignRight);
    }
    return frame;
}

QWidget* ResultWindow::createFailures(const check::Report& report) {
    const Course& course = tab_.game().course();
    std::vector<check::Failure> failures{*report.smallest};
    failures.insert(failures.end(), report.further.begin(), report.further.end());

    auto* list = new QListWidget;
    list->setAccessibleName(tr("Failing cases"));
    list->setFrameShape(QFrame::NoFrame);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    list->setStyleSheet("QListWidget::item { padding: 3px 4px; }");
    for (const check::Failure& failure : failures) {
        const QString group = Say::translated(course.exercise.groups[failure.cases[failure.culprit].group]);
        list->addItem((list->count() == 0 ? tr("The smallest") : group) + QChar::LineSeparator +
                      summaryOf(failure));
    }
    QFrame* cases = card();
    auto* casesColumn = new QVBoxLayout(cases);
    casesColumn->setContentsMargins(12, 10, 6, 8);
    casesColumn->addWidget(plainLabel(tr("Failing cases"), "heading"));
    casesColumn->addWidget(list);

    auto* view = new CaseView(course, tab_.player().preferences(), failures.front());
    auto* pages =
        new Segments(tr("How the case is shown"), {tr("Boards"), tr("Text"), tr("Step through the rules")});
    pages->setCurrent(CaseView::Boards);
    QPushButton* add = toolButton(tr("Add to lesson"), tr("Add this case to the lesson's boards"));
    add->setObjectName("addToLesson");
    QLabel* remarks = wrappingLabel();
    remarks->setObjectName("remarks");

    auto* body = new QWidget;
    auto* tools = new QHBoxLayout;
    tools->addWidget(pages);
    tools->addStretch();
    tools->addWidget(add);
    auto* main = new QVBoxLayout;
    if (QWidget* findings = createFindings(report)) {
        main->addWidget(findings);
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
    connect(list, &QListWidget::currentRowChanged, view, [=, ofSmallest = Say::remarks(report)](int index) {
        if (index >= 0) {
            view->setFailure(failures[index]);
            remarks->setText(
                (QStringList(Say::ending(failures[index].run)) + (index == 0 ? ofSmallest : QStringList()))
                    .join(' '));
            add->setEnabled(true);
            add->setText(tr("Add to lesson"));
        }
    });
    connect(add, &QPushButton::clicked, this, [this, add, view, list, failures, &course] {
        const check::Failure& failure = failures[list->currentRow()];
        // A lesson is shown to the class, so the title carries neither the student's name nor the answer.
        const QString group = Say::translated(course.exercise.groups[failure.cases[failure.culprit].group]);
        tab_.lesson().bringIn(tab_.game(), tr("Add Failing Case"),
                              {{view->picture().scene(), tr("A tricky case"),
                                tr("A program went wrong here. Group of cases: %1.").arg(group)}});
        add->setEnabled(false);
        add->setText(tr("Added"));
    });
    list->setCurrentRow(0);
    return body;
}

} // namespace chalkgrid::ui

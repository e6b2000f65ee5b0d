#include "ui/widgets/marks/student_pane.h"

#include "ui/marking/class_wording.h"
#include "ui/runner/program/check_wording.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/program/code_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace chalkgrid::ui {
namespace {

QPlainTextEdit* commentBox(const QString& name) {
    auto* box = new QPlainTextEdit;
    box->setAccessibleName(name);
    box->setTabChangesFocus(true);
    box->setFixedHeight(2 * box->fontMetrics().height() + 20);
    return box;
}

QHBoxLayout* inARow(const QWidgetList& widgets, int stretching) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        row->addWidget(widget, row->count() == stretching ? 1 : 0);
    }
    return row;
}

} // namespace

StudentPane::StudentPane(ClassDocument& marks, const Session& session)
    : marks_(marks), session_(session), name_(plainLabel()), verdict_(wrappingLabel()),
      doubts_(wrappingLabel({}, "error")), seen_(toolButton({})),
      earlier_(toolButton(tr("Use my earlier review"))), files_(new QComboBox), check_(toolButton({})),
      source_(new CodeView(session.preferences())),
      report_(toolButton(tr("Report"), tr("The failing boards, or the compiler's words"))),
      board_(toolButton(tr("Run on its failing board"),
                        tr("Put the board in the tab, with this program live on it"))),
      mark_(new QLineEdit), outOf_(plainLabel({}, "muted")), comment_(commentBox(tr("Comment"))),
      shared_(commentBox(tr("Comment for all with the same failures"))),
      sharedHeading_(plainLabel({}, "heading")) {
    setRole(this, "card");
    name_->setStyleSheet("font-weight: 700");
    name_->setMinimumWidth(1);
    files_->setAccessibleName(tr("Their files"));
    files_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    source_->setFont(codeFont(session.preferences().textPixels() * 0.9));
    source_->setMinimumHeight(60);
    setRole(mark_, "field");
    mark_->setAccessibleName(tr("Your own mark"));
    mark_->setFixedWidth(5 * fontMetrics().height());
    comment_->setPlaceholderText(tr("A comment for this student"));
    outOf_->setMinimumWidth(1);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(6);
    column->addLayout(inARow({name_, report_, board_}, 0));
    column->addWidget(verdict_);
    column->addWidget(doubts_);
    column->addLayout(inARow({files_, check_}, 0));
    column->addWidget(source_, 1);
    column->addLayout(inARow({plainLabel(tr("Mark"), "heading"), mark_, outOf_, earlier_, seen_}, 2));
    column->addWidget(comment_);
    column->addWidget(sharedHeading_);
    column->addWidget(shared_);
    connectFields();
    connect(&marks.job(), &CheckJob::runningChanged, this, [this](bool isRunning) {
        if (!isRunning && index_ >= 0) {
            loadSources();
        }
        refresh();
    });
    connect(&marks, &ClassDocument::aboutToReset, this, [this] { setStudent(-1); });
    connect(&marks, &ClassDocument::changed, this, [this] {
        if (!mark_->isModified()) {
            fillFields();
        }
        refresh();
    });
}

void StudentPane::connectFields() {
    connect(report_, &QPushButton::clicked, this, [this] { emit reportWanted(student()); });
    connect(board_, &QPushButton::clicked, this, [this] { emit boardWanted(student()); });
    connect(files_, &QComboBox::currentIndexChanged, this, &StudentPane::showSource);
    connect(check_, &QPushButton::clicked, this, [this] {
        emit checkWanted(index_, offersOtherProgram() ? files_->currentText() : student().review.main);
    });
    connect(seen_, &QPushButton::clicked, this,
            [this] { change([](Review& review) { review.isSeen = true; }); });
    connect(earlier_, &QPushButton::clicked, this, [this] {
        change([earlier = *student().earlierReview](Review& review) {
            review.share = earlier.share;
            review.comment = (review.comment + u' ' + earlier.comment).trimmed();
            review.isSeen = true;
        });
        fillFields();
    });
    connect(mark_, &QLineEdit::textEdited, this, &StudentPane::takeMark);
    connect(mark_, &QLineEdit::editingFinished, this, [this] {
        fillFields();
        refresh();
    });
    connect(comment_, &QPlainTextEdit::textChanged, this,
            [this] { change([this](Review& review) { review.comment = comment_->toPlainText(); }); });
    connect(shared_, &QPlainTextEdit::textChanged, this,
            [this] { marks_.shareComment(index_, shared_->toPlainText()); });
}

void StudentPane::change(const std::function<void(Review&)>& edit) {
    Review review = student().review;
    edit(review);
    marks_.setReview(index_, review);
}

void StudentPane::takeMark(const QString& text) {
    mark_->setModified(true);
    const double points = marks_.run().rule.outOf();
    bool isNumber = false;
    const double mark = text.trimmed().replace(u',', u'.').toDouble(&isNumber);
    // Not the last good value, which was only on the way to this one.
    const bool isGood = isNumber && mark >= 0 && mark <= points;
    change([&](Review& review) { review.share = isGood ? std::optional(mark / points) : std::nullopt; });
    refresh();
    if (!isGood && !text.trimmed().isEmpty()) {
        setRole(outOf_, "error");
        outOf_->setText(tr("Type 0 to %1").arg(ClassWording::number(points)));
    }
}

void StudentPane::setStudent(int index) {
    if (std::exchange(index_, index) == index) {
        return;
    }
    loading_.cancel();
    files_->clear();
    handed_.clear();
    setEnabled(index >= 0);
    if (index >= 0) {
        loadSources();
    }
    fillFields();
    refresh();
}

void StudentPane::loadSources() {
    loading_.start([this, handIn = student().handIn,
                    extras = session_.checkOptions().extras](BackgroundJob::Run& /*run*/) {
        return [this, found = filesToRead(handIn, extras)] {
            files_->clear();
            handed_ = found;
            for (const HandedFile& file : found) {
                files_->addItem(file.name);
            }
            files_->setCurrentText(CheckWording::programOf(student().result));
        };
    });
}

void StudentPane::showSource() {
    const int file = files_->currentIndex();
    source_->setSource(file < 0 ? QString() : handed_[file].text,
                       file < 0 ? nullptr : handed_[file].language);
    refresh();
}

bool StudentPane::offersOtherProgram() const {
    const int file = files_->currentIndex();
    return index_ >= 0 && file >= 0 && handed_[file].isSource &&
           handed_[file].name != CheckWording::programOf(student().result);
}

void StudentPane::fillFields() {
    const Review review = index_ < 0 ? Review() : student().review;
    mark_->setText(review.share ? ClassWording::number(marks_.run().rule.markOf(student()).value())
                                : QString());
    const bool isShared = index_ >= 0 && review.sharedWith == failedSetOf(student());
    for (const auto& [box, text] : {std::pair(comment_, review.comment),
                                    std::pair(shared_, isShared ? review.sharedComment : QString())}) {
        if (const QSignalBlocker blocker(box); box->toPlainText() != text) {
            box->setPlainText(text);
        }
    }
}

void StudentPane::refresh() {
    const Student nobody{.result = CheckError(), .review = {.isSeen = true}};
    const Student& one = index_ < 0 ? nobody : student();
    const ClassRun& run = marks_.run();
    const QStringList doubts = ClassWording::doubts(one);
    const auto* report = std::get_if<ProgramReport>(&one.result);
    const auto* error = std::get_if<CheckError>(&one.result);
    constexpr qsizetype mostShown = 320;
    name_->setText(one.name);
    verdict_->setText(ClassWording::verdict(one).left(mostShown));
    verdict_->setVisible(report != nullptr || doubts.isEmpty());
    doubts_->setText(doubts.join(u' ').left(mostShown));
    doubts_->setHidden(doubts.isEmpty());
    seen_->setHidden(doubts.isEmpty());
    earlier_->setVisible(one.earlierReview && !doubts.isEmpty());
    if (one.earlierReview) {
        const std::optional<double> share = one.earlierReview->share;
        earlier_->setToolTip(asToolTip(
            (share ? tr("Mark: %1. ").arg(ClassWording::number(*share * run.rule.outOf())) : QString()) +
            one.earlierReview->comment));
    }
    report_->setVisible(report != nullptr || !error->details.isEmpty());
    board_->setVisible(report != nullptr && !report->passed());
    check_->setEnabled(files_->count() > 0 && !one.obstacle && !marks_.job().isRunning());
    check_->setText(offersOtherProgram() ? tr("Check with this as the program")
                                         : tr("Check this student again"));
    const std::optional<double> earned = run.rule.earnedBy(one);
    seen_->setText(earned ? tr("Accept %1").arg(ClassWording::number(*earned)) : tr("Leave unmarked"));
    mark_->setToolTip(asToolTip(
        (earned && !one.review.share ? ClassWording::reasonForMark(run.rule, one) + u' ' : QString()) +
        tr("Type a mark in place of the rule's. Empty it to go back to that.")));
    mark_->setPlaceholderText(earned ? ClassWording::number(*earned) : tr("none"));

    const auto alike = std::ranges::count(run.students, failedSetOf(one), failedSetOf);
    const bool hasCohort = failedSetOf(one) != 0 && (alike > 1 || !shared_->toPlainText().isEmpty());
    sharedHeading_->setText(
        tr("For the one who fails on just these boards|For the %n who fail on just these boards", nullptr,
           static_cast<int>(alike)));
    sharedHeading_->setVisible(hasCohort);
    shared_->setVisible(hasCohort);
    setRole(outOf_, "muted");
    outOf_->setText((one.isHeld() && earned ? tr("of %1, held") : tr("of %1"))
                        .arg(ClassWording::number(run.rule.outOf())));
}

} // namespace chalkgrid::ui

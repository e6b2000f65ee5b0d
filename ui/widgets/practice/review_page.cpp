#include "ui/widgets/practice/review_page.h"

#include "ui/model/paint/board_painter.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/dialogs.h"
#include "ui/widgets/practice/answer_input.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QScrollArea>

namespace chalkgrid::ui {
namespace {

class AnsweredBoard : public QWidget {
public:
    AnsweredBoard(Drill drill, const Preferences& preferences)
        : drill_(std::move(drill)), preferences_(preferences) {
        setFixedSize(240, 180);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const auto& [slide, move] = drill_;
        const Scene& scene = slide.scene();
        const Geometry geometry = fitBoard(scene.surface(), rect());
        QPainter painter(this);
        paintBoard(Canvas(painter, geometry, preferences_.theme()), scene,
                   slide.posed ? slide.posed->frameOf(scene, true) : Frame{scene.restAsking(move)});
    }

private:
    Drill drill_;
    const Preferences& preferences_;
};

} // namespace

ReviewPage::ReviewPage(const ScoreSheet& sheet, const Preferences& preferences, QString lesson,
                       QString folder)
    : sheet_(sheet), preferences_(preferences), lesson_(std::move(lesson)), folder_(std::move(folder)),
      summary_(wrappingLabel()), cards_(new QScrollArea), name_(new QLineEdit),
      status_(wrappingLabel({}, "muted")), retry_(largeButton(tr("Retry the missed"), preferences)),
      again_(largeButton(tr("Start again"), preferences)) {
    summary_->setObjectName("summary");
    summary_->setFont(textFont(preferences.textPixels() * 1.5, QFont::Bold));
    cards_->setAccessibleName(tr("Questions to look at again"));
    cards_->setWidgetResizable(true);
    cards_->setFrameShape(QFrame::NoFrame);
    setRole(name_, "field");
    name_->setAccessibleName(tr("Your name"));
    name_->setPlaceholderText(tr("Your name"));
    QPushButton* saving = toolButton(tr("Save the result…"));

    auto* bottom = new QHBoxLayout;
    bottom->addWidget(name_);
    bottom->addWidget(saving);
    bottom->addWidget(status_, 1);
    bottom->addWidget(again_);
    bottom->addWidget(retry_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addWidget(summary_);
    column->addWidget(cards_, 1);
    column->addLayout(bottom);

    connect(saving, &QPushButton::clicked, this, &ReviewPage::save);
    connect(retry_, &QPushButton::clicked, this, &ReviewPage::retryWanted);
    connect(again_, &QPushButton::clicked, this, &ReviewPage::restartWanted);
}

QWidget* ReviewPage::createCard(const ScoreSheet::Row& row) const {
    const auto& [slide, move] = row.drill;
    const Question question = slide.question(move);
    const Verdict answer = slide.answer(move);
    auto* words = new QVBoxLayout;
    words->addStretch();
    words->addWidget(wrappingLabel(slide.entry.title.isEmpty()
                                       ? slide.game().title()
                                       : tr("%1: %2").arg(slide.game().title(), slide.entry.title),
                                   "heading"));
    words->addWidget(wrappingLabel((question.prompt + u' ' + question.given).trimmed()));
    words->addWidget(wrappingLabel((!row.first.isRight ? tr("You said: %1. It is not scored.")
                                    : row.isMended     ? tr("You said: %1. You have put it right since.")
                                                       : tr("You said: %1."))
                                       .arg(row.first.words),
                                   row.isMissed() ? "error" : "muted"));
    QLabel* headline = wrappingLabel(answer.headline);
    headline->setFont(textFont(preferences_.textPixels() * 1.15, QFont::DemiBold));
    words->addWidget(headline);
    words->addWidget(wrappingLabel(answer.detail));
    words->addStretch();

    auto* card = new QFrame;
    setRole(card, "card");
    auto* across = new QHBoxLayout(card);
    across->setSpacing(16);
    across->addWidget(new AnsweredBoard(row.drill, preferences_));
    across->addLayout(words, 1);
    return card;
}

void ReviewPage::refresh() {
    constexpr int mostCards = 200;
    auto* page = new QWidget;
    setRole(page, "stage");
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    for (const ScoreSheet::Row& row : sheet_.rows()) {
        if (row.first.isRight != true && column->count() < mostCards) {
            column->addWidget(createCard(row));
        }
    }
    if (column->isEmpty()) {
        column->addWidget(plainLabel(tr("There is nothing to look at again."), "muted"));
    }
    column->addStretch();
    cards_->setWidget(page);
    summary_->setText(sheet_.summary());
    status_->clear();
    retry_->setHidden(sheet_.missed().empty());
    (retry_->isHidden() ? again_ : retry_)->setFocus();
}

void ReviewPage::save() {
    const QString path =
        askForSavePath(this, tr("Save the Result"), QDir(folder_).filePath(tr("practice result") + ".txt"),
                       tr("Text files (*.txt)"), "txt");
    try {
        if (!path.isEmpty()) {
            writeFile(path, sheet_.asText(lesson_, name_->text(), QDateTime::currentDateTime()).toUtf8());
            status_->setText(tr("Saved %1.").arg(QFileInfo(path).fileName()));
        }
    } catch (const FileError& error) {
        showError(this, tr("%1 could not be written.").arg(QDir::toNativeSeparators(path)), error.cause());
    }
}

} // namespace chalkgrid::ui

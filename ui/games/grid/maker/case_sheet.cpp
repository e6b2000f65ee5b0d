#include "ui/games/grid/maker/case_sheet.h"

#include "engine/grid/notation.h"
#include "ui/games/grid/grid_art.h"
#include "ui/games/grid/grid_scene.h"
#include "ui/model/paint/board_painter.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/look/flow_layout.h"

#include <QButtonGroup>
#include <QGridLayout>

#include <deque>

namespace chalkgrid::ui {
namespace {

constexpr int cardColumns = 4;
constexpr int cardsOnPage = 12;

/// A board, with its answer under it or, if that is a board too, beside it.
class CaseCard : public QAbstractButton {
    Q_DECLARE_TR_FUNCTIONS(CaseSheet)

public:
    CaseCard(const Preferences& preferences, const DrawnExercisePtr& drawn, const grid::Board& board,
             const std::string& answer)
        : preferences_(preferences),
          exhibits_{grid_art::exhibitOf(drawn, board, {check::Ending::Finished, answer})} {
        const auto scene = std::make_shared<GridScene>(drawn, board, GridScene::Outcome{{{answer}}});
        given_ = scene->parametersInWords();
        setText(QString(exhibits_.front().answer).replace(u'\n', ", "));
        if (drawn->form().answer == grid::AnswerKind::Board) {
            exhibits_.insert(exhibits_.begin(), exhibitOf(scene, {{scene->openingPosition()}, true}));
        }
        setAccessibleName(tr("%1 Answer: %2")
                              .arg(QString::fromStdString(grid::inputOf(drawn->form(), board)).left(200),
                                   QString::fromStdString(answer).left(200)));
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = preferences_.theme();
        const double line = fontMetrics().lineSpacing();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(isChecked()    ? QPen(theme.bad, 3)
                       : hasFocus()   ? QPen(theme.text, 2)
                       : underMouse() ? QPen(theme.accent)
                                      : QPen(theme.border));
        painter.setBrush(theme.surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 9, 9);

        QRectF room = QRectF(rect()).adjusted(8, 6, -8, -6);
        for (const bool isAnswer : {true, false}) {
            if (const QString words = isAnswer ? text() : given_; !words.isEmpty()) {
                painter.setFont(isAnswer ? codeFont(preferences_.textPixels(), QFont::Bold)
                                         : textFont(preferences_.textPixels() * 0.85));
                painter.setPen(isAnswer ? theme.text : theme.mutedText);
                painter.drawText(
                    QRectF(room.left(), room.bottom() - line, room.width(), line), Qt::AlignCenter,
                    painter.fontMetrics().elidedText(words, Qt::ElideRight, static_cast<int>(room.width())));
                room.setBottom(room.bottom() - line);
            }
        }
        if (exhibits_.size() > 1) {
            painter.setFont(font());
            painter.setPen(theme.mutedText);
            painter.drawText(room, Qt::AlignCenter, QStringLiteral("→"));
            room.setWidth((room.width() - line) / 2);
        }
        for (const Exhibit& exhibit : exhibits_) {
            // A board of one cell is not blown up to fill the card.
            const Size size = exhibit.surface.size;
            QRectF area({}, room.size().boundedTo(QSizeF(size.width, size.height) * 2.2 * line +
                                                  QSizeF(2, 2) * line));
            area.moveCenter(room.center());
            const Geometry geometry = fitBoard({size}, area, false);
            painter.save();
            exhibit.paint(Canvas(painter, geometry, theme));
            painter.restore();
            room.translate(room.width() + line, 0);
        }
    }

private:
    const Preferences& preferences_;
    std::vector<Exhibit> exhibits_;
    QString given_;
};

} // namespace

CaseSheet::CaseSheet(const Preferences& preferences, DrawnExercisePtr drawn, const Suite& suite,
                     const QString& yes, QWidget* parent)
    : QDialog(parent), preferences_(preferences), drawn_(std::move(drawn)), cards_(new QButtonGroup(this)),
      page_(new QGridLayout), advice_(wrappingLabel()), switches_(new QWidget) {
    setObjectName("cases");
    setWindowTitle(tr("The Cases"));
    resize(parent->size());
    QLabel* question = plainLabel(tr("Could each of these boards happen?"));
    question->setFont(textFont(preferences.textPixels() * 1.35, QFont::DemiBold));
    advice_->setObjectName("advice");
    new FlowLayout(switches_);
    QPushButton* others = toolButton(tr("Show Others"));
    QPushButton* back = toolButton(tr("Go Back"));
    QPushButton* done = toolButton(yes);
    setRole(done, "primary");

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(others);
    buttons->addStretch();
    buttons->addWidget(back);
    buttons->addWidget(done);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 12, 16, 12);
    column->addWidget(question);
    column->addWidget(wrappingLabel(tr("Students are marked on one board like them, by these answers.|"
                                       "Students are marked on %Ln boards like them, by these answers.",
                                       nullptr, static_cast<int>(suite.cases.size())),
                                    "muted"));
    column->addLayout(page_, 1);
    column->addWidget(advice_);
    column->addWidget(switches_);
    for (const QString& doubt : suite.doubts.mid(0, 3)) {
        column->addWidget(wrappingLabel(doubt, "error"));
    }
    column->addLayout(buttons);

    connect(others, &QPushButton::clicked, this, &CaseSheet::showNextPage);
    connect(back, &QPushButton::clicked, this, &QDialog::reject);
    connect(done, &QPushButton::clicked, this, &QDialog::accept);
    connect(cards_, &QButtonGroup::idClicked, this,
            [this](int which) { offerSwitches(cases_[which].board); });
    chooseCases(suite);
    others->setVisible(std::ssize(cases_) > cardsOnPage);
    showNextPage();
    done->setFocus();
}

void CaseSheet::chooseCases(const Suite& suite) {
    const grid::Form& form = drawn_->form();
    const int mostCells = std::max(form.numbers || form.isAlphabet() ? 30 : 100, form.smallest().area());
    // By turns from each group, and from those that each switch would rule out.
    std::map<QString, std::deque<const check::Case*>> queues;
    std::map<const check::Case*, grid::Board> left;
    for (const check::Case& one : suite.cases) {
        const grid::Board board = grid::readBoard(form, one.text);
        if (board.size().area() > mostCells) {
            continue;
        }
        left[&one] = board;
        // One that is tiny says little, and a long one is hard to read.
        const bool isTelling = board.size().area() >= std::min(4, form.largest().area()) &&
                               std::max(board.size().width, board.size().height) <= (form.numbers ? 5 : 8);
        const auto join = [&](const QString& name) {
            isTelling ? queues[name].push_front(&one) : queues[name].push_back(&one);
        };
        join(QString::number(one.group));
        for (const DraftSwitch& against : switchesAgainst(form, board)) {
            join(against.text);
        }
    }
    while (!left.empty()) {
        for (auto& [name, queue] : queues) {
            std::erase_if(queue, [&](const check::Case* one) { return !left.contains(one); });
            if (!queue.empty()) {
                cases_.push_back({left.extract(queue.front()).mapped(), queue.front()->expected});
            }
        }
    }
}

void CaseSheet::showNextPage() {
    qDeleteAll(cards_->buttons());
    for (int place = 0; place < std::min<qsizetype>(cardsOnPage, std::ssize(cases_)); ++place) {
        const std::size_t which = next_++ % cases_.size();
        auto* card = new CaseCard(preferences_, drawn_, cases_[which].board, cases_[which].answer);
        cards_->addButton(card, static_cast<int>(which));
        page_->addWidget(card, place / cardColumns, place % cardColumns);
    }
    clearSwitches();
    advice_->setText(tr("If one could not, click it."));
}

void CaseSheet::clearSwitches() {
    qDeleteAll(switches_->findChildren<QPushButton*>());
    switches_->hide();
}

void CaseSheet::offerSwitches(const grid::Board& board) {
    clearSwitches();
    const auto addButton = [this](const QString& text, const auto& act) {
        QPushButton* button = toolButton(asMenuText(text));
        switches_->layout()->addWidget(button);
        connect(button, &QPushButton::clicked, this, act, Qt::QueuedConnection);
    };
    const auto explainRejecting = [this] {
        clearSwitches();
        advice_->setText(
            tr("Go back, and have your solution reject such a board: it prints why on standard error, and "
               "exits with status 3. In Python, that is sys.exit(3)."));
    };
    const std::vector<DraftSwitch> switches = switchesAgainst(drawn_->form(), board);
    if (switches.empty()) {
        explainRejecting();
        return;
    }
    advice_->setText(tr("Which rule does it break?"));
    for (const DraftSwitch& one : switches) {
        addButton(one.text, [this, one] {
            chosen_ = one;
            reject();
        });
    }
    addButton(tr("Another"), explainRejecting);
    switches_->show();
}

} // namespace chalkgrid::ui

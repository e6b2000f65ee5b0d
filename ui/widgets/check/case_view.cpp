#include "ui/widgets/check/case_view.h"

#include "ui/widgets/board/board_view.h"
#include "ui/widgets/look/controls.h"
#include "ui/widgets/panels/rules_panel.h"
#include "ui/widgets/panels/transport_bar.h"
#include "ui/widgets/panels/verdict_card.h"

#include <QGridLayout>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QTextBlock>

namespace chalkgrid::ui {
namespace {

class PictureView : public QWidget {
public:
    PictureView(const FailurePicture& picture, const Preferences& preferences)
        : picture_(picture), preferences_(preferences) {
        setMinimumSize(360, 220);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        picture_.paint(painter, rect(), preferences_.theme(), preferences_.textPixels());
    }

private:
    const FailurePicture& picture_;
    const Preferences& preferences_;
};

void markFirstDifference(QPlainTextEdit& expected, QPlainTextEdit& got, const Theme& theme) {
    const auto nextWritten = [](QTextBlock line) {
        while (line.isValid() && line.text().trimmed().isEmpty()) {
            line = line.next();
        }
        return line;
    };
    QTextBlock wanted = nextWritten(expected.document()->begin());
    QTextBlock given = nextWritten(got.document()->begin());
    while (wanted.isValid() && given.isValid() && wanted.text().simplified() == given.text().simplified()) {
        wanted = nextWritten(wanted.next());
        given = nextWritten(given.next());
    }
    QTextCharFormat marked;
    marked.setBackground(theme.attentionWash);
    marked.setProperty(QTextFormat::FullWidthSelection, true);
    for (const auto& [box, line] : {std::pair(&expected, wanted), std::pair(&got, given)}) {
        box->setExtraSelections({});
        if (line.isValid()) {
            box->setExtraSelections({{QTextCursor(line), marked}});
            box->setTextCursor(QTextCursor(line));
        }
    }
}

} // namespace

CaseView::CaseView(const Game& game, const Preferences& preferences, const ReportOutline::Case& first)
    : game_(game), picture_(game, first.failure), player_(new Player(preferences, picture_.scene())) {
    addWidget(new PictureView(picture_, preferences));
    widget(Boards)->setAccessibleName(tr("The expected answer beside the program's"));
    addWidget(createTexts());
    addWidget(createRules());
    // Last, so that it outlives the widgets that show it.
    player_->setParent(this);
    player_->setByRule(game.abilities().listsRules);
    setCase(first);
}

QWidget* CaseView::createTexts() {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    const QStringList names{tr("Input"), tr("Expected"), tr("The program"), tr("Standard error")};
    for (int i = 0; i < names.size(); ++i) {
        QPlainTextEdit* text = texts_[i] = new QPlainTextEdit;
        text->setReadOnly(true);
        text->setStyleSheet("QPlainTextEdit { background: palette(base); }");
        text->setLineWrapMode(QPlainTextEdit::NoWrap);
        text->setFont(codeFont(player_->preferences().textPixels()));
        text->setAccessibleName(names[i]);
        if (text == texts_.back()) {
            grid->addWidget(text, 2, 0, 1, i);
        } else {
            grid->addWidget(headings_[i] = plainLabel(names[i], "heading"), 0, i);
            grid->addWidget(text, 1, i);
        }
    }
    return page;
}

QWidget* CaseView::createRules() {
    auto* page = new QWidget;
    auto* board = new BoardView(*player_);
    page->setFocusProxy(board);
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->addWidget(board, 0, 0);
    grid->addWidget(new RulesPanel(*player_), 0, 1);
    grid->addWidget(new VerdictCard(*player_), 1, 0, 1, 2);
    grid->addWidget(new TransportBar(*player_), 2, 0, 1, 2);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    connect(new QShortcut(Qt::Key_PageDown, page), &QShortcut::activated, player_, &Player::forward);
    connect(new QShortcut(Qt::Key_PageUp, page), &QShortcut::activated, player_, &Player::back);
    return page;
}

void CaseView::setCase(const ReportOutline::Case& failed) {
    picture_ = FailurePicture(game_, failed.failure);
    widget(Boards)->setAccessibleDescription(picture_.description());
    widget(Boards)->update();
    player_->setScene(picture_.scene(), picture_.scene()->openingPosition());

    // The input is whole here, to be copied.
    const std::optional<check::Call>& call = failed.failure.call;
    texts_[0]->setPlainText(QString::fromStdString(call ? call->text : failed.failure.input));
    headings_[0]->setText(failed.texts[0].title);
    headings_[2]->setText(call ? failed.texts[2].title : tr("The program"));
    texts_[1]->setPlainText(failed.texts[1].text);
    texts_[2]->setPlainText(failed.texts[2].text);
    markFirstDifference(*texts_[1], *texts_[2], player_->preferences().theme());
    const bool hasErrors = failed.texts.size() == texts_.size();
    texts_[3]->setPlainText(hasErrors ? failed.texts[3].title + ":\n" + failed.texts[3].text : QString());
    texts_[3]->setVisible(hasErrors);
}

} // namespace chalkgrid::ui

#include "ui/widgets/program/output_pair.h"

#include "engine/check/words.h"
#include "ui/widgets/look/controls.h"

#include <QGridLayout>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace chalkgrid::ui {

namespace {

/// A sentence wraps, since its last word may be the one that counts. The rows of a board may not.
class OutputBox : public QPlainTextEdit {
public:
    OutputBox() { connect(this, &QPlainTextEdit::textChanged, this, &OutputBox::fitWrapping); }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QPlainTextEdit::resizeEvent(event);
        fitWrapping();
    }

private:
    void fitWrapping() {
        constexpr int mostLines = 60;
        const int room = width() - 2 * frameWidth() - verticalScrollBar()->sizeHint().width() - 8;
        bool rowsFit = blockCount() < 2000;
        for (QTextBlock line = document()->begin();
             rowsFit && line.isValid() && line.blockNumber() < mostLines; line = line.next()) {
            const QString text = line.text().left(400);
            rowsFit = blockCount() == 1 || check::isWorded(text.toStdString()) ||
                      fontMetrics().horizontalAdvance(text) <= room;
        }
        setLineWrapMode(rowsFit ? WidgetWidth : NoWrap);
    }
};

} // namespace

QPlainTextEdit* outputBox(const QString& name) {
    auto* box = new OutputBox;
    box->setAccessibleName(name);
    box->setReadOnly(true);
    box->setUndoRedoEnabled(false);

    box->setTabChangesFocus(true);
    box->setMinimumSize(60, 50);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    deferToWindow(box);
    return box;
}

QString withErrors(const QString& output, const QString& errors) {
    QString text = output;
    while (text.endsWith(u'\n')) {
        text.chop(1);
    }
    return errors.isEmpty() ? text
                            : text + (text.isEmpty() ? "" : "\n\n") + OutputPair::tr("Standard error:") +
                                  u'\n' + errors.trimmed();
}

OutputPair::OutputPair(const QString& programsHeading)
    : expected_(outputBox(tr("Expected"))), programs_(outputBox(programsHeading)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setRowStretch(1, 1);
    for (int column = 0; QPlainTextEdit * box : {expected_, programs_}) {
        grid->addWidget(plainLabel(box->accessibleName(), "heading"), 0, column);
        grid->addWidget(box, 1, column);
        grid->setColumnStretch(column++, 1);
    }
}

void OutputPair::setTexts(const QString& expected, const QString& programs) {
    bool isNew = false;
    for (const auto& [box, text] :
         {std::pair(expected_, withErrors(expected, {})), std::pair(programs_, programs)}) {
        if (box->property("shown") != text) {
            box->setProperty("shown", text);

            box->setPlainText(text);
            isNew = true;
        }
    }
    if (isNew) {
        programs_->verticalScrollBar()->triggerAction(QAbstractSlider::SliderToMaximum);
        expected_->verticalScrollBar()->setValue(programs_->verticalScrollBar()->value());
    }
}

void OutputPair::setTextFonts(const QFont& headings, const QFont& code) {
    for (QLabel* heading : findChildren<QLabel*>()) {
        heading->setFont(headings);
    }
    expected_->setFont(code);
    programs_->setFont(code);
}

} // namespace chalkgrid::ui

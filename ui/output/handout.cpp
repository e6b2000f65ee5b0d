#include "ui/output/handout.h"

#include "ui/output/picture.h"
#include "ui/output/worksheet.h"
#include "ui/runner/exercise/exercise_folder.h"
#include "ui/runner/program/check_wording.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace chalkgrid::ui {
namespace {

class Handout : public QTextDocument {
    Q_DECLARE_TR_FUNCTIONS(Handout)

public:
    static constexpr int dotsPerInch = 96;
    static constexpr int textPixels = 14;

    Handout(const Game& game, const QString& statement, QPaintDevice& paper) : game_(game) {
        documentLayout()->setPaintDevice(&paper);
        setDefaultFont(textFont(textPixels));
        setDocumentMargin(0.75 * dotsPerInch);
        setPageSize(QSizeF(paper.width(), paper.height()));
        setMarkdown("Title\n\n" + statement, MarkdownFeatures(MarkdownDialectGitHub) | MarkdownNoHTML);
        for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
            restyle(block);
        }
        cursor_ = QTextCursor(this);
        cursor_.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor_.insertText(game.title(), lettering(textFont(textPixels * 2, QFont::Bold)));
    }

    void addSample(const QString& input, const QString& output, const ScenePtr& scene, int number) {
        constexpr int side = 170;
        addParagraph({}, textFont(4));
        QTextTableFormat format;
        format.setBorder(0);
        format.setCellPadding(4);
        format.setColumnWidthConstraints({QTextLength(QTextLength::FixedLength, side + 20),
                                          QTextLength(QTextLength::PercentageLength, 26),
                                          QTextLength(QTextLength::PercentageLength, 42)});
        QTextTable* table = cursor_.insertTable(1, 3, format);
        const QStringList headings{tr("Sample %1").arg(number), tr("Input"), tr("Output")};
        for (int column = 0; column < 3; ++column) {
            QTextCursor cell = table->cellAt(0, column).firstCursorPosition();
            cell.insertText(headings[column] + QChar::LineSeparator,
                            lettering(textFont(textPixels, QFont::DemiBold)));
            if (column > 0) {
                cell.insertText(QString(column == 1 ? input : output).replace(u'\n', QChar::LineSeparator),
                                lettering(codeFont(textPixels * 0.8)));
                continue;
            }
            const QImage picture = imageOf({scene, {{scene->openingPosition()}}, 3 * side});
            QTextImageFormat image;
            image.setName(QString("sample:%1").arg(number));
            image.setWidth(picture.width() / 3.0);
            image.setHeight(picture.height() / 3.0);
            addResource(ImageResource, image.name(), picture);
            cell.insertImage(image);
        }
        // So that no page ends inside it.
        const QRectF place = documentLayout()->frameBoundingRect(table);
        if (std::floor(place.top() / pageSize().height()) !=
            std::floor(place.bottom() / pageSize().height())) {
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            table->setFormat(format);
        }
    }

    void addHowToCheck() {
        const bool isOwn = game_.definingFiles() != nullptr && !bundledExercises().contains(game_.id());
        const QString rules = game_.rules().isEmpty() ? QString() : " --rules " + game_.rules().join(u',');
        addParagraph(tr("Checking your program"), textFont(textPixels * 1.25, QFont::Bold));
        addParagraph(game_.task().accepts + u' ' +
                         tr("A whole program reads standard input, and prints nothing but the answers."),
                     textFont(textPixels));
        addParagraph((isOwn || !rules.isEmpty() ? tr("Open your teacher's file in Chalkgrid.")
                                                : tr("Open Chalkgrid.")) +
                         u' ' +
                         tr("On the tab %1, choose “Solve it” and drop your source file there. You get "
                            "the smallest board on which your program goes wrong. Drop it on the board to "
                            "step through its lines. Or, in a terminal:")
                             .arg(game_.title()),
                     textFont(textPixels));
        addParagraph(QString("chalkgrid-cli check %1%2 --source YOUR_FILE")
                         .arg(isOwn ? "SHARED_FILE" : game_.id(), rules),
                     codeFont(textPixels * 0.9));
    }

protected:
    QVariant loadResource(int /*type*/, const QUrl& /*name*/) override {
        // Given nothing, Qt would look for the file that a statement names.
        QImage blank(1, 1, QImage::Format_RGB32);
        blank.fill(Qt::white);
        return blank;
    }

private:
    static QTextCharFormat lettering(const QFont& font) {
        QTextCharFormat format;
        format.setFont(font);
        format.setForeground(Qt::black);
        return format;
    }

    static void restyle(const QTextBlock& block) {
        QTextBlockFormat format = block.blockFormat();
        const bool isCode = format.hasProperty(QTextFormat::BlockCodeLanguage);
        const bool isHeading = format.headingLevel() > 0;
        format.setTopMargin(isHeading ? 8 : 0);
        format.setBottomMargin(isCode ? 0 : block.textList() != nullptr ? 3 : 8);
        QTextCursor cursor(block);
        cursor.setBlockFormat(format);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            QFont font = isHeading ? textFont(textPixels * 1.25, QFont::Bold)
                         : isCode || range.format.fontFixedPitch()
                             ? codeFont(textPixels * 0.9)
                             : textFont(textPixels, range.format.font().weight());
            font.setItalic(range.format.fontItalic());
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(lettering(font));
        }
    }

    void addParagraph(const QString& text, const QFont& font) {
        QTextBlockFormat format;
        format.setBottomMargin(text.isEmpty() ? 0 : 8);
        cursor_.movePosition(QTextCursor::End);
        cursor_.insertBlock(format, lettering(font));
        cursor_.insertText(text);
    }

    const Game& game_;
    QTextCursor cursor_;
};

} // namespace

QByteArray handoutOf(const Game& game, const QString& statement, const check::Problem& problem,
                     const std::vector<check::Case>& samples, const StopToken& stop) {
    constexpr std::size_t mostSamples = 4;
    constexpr int mostLines = 32;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setCreator(QStringLiteral("Chalkgrid"));
        writer.setTitle(printable(game.title()));
        writer.setResolution(Handout::dotsPerInch);
        writer.setPageSize(QPageSize(usualPaper()));
        writer.setPageMargins({});
        Handout handout(game, statement, writer);
        for (std::size_t i = 0; i < std::min(samples.size(), mostSamples); ++i) {
            handout.addSample(CheckWording::excerpt(problem.inputOf({&samples[i]}), mostLines),
                              CheckWording::excerpt(problem.outputOf({&samples[i]}), mostLines),
                              withAnswer(game.read(samples[i].text, nullptr).scenes.front(), stop),
                              static_cast<int>(i) + 1);
        }
        handout.addHowToCheck();
        handout.print(&writer);
    }
    return buffer.data();
}

} // namespace chalkgrid::ui

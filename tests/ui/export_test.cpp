#include "tests/pdf_text.h"
#include "tests/qt_main.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/files.h"
#include "ui/games/battleship/battleship_scene.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/output/palette.h"
#include "ui/output/playback.h"
#include "ui/output/worksheet.h"

#include <QBuffer>
#include <QClipboard>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonObject>
#include <QLabel>
#include <QListWidget>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSpinBox>
#include <QXmlStreamReader>

namespace export_test {

using namespace chalkgrid;
using namespace chalkgrid::ui;

namespace {

const QString awkward = "<b>Tom</b> & %1 -> &amp; %2";

ScenePtr sceneOf(const QString& game, const QString& rows, QJsonObject more = {}) {
    more["board"] = QJsonArray::fromStringList(rows.split(u'/'));
    return findGame(game)->fromJson(more);
}

ScenePtr oceanOfShots(int side, int shots) {
    QString script = QString("ocean %1 %1 3/place 1 0 0 h").arg(side);
    for (int shot = 0; shot < shots; ++shot) {
        script += QString("/shot %1 %2").arg(shot * 7 % side).arg(shot * 7 / side % side);
    }
    return sceneOf("battleship", script);
}

ScenePtr snakeOn(int width, int height, const QString& moves = {}) {
    QStringList rows(height, QString(width, u'.'));
    rows.front().replace(0, 3, "210");
    return sceneOf("snake", rows.join(u'/'), {{"moves", moves}});
}

Picture pictureOf(const ScenePtr& scene, int side = 300) {
    return {scene, {{scene->openingPosition()}}, side};
}

int countOf(const QImage& image, const QColor& colour) {
    Palette::Counts counts;
    Palette::count(image.convertToFormat(QImage::Format_RGB32), counts);
    return static_cast<int>(counts.value(colour.rgb()));
}

template <class Test>
QRect boundsOf(const QImage& image, Test isWanted) {
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (isWanted(image.pixel(x, y))) {
                bounds |= QRect(x, y, 1, 1);
            }
        }
    }
    return bounds;
}

QRect inkOf(const QImage& image) {
    return boundsOf(image, [](QRgb pixel) { return pixel != qRgb(255, 255, 255); });
}

int largestDifference(const QImage& a, const QImage& b) {
    int largest = a.size() == b.size() ? 0 : 255;
    for (int y = 0; y < a.height() && largest < 255; ++y) {
        for (int x = 0; x < a.width(); ++x) {
            const QRgb one = a.pixel(x, y);
            const QRgb other = b.pixel(x, y);
            largest = std::max({largest, std::abs(qRed(one) - qRed(other)),
                                std::abs(qGreen(one) - qGreen(other)), std::abs(qBlue(one) - qBlue(other))});
        }
    }
    return largest;
}

QList<QImage> framesOf(QByteArray gif) {
    QBuffer buffer(&gif);
    QImageReader reader(&buffer, "gif");
    QList<QImage> frames;
    for (QImage frame; reader.read(&frame);) {
        frames.append(frame.copy());
    }
    return frames;
}

/// With a border of paper round the page, to catch what falls off it.
QImage pageOf(const Worksheet& sheet, int index, int border = 0) {
    const Box page = sheet.page(index);
    QImage image(page.size.toSize() + QSize(2, 2) * border, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::white);
    QPainter painter(&image);
    page.paintAt(painter, QPoint(border, border));
    return image;
}

Slides slidesFrom(const EntriesByGame& boards) {
    return slidesOf({boards, allGames()});
}

EntriesByGame builtInLessons() {
    EntriesByGame contents;
    for (const Game* game : allGames()) {
        contents[game->id()] = builtInLesson(*game);
    }
    return contents;
}

class Blot : public Overlay {
public:
    void paintOver(const Canvas& canvas) const override {
        canvas.disc(canvas.geometry.centreOf({0, 1}), 0.3, Qt::magenta);
    }
};

/// Presses the button, and gives the file dialog that opens this path.
void saveAs(const QWidget& dialog, const QString& button, const QString& path) {
    QTRY_VERIFY(named<QPushButton>(dialog, button)->isEnabled());
    withPath(path, [&] { press(dialog, button); });
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void aPictureIsCroppedToItsBoard() {
        const QImage image = QImage::fromData(pngOf(pictureOf(snakeOn(12, 2), 900)));
        QVERIFY(image.width() > 850 && image.width() <= 900);
        QVERIFY(image.height() < 230);
        const QRect ink = inkOf(image);
        QVERIFY(ink.width() > image.width() - 50 && ink.height() > image.height() - 50);
        QVERIFY(countOf(image, themeOf(ThemeKind::Light).green) > 2000);
    }

    void anSvgShowsItsTitleAsTyped() {
        if (!writesSvg()) {
            QSKIP("This build has no Qt Svg.");
        }
        Picture picture = pictureOf(snakeOn(4, 3), 900);
        picture.title = awkward + QChar(1);
        picture.showsTitle = picture.showsVerdict = true;
        QXmlStreamReader svg(svgOf(picture));
        QMultiMap<QString, QString> texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement &&
                (svg.name() == u"title" || svg.name() == u"text")) {
                const QString name = svg.name().toString();
                texts.insert(name, svg.readElementText());
            }
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QCOMPARE(texts.value("title"), awkward);
        QVERIFY(texts.contains("text", awkward));
        QVERIFY(texts.contains("text", "The snake survives its next move"));
    }

    void aPdfIsOnePageOfThePicturesSize() {
        if (!hasPoppler()) {
            QSKIP("Poppler is not installed");
        }
        Picture picture = pictureOf(sceneOf("tictactoe", "X_X/OO_/___"), 700);
        picture.title = awkward;
        picture.showsTitle = true;
        const QSize size = imageOf(picture).size();
        const QString facts = factsOfPdf(pdfOf(picture));
        QVERIFY2(facts.contains("Pages: 1 ") && facts.contains("Title: " + awkward) &&
                     facts.contains(QString("%1 x %2 pts").arg(size.width()).arg(size.height())),
                 qPrintable(facts));
        QVERIFY(textOfPdf(pdfOf(picture)).startsWith(awkward));
    }

    void aGifPlaysSmoothlyInTrueColours() {
        Picture picture = pictureOf(snakeOn(7, 2));
        picture.frame.concealed = true;
        const QList<QImage> frames = framesOf(gifOf(picture, {1, 3}));
        QVERIFY(frames.size() > 20);
        for (const auto& [frame, position] : {std::pair(frames.front(), 1), std::pair(frames.back(), 3)}) {
            picture.frame.at = {position};
            QVERIFY(largestDifference(frame, imageOf(picture)) <= 16);
            for (const QColor& flat : themeOf(ThemeKind::Light).paper) {
                QVERIFY(countOf(frame, flat) >= countOf(imageOf(picture), flat));
            }
        }
        const auto nose = [](const QImage& frame) {
            return boundsOf(frame,
                            [](QRgb pixel) { return pixel == themeOf(ThemeKind::Light).deepGreen.rgb(); })
                .right();
        };
        for (qsizetype i = 1; i < frames.size(); ++i) {
            const int stride = nose(frames[i]) - nose(frames[i - 1]);
            QVERIFY(stride >= 0 && stride <= 6);
        }
    }

    void aGifKeepsTheOverlayToItsPositionAndCanBeCancelled() {
        Picture picture = pictureOf(snakeOn(5, 2));
        picture.frame.overlay = std::make_shared<Blot>();
        const QList<QImage> frames = framesOf(gifOf(picture, {0, 1}));
        QVERIFY(countOf(frames.front(), Qt::magenta) > 300);
        QCOMPARE(countOf(frames.back(), Qt::magenta), 0);
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, std::ignore = gifOf(picture, {0, 1}, [](qsizetype, qsizetype) { throw Cancelled(); }));
        QCOMPARE(framesOf(gifOf(pictureOf(sceneOf("snake", "../..")), {0, 0})).size(), 1);
    }

    void theSheetHoldsNoAnswerAndTheKeyHoldsThemAll() {
        if (!hasPoppler()) {
            QSKIP("Poppler is not installed");
        }
        const EntriesByGame contents = builtInLessons();
        const QString sheet = textOfPdf(Worksheet(slidesFrom(contents), {awkward}).toPdf());
        const Worksheet keyPages(slidesFrom(contents), {.answers = true});
        const QString key = textOfPdf(keyPages.toPdf());
        QVERIFY(sheet.startsWith(awkward + " Name Date"));
        QVERIFY(key.contains(QString("Page %1 of %1").arg(keyPages.pageCount())));
        for (const auto& [id, list] : contents) {
            for (const Entry& entry : list) {
                QVERIFY2(key.contains(entry.title) && !sheet.contains(entry.title), qPrintable(entry.title));
                QVERIFY(!sheet.contains(entry.notes.left(25)));
                for (const int move : entry.scene->questionMoves()) {
                    const Verdict verdict = entry.scene->verdict(move, move);
                    QVERIFY2(key.contains(verdict.headline), qPrintable(verdict.headline));
                    QVERIFY(!sheet.contains(verdict.detail.left(20)));
                }
            }
        }
    }

    void theSheetShowsTheBoardBeforeItsFirstMoveOnly() {
        // The same start and questions, but for one digit in a prompt, with other answers.
        const auto page = [](const QString& shots) {
            const ScenePtr scene = sceneOf("battleship", "ocean 6 6 1/place 1 0 0 h/shot 0 0/" + shots);
            return pageOf(Worksheet(slidesFrom({{"battleship", {{scene}}}}), {}), 0);
        };
        QImage difference = page("shot 1 0");
        QPainter painter(&difference);
        painter.setCompositionMode(QPainter::CompositionMode_Difference);
        painter.drawImage(0, 0, page("shot 1 5"));
        painter.end();
        const QRect changed = boundsOf(difference, [](QRgb pixel) { return pixel != qRgb(0, 0, 0); });
        QVERIFY(!changed.isEmpty() && changed.height() < 24);
    }

    void titlesAndNotesShowAsTypedAndWhatIsNeededIsGiven() {
        if (!hasPoppler()) {
            QSKIP("Poppler is not installed");
        }
        const EntriesByGame contents{
            {"snake",
             {{snakeOn(4, 3), awkward, "<i>note</i> %1\n" + QString("more ").repeated(3000) + "last"}}},
            {"battleship", {{sceneOf("battleship", "ocean 6 6 2/place 3 0 0 h")}}}};
        const QString sheet = textOfPdf(Worksheet(slidesFrom(contents), {.titles = true}).toPdf());
        QVERIFY(sheet.contains("1. " + awkward));
        QVERIFY2(sheet.contains("highest"), qPrintable(sheet));
        const Worksheet key(slidesFrom(contents), {.answers = true});
        const QString text = textOfPdf(key.toPdf());
        QVERIFY(text.contains("<i>note</i> %1") && text.contains("last"));
        QCOMPARE(text.count("more"), 3000);
        QVERIFY(factsOfPdf(key.toPdf(QPageRanges::fromString("2"))).contains("Pages: 1 "));
        QVERIFY_THROWS_EXCEPTION(FileError, static_cast<void>(key.toPdf(QPageRanges::fromString("90"))));
    }

    void eightQuestionsFillTheirPagesInTheLessonsOrder() {
        EntriesByGame boards = builtInLessons();
        boards["snake"].resize(3);
        boards["tictactoe"].resize(3);
        boards["battleship"].resize(2);
        Slides slides = slidesFrom(boards);
        std::ranges::reverse(slides);
        const Worksheet sheet(slides, {});
        QCOMPARE(sheet.questionCount(), 8);
        QVERIFY(sheet.pageCount() <= 2);
        if (hasPoppler()) {
            QVERIFY(textOfPdf(sheet.toPdf()).contains("1. Battleship"));
        }
    }

    void quietMovesAreNotAskedAndOwnQuestionsAre() {
        if (!hasPoppler()) {
            QSKIP("Poppler is not installed");
        }
        const Slides slides = slidesFrom(
            {{"snake", {entryOf("snake", "10.", {}, {"How long is it?", "Two cells"})}},
             {"battleship", {entryOf("battleship", "ocean 6 6\nshot 0 0\nquiet shot 1 1\nshot 2 2")}}});
        const QString sheet = textOfPdf(Worksheet(slides, {}).toPdf());
        QVERIFY2(sheet.count("What does a shot") == 2 && !sheet.contains("shot at 1, 1 give"),
                 qPrintable(sheet));
        QVERIFY(sheet.contains("How long is it?") && !sheet.contains("Two cells"));
        QVERIFY(textOfPdf(Worksheet(slides, {.answers = true}).toPdf()).contains("Two cells"));
    }

    void aMirroredBoardHasTheSameVerdictsButForTheirPlaces() {
        static const QRegularExpression places(R"(\bat -?\d+, )");
        for (const Slide& slide : slidesFrom(builtInLessons())) {
            const ScenePtr other = slide.scene().mirrored();
            QCOMPARE(other->questionMoves(), slide.questionMoves());
            for (const int move : slide.questionMoves()) {
                QCOMPARE(other->verdict(move, move).headline.remove(places),
                         slide.answer(move).headline.remove(places));
            }
        }
    }

    void aCharacterThatNoFontHasIsWarnedOf() {
        const auto warnings = [](const QString& heading) {
            return Worksheet(slidesFrom({{"snake", {{snakeOn(4, 3)}}}}), {heading}).warnings().join(u' ');
        };
        QCOMPARE(warnings("Wöche 3 → Змея"), "");
        QVERIFY2(warnings("Week \U000E1234").contains("U+E1234"), qPrintable(warnings("Week \U000E1234")));
    }

    void pagesAreFittedToAPrintersPaperAndResolution() {
        if (!hasPoppler()) {
            QSKIP("Poppler is not installed");
        }
        const Worksheet sheet(slidesFrom(builtInLessons()), {"Week 3"});
        QBuffer buffer;
        QVERIFY(buffer.open(QIODevice::WriteOnly));
        QPdfWriter printer(&buffer);
        printer.setResolution(1200);
        printer.setPageSize(QPageSize(QPageSize::A5));
        sheet.print(printer, ignoreProgress);
        // Poppler gives only the text that lies on the paper.
        QCOMPARE(textOfPdf(buffer.data()).count(QRegularExpression(R"(Week 3 Page \d+ of \d+)")),
                 sheet.pageCount());
    }

    void everyBoardStaysInsideTheMarginsInGrey() {
        const QString endless = QString("Wide words ").repeated(200);
        const EntriesByGame contents{
            {"snake",
             {{snakeOn(32, 32), endless, QString(900, u'W')},
              {snakeOn(11, 11, "DDR")},
              {snakeOn(3, 32)},
              {snakeOn(32, 1)},
              {sceneOf("snake", "../..")},
              {sceneOf("snake", "0.2")}}},
            {"tictactoe", {{sceneOf("tictactoe", "__/__"), endless}, {sceneOf("tictactoe", "OO_/___/___")}}},
            {"battleship",
             {{oceanOfShots(100, 900)},
              {oceanOfShots(32, 40), endless},
              {sceneOf("battleship", "ocean 3 3 1")}}}};
        for (const bool answers : {false, true}) {
            const Worksheet sheet(slidesFrom(contents),
                                  {endless, answers ? QPageSize::A4 : QPageSize::Letter, answers, true});
            QCOMPARE(sheet.questionCount(), 8);
            QCOMPARE(sheet.leftOutCount(), 3);
            for (int index = 0; index < sheet.pageCount(); ++index) {
                constexpr int border = 50;
                constexpr int halfInch = 60;
                const QImage page = pageOf(sheet, index, border);
                const QRect ink = inkOf(page);
                QVERIFY(page.rect().marginsRemoved(QMargins() + border + halfInch).contains(ink));
                QVERIFY(ink.height() > 1000);
                QVERIFY(largestDifference(page, page.convertToFormat(QImage::Format_Grayscale8)) < 20);
            }
        }
    }

    void theCopyIsWhatIsOnShow() {
        WindowFixture app("snake", "210.\n....\n");
        const auto copied = [&](const QColor& colour) {
            app.choose("Copy as Picture");
            return countOf(QApplication::clipboard()->image(), colour);
        };
        app.player().setOverlay(std::make_shared<Blot>());
        QVERIFY(copied(Qt::magenta) > 0 && copied(app.preferences.theme().attentionWash) > 0);
        app.preferences.setHideAnswers(true);
        QCOMPARE(copied(Qt::magenta) + copied(app.preferences.theme().attentionWash), 0);
        app.preferences.setTheme(ThemeKind::Dark);
        QVERIFY(copied(themeOf(ThemeKind::Dark).green) > 0);
    }

    void theCopyKeepsHiddenBoatsHidden() {
        WindowFixture app("battleship", "ocean 6 6 1\nplace 1 0 0 h\nshot 5 5\n");
        const auto hull = [&] {
            app.choose("Copy as Picture");
            return countOf(QApplication::clipboard()->image(), app.preferences.theme().slate);
        };
        QVERIFY(hull() > 10'000);
        app.player().setOptions(BattleshipScene::HideBoats);
        QCOMPARE(hull(), 0);
    }

    void longTextWrapsAlikeFromEndToEnd() {
        const Boxes word = linesOf(QString(5000, u'm'), {}, 300);
        const qsizetype perLine =
            qRound(word.front().size.width() / textOf(QString(10, u'm'), {}, 300).size.width() * 10);
        QCOMPARE(std::ssize(word), (5000 + perLine - 1) / perLine);
        const Boxes words = linesOf(QString("seven77 ").repeated(700), {}, 300);
        QVERIFY(std::all_of(words.begin(), words.end() - 1,
                            [&](const Box& line) { return line.size == words.front().size; }));
    }

    void thePictureDialogSavesTheChosenMoves() {
        WindowFixture app("battleship");
        app.window.lesson().reset({.boards = {{"battleship", {{oceanOfShots(8, 299)}}}}});
        app.choose("Export Picture");
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        press(*dialog, "Animated GIF");
        auto* first = named<QSpinBox>(*dialog, "First move");
        auto* last = named<QSpinBox>(*dialog, "Last move");
        QCOMPARE(std::pair(first->value(), last->value()), std::pair(101, 300));
        first->setValue(2);
        QCOMPARE(last->value(), 201);
        last->setValue(2);
        saveAs(*dialog, "Save…", app.home.path("shot"));
        const QList<QImage> frames = framesOf(readFile(app.home.path("shot.gif")));
        const QColor hit = app.preferences.theme().attention;
        QVERIFY(countOf(frames.front(), hit) == 0 && countOf(frames.back(), hit) > 100);
        QCOMPARE(app.board().message(), "Saved shot.gif.");
    }

    void aFileThatCannotBeWrittenIsReportedAndTheDialogStays() {
        SKIP_ON_WINDOWS("links");
        WindowFixture app;
        app.choose("Export Picture");
        const QPointer dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        QVERIFY(QFile::link(app.home.path("gone/a.png"), app.home.path("a.png")));
        const Answers answers({"OK"});
        saveAs(*dialog, "Save…", app.home.path("a.png"));
        QVERIFY2(answers.said.contains("a.png could not be written"), qPrintable(answers.said));
        QVERIFY(dialog && dialog->isVisible());
    }

    void theWorksheetDialogSavesTheChosenBoards() {
        if (!hasPoppler()) {
            QSKIP("Poppler is not installed");
        }
        WindowFixture app;
        app.window.lesson().reset(
            {.boards = {{"snake", {{snakeOn(4, 3)}}}, {"battleship", {{oceanOfShots(6, 1)}}}}});
        app.choose("Print Worksheet");
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        press(*dialog, "None");
        QTRY_VERIFY(std::ranges::count(dialog->findChildren<QLabel*>(), "Questions: 0.", &QLabel::text) == 1);
        QVERIFY(!named<QPushButton>(*dialog, "Print…")->isEnabled());
        named<QListWidget>(*dialog, "Boards")->item(1)->setCheckState(Qt::Checked);
        press(*dialog, "Letter");
        saveAs(*dialog, "Save as PDF…", app.home.path("sheet.pdf"));
        press(*dialog, "Answer key");
        saveAs(*dialog, "Save as PDF…", app.home.path("key.pdf"));

        const QByteArray sheet = readFile(app.home.path("sheet.pdf"));
        QVERIFY(factsOfPdf(sheet).contains("612 x 792"));
        QVERIFY(textOfPdf(sheet).contains("1. What does a shot at 0, 0 give?"));
        QVERIFY(!textOfPdf(sheet).contains("Snake"));
        QVERIFY(textOfPdf(readFile(app.home.path("key.pdf"))).contains("HIT at 0, 0"));
    }
};

const bool added = chalkgrid::addTest<ExportTest>("export");

} // namespace export_test

#include "export_test.moc"

#pragma once

#include "tests/ui/window_fixture.h"
#include "ui/model/paint/board_painter.h"
#include "ui/widgets/panels/analysis_panel.h"

#include <QDialog>
#include <QLabel>
#include <QPaintEngine>
#include <QTabWidget>

namespace analysis_fixture {

using namespace chalkgrid;
using namespace chalkgrid::ui;

inline QString labelsOf(const QWidget& widget) {
    QStringList texts;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        if (label->isVisible()) {
            texts.append(label->text());
        }
    }
    return texts.join(u'\n');
}

/// A paint device that keeps only the words drawn on it.
class WordCatcher : public QImage {
public:
    WordCatcher() : QImage(700, 700, Format_RGB32) {}
    QPaintEngine* paintEngine() const override { return &engine; }

    struct Engine : QPaintEngine {
        Engine() : QPaintEngine(AllFeatures) {}
        bool begin(QPaintDevice*) override { return true; }
        bool end() override { return true; }
        Type type() const override { return User; }
        void updateState(const QPaintEngineState&) override {}
        void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
        void drawPath(const QPainterPath&) override {}
        void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
        void drawTextItem(const QPointF&, const QTextItem& item) override { words.append(item.text()); }

        QStringList words;
    };
    mutable Engine engine;
};

/// The words in a picture of the player's board, as an export would draw it.
inline QStringList wordsInPicture(const Player& player) {
    WordCatcher picture;
    QPainter painter(&picture);
    const Geometry geometry = fitBoard(player.scene()->surface(), picture.rect());
    paintBoard(Canvas(painter, geometry, themeOf(ThemeKind::Print)), *player.scene(), player.frame());
    return picture.engine.words;
}

/// A window with the Analysis panel open.
struct Fixture : WindowFixture {
    Fixture(const QString& game, QString board) : WindowFixture(game, board.replace(u'/', u'\n')) {
        preferences.setReducedMotion(true);
        player().setSpeed(50);
        openPanel("Analysis");
    }

    void openPanel(const QString& title) const {
        auto* panels = tab().findChild<QTabWidget*>();
        for (int index = 0; index < panels->count(); ++index) {
            if (panels->tabText(index) == title) {
                panels->setCurrentIndex(index);
            }
        }
        QCoreApplication::processEvents();
    }

    [[nodiscard]] AnalysisPanel& panel() const { return *tab().findChild<AnalysisPanel*>(); }
    [[nodiscard]] QString finding() const { return panel().analyst().summary().headline; }
    [[nodiscard]] QString words() const { return labelsOf(panel()); }
    [[nodiscard]] QStringList picture() const { return wordsInPicture(player()); }
    [[nodiscard]] QDialog& dialog() const { return *panel().findChild<QDialog*>(); }
    void use(const QString& button) const {
        named<QAbstractButton>(panel(), button)->click();
        QCoreApplication::processEvents();
    }
    /// Presses a button that records the analysis, and waits for that.
    void step(const QString& button) const {
        use(button);
        QTRY_VERIFY(!panel().analyst().isBusy());
    }
    [[nodiscard]] QString recordedLine() const { return panel().findChild<RulesPanel*>()->litLine(); }
    [[nodiscard]] QStringList figure() const {
        WordCatcher picture;
        QPainter painter(&picture);
        const Frame frame = player().frame();
        frame.recording->paintFigure(painter, picture.rect(), themeOf(ThemeKind::Print), frame.step);
        return picture.engine.words;
    }
    void undo() { window.lesson().undoStack().undo(); }
};

} // namespace analysis_fixture

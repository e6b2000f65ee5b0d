#include "ui/output/recording_box.h"

#include "ui/output/board_box.h"

#include <cmath>

namespace chalkgrid::ui {
namespace {

Box codeLine(const QString& text, QSizeF size, const Theme& theme, bool isLit) {
    return {size, [=, &theme](QPainter& painter) {
                const double pixels = std::floor(size.height() / 1.6);
                if (isLit) {
                    painter.fillRect(QRectF({}, size), theme.attentionWash);
                }
                painter.setFont(codeFont(pixels, isLit ? QFont::Bold : QFont::Normal));
                painter.setPen(theme.text);
                painter.drawText(QRectF({pixels / 2, 0}, size), Qt::AlignVCenter, text);
            }};
}

Box wordsBox(const Frame& frame, const Theme& theme, double pixels) {
    constexpr int sentenceLines = 5;
    constexpr int mostVariables = 4;
    const QSizeF line(std::ceil(33 * codeCharacterWidth * pixels), std::ceil(1.6 * pixels));
    const Explanation explanation = frame.recording->explain(frame.step);
    Boxes listing;
    for (const QString& code : frame.recording->listing()) {
        listing.push_back(codeLine(code, line, theme, std::ssize(listing) == explanation.line));
    }
    Box sentence =
        textOf(explanation.sentence, {pixels, QFont::DemiBold, theme.text}, line.width(), sentenceLines);
    sentence.size = {line.width(), sentenceLines * 1.3 * pixels};
    Boxes variables;
    for (const Variable& variable : explanation.variables) {
        variables.push_back(
            codeLine(variable.name.leftJustified(10) + u' ' + variable.value, line, theme, false));
    }
    variables.resize(mostVariables, Box{line});
    return columnOf({columnOf(std::move(listing)), std::move(sentence), columnOf(std::move(variables))},
                    pixels);
}

} // namespace

Box recordingBox(const ScenePtr& scene, const Frame& frame, ThemeKind theme, int side) {
    const double pixels = std::round(side / 36.0);
    const AnalysisRecording::FigurePlace place = frame.recording->figurePlace();
    const double share = place.size / (100.0 + place.size);
    const QSizeF figureSize(side, std::round(place.isBeside ? side : side * share));
    const QSizeF room(std::round(place.isBeside ? side * 100.0 / place.size : side),
                      place.isBeside ? side : side - figureSize.height());
    const Box board = boardBox(fitBoard(scene->surface(), QRectF({}, room)), theme, scene, frame);
    const Box figure{figureSize, [=](QPainter& painter) {
                         frame.recording->paintFigure(painter, QRectF({}, figureSize), themeOf(theme),
                                                      frame.step);
                     }};
    const Box centred = rowOf({Box{{std::floor((room.width() - board.size.width()) / 2), 0}}, board});
    Box left = place.isBeside ? rowOf({centred, figure}) : columnOf({centred, figure});
    const Box margin{{pixels / 2, pixels / 2}};
    return rowOf({margin, std::move(left), margin,
                  columnOf({margin, wordsBox(frame, themeOf(theme), pixels)}), margin});
}

} // namespace chalkgrid::ui

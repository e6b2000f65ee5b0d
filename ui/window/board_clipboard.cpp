#include "ui/window/board_clipboard.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QMimeData>

namespace chalkgrid::ui {
namespace {

constexpr auto originType = "application/x-chalkgrid-origin";

} // namespace

void copyAsText(const Game& game, const Scene& scene, const Frame& frame) {
    auto* data = new QMimeData;
    data->setText(scene.clipboardText(frame));
    data->setData(
        originType,
        QJsonDocument(QJsonObject{{"game", game.id()}, {"like", game.blank(scene)->toJson()}}).toJson());
    QGuiApplication::clipboard()->setMimeData(data);
}

std::pair<const Game*, ScenePtr> originOfCopy(const QString& text, const Games& games) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QJsonObject origin = data != nullptr && data->text() == text
                                   ? QJsonDocument::fromJson(data->data(originType)).object()
                                   : QJsonObject();
    const auto game = std::ranges::find(games, origin["game"].toString(), &Game::id);
    try {
        return game == games.end() ? std::pair<const Game*, ScenePtr>()
                                   : std::pair(*game, (*game)->fromJson(origin["like"].toObject()));
    } catch (const std::exception&) {
        return {}; // Another lesson's exercise of the same name.
    }
}

} // namespace chalkgrid::ui

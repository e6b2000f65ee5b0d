#include "ui/model/board/detect_game.h"

#include <QRegularExpression>

#include "ui/base/text.h"

namespace chalkgrid::ui {
namespace {

/// How many characters at the start of the text speak for the game.
qsizetype resemblance(std::string_view bytes, const Game& game) {
    constexpr std::size_t sampleBytes = 4096;
    const QString text = asText(bytes.substr(0, sampleBytes));
    const QRegularExpression typical(game.typicalText(), QRegularExpression::MultilineOption);
    qsizetype characters = 0;
    for (const QRegularExpressionMatch& match : typical.globalMatch(text)) {
        characters += match.capturedLength();
    }
    return characters;
}

} // namespace

std::vector<Candidate> detectGame(std::string_view bytes, Games games, const Game& preferred,
                                  const std::map<const Game*, ScenePtr>& like, const Progress& progress) {
    std::ranges::stable_partition(games, [&](const Game* game) { return game == &preferred; });
    std::vector<Candidate> candidates;
    std::optional<InputError> likeliestError;
    qsizetype errorsResemblance = -1;
    for (qsizetype tried = 0; const Game* game : games) {
        progress(tried++, std::ssize(games));
        try {
            candidates.push_back({game, game->read(bytes, like.at(game).get())});
            // Exercises' boards look much alike, and the tab on show says which is meant.
            if (game == &preferred && !game->abilities().hasOwnNotation) {
                return candidates;
            }
        } catch (const InputError& error) {
            if (const qsizetype found = resemblance(bytes, *game); found > errorsResemblance) {
                likeliestError = error;
                errorsResemblance = found;
            }
        }
    }
    if (!candidates.empty() && candidates.front().game == &preferred &&
        candidates.front().reading.convincing) {
        std::erase_if(candidates, [](const Candidate& one) { return !one.game->abilities().hasOwnNotation; });
    }
    // One game's board with a typing mistake can often be read as another's nonsense.
    const bool anyConvinces = std::ranges::any_of(candidates, &Reading::convincing, &Candidate::reading);
    std::erase_if(candidates, [&](const Candidate& candidate) {
        return !candidate.reading.convincing &&
               (anyConvinces || resemblance(bytes, *candidate.game) < errorsResemblance);
    });
    if (candidates.empty()) {
        throw InputError(*likeliestError);
    }
    return candidates;
}

} // namespace chalkgrid::ui

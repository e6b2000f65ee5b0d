#pragma once

#include "engine/check/program.h"
#include "engine/check/words.h"
#include "engine/core/phrase.h"

#include <optional>

namespace chalkgrid::check {

/// One board, or one game.
struct Case {
    std::string text; ///< In the game's notation, with a final line end.
    std::string expected;
    int group = 0;
    int size = 0;           ///< Of two failing cases, the one with the lower size is reported.
    bool isFurther = false; ///< Students are not given it.
};

using Batch = std::vector<const Case*>;

/// What a program made of one case.
struct Answer {
    Ending ending = Ending::Finished;
    std::string text;
};

/// A known way to get the rules wrong. The hint says where to look, not what to write.
struct Mistake {
    std::string id;
    std::string title;
    std::string hint;
};

/// A program that makes one mistake.
struct KnownMistake {
    Mistake mistake;
    /// Its answer to a case's text; nothing where that is not known.
    std::function<std::optional<Answer>(const std::string& input)> answerTo;
};

enum class Evidence : std::uint8_t {
    None,
    For,     ///< The answer is wrong just as this variant of the rules is.
    Allows,  ///< The variant could lead to this wrong answer, but so could much else.
    Against, ///< A program with this variant would not have answered so.
};

/// A mistake comes in variants: an edge may be off by one on any of four sides.
struct Clue {
    const Mistake* mistake;
    int variant;
    Evidence evidence;
};

/// Made only when its turn comes, since a long game has thousands. Nothing if the exercise doesn't define it.
using Candidate = std::function<std::optional<Case>()>;

/// Holds an answer, right or wrong, against every variant of every known mistake.
using Weigh = std::function<std::vector<Clue>(const Case& asked, const Answer& answer)>;

struct WrongAnswer {
    const Case* asked;
    Answer answer;
};

/// All that checking needs to know of a game.
struct Problem {
    std::vector<std::string> groups;
    std::vector<double> usualWeights; ///< Of the groups in a mark; none if they are all the same.
    std::size_t batchLimit = 1;       ///< The most cases in one input.
    bool startsWithCount = false;
    std::string separator; ///< Between cases, and between answers.

    /// In mixed order, the same every time.
    std::function<std::vector<Case>()> generate;
    /// Those boards of a text that the exercise defines. Throws InputError.
    std::function<std::vector<Case>(std::string_view text)> read;
    /// How many of the first words have the shape of an answer, right or wrong; 0 if they don't.
    /// Needed only where an input holds several cases.
    std::function<std::size_t(const Case& asked, Words words)> answerLength;
    /// Simpler cases to try in place of one that failed, the boldest first.
    std::function<std::vector<Candidate>(const Case& failed, const Answer& answer)> simplify;
    Weigh weigh;
    /// Plain things that are true of a case, each a clause such as "the snake has 10 segments".
    std::function<std::vector<Phrase>(const Case& asked)> featuresOf;
    std::vector<KnownMistake> wrongPrograms;

    // The rest are for exercises whose rules are programs, and which take one case a run.

    /// In place of comparing words: nothing if the output is right, or else what there is to say against it.
    std::function<std::optional<std::string>(const Case& asked, std::string_view output)> objection;
    /// In place of looking for the expected lines.
    std::function<bool(const Case& asked, std::string_view output)> looksLikeAnswer;
    /// In place of `weigh`, where trying a mistake is costly: it weighs those that the answers point to.
    std::function<Weigh(const std::vector<Case>& cases, const std::vector<WrongAnswer>& wrong)> weighLikely;
    /// Throws if a case that is about to be held against a program has no steady answer.
    std::function<void(const Case& asked)> confirm;
    bool hasFixedWords = true; ///< So that a line which is never printed may be misspelt.
    bool spacesArePieces = false;

    /// Whether the run answers the batch rightly. An objection becomes its cause.
    [[nodiscard]] bool judge(const Batch& batch, Run& run) const;
    [[nodiscard]] std::string inputOf(const Batch& batch) const;
    [[nodiscard]] std::string outputOf(const Batch& batch) const;
    /// The inputs of a full check. The first holds one case alone, which some programs get wrong.
    [[nodiscard]] std::vector<Batch> plan(const std::vector<Case>& cases) const;
};

[[nodiscard]] Batch batchOf(const std::vector<Case>& cases);

/// In order, in pieces of at most `most`.
[[nodiscard]] std::vector<Batch> piecesOf(const Batch& batch, std::size_t most);

/// The evidence of an answer for a variant of the rules that gives `predicted`.
[[nodiscard]] Evidence evidenceFor(std::string_view predicted, const Case& asked, const Answer& answer);

/// Numbers the variants in the order they come, so every case must add the same ones.
class Clues {
public:
    void add(const Mistake& mistake, Evidence evidence);
    [[nodiscard]] std::vector<Clue> take() { return std::move(clues_); }

private:
    std::vector<Clue> clues_;
    int variant_ = 0;
};

} // namespace chalkgrid::check

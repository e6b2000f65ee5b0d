#pragma once

#include "engine/core/stop.h"
#include "ui/model/paint/canvas.h"

#include <QCoreApplication>
#include <QStringList>

#include <memory>

class QJsonObject;

namespace chalkgrid::ui {

/// Where playback stands: at rest after `move` moves, or on one step of the rules for that move.
struct Playhead {
    static constexpr int atRest = -1;

    int move = 0;
    int rule = atRest;

    [[nodiscard]] bool onRule() const { return rule != atRest; }
    friend bool operator==(Playhead, Playhead) = default;
};

/// A move under way: at progress 0 the board is as it was before it, at 1 as after.
struct Motion {
    int move = 1;
    double progress = 0;

    friend bool operator==(Motion, Motion) = default;
};

/// An analysis drawn with a board. It never changes: a new result is a new overlay.
class Overlay {
public:
    virtual ~Overlay() = default;
    virtual void paintUnder(const Canvas& /*canvas*/) const {} ///< Under the pieces that stand still.
    virtual void paintOver(const Canvas& /*canvas*/) const {}  ///< Over those, under the ones that move.
    /// The cells in which it may look otherwise than that one; nothing if it may do so anywhere.
    [[nodiscard]] virtual std::optional<Cells> changedSince(const Overlay& /*before*/) const {
        return std::nullopt;
    }
};

using OverlayPtr = std::shared_ptr<const Overlay>;

class AnalysisRecording;
using AnalysisRecordingPtr = std::shared_ptr<const AnalysisRecording>;

/// Everything, besides the scene, that decides one picture.
struct Frame {
    Playhead at;
    bool concealed = false; ///< The answer at rest is held back.
    std::optional<Motion> motion;
    unsigned options = 0; ///< The game's own view flags.
    OverlayPtr overlay;
    OverlayPtr marks;          ///< A student's program's, over all else.
    bool followsSteps = false; ///< The cells that are lit are a program's or an analysis's, not the rules'.
    AnalysisRecordingPtr
        recording; ///< Of the analysis that is stepped through. The overlay is that of its step.
    int step = 0;

    friend bool operator==(const Frame&, const Frame&) = default;
};

/// A block of cells that the rules look at (Attention) or that is at fault (Bad).
struct Highlight {
    Cell first;
    Cell last;
    Tone tone = Tone::Attention;

    friend bool operator==(const Highlight&, const Highlight&) = default;
};

using Highlights = std::vector<Highlight>;

void highlightEach(Highlights& highlights, const Cells& cells, Tone tone);

struct Verdict {
    Tone tone = Tone::Neutral;
    QString headline;
    QString detail;
    bool isDetailFirst = false; ///< It is the question that the headline answers.

    [[nodiscard]] QString inOneLine() const {
        return (isDetailFirst ? detail + u' ' + headline : headline + ". " + detail).trimmed();
    }
};

struct Variable {
    QString name;
    QString value;
};

/// One step of the rules, in words.
struct Explanation {
    int line = -1;      ///< In the listing.
    bool taken = false; ///< The line's condition held, so what is indented under it runs too.
    QString sentence;
    std::vector<Variable> variables;
};

/// An answer that is written out as a program would print it, and judged as a program's would be.
struct WrittenAnswer {
    bool isBoard = false;
    QString start; ///< What stands there to begin with.
    QString how;
    /// Null where the board plays no part in the answer.
    std::function<QString(const QString& draft, Cell clicked)> withClick;
    std::function<OverlayPtr(const QString& draft)> marksOf;
    /// Whether it is right but for what a person is not held to, such as capitals. Nothing where that is not
    /// plain.
    std::function<std::optional<bool>(const QString& draft)> plainVerdict;
};

/// What a class or a student is asked before a move's rules run.
struct Question {
    QString prompt;
    QStringList choices;
    int rightChoice = -1;   ///< -1 if the answer is none of them.
    bool takesCell = false; ///< A cell may be given instead of a choice.
    Cells rightCells;
    QString given; ///< What the answer depends on, and neither the prompt nor a picture tells. Mostly empty.
    std::optional<WrittenAnswer> written; ///< In place of a cell.
    bool statesMove = false; ///< The prompt tells what the picture does not, such as the move that is made.

    [[nodiscard]] Verdict asCaption() const { return {Tone::Neutral, prompt, given}; }
    /// The answer is this number or, with none, the first choice.
    void askForNumber(std::optional<int> right);
};

/// Which rules the verdict of a board at rest speaks of.
enum class Subject : std::uint8_t {
    NextMove, ///< Those that lead on from it.
    LastMove, ///< Those that led to it.
    Position, ///< Those that judge it and change nothing.
};

/// What a scene still lacks, where its rules are a program.
enum class Pending : std::uint8_t { Nothing, Answer, LaterMoves };

class Scene;
using ScenePtr = std::shared_ptr<const Scene>;

/// A board with its moves, and how to show it. It never changes: an edit makes a new one.
/// Position p is the board after p moves. Any thread may use it.
class Scene {
    Q_DECLARE_TR_FUNCTIONS(Scene)

public:
    virtual ~Scene() = default;

    // Playback
    [[nodiscard]] virtual Subject subject() const = 0;
    [[nodiscard]] virtual int lastPosition() const = 0;
    /// 0 where there is nothing to decide.
    [[nodiscard]] virtual int ruleCount(int move) const = 0;
    /// The moves that the board's author means to ask about, in order.
    [[nodiscard]] virtual std::vector<int> questionMoves() const = 0;
    /// A move between two of those, as a phrase such as "a shot at 3, 4".
    [[nodiscard]] virtual QString describeMove(int /*move*/) const { return {}; }
    /// False if no board of its game has any.
    [[nodiscard]] virtual bool mayHaveMoves() const { return true; }
    /// Whether how far playback can go hints at the verdict, so that the transport must not show it while
    /// hidden.
    [[nodiscard]] virtual bool movesGiveAnswerAway() const { return false; }

    // Where a program answers. Each gives a new scene of the same board.

    [[nodiscard]] virtual Pending pending() const { return Pending::Nothing; }
    /// With what has become known since; null if that is nothing. It never waits.
    [[nodiscard]] virtual ScenePtr updated() const { return nullptr; }
    /// With what is pending, or with why that cannot be had. It waits, and throws Cancelled.
    [[nodiscard]] virtual ScenePtr workedOut(const StopToken& /*stop*/) const { return nullptr; }
    /// False while the answer is pending, and where it cannot be had.
    [[nodiscard]] virtual bool knowsAnswer() const { return true; }
    /// In Markdown. It stands in the listing's place.
    [[nodiscard]] virtual QString statement() const { return {}; }
    /// The same, for a class that works it out by hand.
    [[nodiscard]] virtual QString statementToProject() const { return {}; }

    // Words. An explanation's step counts from 0 to ruleCount(move) - 1.
    [[nodiscard]] virtual Verdict verdict(int move, int position) const = 0;
    [[nodiscard]] virtual Question question(int move) const = 0;
    /// What stands for the question, the steps and the verdict of a move that the view keeps secret.
    [[nodiscard]] virtual std::optional<Verdict> verdictWhileSecret(const Frame& /*frame*/) const {
        return std::nullopt;
    }
    [[nodiscard]] virtual QStringList listing(int move) const = 0;
    [[nodiscard]] virtual Explanation explain(int move, int step) const = 0;
    [[nodiscard]] virtual QString positionLabel(int position) const;
    /// What the game keeps count of, with the same names at every position.
    [[nodiscard]] virtual std::vector<Variable> counts(int /*position*/) const { return {}; }
    /// As this game writes a place.
    [[nodiscard]] virtual QString placeOf(Cell cell) const { return nameOf(cell); }
    /// What the cell is called and what it holds, for a screen reader.
    [[nodiscard]] virtual QString describeCell(Cell cell, const Frame& frame) const = 0;

    // Text
    [[nodiscard]] virtual QString inputText(const Frame& frame) const = 0;
    [[nodiscard]] virtual QString expectedText(int move) const = 0;
    /// Why the input and the output may not be shown now; mostly empty.
    [[nodiscard]] virtual QString reasonToHideText(const Frame& /*frame*/) const { return {}; }
    [[nodiscard]] virtual QString clipboardText(const Frame& frame) const { return inputText(frame); }
    /// What a student's program is asked on this board: the input, as far as the move in question.
    [[nodiscard]] virtual QString programInput(const Frame& frame) const { return inputText(frame); }
    /// That, or less of it where other lines could pass for rows of the board.
    [[nodiscard]] virtual QString rowsText(const Frame& frame) const { return programInput(frame); }
    /// Why the exercise does not define the answer here, as a clause; empty if it does.
    [[nodiscard]] virtual QString reasonBeyondExercise(const Frame& frame) const = 0;
    /// The members that a lesson file keeps beside the title and notes.
    [[nodiscard]] virtual QJsonObject toJson() const = 0;

    /// With left and right exchanged, in its moves too.
    [[nodiscard]] virtual ScenePtr mirrored() const = 0;

    // Pictures
    [[nodiscard]] virtual Surface surface() const = 0;
    [[nodiscard]] virtual Highlights highlights(const Frame& frame) const = 0;
    /// A number for each cell that changes whenever paintStill would draw that cell differently.
    [[nodiscard]] virtual Grid<int> stillKeys(const Frame& frame) const = 0;
    /// Draws at least the pieces that touch these cells.
    virtual void paintStill(const Canvas& canvas, const Frame& frame, const QRect& cells) const = 0;
    virtual void paintMoving(const Canvas& canvas, const Frame& frame) const = 0;

    /// For a game's own code, which only ever meets that game's scenes.
    template <class Own>
    [[nodiscard]] const Own& as() const {
        return dynamic_cast<const Own&>(*this);
    }

    [[nodiscard]] int openingPosition() const { return subject() == Subject::NextMove ? 0 : lastPosition(); }
    /// The move whose rules the playhead is about.
    [[nodiscard]] int askedMove(Playhead at) const;
    /// The rest from which this move is asked about.
    [[nodiscard]] Playhead restAsking(int move) const;
    /// The step of askedMove that is on show: -1 before any, else the last one when at rest.
    [[nodiscard]] int stepOnShow(const Frame& frame) const;
    /// Whether the answer may be seen: it is not concealed, and the rules have reached it.
    [[nodiscard]] bool isDecided(const Frame& frame) const;
    /// The position that is drawn once any motion has ended.
    [[nodiscard]] int positionOnShow(const Frame& frame) const;
    /// The verdict, or the question while it must wait.
    [[nodiscard]] Verdict verdictOnShow(const Frame& frame) const;

    [[nodiscard]] static QString nameOf(Cell cell);
};

/// A question about a board as it stands, in place of those about its moves.
struct StandingQuestion {
    Question question;
    Verdict answer;
    bool hasAnswer = true; ///< If not, `answer` says why.
    OverlayPtr overlay;    ///< Drawn with the answer.
    unsigned options = 0;  ///< View flags that the question needs.

    [[nodiscard]] Frame frameOf(const Scene& scene, bool answered) const;
};

/// Whether the two have the same questions, with the same answers.
[[nodiscard]] bool asksTheSame(const Scene& one, const Scene& other);

/// The scene itself, unless its answer or, if `wanted`, its later moves are pending. Throws Cancelled.
[[nodiscard]] ScenePtr withAnswer(ScenePtr scene, const StopToken& stop, Pending wanted = Pending::Answer);

} // namespace chalkgrid::ui

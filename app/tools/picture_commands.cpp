#include "app/cli/io.h"
#include "app/tools/arguments.h"
#include "app/tools/tools.h"
#include "engine/snake/notation.h"
#include "engine/tictactoe/notation.h"
#include "ui/base/files.h"
#include "ui/games/battleship/battleship_scene.h"
#include "ui/games/snake/snake_scene.h"
#include "ui/games/tictactoe/tictactoe_scene.h"
#include "ui/model/lesson/lesson_format.h"
#include "ui/output/playback.h"
#include "ui/output/worksheet.h"
#include "ui/window/games.h"

#include <QFileInfo>

namespace chalkgrid::cli {
namespace {

[[noreturn]] void refuse(const std::string& cause) {
    throw Failure("chalkgrid-cli: " + cause);
}

std::string pictureSuffixes() {
    return ui::writesSvg() ? ".png, .svg, .pdf or .gif" : ".png, .pdf or .gif";
}

void save(const std::string& path, const std::function<QByteArray()>& make) {
    try {
        ui::writeFile(decoded(path), make());
    } catch (const ui::FileError& error) {
        throw Failure(path + ": cannot write: " + error.what());
    }
}

struct RenderArguments : GameArguments {
    std::string file;
    std::string output;
    MoveOptions movement;
    BoardOptions board;
    bool hideBoats = false;
    bool numbers = false;
    bool hideAnswer = false;
    bool verdict = false;
    std::optional<std::string> title;
    std::optional<std::string> theme;
    std::optional<int> pixels;
    std::optional<int> from;
    std::optional<int> to;

    [[nodiscard]] bool movesSnake() const { return movement.steps || movement.letters; }
};

void requireOwnOptions(const RenderArguments& given, ui::PictureFormat format) {
    const auto require = [](bool used, bool fits, const std::string& cause) {
        if (used && !fits) {
            refuse(cause);
        }
    };
    require(given.movesSnake(), given.game == "snake", "--steps and --moves are for snake only.");
    require(given.board.sizeText || given.board.line, given.game == "tictactoe",
            "--size and --line are for tictactoe only.");
    require(given.hideBoats || given.numbers, given.game == "battleship",
            "--hide-boats and --numbers are for battleship only.");
    require(given.from.has_value(), format == ui::PictureFormat::Gif, "--from is for a .gif only.");
}

ui::ThemeKind themeNamed(const std::string& name) {
    constexpr std::array names{"light", "dark", "contrast", "print"};
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        refuse("--theme: '" + name + "' is not a theme. Write light, dark, contrast or print.");
    }
    return static_cast<ui::ThemeKind>(found - names.begin());
}

/// The first board of the input and, if the options say so, how many of its moves are made.
struct FirstBoard {
    ui::ScenePtr scene;
    std::optional<int> moves;
};

FirstBoard moved(const snake::Entry& entry, snake::Variant variant,
                 const std::vector<std::optional<Direction>>& moves) {
    const snake::Board start = snake::requireValid(entry, variant);
    std::vector<Direction> wanted;
    for (snake::Board board = start; const std::optional<Direction> move : moves) {
        wanted.push_back(move.value_or(board.heading()));
        snake::advance(board, wanted.back());
    }
    const auto scene = std::make_shared<ui::SnakeScene>(entry.drawing, variant, wanted);
    const int made = scene->savedMoveCount();
    if (made < std::ssize(wanted) && made < scene->lastPosition()) {
        throw InputError(entry.positions[start.head()], snake::describeTurnBack(made + 1, wanted[made]));
    }
    return {scene, made};
}

FirstBoard readFirstBoard(const ui::Game& game, const RenderArguments& given) {
    std::ignore = given.movement.moves(); // Bad options are refused before the input is read.
    const snake::Variant variant = given.rules.variant();
    const std::optional<Size> size = given.board.size();
    FirstBoard first;
    readInput(given.file, [&](std::string_view text) {
        Notes notes;
        if (given.game == "snake") {
            notes = snake::readBoards(text, [&](const snake::Entry& entry) {
                if (!first.scene) {
                    first = given.movesSnake()
                                ? moved(entry, variant, given.movement.moves(entry.drawing.size()))
                                : FirstBoard{std::make_shared<ui::SnakeScene>(entry.drawing, variant)};
                }
            });
        } else if (given.game == "tictactoe") {
            notes = tictactoe::readBoards(text, size, [&](const tictactoe::Board& board) {
                if (!first.scene) {
                    first.scene = std::make_shared<ui::TicTacToeScene>(board, given.board.lineLength());
                }
            });
        } else {
            const ui::Reading reading = game.read(text, nullptr);
            first.scene = reading.scenes.front();
            notes = reading.notes;
        }
        if (!first.scene) {
            throw InputError({}, {"There is no board here to draw."_tr});
        }
        return notes;
    });
    return first;
}

ui::MoveRange rangeOf(const FirstBoard& first, const RenderArguments& given, ui::PictureFormat format) {
    const int last = first.moves.value_or(first.scene->lastPosition());
    if (given.to > last || given.from > last) {
        refuse("--from and --to: this board's last move is " + std::to_string(last) + '.');
    }
    if (format != ui::PictureFormat::Gif) {
        const int position = given.to.value_or(first.moves.value_or(first.scene->openingPosition()));
        return {position, position};
    }
    constexpr int most = ui::MoveRange::mostMoves;
    const int from = given.from ? *given.from - 1 : std::max(0, given.to.value_or(0) - most);
    const ui::MoveRange range{from, given.to.value_or(std::min(last, from + most))};
    if (range.moves() > most || (given.from && range.moves() < 1)) {
        refuse("--from and --to: a GIF plays 1 to " + std::to_string(most) + " moves, forwards.");
    }
    if ((!given.to && range.to < last) || (!given.from && range.from > 0)) {
        printError("chalkgrid-cli: note: the GIF plays moves " + std::to_string(range.from + 1) + " to " +
                   std::to_string(range.to) + " of " + std::to_string(last) +
                   ". Choose others with --from and --to.");
    }
    return range;
}

ui::ScenePtr answered(const ui::Game& game, const ui::ScenePtr& board, bool withLaterMoves) {
    const check::Problem keptBuilt = game.task().problemUntil({});
    // Reading it throws a fault of the solution's, which a scene would only put in its verdict.
    std::ignore = keptBuilt.read(board->inputText({}).toStdString());
    return ui::withAnswer(board, {}, withLaterMoves ? ui::Pending::LaterMoves : ui::Pending::Answer);
}

Exit render(const RenderArguments& given) {
    const ui::Game& game = given.chosenGame();
    const std::optional<ui::PictureFormat> format = ui::formatOfPath(decoded(given.output));
    if (!format || (format == ui::PictureFormat::Svg && !ui::writesSvg())) {
        refuse("-o: '" + given.output + "' must end in " + pictureSuffixes() + '.');
    }
    requireOwnOptions(given, *format);
    const ui::ThemeKind theme = themeNamed(given.theme.value_or("light"));
    FirstBoard first = readFirstBoard(game, given);
    if (!game.abilities().answersAtOnce) {
        first.scene = answered(game, first.scene, *format == ui::PictureFormat::Gif || given.to > 1);
    }
    const ui::MoveRange range = rangeOf(first, given, *format);

    ui::Frame frame{{range.to}, given.hideAnswer};
    frame.options = (given.hideBoats ? ui::BattleshipScene::HideBoats : 0) |
                    (given.numbers ? ui::BattleshipScene::ShowNumbers : 0);
    const ui::Picture picture{.scene = first.scene,
                              .frame = frame,
                              .side = given.pixels.value_or(ui::usualSide(*first.scene, *format)),
                              .theme = theme,
                              .title = QString::fromLocal8Bit(given.title.value_or("").c_str()),
                              .showsTitle = true,
                              .showsVerdict = given.verdict};
    const auto application = offscreenApplication();
    save(given.output, [&] { return ui::encode(picture, *format, range); });
    // An SVG's text is drawn by its viewer.
    if (const QString warning = ui::warningOfMissingGlyphs(picture.title);
        !warning.isEmpty() && *format != ui::PictureFormat::Svg) {
        printError("chalkgrid-cli: note: " + warning.toStdString());
    }
    return Exit::Done;
}

struct WorksheetArguments {
    std::string lesson;
    std::string output;
    bool answers = false;
    bool titles = false;
    bool noNotes = false;
    std::optional<std::string> heading;
    std::optional<std::string> paper;
    std::optional<std::string> games;
    std::optional<std::string> boards;
    std::optional<std::string> sheet;
};

ui::WorksheetOptions optionsOf(const WorksheetArguments& given) {
    ui::WorksheetOptions options{
        .paper = ui::usualPaper(), .answers = given.answers, .titles = given.titles, .notes = !given.noNotes};
    options.heading = given.heading         ? QString::fromLocal8Bit(given.heading->c_str())
                      : given.lesson == "-" ? QString()
                                            : QFileInfo(decoded(given.lesson)).completeBaseName();
    if (given.paper) {
        const QString paper = QString::fromStdString(*given.paper).toLower();
        if (paper != u"a4" && paper != u"letter") {
            refuse("--paper: '" + *given.paper + "' is not a paper size. Write a4 or letter.");
        }
        options.paper = paper == u"a4" ? QPageSize::A4 : QPageSize::Letter;
    }
    if (given.sheet) {
        const QString sheet = QString::fromStdString(*given.sheet).toLower();
        if (sheet != u"a" && sheet != u"b") {
            refuse("--sheet: '" + *given.sheet + "' is not a version. Write a or b.");
        }
        options.version = sheet == u"a" ? ui::WorksheetOptions::Version::A : ui::WorksheetOptions::Version::B;
    }
    return options;
}

ui::Games gamesNamed(const std::string& list, const ui::Games& lessons) {
    QStringList names = QString::fromStdString(list).split(u',');
    names.removeDuplicates();
    QStringList ids;
    std::ranges::transform(lessons, std::back_inserter(ids), &ui::Game::id);
    ui::Games games;
    for (const QString& name : names) {
        if (!ids.contains(name)) {
            refuse("'" + name.toStdString() + "' is not a game of this lesson, which has " +
                   ids.join(", ").toStdString() + '.');
        }
        games.push_back(lessons[ids.indexOf(name)]);
    }
    return games;
}

ui::Slides slidesNumbered(const std::string& list, const ui::Slides& all) {
    std::vector<bool> chosen(all.size());
    for (const QString& range : QString::fromStdString(list).split(u',')) {
        const int first = range.section(u'-', 0, 0).toInt();
        const int last = range.contains(u'-') ? range.section(u'-', 1).toInt() : first;
        if (first < 1 || last < first || last > std::ssize(all)) {
            refuse("--boards: '" + range.toStdString() + "' is not a number or a range from 1 to " +
                   std::to_string(all.size()) + ", such as 2 or 1-3.");
        }
        std::fill(chosen.begin() + first - 1, chosen.begin() + last, true);
    }
    ui::Slides slides;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (chosen[i]) {
            slides.push_back(all[i]);
        }
    }
    return slides;
}

ui::Slides slidesChosen(const WorksheetArguments& given, const ui::LessonContents& contents) {
    ui::Slides slides =
        given.boards ? slidesNumbered(*given.boards, ui::slidesOf(contents)) : ui::slidesOf(contents);
    if (given.games) {
        const ui::Games games = gamesNamed(*given.games, contents.games);
        const auto placeOf = [&](const ui::Slide& slide) {
            return std::ranges::find(games, slide.board.game);
        };
        std::erase_if(slides, [&](const ui::Slide& slide) { return placeOf(slide) == games.end(); });
        std::ranges::stable_sort(slides, {}, placeOf);
    }
    return slides;
}

Exit writeWorksheet(const WorksheetArguments& given) {
    if (ui::formatOfPath(decoded(given.output)) != ui::PictureFormat::Pdf) {
        refuse("-o: '" + given.output + "' must end in .pdf.");
    }
    const ui::WorksheetOptions options = optionsOf(given);
    const std::string name = given.lesson == "-" ? "<stdin>" : given.lesson;
    ui::LessonContents contents;
    readInput(given.lesson, [&](std::string_view text) {
        const QByteArray bytes(text.data(), std::ssize(text));
        try {
            contents = ui::readLesson(bytes, ui::catalogue());
        } catch (const ui::FileError& error) {
            throw InputError(error.position(), {"%1"_tr, error.what()});
        }
        return Notes();
    });
    const ui::Slides slides = slidesChosen(given, contents);
    const auto application = offscreenApplication();
    const ui::Worksheet sheet(slides, options);
    if (sheet.questionCount() == 0) {
        throw Failure(name + ": no board asks a question, so the worksheet would be empty.");
    }
    save(given.output, [&] { return sheet.toPdf(); });
    for (QString warning : sheet.warnings()) {
        warning.front() = warning.front().toLower();
        printError(name + ": note: " + warning.toStdString());
    }
    return Exit::Done;
}

} // namespace

Command renderCommand() {
    const auto given = std::make_shared<RenderArguments>();
    Option steps = given->movement.stepsOption();
    steps.help = "Snake: make this many moves straight on";
    return {renderTool.name,
            renderTool.summary,
            "A picture shows a snake before it moves, or after --steps or --moves, and any other game at its "
            "end.\n"
            "A GIF plays the moves, 200 at most; left to itself, a snake goes straight on until it loses.",
            {given->gameOption(),
             fileOption(given->file),
             {"-o,--output", "A file ending in " + pictureSuffixes(), &given->output, "OUT", true},
             steps,
             given->movement.movesOption(),
             given->rules.option(),
             given->board.sizeOption(),
             given->board.lineOption(),
             {"--hide-boats", "Battleship: show only what the shooter knows", &given->hideBoats},
             {"--numbers", "Battleship: show the number in each cell", &given->numbers},
             {"--hide-answer", "Leave out the marks that give the answer away", &given->hideAnswer},
             {"--verdict", "Write the verdict, or the question, under the board", &given->verdict},
             {"--title", "Write this above the board", &given->title, "TEXT"},
             {"--theme", "light, dark, contrast or print; light if left out", &given->theme, "NAME"},
             {"--pixels",
              "The side of the square that the board is fitted in",
              &given->pixels,
              "N",
              false,
              {{ui::Picture::minSide, ui::Picture::maxSide}}},
             {"--from", "The first move that a GIF plays", &given->from, "N", false, {{1, 1e9}}},
             {"--to", "The last move made", &given->to, "N", false, {{0, 1e9}}}},
            [given] { return reportingErrors([&] { return render(*given); }); }};
}

Command worksheetCommand() {
    const auto given = std::make_shared<WorksheetArguments>();
    return {worksheetTool.name,
            worksheetTool.summary,
            "Each board is one question. The sheet and its key number them alike.",
            {{"LESSON", "A .chalkgrid file, or - for standard input", &given->lesson, "", true},
             {"-o,--output", "A file ending in .pdf", &given->output, "OUT.pdf", true},
             {"--answers", "Write the answer key", &given->answers},
             {"--paper", "a4 or letter; the locale's if left out", &given->paper, "SIZE"},
             {"--games", "Whose boards go in, in this order; all if left out", &given->games, "GAME,GAME"},
             {"--boards", "Only these, by their numbers in the lesson's order", &given->boards, "1,3-5"},
             {"--sheet", "Version a, or b, which has its boards mirrored", &given->sheet, "a|b"},
             {"--heading", "The heading; the file's name if left out", &given->heading, "TEXT"},
             {"--titles", "Put the boards' titles on the sheet too, though they may give answers away",
              &given->titles},
             {"--no-notes", "Leave the notes out of the key", &given->noNotes}},
            [given] { return writeWorksheet(*given); }};
}

} // namespace chalkgrid::cli

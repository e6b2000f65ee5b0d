#pragma once

#include "ui/base/progress.h"
#include "ui/model/lesson/slide.h"
#include "ui/output/box.h"

#include <QPageRanges>
#include <QPageSize>

class QPagedPaintDevice;

namespace chalkgrid::ui {

struct WorksheetOptions {
    /// B has A's boards mirrored.
    enum class Version : std::uint8_t { Only, A, B };

    QString heading;
    QPageSize::PageSizeId paper = QPageSize::A4;
    bool answers = false; ///< The key, not the sheet.
    bool titles = false;  ///< On the sheet, where they often give the answer away. The key always has them.
    bool notes = true;    ///< In the key. The sheet never has them.
    Version version = Version::Only;
};

/// Letter where the locale measures in inches, A4 elsewhere.
[[nodiscard]] QPageSize::PageSizeId usualPaper();

/// A lesson's questions or their answers, laid out on pages in black and white.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    Worksheet(Slides slides, WorksheetOptions options, const Progress& progress = ignoreProgress,
              const StopToken& stop = {});

    [[nodiscard]] int questionCount() const { return questions_; }
    /// Boards that ask nothing, such as an empty ocean or a broken snake.
    [[nodiscard]] int leftOutCount() const { return leftOut_; }
    /// What the teacher should know before printing, a sentence each.
    [[nodiscard]] QStringList warnings() const;
    /// At least 1.
    [[nodiscard]] int pageCount() const { return static_cast<int>(pages_.size()); }
    /// Counted from 0, margins and all.
    [[nodiscard]] Box page(int index) const;

    /// The pages in the device's page ranges, if it has any, fitted to its paper. Throws FileError.
    void print(QPagedPaintDevice& device, const Progress& progress) const;
    [[nodiscard]] QByteArray toPdf(const QPageRanges& ranges = {},
                                   const Progress& progress = ignoreProgress) const;

private:
    [[nodiscard]] QString title() const;
    [[nodiscard]] Box header() const;
    [[nodiscard]] Box footer(int index) const;
    [[nodiscard]] Slides mirrored(Slides slides, const StopToken& stop);
    void addLegends(const Games& games);
    void addQuestions(const Slides& slides, bool namesGames, const Progress& progress);
    void addBlock(Boxes strips);

    WorksheetOptions options_;
    QSizeF paper_;
    QSizeF room_; ///< Inside the margins and above the footer.
    std::vector<Boxes> pages_;
    double filled_ = 0; ///< Of the last page.
    QString glyphWarning_;
    int unmirrored_ = 0;
    int questions_ = 0;
    int leftOut_ = 0;
};

} // namespace chalkgrid::ui

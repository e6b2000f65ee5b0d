#pragma once

#include "ui/base/progress.h"
#include "ui/model/entry.h"
#include "ui/output/box.h"

#include <QPageRanges>
#include <QPageSize>

class QPagedPaintDevice;

namespace chalkgrid::ui {

struct WorksheetOptions {
    QString heading;
    Games games; ///< Whose boards go in, in this order.
    QPageSize::PageSizeId paper = QPageSize::A4;
    bool answers = false; ///< The key, not the sheet.
    bool titles = false;  ///< On the sheet, where they often give the answer away. The key always has them.
    bool notes = true;    ///< In the key. The sheet never has them.
};

/// Letter where the locale measures in inches, A4 elsewhere.
[[nodiscard]] QPageSize::PageSizeId usualPaper();

/// A lesson's questions or their answers, laid out on pages in black and white.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    Worksheet(const EntriesByGame& contents, WorksheetOptions options,
              const Progress& progress = ignoreProgress, const std::stop_token& stop = {});

    [[nodiscard]] int questionCount() const { return questions_; }
    /// Boards that ask nothing, such as an empty ocean or a broken snake.
    [[nodiscard]] int leftOutCount() const { return leftOut_; }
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
    [[nodiscard]] Box sectionHeading(const Game& game) const;
    void addSection(const Game& game, const Entries& list, const Progress& progress);
    void addBlock(Boxes strips);

    WorksheetOptions options_;
    QSizeF paper_;
    QSizeF room_; ///< Inside the margins and above the footer.
    std::vector<Boxes> pages_;
    double filled_ = 0; ///< Of the last page.
    qsizetype boards_ = 0;
    int questions_ = 0;
    int leftOut_ = 0;
};

} // namespace chalkgrid::ui

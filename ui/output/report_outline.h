#pragma once

#include "ui/runner/program/checker.h"

namespace chalkgrid::ui {

/// What a report says, and in which order. The text, the feedback page and the window only lay it out.
struct ReportOutline {
    Q_DECLARE_TR_FUNCTIONS(ReportOutline)

public:
    struct Part {
        QString title;
        QString text;
    };
    struct Case {
        explicit Case(const check::Failure& failed, QString itsGroup = {}, const QStringList& remarks = {});

        [[nodiscard]] QString title() const {
            return failure.call ? tr("Smallest failing call") : tr("Smallest failing input");
        }

        check::Failure failure;
        QString group;
        QString account;         ///< What the program does on it, and what else there is to know.
        std::vector<Part> texts; ///< The input, the two outputs and, if there is any, standard error.
    };
    struct Group {
        QString name;
        QString score;
        bool hasFailed = false;
    };

    explicit ReportOutline(const CheckResult& result);

    [[nodiscard]] QString plainText() const;
    /// Its end, which can be printed later than the rest.
    [[nodiscard]] QString plainPlaces() const;
    /// Without the headline. `pictureOf` gives the tags that show a failure, and `code` is tags to stand
    /// beside it.
    [[nodiscard]] QString html(const std::function<QString(const check::Failure&)>& pictureOf,
                               const QString& code = {}) const;

    QString headline;
    QStringList notes; ///< On what was run, and how.
    QString program;
    QString details;          ///< A tool's own words, where there is no verdict.
    std::vector<Part> hints;  ///< The mistakes, then what the failures have in common.
    std::vector<Part> places; ///< Where to look, and the change if that is given.
    std::vector<Case> cases;  ///< The smallest first.
    QString groupsTitle;
    std::vector<Group> groups;
};

/// The text, escaped, in an element of this name.
[[nodiscard]] QString tag(const char* name, const QString& text);

} // namespace chalkgrid::ui

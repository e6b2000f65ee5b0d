#include "ui/marking/download/platforms.h"

#include <QLocale>

namespace chalkgrid::ui {
namespace {

using LabelsByName = std::map<QString, Label>;

LabelsByName matching(const QStringList& names, const QString& pattern,
                      const std::function<Label(const QRegularExpressionMatch&)>& labelOf) {
    const QRegularExpression form(QRegularExpression::anchoredPattern(pattern),
                                  QRegularExpression::UseUnicodePropertiesOption);
    LabelsByName labels;
    for (const QString& name : names) {
        if (const QRegularExpressionMatch match = form.match(name.normalized(QString::NormalizationForm_C));
            match.hasMatch()) {
            labels[name] = labelOf(match);
        }
    }
    return labels;
}

LabelsByName moodleLabels(const QStringList& names) {
    return matching(names, R"(([^_]*)_(?:(\d*)_)?assignsubmission_([^_]+)(?:_(.*))?)", [](const auto& match) {
        const QString name = match.captured(1);
        const QString id = match.captured(2);
        return Label{
            .owner = name + u'_' + id,
            .person = {name, {id}},
            .original = match.captured(3) == u"file" ? match.captured(4)
                                                     : (match.captured(3) + u'/' + match.captured(4)),
            .feedbackName =
                id.isEmpty() ? QString() : name + u'_' + id + "_assignsubmission_file_/feedback.html"};
    });
}

LabelsByName canvasLabels(const QStringList& names) {
    QSet<QString> files;
    std::map<QString, QSet<QString>> namesOfUser;
    bool isCanvas = true;
    // A group's name may end in a small number, and a student's own file name may start with any.
    LabelsByName labels = matching(
        names,
        R"((?:(LATE_)?anon_(?<anonymous>[[:alnum:]]+)|(?<name>[^\p{Lu}\s.-]*?(?:_\d\d?(?=_\d+_\d+_))?)(_LATE|_late)?_(?<user>\d+))_(?:(?<file>\d+)_(?<original>.+)|(?<text>(?:text|link)\.html)))",
        [&](const auto& match) {
            const QString user = match.captured("user");
            const QString file = match.captured("file");
            const QString name =
                user.isEmpty() ? "anon_" + match.captured("anonymous") : match.captured("name");
            isCanvas = isCanvas && (file.isEmpty() || !files.contains(file)) &&
                       (user.isEmpty() || (namesOfUser[user] << name).size() == 1);
            files << file;
            return Label{
                .owner = name + u'_' + user,
                .person = {name.isEmpty() ? user : name, {user}},
                .isLate = match.hasCaptured(1) || match.hasCaptured(4),
                .original = match.captured("original") + match.captured("text"),
                // It looks for the first two numbers.
                .feedbackName =
                    file.isEmpty()
                        ? QString()
                        : (user.isEmpty()
                               ? name
                               : QString(name).remove(QRegularExpression(R"(_|\A\d+\z)")) + u'_' + user) +
                              u'_' + file + "_feedback." + match.captured("original").section(u'.', -1)};
        });
    // Such as lab_3_1001_ann.py and lab_3_1002_bo.py.
    const bool isCoursesOwn =
        namesOfUser.size() == 1 && namesOfUser.begin()->first.size() < 3 && labels.size() > 1;
    return isCanvas && !isCoursesOwn ? labels : LabelsByName();
}

LabelsByName blackboardLabels(const QStringList& names) {
    return matching(names, R"(((.+?)_attempt_(\d{4}(?:-\d\d){5}))(?:_(.+)|\.txt))", [](const auto& match) {
        return Label{.owner = match.captured(2),
                     .person = {match.captured(2)},
                     .attempt = match.captured(3),
                     .handedIn = QDateTime::fromString(match.captured(3) + 'Z', "yyyy-MM-dd-HH-mm-sst"),
                     .original = match.captured(4),
                     .isReceipt = !match.hasCaptured(4),
                     .feedbackName = match.captured(1) + "_feedback.html"};
    });
}

/// From 1, and 0 unless all the languages that have this word agree.
int monthNamed(const QString& word) {
    const auto monthsIn = [&](const QList<QLocale>& locales) {
        QSet<int> months;
        for (const QLocale& locale : locales) {
            for (int month = 1; month <= 12; ++month) {
                for (const QLocale::FormatType length : {QLocale::ShortFormat, QLocale::LongFormat}) {
                    if (locale.monthName(month, length).remove(u'.').compare(word, Qt::CaseInsensitive) ==
                        0) {
                        months << month;
                    }
                }
            }
        }
        return months;
    };
    QSet<int> months = monthsIn({QLocale::c()});
    if (months.isEmpty()) {
        months =
            monthsIn({QLocale::French, QLocale::Spanish, QLocale::Portuguese, QLocale::German, QLocale::Dutch,
                      QLocale::Italian, QLocale::Swedish, QLocale::Danish, QLocale::NorwegianBokmal,
                      QLocale::Turkish, QLocale(QLocale::English, QLocale::UnitedKingdom)});
    }
    return months.size() == 1 ? *months.begin() : 0;
}

/// Not valid where the order of its parts cannot be told.
QDate dateWritten(const QString& text) {
    if (const QDate date = QDate::fromString(text, Qt::ISODate); date.isValid()) {
        return date;
    }
    int year = 0;
    int month = 0;
    int day = 0;
    for (const QString& word : text.split(QRegularExpression(R"([\s,.-]+)"), Qt::SkipEmptyParts)) {
        int& part = !word.front().isDigit() ? month : word.size() == 4 ? year : day;
        part = std::max(part, &part == &month ? monthNamed(word) : word.toInt());
    }
    return {year, month, day};
}

LabelsByName brightspaceLabels(const QStringList& names) {
    std::map<QString, QSet<QString>> namesOfFirst;
    LabelsByName labels = matching(
        names,
        R"((?<start>(?<first>\d+)-(?<second>\d+) - (?:(?<number>\S*\d\S*) (?:- )?)?(?<name>.+?)) ?- (?<date>\d{4}-\d\d-\d\d|[^-]*?\d{4}[^-]*?)\s(?<time>\d{3,4})\s?(?i:(?<half>[ap])\.?\s?m[._]?)?(?: - (?<original>.+))?)",
        [&](const auto& match) {
            const QString name = match.captured("name").trimmed();
            const QString half = match.captured("half").toLower();
            const int time = match.captured("time").toInt();
            const int hour = half.isEmpty() ? time / 100 : time / 100 % 12 + (half == u"p" ? 12 : 0);
            namesOfFirst[match.captured("first")] << name;
            return Label{.owner = match.captured("first") + u'-' + match.captured("second"),
                         .person = {name, {match.captured("number")}},
                         .attempt = match.captured("date") + match.captured("time") + half,
                         .handedIn = {dateWritten(match.captured("date")), QTime(hour, time % 100), Qt::UTC},
                         .original = match.captured("original"),
                         .feedbackName = match.captured("start") + " - feedback.html"};
        });
    // The first number is the student's, unless several have it.
    const bool firstIsOwn =
        std::ranges::all_of(namesOfFirst, [](const auto& one) { return one.second.size() == 1; });
    for (auto& [name, label] : labels) {
        label.owner = (firstIsOwn ? label.owner.section(u'-', 0, 0) : label.owner) + u' ' + label.person.name;
    }
    return labels;
}

LabelsByName gradescopeLabels(const QStringList& names) {
    const bool hasNames = names.contains("submission_metadata.yml");
    return matching(names, hasNames ? R"(submission_\d+)" : R"(submission_\d{5,})", [](const auto& match) {
        return Label{.owner = match.captured(), .person = {match.captured()}};
    });
}

LabelsByName gitHubLabels(const QStringList& names, const QString& folder) {
    const QString slug = QRegularExpression(R"(\A(.+)-submissions\z)").match(folder).captured(1);
    return matching(
        slug.isEmpty() ? QStringList() : names, QRegularExpression::escape(slug) + R"(-([\w-]+))",
        [](const auto& match) {
            return Label{.owner = match.captured(), .person = {match.captured(1), {match.captured(1)}}};
        });
}

} // namespace

Labels readLabels(const QStringList& names, const QString& folder) {
    Labels best;
    std::array<Labels, 6> all{{{Platform::Moodle, moodleLabels(names)},
                               {Platform::Blackboard, blackboardLabels(names)},
                               {Platform::Brightspace, brightspaceLabels(names)},
                               {Platform::Gradescope, gradescopeLabels(names)},
                               {Platform::GitHub, gitHubLabels(names, folder)},
                               {Platform::Canvas, canvasLabels(names)}}};
    for (Labels& labels : all) {
        // Only Canvas's form is one that a name could have by chance.
        if (labels.byName.size() > best.byName.size() &&
            (labels.platform != Platform::Canvas || 2 * std::ssize(labels.byName) >= names.size())) {
            best = std::move(labels);
        }
    }
    return best;
}

QString titleOf(Platform platform) {
    constexpr std::array titles{"plain",       "Moodle",     "Canvas",          "Blackboard",
                                "Brightspace", "Gradescope", "GitHub Classroom"};
    return titles.at(static_cast<std::size_t>(platform));
}

} // namespace chalkgrid::ui

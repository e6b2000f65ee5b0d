#include "ui/output/marks/feedback.h"

#include "ui/base/archive.h"
#include "ui/base/translation.h"
#include "ui/marking/class_wording.h"
#include "ui/output/failure_picture.h"
#include "ui/output/report_outline.h"
#include "ui/runner/program/check_wording.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace chalkgrid::ui {
namespace {

class FeedbackText {
    Q_DECLARE_TR_FUNCTIONS(Feedback)
};

QString imageTag(const Game& game, const check::Failure& failure, const DiskCache& pictures) {
    const std::string shown = failure.input + '\0' + failure.answer.text + '\0' +
                              std::to_string(failure.culprit) +
                              std::to_string(static_cast<int>(failure.answer.ending));
    const QByteArray key = fingerprintOf(QByteArray::number(spokenLanguage()) + ' ' + game.id().toUtf8() +
                                         game.task().fingerprint + QByteArray::fromStdString(shown));
    return QString::fromUtf8(pictures.remembered(key, [&] {
        const FailurePicture picture(game, failure);
        return QString("<p><img alt=\"%1\" src=\"data:image/png;base64,%2\"></p>\n")
            .arg(picture.description().toHtmlEscaped(), QString::fromLatin1(picture.png().toBase64()))
            .toUtf8();
    }));
}

QString codeTags(const Student& student) {
    QString html;
    const auto* report = std::get_if<ProgramReport>(&student.result);
    const LineHints::Suspect suspect = report == nullptr || report->hints.suspects.empty()
                                           ? LineHints::Suspect()
                                           : report->hints.suspects.front();
    for (const auto& [name, text] : student.code) {
        QStringList lines = QString(text).remove(u'\r').split(u'\n');
        while (lines.size() > 1 && lines.back().trimmed().isEmpty()) {
            lines.pop_back();
        }
        QString numbered;
        for (int number = 0; const QString& line : std::as_const(lines)) {
            numbered += QString("<i>%1</i>  ").arg(++number, 3);
            numbered += name == suspect.file && number == suspect.line && suspect.why != suspect.part
                            ? tag("mark", line)
                            : line.toHtmlEscaped() + u'\n';
        }
        html += tag("h3", name) + "<pre class=\"code\">" + numbered + "</pre>\n";
    }
    return html;
}

/// Empty without a mark.
QString markSentence(const Student& student, const MarkingRule& rule) {
    const std::optional<double> mark = rule.markOf(student);
    return mark ? FeedbackText::tr("Mark: %1 of %2.")
                      .arg(ClassWording::number(*mark), ClassWording::number(rule.outOf()))
                : QString();
}

/// With the groups of the mistakes that count.
ReportOutline outlineOf(const Student& student, const MarkingRule& rule) {
    ReportOutline outline(student.result);
    const std::vector<double> weights =
        student.scheme ? rule.weightsIn(*student.scheme) : std::vector<double>();
    for (std::size_t i = outline.groups.size(); i < weights.size(); ++i) {
        const check::Scheme::Group& group = student.scheme->groups()[i];
        const int cases = static_cast<int>(group.members.size());
        const int failed = cases - student.tally.all[i];
        if (weights[i] > 0) {
            outline.groups.push_back(
                {FeedbackText::tr("Cases for “%1”").arg(CheckWording::groupName(group.name)),
                 CheckWording::score({{}, cases, failed}), failed > 0});
        }
    }
    return outline;
}

QString plainFeedback(const Student& student, const MarkingRule& rule) {
    QStringList parts = ClassWording::teachersWords(student);
    if (const QString mark = markSentence(student, rule); !mark.isEmpty()) {
        parts.prepend(mark + u' ' + ClassWording::reasonForMark(rule, student));
    }
    parts.prepend(FeedbackText::tr("This is the feedback on your work, and not your own file."));
    return (parts << FeedbackText::tr("What the automatic check found:")
                  << outlineOf(student, rule).plainText())
        .join("\n\n");
}

} // namespace

QByteArray htmlPage(const QString& title, const QString& body) {
    return ("<!DOCTYPE html>\n<html lang=\"" + QLocale::languageToCode(spokenLanguage()) +
            "\">\n<meta charset=\"utf-8\">\n" + tag("title", title) + R"(<style>
body { font: 16px/1.5 sans-serif; color: #1d2430; max-width: 76em; margin: 2em auto; padding: 0 1em }
table { border-collapse: collapse } th, td { padding: .25em .8em; text-align: left; vertical-align: top }
th { border-bottom: 2px solid #c8ced8 } .failed { color: #b3261e; font-weight: bold }
pre { background: #f2f4f7; padding: .7em; margin: 0; overflow-x: auto } img { max-width: 100% }
blockquote { white-space: pre-wrap; margin: 1em 0; padding: .2em 1em; border-left: 4px solid #0b6fb0 }
.beside { display: flex; flex-wrap: wrap; gap: 0 2em } .beside > div { flex: 1 1 26em; min-width: 0 }
.code { font-size: .85em; tab-size: 4 } .code i { color: #6b7482; font-style: normal; user-select: none }
@media screen { .code { max-height: 36em; overflow-y: auto } }
</style>
)" + tag("h1", title) +
            body + "</html>\n")
        .toUtf8();
}

QByteArray feedbackPage(const Game& game, const Student& student, const MarkingRule& rule,
                        const DiskCache& pictures) {
    const ReportOutline outline = outlineOf(student, rule);
    QString html;
    if (const QString mark = markSentence(student, rule); !mark.isEmpty()) {
        html += tag("h2", mark) + tag("p", ClassWording::reasonForMark(rule, student));
    }
    for (const QString& words : ClassWording::teachersWords(student)) {
        html += tag("blockquote", words);
    }
    html += tag("h2", FeedbackText::tr("What the automatic check found")) + tag("p", outline.headline) +
            outline.html([&](const check::Failure& failure) { return imageTag(game, failure, pictures); },
                         hasPassed(student.result) ? QString() : codeTags(student));
    return htmlPage(FeedbackText::tr("%1: %2").arg(game.title(), student.name), html);
}

QByteArray feedbackNamed(const QString& name, const QByteArray& page, const Student& student,
                         const MarkingRule& rule) {
    const QString ending = name.section(u'.', -1).toLower();
    if (ending == u"html" || ending == u"htm") {
        return page;
    }
    if (ending == u"zip") {
        return zipOf({{"feedback.html", page}});
    }
    const QString text = plainFeedback(student, rule);
    return ending == u"ipynb"
               ? QJsonDocument(QJsonObject{{"nbformat", 4},
                                           {"nbformat_minor", 4},
                                           {"metadata", QJsonObject()},
                                           {"cells", QJsonArray{QJsonObject{{"cell_type", "raw"},
                                                                            {"metadata", QJsonObject()},
                                                                            {"source", text}}}}})
                     .toJson()
               : text.toUtf8();
}

} // namespace chalkgrid::ui

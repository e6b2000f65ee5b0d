#include "ui/output/report_outline.h"

#include "ui/base/translation.h"
#include "ui/runner/program/check_wording.h"

namespace chalkgrid::ui {
namespace {

QString section(const QString& heading, const QString& text) {
    return '\n' + heading + "\n    " + QString(text).replace('\n', "\n    ") + '\n';
}

} // namespace

QString tag(const char* name, const QString& text) {
    return QString("<%1>%2</%1>\n").arg(name, text.toHtmlEscaped());
}

ReportOutline::Case::Case(const check::Failure& failed, QString itsGroup, const QStringList& remarks)
    : failure(failed), group(std::move(itsGroup)),
      account((QStringList(failed.call ? CheckWording::ending(*failed.call, failed.run) + u'.'
                                       : CheckWording::ending(failed.run)) +
               remarks)
                  .join(u' ')) {
    const auto [expected, got] = CheckWording::outputs(failed);
    texts = {{tr("Input"), CheckWording::excerpt(failed.input, 200)},
             {tr("Expected"), expected},
             {tr("Got"), got}};
    if (const std::optional<check::Call>& call = failed.call) {
        texts = {{tr("Call"), CheckWording::excerpt(call->text, 200)},
                 {tr("Expected"), CheckWording::excerpt(call->expected, 200)},
                 {call->isInPlace ? tr("The board after it") : tr("Returned"),
                  CheckWording::excerpt(failed.run.ending == check::Ending::Finished ? call->got : "", 200)}};
    }
    if (!failed.run.errors.empty()) {
        texts.push_back(
            {failed.call ? tr("It printed") : tr("Standard error"), CheckWording::errors(failed.run.errors)});
    }
}

ReportOutline::ReportOutline(const CheckResult& result)
    : headline(CheckWording::headline(result)), program(CheckWording::programOf(result)) {
    const auto* report = std::get_if<ProgramReport>(&result);
    if (report == nullptr) {
        details = std::get<CheckError>(result).details;
        return;
    }
    notes = CheckWording::notes(*report);
    for (const check::Finding& finding : report->findings) {
        hints.push_back({translated(finding.mistake.title) + u'.', CheckWording::hintOf(finding)});
    }
    if (!report->common.empty()) {
        hints.push_back({tr("What the failures have in common:"), CheckWording::common(*report).join(u'\n')});
    }
    if (const LineHints& found = report->hints; !found.suspects.empty()) {
        QStringList lines;
        for (const LineHints::Suspect& suspect : found.suspects) {
            lines << (suspect.file == program ? suspect.why : tr("%1: %2").arg(suspect.file, suspect.why));
        }
        places.push_back(
            {lines.size() > 1 ? tr("Where to look, the likeliest place first:") : tr("Where to look:"),
             lines.mid(0, 3).join(u'\n')});
    }
    if (const std::optional<LineHints::Repair>& repair = report->hints.repair) {
        const QStringList lines{"- " + repair->before, "+ " + QString(repair->after).replace(u'\n', "\n+ ")};
        places.push_back({repair->file == program ? repair->sentence()
                                                  : tr("%1: %2").arg(repair->file, repair->sentence()),
                          lines.first(repair->after.trimmed().isEmpty() ? 1 : 2).join(u'\n')});
    }
    const auto groupOf = [&](const check::Failure& failure) {
        return CheckWording::groupName(report->groups[failure.cases[failure.culprit].group].name);
    };
    if (report->smallest) {
        cases.emplace_back(*report->smallest, groupOf(*report->smallest), CheckWording::remarks(*report));
    }
    for (const check::Failure& failure : report->further) {
        cases.emplace_back(failure, groupOf(failure));
    }
    groupsTitle = report->slipped > 0 ? tr("Right answers, form aside") : tr("Cases passed, by group");
    for (const check::GroupResult& group : report->groups) {
        groups.push_back(
            {CheckWording::groupName(group.name), CheckWording::score(group), group.failed > group.slipped});
    }
}

QString ReportOutline::plainText() const {
    QString text = headline + '\n';
    for (const QString& note :
         (program.isEmpty() ? notes : QStringList(tr("Program: %1").arg(program)) + notes)) {
        text += note + '\n';
    }
    if (!details.isEmpty()) {
        text += CheckWording::excerpt(details.toStdString()) + '\n';
    }
    for (const Part& hint : hints) {
        text += section(hint.title, hint.text);
    }
    if (!cases.empty()) {
        for (const Part& part : cases.front().texts) {
            text +=
                section((&part == &cases.front().texts.front() ? cases.front().title() : part.title) + u':',
                        part.text);
        }
        text += '\n' + cases.front().account + '\n';
    }
    QStringList lines;
    for (const Group& group : groups) {
        const QString line = group.name.leftJustified(26) + group.score.rightJustified(17);
        lines << (group.hasFailed ? line + "  " + tr("failed") : line);
    }
    return (lines.isEmpty() ? text : text + section(groupsTitle + u':', lines.join('\n'))) + plainPlaces();
}

QString ReportOutline::plainPlaces() const {
    QString text;
    for (const Part& place : places) {
        text += section(place.title, CheckWording::excerpt(place.text.toStdString()));
    }
    return text;
}

QString ReportOutline::html(const std::function<QString(const check::Failure&)>& pictureOf,
                            const QString& code) const {
    constexpr std::size_t sideBySide = 3;
    QString page;
    for (const QString& note :
         (program.isEmpty() ? notes : QStringList(tr("Program: %1").arg(program)) + notes)) {
        page += tag("p", note);
    }
    if (!details.isEmpty()) {
        page += tag("pre", CheckWording::excerpt(details.toStdString()));
    }
    for (const Part& hint : hints) {
        page += tag("h3", hint.title) + tag("p", hint.text);
    }
    for (const Part& place : places) {
        page +=
            tag("h3", place.title) + (&place == &places.front() ? tag("p", place.text).replace(".\n", ".<br>")
                                                                : tag("pre", place.text));
    }
    if (!cases.empty()) {
        const Case& smallest = cases.front();
        QString headings;
        QString cells;
        QString below;
        for (std::size_t i = 0; const Part& part : smallest.texts) {
            if (i++ < sideBySide) {
                headings += tag("th", part.title);
                cells += "<td>" + tag("pre", part.text) + "</td>";
            } else {
                below += tag("h3", part.title) + tag("pre", part.text);
            }
        }
        page += tag("h2", smallest.title()) + tag("p", smallest.account) + "<div class=\"beside\"><div>" +
                pictureOf(smallest.failure) + "<table><tr>" + headings + "</tr><tr>" + cells +
                "</tr></table>\n" + below + "</div><div>" + code + "</div></div>\n";
    } else {
        page += code;
    }
    QString rows;
    for (const Group& group : groups) {
        rows += (group.hasFailed ? "<tr class=\"failed\">" : "<tr>") +
                tag("td", group.hasFailed ? "✗" : "✓") + tag("td", group.name) + tag("td", group.score) +
                "</tr>\n";
    }
    return rows.isEmpty() ? page : page + tag("h2", groupsTitle) + "<table>\n" + rows + "</table>\n";
}

} // namespace chalkgrid::ui

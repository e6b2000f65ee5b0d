#include "ui/marking/sheet/sheet_layout.h"

namespace chalkgrid::ui {
namespace {

using IdKind = SheetLayout::IdKind;

enum class Holds : std::uint8_t {
    Else,
    Label, ///< It tells rows apart, but may be somebody else's name.

    Name,
    FirstName,
    LastName,
    NameOrId,
    Group,
    Username,
    Email,
    OrgDefined,
    Id
};

/// Only a whole heading counts: "Partner's name" is nobody's own.
Holds meaningOf(const QString& heading) {
    static const auto meanings = [] {
        const QString whose = "(?:(?:student|pupil|candidate|learner|user)(?:'?s)? ?)?";
        std::vector<std::pair<Holds, QRegularExpression>> all;
        for (const auto& [holds, pattern] : std::initializer_list<std::pair<Holds, QString>>{
                 {Holds::Username,
                  "user ?name|(?:sis )?login(?: id)?|net ?id|github(?: ?user ?name| login)?|anmeldename"},
                 {Holds::Name,
                  whose + "(?:full ?)?name|name of (?:student|pupil)|nom|nombre|nome|naam|navn|namn|nom "
                          "complet|vollständiger "
                          "name|no(?:mbr|m)e completo|(?:last|sur) ?name ?, ?first ?name"},
                 {Holds::FirstName, whose + "(?:(?:first|given|fore) ?names?|first)|vorname|prénom|voornaam"},
                 {Holds::LastName, whose + "(?:(?:last|family|sur) ?name|last)|nachname|nom de "
                                           "famille|apellido(?:s|\\(s\\))?|cognome|sobrenome|achternaam"},
                 {Holds::NameOrId, "student|pupil|candidate|learner"},
                 {Holds::Group, "group|team|gruppe|groupe|grupo|gruppo|groep|grupp"},
                 {Holds::Email, whose + "e-?mail(?:[ -]?address?e?)?"},
                 {Holds::OrgDefined, "org ?defined ?id"},
                 {Holds::Id, whose + "(?:id|id ?number|number)|student ?(?:no\\.?|nr\\.?|#)|[su]id|sis user "
                                     "id|(?:roster )?identifier|matri\\w+(?: number| "
                                     "no\\.?)?|(?:registration|roll) (?:number|no\\.?)"}}) {
            all.emplace_back(holds, QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                                                       QRegularExpression::CaseInsensitiveOption));
        }
        return all;
    }();
    const QString words = QString(heading).replace(u'_', u' ').simplified();
    const auto found =
        std::ranges::find_if(meanings, [&](const auto& one) { return words.contains(one.second); });
    return found == meanings.end() ? Holds::Else : found->first;
}

/// Moodle's word for a participant is translated, and may have no space after it.
QString participantIn(const QString& cell) {
    static const QRegularExpression participant(R"(\A\p{L}[\p{L}\p{M}\s()/]*(\d+)\z)");
    return participant.match(cell).captured(1);
}

qsizetype filledIn(const QStringList& row) {
    return std::ranges::count_if(row, [](const QString& cell) { return !cell.trimmed().isEmpty(); });
}

qsizetype findHeadings(const QList<QStringList>& rows) {
    const QList<QStringList> top = rows.mid(0, 10);
    // A title such as "Group,7" may hold one such word.
    const auto worth = [](const QStringList& row) {
        return filledIn(row) < 2 ? 0 : 1 + std::ranges::count_if(row, [](const QString& cell) {
                                           return meaningOf(cell) != Holds::Else &&
                                                  meaningOf(cell) != Holds::Group;
                                       });
    };
    return std::ranges::max_element(top, {}, worth) - top.begin();
}

bool isSummary(const QString& label) {
    static const QRegularExpression summary(
        R"((?i)\A(?:(?:class |grand |overall )?(?:totals?|averages?)|sum|mean|median|maximum|minimum|points possible|out of):?\z)");
    return label.contains(summary);
}

SheetLayout::Row personIn(const QStringList& cells, const QList<Holds>& columns) {
    SheetLayout::Row row;
    QString first;
    QString last;
    QStringList label;
    for (qsizetype column = 0; column < columns.size(); ++column) {
        const QString cell = cells.value(column).simplified();
        const Holds holds = cell.isEmpty() ? Holds::Else : columns[column];
        label << (holds == Holds::Else || holds == Holds::Group ? QString() : cell);
        switch (holds) {
        case Holds::Else:
        case Holds::Label: break;
        case Holds::NameOrId: row.ids.emplace(IdKind::Other, cell); [[fallthrough]];
        case Holds::Name: row.names << cell; break;
        case Holds::FirstName: first = cell; break;
        case Holds::LastName: last = cell; break;
        case Holds::Group: row.group = cell; break;
        case Holds::Username: row.ids.emplace(IdKind::Username, cell); break;
        case Holds::Email: row.ids.emplace(IdKind::Email, cell); break;
        case Holds::OrgDefined: row.ids.emplace(IdKind::OrgDefined, cell); break;
        case Holds::Id: row.ids.emplace(IdKind::Other, cell); break;
        }
    }
    if (!first.isEmpty() || !last.isEmpty()) {
        row.names << (first.isEmpty() || last.isEmpty() ? first + last : last + ", " + first);
    }
    label.removeAll(QString());
    row.label = label.join(u' ');
    return row;
}

/// For headings in a language that is not known.
void guessColumns(QList<Holds>& columns, const QStringList& headings, const QList<QStringList>& body,
                  bool isWorksheet) {
    static const QRegularExpression lettered(R"(.*\p{L}.*)");
    const auto has = [&](Holds holds) { return columns.contains(holds); };
    if (isWorksheet) {
        columns[0] = Holds::Id;
        // In any language, the name comes next.
        if (!has(Holds::Name) && columns[1] == Holds::Else && headings[0] != u"Identifier" &&
            body.value(0).value(1).contains(lettered)) {
            columns[1] = Holds::Name;
        }
    } else if (std::ranges::all_of(columns,
                                   [](Holds one) { return one == Holds::Else || one == Holds::Group; })) {
        const qsizetype guess = std::clamp<qsizetype>(body.value(0).indexOf(lettered), 0, 1);
        QSet<QString> names;
        for (const QStringList& row : body) {
            names << row.value(guess);
        }
        // With these names in another column too, either may be the partner's.
        const bool isInDoubt =
            headings[guess].contains(QRegularExpression("(?i)partner|tutor|peer|review")) ||
            std::ranges::any_of(body, [&](const QStringList& row) {
                return std::ranges::count_if(row, [&](const QString& cell) {
                           return names.contains(cell) && cell.contains(lettered);
                       }) > 1;
            });
        columns[guess] = isInDoubt ? Holds::Label : Holds::NameOrId;
        if (isInDoubt) {
            columns[1 - guess] = Holds::Label;
        }
    }
    // Beside one half of a name, "Name" is the other.
    if (has(Holds::Name) && has(Holds::FirstName) != has(Holds::LastName)) {
        columns[columns.indexOf(Holds::Name)] = has(Holds::FirstName) ? Holds::LastName : Holds::FirstName;
    }
}

/// By their other cells, so that a label fits the same row after the sheet is sorted. Reviews store labels,
/// so they are not translated.
void tellApart(std::vector<SheetLayout::Row>& people, const QList<QStringList>& rows) {
    for (const bool byCells : {true, false}) {
        QHash<QString, int> counts;
        for (const SheetLayout::Row& row : people) {
            ++counts[row.label];
        }
        for (SheetLayout::Row& row : people) {
            if (counts[row.label] > 1) {
                row.label = byCells ? rows[row.index].join(u' ').simplified()
                                    : QString("%1 (row %2)").arg(row.label, QString::number(row.index + 1));
            }
        }
    }
}

} // namespace

SheetLayout::SheetLayout(const QList<QStringList>& rows)
    : headingRow(findHeadings(rows)), headings(rows.value(headingRow)) {
    if (headings.size() < 2) {
        return;
    }
    QList<Holds> columns;
    std::ranges::transform(headings, std::back_inserter(columns), meaningOf);
    const QList<QStringList> body = rows.mid(headingRow + 1);
    const qsizetype identifier = std::max<qsizetype>(headings.indexOf("Identifier"), 0);
    // In German its heading is "ID", as in any sheet of her own.
    const QRegularExpression start(columns[identifier] == Holds::Else || headings[identifier] == u"Identifier"
                                       ? R"(\A\D{3})"
                                       : R"(\A\p{Lu}\D{8})");
    isWorksheet = columns[identifier] != Holds::Name && columns[identifier] != Holds::NameOrId &&
                  columns[identifier] != Holds::Group &&
                  2 * std::ranges::count_if(body,
                                            [&](const QStringList& row) {
                                                return row.value(identifier).contains(start) &&
                                                       !participantIn(row.value(identifier)).isEmpty();
                                            }) >=
                      body.size();
    isCanvas = headings.startsWith("Student") && headings.contains("ID") && headings.contains("Section");
    guessColumns(columns, headings, body, isWorksheet && identifier == 0);
    for (qsizetype column = 0; column < columns.size(); ++column) {
        if (columns[column] != Holds::Else) {
            ownColumns << column;
        }
    }

    for (qsizetype index = headingRow + 1; index < rows.size(); ++index) {
        const QStringList& cells = rows[index];
        // Below other headings, the columns mean other things.
        if (std::ranges::any_of(ownColumns, [&](qsizetype column) { // "Student" may be a role as well.
                return !headings[column].isEmpty() &&
                       (columns[column] == Holds::NameOrId ? cells.value(column) == headings[column]
                                                           : cells.contains(headings[column]));
            })) {
            if (cells == headings) {
                continue;
            }
            break;
        }
        Row row = personIn(cells, columns);
        row.index = index;
        bool isPerson = !isSummary(row.label) && !row.label.isEmpty();
        if (isWorksheet || isCanvas) {
            // Canvas's numbers mean nothing anywhere else.
            const QString own = cells.value(isWorksheet ? identifier : headings.indexOf("ID")).simplified();
            const auto same = std::ranges::find_if(
                row.ids, [&](const auto& id) { return id.first == IdKind::Other && id.second == own; });
            if (isCanvas && same != row.ids.end()) {
                row.ids.erase(same);
            }
            const QString number = isWorksheet ? participantIn(own) : own;
            row.ids.emplace(isWorksheet ? IdKind::MoodleParticipant : IdKind::CanvasUser, number);
            isPerson = !number.isEmpty();
        }
        if (isPerson) {

            people.push_back(std::move(row));
        }
    }
    tellApart(people, rows);
}

} // namespace chalkgrid::ui

#include "ui/marking/sheet/roll_call.h"

#include <set>

namespace chalkgrid::ui {
namespace {

using Rows = QList<qsizetype>;

/// Its words in any order and any letter case. Marks of punctuation go, as they do in file names.
QString nameKey(const QString& name) {
    static const QRegularExpression punctuation(R"(['’.])");
    static const QRegularExpression between(R"([^\p{L}\p{M}\p{N}]+)");
    QStringList words = name.normalized(QString::NormalizationForm_C)
                            .toCaseFolded()
                            .remove(punctuation)
                            .split(between, Qt::SkipEmptyParts);
    words.sort();
    return words.join(u' ');
}

QString idKey(const QString& id) {
    // Brightspace puts a # before each.
    return id.trimmed().mid(id.startsWith(u'#') ? 1 : 0).toCaseFolded();
}

class Roll {
public:
    Roll(const QList<QStringList>& sheet, const ClassRun& run) : sheet_(sheet), platform_(run.platform) {
        static const QRegularExpression identifier(R"(\A\p{L}[\p{L}\p{M}\s()/]*(\d+)\z)");
        static const QRegularExpression idHeading(
            R"((?i)\bs?id\b|definedid|user ?name|login|e-?mail|number|identifier)");
        const QStringList& headings = sheet.front();
        const bool isCanvas = headings.contains("ID") && headings.contains("Section");
        const qsizetype canvasId = std::max<qsizetype>(headings.indexOf("ID"), 1);
        const qsizetype moodleId = std::max<qsizetype>(headings.indexOf("Identifier"), 0);
        const qsizetype first = headings.indexOf(QRegularExpression("(?i)first ?name"));
        const qsizetype last = headings.indexOf(QRegularExpression("(?i)last ?name|surname"));
        for (qsizetype row = 1; row < sheet.size(); ++row) {
            const QStringList& cells = sheet[row];
            if (cells.join("").trimmed().isEmpty() || (isCanvas && cells.value(canvasId).isEmpty())) {
                continue;
            }
            people_ << row;
            add(byName_, nameKey(cells.value(first) + u' ' + cells.value(last)), row);
            add(byGroup_, nameKey(cells.value(headings.indexOf("Group"))), row);
            participants[row] = identifier.match(cells.value(moodleId)).captured(1);
            add(byId_,
                platform_ == Platform::Moodle   ? participants[row]
                : platform_ == Platform::Canvas ? cells.value(canvasId)
                                                : QString(),
                row);
            for (qsizetype column = 0; column < cells.size(); ++column) {
                const QString id = idKey(cells[column]);
                const bool isNumber = std::ranges::none_of(id, [](QChar one) { return one.isLetter(); });
                add(byName_, isNumber ? QString() : nameKey(id), row);
                // Moodle's and Canvas's numbers mean nothing anywhere else, and a mark is a number too.
                if (platform_ != Platform::Moodle && platform_ != Platform::Canvas &&
                    !(isCanvas && column == canvasId) &&
                    (headings.value(column).contains(idHeading) ||
                     (!isNumber && platform_ != Platform::Plain))) {
                    add(byId_, id, row);
                }
            }
        }
        hasNames_ =
            headings.contains("Full name") || std::ranges::any_of(run.students, [&](const Student& student) {
                return !student.people.empty() && byName_.contains(nameKey(student.people.front().name));
            });
    }

    /// More than one only for a team.
    [[nodiscard]] Rows rowsOfTeam(const Person& person) const {
        return platform_ == Platform::Moodle ? byGroup_.value(nameKey(person.name)) : Rows();
    }

    [[nodiscard]] Rows rowsOf(const Person& person) const {
        for (const QString& id : person.ids) {
            Rows rows = byId_.value(idKey(id));
            // A team's number is not a participant's, and neither is one from another assignment's sheet.
            rows.removeIf([&](qsizetype row) {
                return platform_ == Platform::Moodle && hasNames_ &&
                       !byName_.value(nameKey(person.name)).contains(row) &&
                       !sheet_[row].join(u'\n').contains(
                           QRegularExpression(QRegularExpression::escape(person.name) + R"(\s?)" + id));
            });
            if (!rows.isEmpty()) {
                return rows;
            }
        }
        const bool hasOwnId = platform_ == Platform::Moodle || platform_ == Platform::Canvas ||
                              platform_ == Platform::Blackboard;
        return hasOwnId ? Rows() : byName_.value(nameKey(person.name));
    }

    [[nodiscard]] const Rows& people() const { return people_; }

    /// Its first cells.
    [[nodiscard]] QString nameOf(qsizetype row) const {
        QStringList cells = sheet_[row].mid(0, sheet_.front().contains("First Name") ? 3 : 2);
        cells.removeAll(QString());
        return cells.join(u' ').simplified();
    }

    std::map<qsizetype, QString> participants;

private:
    static void add(QHash<QString, Rows>& index, const QString& key, qsizetype row) {
        if (!key.isEmpty() && !index[key].endsWith(row)) {
            index[key] << row;
        }
    }

    const QList<QStringList>& sheet_;
    Platform platform_;
    Rows people_;
    QHash<QString, Rows> byId_;
    QHash<QString, Rows> byName_;
    QHash<QString, Rows> byGroup_;
    bool hasNames_ = false;
};

} // namespace

RollCall callRoll(const QList<QStringList>& sheet, const ClassRun& run) {
    const Roll roll(sheet, run);
    RollCall call{.participantOfRow = roll.participants};
    std::map<qsizetype, std::set<const Student*>> claims;
    for (const Student& student : run.students) {
        for (const Person& person : student.people) {
            const QString name = student.people.size() > 1 ? person.name : student.name;
            const Rows team = roll.rowsOfTeam(person);
            const Rows rows = team.isEmpty() ? roll.rowsOf(person) : team;
            const bool isClear = !team.isEmpty() || rows.size() == 1;
            if (!isClear) {
                (rows.isEmpty() ? call.onlyInDownload : call.unclear) << name;
            }
            for (const qsizetype row : rows) {
                claims[row].insert(isClear ? &student : nullptr);
            }
        }
    }
    for (const qsizetype row : roll.people()) {
        const std::set<const Student*>& students = claims[row];
        if (students.empty()) {
            call.onlyInSheet << roll.nameOf(row);
        }
        for (const Student* student : students) {
            if (student != nullptr && students.size() == 1) {
                call.studentOfRow[row] = student;
            } else if (student != nullptr) {
                call.unclear << student->name;
            }
        }
    }
    call.unclear.removeDuplicates();
    return call;
}

} // namespace chalkgrid::ui

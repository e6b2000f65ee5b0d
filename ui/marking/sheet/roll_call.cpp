#include "ui/marking/sheet/roll_call.h"

#include <set>

namespace chalkgrid::ui {
namespace {

using IdKind = SheetLayout::IdKind;
using Row = SheetLayout::Row;
using Rows = QList<const Row*>;
using Index = QHash<QString, Rows>;

QString plainly(const QString& text) {
    return text.normalized(QString::NormalizationForm_C).toCaseFolded().simplified();
}

/// Brightspace puts a # before each.
QString idKey(const QString& id) {
    return plainly(id.mid(id.startsWith(u'#') ? 1 : 0));
}

/// What is left of an ID that a spreadsheet has taken for a number; empty for any other.
QString numberKey(const QString& id) {
    static const QRegularExpression number(R"(\A'?0*(\d+)(?:[.,]0+)?\z)");
    return number.match(idKey(id)).captured(1);
}

/// As the platform writes it into the names of files. For Canvas that has the family name first.
QString nameKey(const QString& name, Platform platform) {
    static const QRegularExpression droppedByMoodle(R"([&<>"`|':\\/])");
    static const QRegularExpression droppedByCanvas(R"([^\p{L}\p{M}\p{N}_])");
    static const QRegularExpression notInAFileName(R"([_?*<>"|:\\/])");
    QString key = plainly(name);
    const bool isSortable = key.count(u',') == 1;
    if (platform == Platform::Canvas) {
        key = isSortable ? key : QString(key.section(u' ', -1) + key.left(key.lastIndexOf(u' ') + 1));
        return key.remove(droppedByCanvas);
    }
    key = isSortable ? key.section(u',', 1) + u' ' + key.section(u',', 0, 0) : key;
    return (platform == Platform::Moodle ? key.remove(droppedByMoodle) : key)
        .replace(notInAFileName, " ")
        .simplified();
}

/// A name without its accents and punctuation.
class LooseName {
public:
    explicit LooseName(const QString& name) {
        static const QRegularExpression dropped(R"([\p{M}'’]|@.*)");
        static const QRegularExpression between(R"([^\p{L}\p{N}]+)");
        static const QRegularExpression notADigit(R"(\D)");
        words_ = name.normalized(QString::NormalizationForm_KD)
                     .toCaseFolded()
                     .remove(dropped)
                     .split(between, Qt::SkipEmptyParts);
        if (!words_.isEmpty()) {
            inOneWord_ = {words_.join(QString()), words_.front().front() + words_.back(),
                          words_.back() + words_.first(words_.size() - 1).join(QString())};
            digits_ = words_.join(QString()).remove(notADigit);
        }
    }

    [[nodiscard]] bool isLike(const LooseName& other) const {
        return !words_.isEmpty() && !other.words_.isEmpty() &&
               (digits_.isEmpty() || other.digits_.isEmpty() || digits_ == other.digits_) &&
               (liesIn(other) || other.liesIn(*this) || other.inOneWord_.contains(inOneWord_.front()));
    }

private:
    [[nodiscard]] bool liesIn(const LooseName& whole) const {
        return std::ranges::all_of(words_, [&](const QString& word) {
            const bool isInitial = word.size() == 1 && word.front().isLetter() && words_.size() > 1;
            return std::ranges::any_of(whole.words_, [&](const QString& other) {
                return isInitial ? other.startsWith(word) : other == word;
            });
        });
    }

    QStringList words_;
    QStringList inOneWord_; ///< As usernames and file names have it.
    QString digits_;
};

/// The kind of ID by which a platform's own sheet knows its students.
std::optional<IdKind> ownIdOf(Platform platform) {
    switch (platform) {
    case Platform::Moodle: return IdKind::MoodleParticipant;
    case Platform::Canvas: return IdKind::CanvasUser;
    case Platform::Blackboard: return IdKind::Username;

    case Platform::Gradescope: return IdKind::Email;
    default: return std::nullopt;
    }
}

class Roll {
public:
    Roll(const SheetLayout& sheet, Platform platform) : platform_(platform), own_(ownIdOf(platform)) {
        const bool hasOwnNumbers = platform == Platform::Moodle || platform == Platform::Canvas;
        for (const Row& row : sheet.people) {
            add(byLabel_, plainly(row.label), row);
            add(byGroup_, nameKey(row.group, platform), row);
            add(byVeryGroup_, row.group, row);
            for (const QString& name : row.names) {
                add(byName_, nameKey(name, platform), row);
                add(byLabel_, plainly(name), row);
            }
            for (const auto& [kind, id] : row.ids) {
                add(byLabel_, idKey(id), row);
                if (hasOwnNumbers ? kind == own_ : kind > IdKind::CanvasUser) {
                    add(byId_, idKey(id), row);
                    add(byNumber_, numberKey(id), row);
                }
            }
        }
    }

    [[nodiscard]] Rows rowsCalled(const QString& label) const { return byLabel_.value(plainly(label)); }

    [[nodiscard]] Rows rowsInGroup(const QString& group) const { return byVeryGroup_.value(group); }

    /// Moodle names a team's work by the team.
    [[nodiscard]] Rows rowsOfTeam(const Person& person) const {
        return platform_ == Platform::Moodle && rowsById(person).isEmpty()
                   ? byGroup_.value(nameKey(person.name, platform_))
                   : Rows();
    }

    [[nodiscard]] Rows rowsOf(const Person& person) const {
        Rows named = byName_.value(nameKey(person.name, platform_));
        // A row with another of the platform's IDs is a namesake's.
        named.removeIf([&](const Row* row) {
            return own_ && !person.ids.value(0).isEmpty() && !row->id(*own_).isEmpty();
        });
        const Rows identified = rowsById(person);
        // A plain hand-in has one word for both.
        if (platform_ == Platform::Plain && !identified.isEmpty() && !named.isEmpty() &&
            identified != named) {
            return identified + named;
        }
        return identified.isEmpty() ? named : identified;
    }

private:
    static void add(Index& index, const QString& key, const Row& row) {
        if (!key.isEmpty() && !index[key].endsWith(&row)) {
            index[key] << &row;
        }
    }

    [[nodiscard]] Rows rowsById(const Person& person) const {
        for (const QString& id : person.ids) {
            Rows rows = byId_.contains(idKey(id)) ? byId_[idKey(id)] : byNumber_.value(numberKey(id));
            // A team's number is not a participant's, and neither is one from another assignment's sheet.
            rows.removeIf(
                [&](const Row* row) { return platform_ == Platform::Moodle && !goesBy(*row, person); });
            if (!rows.isEmpty()) {
                return rows;
            }
        }
        return {};
    }

    /// Under blind marking, the download has Moodle's word for a participant in place of the name.
    [[nodiscard]] bool goesBy(const Row& row, const Person& person) const {
        const QString key = nameKey(person.name, platform_);
        const QString blind = QString(key + person.ids.value(0)).remove(u' ');
        return (row.names.isEmpty() && !byGroup_.contains(key)) ||
               plainly(row.label).remove(u' ').startsWith(blind) ||
               std::ranges::any_of(row.names,
                                   [&](const QString& name) { return nameKey(name, platform_) == key; });
    }

    Platform platform_;
    std::optional<IdKind> own_;
    Index byLabel_;
    Index byId_;
    Index byNumber_;
    Index byName_;
    Index byGroup_;
    Index byVeryGroup_;
};

void suggestRows(RollCall& call) {
    std::vector<std::pair<const Row*, LooseName>> names;
    for (const Row* row : call.free) {
        for (const QString& name : row->names + QStringList{row->id(IdKind::Email), row->id(IdKind::Username),
                                                            row->id(IdKind::Other)}) {
            if (!name.isEmpty()) {
                names.emplace_back(row, LooseName(name));
            }
        }
    }
    for (RollCall::Unmatched& one : call.unmatched) {
        const LooseName own(one.name);
        std::set<const Row*> like;
        for (const auto& [row, other] : names) {
            if (!one.isUnclear && own.isLike(other)) {
                like.insert(row);
            }
        }
        one.suggested = like.size() == 1 ? *like.begin() : nullptr;
    }
}

} // namespace

RollCall::RollCall(const SheetLayout& sheet, const ClassRun& run) {
    struct Claim {
        Unmatched by;
        bool isByHand = false;
    };
    const Roll roll(sheet, run.platform);
    std::map<const Row*, std::vector<Claim>> claims;
    for (const Student& student : run.students) {
        const QString& label = student.people.size() == 1 ? student.review.row : QString();
        for (const Person& person : student.people) {
            const Rows team = label.isEmpty() ? roll.rowsOfTeam(person) : roll.rowsInGroup(label);
            const Rows chosen = label.isEmpty() || !team.isEmpty() ? team : roll.rowsCalled(label);
            const Rows rows = chosen.isEmpty() ? roll.rowsOf(person) : chosen;
            // Two teams may have names that are cleaned alike.
            const bool isOneTeam = !team.isEmpty() && roll.rowsInGroup(team.front()->group) == team;
            const Unmatched who{&student, student.people.size() > 1 ? person.name : student.name,
                                !isOneTeam && rows.size() > 1};
            if (rows.isEmpty() || who.isUnclear) {
                unmatched.push_back(who);
            }
            for (const Row* row : rows) {
                claims[row].push_back({who, !label.isEmpty() && !chosen.isEmpty() && !who.isUnclear});
            }
        }
    }
    for (const Row& row : sheet.people) {
        std::vector<Claim>& all = claims[&row];
        const bool isOwn = all.size() == 1 || std::ranges::count(all, true, &Claim::isByHand) == 1;
        std::ranges::stable_sort(all, std::greater(), &Claim::isByHand);
        if (isOwn && !all.front().by.isUnclear) {
            matched.emplace_back(&row, all.front().by.student);
            all.erase(all.begin());
        } else {
            free.push_back(&row);
        }
        for (const Claim& claim : all) {
            if (std::ranges::count(unmatched, claim.by.name, &Unmatched::name) == 0) {
                unmatched.push_back({claim.by.student, claim.by.name, true});
            }
        }
    }
    suggestRows(*this);
}

bool hasRowCalled(const SheetLayout& sheet, const QString& label) {
    const Roll roll(sheet, Platform::Plain);
    return !roll.rowsCalled(label).isEmpty() || !roll.rowsInGroup(label).isEmpty();
}

} // namespace chalkgrid::ui

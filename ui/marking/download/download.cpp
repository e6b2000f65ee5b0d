#include "ui/marking/download/download.h"

#include "engine/core/encoding.h"
#include "ui/base/archive.h"
#include "ui/base/text.h"

#include <yaml-cpp/yaml.h>

#include <QFileInfo>

namespace chalkgrid::ui {
namespace {

/// Empty if it cannot be read, or is far larger than such a file is.
QString wordsOfFile(const Path& path, std::uintmax_t mostBytes) {
    try {
        std::error_code error;
        return std::filesystem::is_regular_file(path, error) &&
                       std::filesystem::file_size(path, error) <= mostBytes
                   ? asText(readFile(textOf(path)))
                   : QString();
    } catch (const FileError&) {
        return {};
    }
}

/// Only Blackboard's receipts tell the assignment's title from the user name, and give the files' own names.
void readReceipts(const std::map<QString, Path>& entries, std::map<QString, Label>& labels) {
    static const QRegularExpression nameLine(R"(\A[^:\n]+: *(.*?) *\(([^()\n]+)\)\s*\n)");
    static const QRegularExpression filePair(R"(\t[^:\n]+: *([^\r\n]+)\r?\n\t[^:\n]+: *([^\r\n]+))");
    std::map<QString, QString> names;
    QString title = labels.begin()->second.owner;
    std::optional<QString> statedTitle;
    for (const auto& [name, label] : labels) {
        title.truncate(std::ranges::mismatch(title, label.owner).in1 - title.begin());
        const QString receipt = label.isReceipt ? wordsOfFile(entries.at(name), 1 << 20) : QString();
        if (const auto match = nameLine.match(receipt);
            match.hasMatch() && label.owner.endsWith(u'_' + match.captured(2))) {
            names[label.owner] = match.captured(1);
            statedTitle = label.owner.chopped(match.capturedLength(2));
        }
        for (const QRegularExpressionMatch& pair : filePair.globalMatch(receipt)) {
            if (const auto file = labels.find(pair.captured(2));
                file != labels.end() && file->second.owner == label.owner) {
                file->second.original = portableName(pair.captured(1));
            }
        }
    }
    title = statedTitle.value_or(title.left(title.lastIndexOf(u'_') + 1));
    for (auto& [name, label] : labels) {
        const QString user = label.owner.startsWith(title) ? label.owner.mid(title.size()) : label.owner;
        label.person = {names[label.owner].isEmpty() ? user : names[label.owner], {user}};
    }
}

QString scalarOf(const YAML::Node& node) {
    if (!node || !node.IsScalar()) {
        return {};
    }
    const QByteArray bytes = QByteArray::fromStdString(node.Scalar());
    return QString::fromUtf8(node.Tag().ends_with("binary") ? QByteArray::fromBase64(bytes) : bytes);
}

void nameSubmitters(const Path& folder, std::vector<Student>& students) {
    try {
        const YAML::Node all =
            YAML::Load(wordsOfFile(folder / "submission_metadata.yml", maxTextBytes).toStdString());
        for (Student& student : students) {
            const YAML::Node submission = all[student.name.toStdString()];
            std::vector<Person> people;
            QStringList names;
            for (const auto& submitter : submission ? submission[":submitters"] : YAML::Node()) {
                people.push_back({scalarOf(submitter[":name"]),
                                  {scalarOf(submitter[":email"]), scalarOf(submitter[":sid"])}});
                names << (people.back().name.isEmpty() ? people.back().ids.front() : people.back().name);
            }
            if (!people.empty()) {
                student.people = people;
                student.name = names.join(" & ");
                student.handedIn = QDateTime::fromString(scalarOf(submission[":created_at"]).left(19) + 'Z',
                                                         "yyyy-MM-dd HH:mm:sst");
            }
        }
    } catch (
        const YAML::Exception&) { // NOLINT(bugprone-empty-catch): those who are left without a name say so
    }
    for (Student& student : students) {
        if (student.people.front().ids.isEmpty()) {
            student.doubts << RunnerText::tr(
                "submission_metadata.yml is missing or damaged, or does not say whose work this is.");
        }
    }
}

/// Canvas numbers a name that the student has used before, which breaks an #include or an import.
void dropCanvasNumbers(std::map<QString, Path>& parts) {
    static const QRegularExpression number(
        R"(-(?:\d\d?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=(?:\.tar)?\.\w+\z))");
    const auto plain = [](QString name) { return name.remove(number); };
    QString sources;
    for (const auto& [name, path] : parts) {
        sources += languageOf(name) ? wordsOfFile(path, 1 << 20) : QString();
    }
    std::map<QString, Path> renamed;
    for (const auto& [name, path] : parts) {
        const bool isOwn =
            sources.contains(u'"' + name + u'"') ||
            std::ranges::count(parts, plain(name), [&](const auto& part) { return plain(part.first); }) > 1;
        renamed[isOwn ? name : plain(name)] = path;
    }
    parts = renamed;
}

bool holdsWork(const Path& path) {
    const auto isWork = [](const Path& file) {
        return languageOf(textOf(file)) != nullptr || looksLikeWork(file);
    };
    try {
        if (std::error_code error;
            std::filesystem::is_directory(std::filesystem::symlink_status(path, error))) {
            return std::ranges::any_of(entriesOf(path), holdsWork);
        }
        return isArchive(path) ? std::ranges::any_of(namesInArchive(path, 2000), isWork, pathOf)
                               : isWork(path);
    } catch (const CheckError&) {
        return true;
    } catch (const FileError&) {
        return true;
    }
}

/// Drops the attempts with no program, such as a report that was sent after it, unless all are such.
void dropAttemptsWithoutWork(std::vector<std::pair<Path, Label>>& all) {
    QSet<QString> withWork;
    for (const auto& [path, label] : all) {
        if (!label.isReceipt && holdsWork(path)) {
            withWork << label.attempt;
        }
    }
    std::erase_if(
        all, [&](const auto& one) { return !withWork.isEmpty() && !withWork.contains(one.second.attempt); });
}

Student studentOf(std::vector<std::pair<Path, Label>> all) {
    const auto latestOfAll = [&] {
        return std::ranges::max(all, {}, [](const auto& one) { return one.second.handedIn; }).second;
    };
    QSet<QString> attempts;
    for (const auto& [path, label] : all) {
        attempts << label.attempt;
    }
    const QString lastSent = latestOfAll().attempt;
    if (attempts.size() > 1) {
        dropAttemptsWithoutWork(all);
    }
    const Label latest = latestOfAll();
    Student student{.name = latest.person.name, .people = {latest.person}, .handedIn = latest.handedIn};
    if (latest.attempt != lastSent) {
        student.doubts << RunnerText::tr(
            "Their last attempt holds no program, so an earlier one was checked.");
    }
    student.handIn.parts.emplace();
    for (const auto& [path, label] : all) {
        if (label.attempt != latest.attempt) {
            if (!label.handedIn.isValid() || label.handedIn == latest.handedIn) {
                student.obstacle = {CheckError::Kind::NeedsALook,
                                    RunnerText::tr("The dates of the attempts do not tell which is the "
                                                   "latest. Unpack the download, and remove the others.")};
            }
            continue;
        }
        student.isLate = student.isLate || label.isLate;
        // Canvas shows it under the name of the file that it answers, and a source file opens as text.
        if (student.feedbackName.isEmpty() || (languageOf(label.original) && !label.feedbackName.isEmpty())) {
            student.feedbackName = label.feedbackName;
        }
        student.handIn.path = student.handIn.path.empty() ? path : student.handIn.path;
        QString name = label.original.endsWith(u'/') ? label.original.chopped(1) : label.original;
        // Two uploads of one name are two attempts at the program, between which the teacher chooses.
        for (int number = 2; student.handIn.parts->contains(name); ++number) {
            name = QFileInfo(label.original).completeBaseName() + QString(" (%1).").arg(number) +
                   QFileInfo(label.original).suffix();
        }
        if (!label.isReceipt) {
            student.handIn.parts->emplace(name, path);
        }
    }
    student.attempts = static_cast<int>(attempts.size());
    return student;
}

} // namespace

bool looksLikeWork(const Path& file) {
    return isArchive(file) || !whyNoSource(textOf(file.filename())).isEmpty();
}

std::vector<Student> studentsOfDownload(const Path& folder, const std::map<QString, Path>& entries,
                                        Labels labels) {
    if (labels.platform == Platform::Blackboard) {
        readReceipts(entries, labels.byName);
    }
    std::map<QString, std::vector<std::pair<Path, Label>>> byOwner;
    for (const auto& [name, label] : labels.byName) {
        byOwner[label.owner].emplace_back(entries.at(name), label);
    }
    std::vector<Student> students;
    for (const auto& [owner, all] : byOwner) {
        students.push_back(studentOf(all));
        if (labels.platform == Platform::Canvas) {
            dropCanvasNumbers(*students.back().handIn.parts);
        }
    }
    if (labels.platform == Platform::Gradescope) {
        nameSubmitters(folder, students);
    }
    for (Student& student : students) {
        if (labels.platform == Platform::Brightspace && student.id().isEmpty() &&
            std::ranges::count(students, student.name, &Student::name) > 1) {
            student.doubts << RunnerText::tr(
                "Another hand-in has this name and another number. They are taken for two students.");
        }
    }
    return students;
}

} // namespace chalkgrid::ui

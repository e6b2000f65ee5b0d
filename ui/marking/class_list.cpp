#include "ui/marking/class_list.h"

#include "ui/base/archive.h"
#include "ui/marking/download/download.h"

namespace chalkgrid::ui {
namespace {

namespace fs = std::filesystem;

constexpr Allowance mostOfAClass{.entries = 200'000, .bytes = qint64{4} << 30};
constexpr qint64 mostOfAFile = 200 << 20;
constexpr int mostWrappers = 3;

bool holdsAProgram(const ProgrammingTask& task, const Path& file) {
    try {
        const SourceFile source = loadSource(file, textOf(file.filename()));
        return source.outline.hasMain || (task.driverFor(source) && task.isAttempt(source));
    } catch (const CheckError&) {
        return true;
    }
}

void nameApart(std::vector<Student>& students) {
    QHash<QString, int> counts;
    for (const Student& student : students) {
        ++counts[student.name];
    }
    QSet<QString> taken;
    for (Student& student : students) {
        const QString name = counts[student.name] == 1 ? student.name
                             : !student.handIn.parts   ? textOf(student.handIn.path.filename())
                             : student.id().isEmpty()  ? student.name
                                                       : QString("%1 (%2)").arg(student.name, student.id());
        student.name = name;
        for (int number = 2; taken.contains(student.name); ++number) {
            student.name = QString("%1 (%2)").arg(name, QString::number(number));
        }
        taken << student.name;
    }
}

class ClassLister {
public:
    ClassLister(const ProgrammingTask& task, const Extras& extras,
                const std::function<bool(const Path&)>& isOurs)
        : task_(task), extras_(extras), isOurs_(isOurs) {}

    ClassRun list(const Path& path, const StopToken& stop) && {
        run_.folder = path;
        std::error_code error;
        const Path top = fs::is_regular_file(path, error) && isArchive(path) ? unpacked(path, stop) : path;
        const Path folder = unwrapped(top, mostWrappers);
        run_.wrapper = folder == top ? QString() : textOf(folder.lexically_relative(top));

        std::vector<Path> entries = entriesIn(folder);
        const Labels labels = labelsOf(folder, entries);
        run_.platform = labels.platform;
        std::map<QString, Path> labelled;
        std::erase_if(entries, [&](const Path& entry) {
            const QString name = textOf(entry.filename());
            return (labels.byName.contains(name) && labelled.emplace(name, entry).second) ||
                   (run_.platform != Platform::Plain &&
                    (name == u"index.html" || name == u"submission_metadata.yml"));
        });
        addPlainly(entries);
        if (run_.platform != Platform::Plain) {
            for (Student& stray : run_.students) {
                stray.doubts << RunnerText::tr(
                    "It is not named as the rest of the download is. Is it a student's?");
            }
            std::ranges::move(studentsOfDownload(folder, labelled, labels),
                              std::back_inserter(run_.students));
        }
        if (run_.students.empty()) {
            throw CheckError{.message =
                                 RunnerText::tr("%1: expected a folder with a source file or a subfolder for "
                                                "each student, or a platform's download.")
                                     .arg(textOf(path))};
        }
        std::ranges::stable_sort(run_.students, {}, [](const Student& student) {
            return (student.handIn.parts ? student.name : textOf(student.handIn.path.filename())).toLower();
        });
        nameApart(run_.students);
        for (Student& student : run_.students) {
            student.handIn.unpackedIn = workspace_;
            noteObstacles(student, folder);
        }
        return std::move(run_);
    }

    [[nodiscard]] bool mayHoldAClass(const Path& folder) const {
        return holdsAClass(unwrapped(folder, mostWrappers), 2);
    }

private:
    Path unpacked(const Path& archive, const StopToken& stop) {
        workspace_ = std::make_shared<const Workspace>();
        // Its name may be all that tells the platform.
        const QString folder = workspace_->path(portableName(textOf(archive.stem())));
        try {
            Allowance allowance = mostOfAClass;
            for (const auto& [name, cause] : unpack(archive, folder, allowance, mostOfAFile, stop)) {
                // It stands for the file, so that its student keeps a row.
                std::ignore = QFile(folder + u'/' + name).open(QIODevice::Append);
                missing_[pathOf(folder + u'/' + name)] = cause;
            }
        } catch (const DiskError& error) {
            throw Workspace::cannotUseDisk(error.cause());
        } catch (const FileError& error) {
            throw CheckError{CheckError::Kind::Unreadable, textOf(archive) + ": " + error.cause()};
        }
        return pathOf(folder);
    }

    [[nodiscard]] std::vector<Path> entriesIn(const Path& folder) const {
        std::error_code error;
        std::vector<Path> entries = fs::is_directory(folder, error) ? entriesOf(folder) : std::vector<Path>();
        std::erase_if(entries, [&](const Path& entry) {
            return entry.filename() == "__MACOSX" || extras_.leavesOut(entry) || isOurs_(entry) ||
                   std::ranges::any_of(extras_.shared, [&](const Path& shared) {
                       return fs::equivalent(shared, entry, error);
                   });
        });
        return entries;
    }

    static Labels labelsOf(const Path& folder, const std::vector<Path>& entries) {
        QStringList names;
        for (const Path& entry : entries) {
            names << textOf(entry.filename());
        }
        std::error_code error;
        return readLabels(names, textOf(fs::weakly_canonical(folder, error).filename()));
    }

    /// A lone folder is either one student's or the class's.
    [[nodiscard]] Path unwrapped(const Path& folder, int depth) const {
        std::vector<Path> entries = entriesIn(folder);
        std::error_code error;
        const bool isDownload = labelsOf(folder, entries).platform != Platform::Plain;
        std::erase_if(entries, [&](const Path& entry) {
            return fs::is_regular_file(entry, error) && !languageOf(textOf(entry)) && !looksLikeWork(entry);
        });
        if (depth == 0 || isDownload || entries.size() != 1 ||
            !fs::is_directory(fs::symlink_status(entries.front(), error))) {
            return folder;
        }
        const Path inner = unwrapped(entries.front(), depth - 1);
        // Two programs may be one student's attempts, but nobody zips a class of one.
        return holdsAClass(inner, workspace_ ? 2 : 3) ? inner : folder;
    }

    [[nodiscard]] bool holdsAClass(const Path& folder, int leastPrograms) const {
        static const QRegularExpression partOfAProgram(
            R"((?i)\A(?:src|source|lib|include|tests?|bin|build|out|docs?|main|app|old|new|backup|draft|final|(?:v|version|part|task|ex)[ _-]?\d+)\z)");
        const std::vector<Path> entries = entriesIn(folder);
        int bundles = 0;
        int programs = 0;
        bool isOneProgram = false;
        for (const Path& entry : entries) {
            std::error_code error;
            const bool isBundle = fs::is_directory(entry, error) || isArchive(entry);
            const bool isProgram = !isBundle && languageOf(textOf(entry)) && holdsAProgram(task_, entry);
            bundles += isBundle ? 1 : 0;
            programs += isProgram ? 1 : 0;
            isOneProgram =
                isOneProgram || ((isBundle || isProgram) && textOf(entry.stem()).contains(partOfAProgram));
        }
        return labelsOf(folder, entries).platform != Platform::Plain ||
               (!isOneProgram && (bundles > 1 || bundles + programs >= leastPrograms));
    }

    void addPlainly(const std::vector<Path>& entries) {
        std::vector<Path> headers;
        std::error_code error;
        const auto add = [&](const Path& entry) {
            const Path stem = languageOf(textOf(entry.stem())) ? entry.stem().stem() : entry.stem();
            const QString name = textOf(fs::is_directory(entry, error) ? entry.filename() : stem);
            run_.students.push_back({.name = name,
                                     .handIn = {.path = entry, .neighbours = std::vector<Path>()},
                                     .people = {{name, {name}}}});
        };
        for (const Path& entry : entries) {
            const QString name = textOf(entry.filename());
            const bool isFile = fs::is_regular_file(entry, error);
            if (isFile && isHeader(name)) {
                headers.push_back(entry);
            } else if (!isFile || languageOf(name) || looksLikeWork(entry)) {
                add(entry);
            } else {
                run_.otherFiles << name;
            }
        }
        std::vector<Path> courses;
        for (const Path& header : headers) {
            const auto owner = std::ranges::find_if(run_.students, [&](const Student& student) {
                return student.handIn.path.stem() == header.stem() && student.handIn.path != header &&
                       languageOf(textOf(student.handIn.path));
            });
            if (owner != run_.students.end()) {
                owner->handIn.neighbours->push_back(header);
            } else if (holdsAProgram(task_, header)) {
                add(header);
            } else {
                courses.push_back(header);
                run_.otherFiles << textOf(header.filename());
            }
        }
        // As Google Drive and browsers number files of one name.
        static const QRegularExpression copyNumber(R"( ?\(\d+\)\z)");
        QHash<QString, int> numbered;
        for (const Student& student : run_.students) {
            numbered[QString(student.name).remove(copyNumber)] += student.name.contains(copyNumber) ? 1 : 0;
        }
        for (Student& student : run_.students) {
            std::ranges::copy(courses, std::back_inserter(*student.handIn.neighbours));
            if (numbered[QString(student.name).remove(copyNumber)] > 0) {
                student.doubts << RunnerText::tr(
                    "Several hand-ins had this name, so it does not tell whose work this is.");
                student.people = {{}};
            }
        }
    }

    void noteObstacles(Student& student, const Path& folder) const {
        const HandIn& handIn = student.handIn;
        for (const auto& [name, part] : handIn.parts.value_or(std::map<QString, Path>{{{}, handIn.path}})) {
            std::error_code error;
            if (fs::is_symlink(part, error) && fs::exists(part, error) && liesIn(part, folder)) {
                student.obstacle = {
                    CheckError::Kind::NeedsALook,
                    RunnerText::tr("%1 is a link to a classmate's work.").arg(textOf(part.filename()))};
            }
            for (auto lost = missing_.lower_bound(part); lost != missing_.end() && liesIn(lost->first, part);
                 ++lost) {
                if (languageOf(textOf(lost->first)) || isArchive(lost->first)) {
                    student.obstacle = {CheckError::Kind::Unreadable,
                                        RunnerText::tr("%1 could not be unpacked. %2")
                                            .arg(textOf(lost->first.filename()), lost->second)};
                }
            }
        }
    }

    const ProgrammingTask& task_;
    const Extras& extras_;
    const std::function<bool(const Path&)>& isOurs_;
    ClassRun run_;
    std::shared_ptr<const Workspace> workspace_;
    std::map<Path, QString> missing_; ///< Why, for each file that could not be unpacked.
};

} // namespace

std::vector<CheckError> ClassRun::teachersTrouble() const {
    std::vector<CheckError> causes;
    for (const Student& student : students) {
        const auto* error = std::get_if<CheckError>(&student.result);
        if (error != nullptr && error->isTeachers() &&
            std::ranges::count(causes, error->message, &CheckError::message) == 0) {
            causes.push_back(*error);
        }
    }
    return causes;
}

Platform platformOf(const Path& path) {
    constexpr qsizetype enough = 2000;
    std::map<QString, QStringList> namesByFolder;
    const auto add = [&](const QString& entry) {
        const QStringList names = entry.split(u'/');
        namesByFolder[textOf(path.stem())] << names.front();
        if (names.size() > 1 && names.front() != u"__MACOSX") {
            namesByFolder[names.front()] << names[1];
        }
    };
    try {
        if (std::error_code error; fs::is_directory(path, error)) {
            const std::vector<Path> entries = entriesOf(path);
            for (const Path& entry : entries.size() == 1 && fs::is_directory(entries.front(), error)
                                         ? entriesOf(entries.front())
                                         : entries) {
                add(textOf(entry.lexically_relative(path)));
            }
        } else {
            std::ranges::for_each(namesInArchive(path, enough), add);
        }
    } catch (const CheckError&) {
        return Platform::Plain;
    } catch (const FileError&) {
        return Platform::Plain;
    }
    for (auto& [folder, names] : namesByFolder) {
        names.removeDuplicates();
        if (const Platform platform = readLabels(names, folder).platform; platform != Platform::Plain) {
            return platform;
        }
    }
    return Platform::Plain;
}

bool mayHoldAClass(const ProgrammingTask& task, const Path& folder) {
    try {
        return ClassLister(task, {}, [](const Path& /*entry*/) { return false; }).mayHoldAClass(folder);
    } catch (const CheckError&) {
        return false;
    }
}

ClassRun listClass(const ProgrammingTask& task, const Path& path, const Extras& extras,
                   const std::function<bool(const Path&)>& isOurs, const StopToken& stop) {
    return ClassLister(task, extras, isOurs).list(path, stop);
}

} // namespace chalkgrid::ui

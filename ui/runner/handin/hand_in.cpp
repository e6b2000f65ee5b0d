#include "ui/runner/handin/hand_in.h"

#include "ui/base/archive.h"
#include "ui/base/text.h"
#include "ui/runner/system/check_error.h"
#include "ui/runner/system/workspace.h"

#include <QDir>
#include <QFileInfo>
#include <QScopedValueRollback>

#include <fstream>

namespace chalkgrid::ui {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t mostSourceBytes = 4 << 20;
constexpr std::uintmax_t mostDataBytes = 1 << 20;
constexpr std::size_t mostSources = 500;
constexpr Allowance mostUnpacked{.entries = 10'000, .bytes = 200 << 20};
constexpr int mostNesting = 3;

CheckError unreadable(const Path& path, const std::error_code& cause) {
    return {
        CheckError::Kind::Unreadable,
        RunnerText::tr("%1: cannot read: %2.").arg(textOf(path), QString::fromStdString(cause.message()))};
}

CheckError tooMuch(const Path& path) {
    return {
        CheckError::Kind::Unreadable,
        RunnerText::tr("%1: too much source for one program. Choose one student's work.").arg(textOf(path))};
}

QByteArray bytesOf(const Path& file) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) {
        throw unreadable(file, error);
    }
    // Most of a notebook is its pictures.
    if (size > (isNotebook(textOf(file)) ? 8 : 1) * mostSourceBytes) {
        throw tooMuch(file);
    }
    QByteArray bytes(static_cast<qsizetype>(size), '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), bytes.size())) {
        throw unreadable(file, {errno, std::generic_category()});
    }
    return bytes;
}

HandedFile handedFile(const QString& name, const Path& path) {
    QByteArray bytes(mostDataBytes, '\0');
    bytes.truncate(std::ifstream(path, std::ios::binary).read(bytes.data(), bytes.size()).gcount());
    const QString text = asText(bytes);
    return {name, bytes,
            text.contains(u'\0') || text.startsWith("%PDF")
                ? RunnerText::tr("This file is not text, so it cannot be shown here.")
                : text,
            languageOf(QFileInfo(name).completeBaseName())};
}

class Gatherer {
public:
    explicit Gatherer(const Extras& extras) : extras_(extras) {}

    /// Throws CheckError.
    HandInFiles gather(const HandIn& handIn) {
        const QString name = textOf(handIn.path);
        std::error_code error;
        const fs::file_status status = fs::status(handIn.path, error);
        if (handIn.parts || fs::is_directory(status) ||
            (fs::is_regular_file(status) && isArchive(handIn.path))) {
            addWhole(handIn);
        } else if (status.type() == fs::file_type::not_found) {
            throw CheckError{CheckError::Kind::Unreadable,
                             RunnerText::tr("%1: there is no such file or folder.").arg(name)};
        } else if (error) {
            throw unreadable(handIn.path, error);
        } else if (languageOf(name) != nullptr) {
            addWithNeighbours(handIn);
        } else {
            others_.emplace(textOf(handIn.path.filename()), handIn.path);
        }
        for (const auto& [other, path] : others_) {
            files_.others << other;
        }
        return std::move(files_);
    }

    /// By their names. Those from an archive go when this does.
    [[nodiscard]] const std::map<QString, Path>& others() const { return others_; }

private:
    void addWhole(const HandIn& handIn) {
        followsLinks_ = handIn.followsLinks;
        if (std::error_code error; handIn.parts) {
            for (const auto& [name, path] : *handIn.parts) {
                fs::is_directory(fs::symlink_status(path, error))
                    ? addFolder(path, path, name.isEmpty() ? name : name + u'/')
                    : addEntry({}, path, name);
            }
        } else if (fs::is_directory(handIn.path, error)) {
            addFolder(handIn.path, handIn.path, {});
        } else {
            addArchive(handIn.path, textOf(handIn.path.filename()), {});
        }
        for (const auto& [name, path] : others_) {
            const auto names = [&, &fileName = name](const SourceFile& source) {
                return source.text.contains(fileName);
            };
            std::error_code error;
            if (!isNotebook(name) && fs::file_size(path, error) <= mostDataBytes &&
                std::ranges::any_of(files_.sources, names)) {
                files_.data[name] = bytesOf(path);
            }
        }
    }

    void addWithNeighbours(const HandIn& handIn) {
        files_.isOneFile = true;
        add(handIn.path, textOf(handIn.path.filename()));
        std::vector<Path> beside =
            handIn.neighbours ? *handIn.neighbours : entriesOf(fs::absolute(handIn.path).parent_path());
        std::erase_if(beside, [&](const Path& path) {
            std::error_code error;
            return path.filename() == handIn.path.filename() || !languageOf(textOf(path)) ||
                   extras_.leavesOut(path) || !fs::is_regular_file(path, error);
        });
        for (std::size_t i = 0; i < files_.sources.size(); ++i) {
            const SourceFile user = files_.sources[i];
            std::erase_if(beside, [&](const Path& path) {
                const QString name = textOf(path.filename());
                // By its name alone, since a folder such as Downloads holds much that is none of our
                // business.
                const bool wanted = user.language->bringsAlong(user, SourceFile(name, {}), files_.sources);
                if (wanted) {
                    add(path, name);
                }
                return wanted;
            });
        }
    }

    void add(const Path& path, const QString& name) {
        if (files_.sources.size() == mostSources) {
            throw tooMuch(path);
        }
        if (SourceFile source = loadSource(path, name); source.isNotebook && source.whole.isEmpty()) {
            others_.emplace(name, path);
        } else {
            files_.sources.push_back(std::move(source));
        }
    }

    void addFolder(const Path& top, const Path& folder, const QString& prefix) {
        for (const Path& path : entriesOf(folder)) {
            addEntry(top, path, prefix + textOf(path.filename()));
        }
    }

    /// Links to folders, and what tools have generated, are passed over. With no `top`, no link is followed.
    void addEntry(const Path& top, const Path& path, const QString& name) {
        static const QStringList generated{"__MACOSX", "CMakeFiles", "venv", "site-packages", "node_modules"};
        std::error_code error;
        const bool isLink = fs::is_symlink(path, error);
        const bool isInside = !isLink || (!top.empty() && liesIn(path, top));
        if (extras_.leavesOut(pathOf(name))) {
            return;
        }
        if (fs::is_directory(path, error)) {
            if (!isLink && !generated.contains(textOf(path.filename()))) {
                addFolder(top, path, name + u'/');
            }
        } else if (!languageOf(name) && !isArchive(path)) {
            if (isInside) {
                others_.emplace(name, path);
            }
        } else if (isInside || followsLinks_) {
            isArchive(path) ? addArchive(path, name, name + u'/') : add(path, name);
        } else if (std::ranges::none_of(extras_.shared,
                                        [&](const Path& shared) { return liesIn(path, shared); })) {
            throw CheckError{CheckError::Kind::Unreadable,
                             RunnerText::tr("%1 is a link to a file outside the hand-in. If that file is "
                                            "the course's, add it to the shared files.")
                                 .arg(textOf(path))};
        }
    }

    /// As a subfolder, whole or not at all.
    void addArchive(const Path& archive, const QString& name, const QString& prefix) {
        const QScopedValueRollback deeper(nesting_, nesting_ + 1);
        const std::size_t before = files_.sources.size();
        if (!workspace_) {
            workspace_.emplace();
        }
        const QString folder = workspace_->path(QString::number(++archives_));
        try {
            if (nesting_ > mostNesting) {
                throw FileError(
                    RunnerText::tr("It lies in more than %1 other archives.").arg(mostNesting - 1));
            }
            for (const auto& [file, cause] : unpack(archive, folder, allowance_, mostUnpacked.bytes)) {
                if (languageOf(file) || isArchive(pathOf(file))) {
                    throw FileError(file + ": " + cause);
                }
            }
            addFolder(pathOf(folder), pathOf(folder), prefix);
            return;
        } catch (const DiskError& error) {
            throw Workspace::cannotUseDisk(error.cause());
        } catch (const FileError& error) {
            files_.unopened[name] = error.cause();
        } catch (CheckError& error) {
            if (error.isTeachers()) {
                throw;
            }
            files_.unopened[name] = error.message.remove(folder + u'/');
        }
        files_.sources.erase(files_.sources.begin() + static_cast<std::ptrdiff_t>(before),
                             files_.sources.end());
    }

    const Extras& extras_;
    bool followsLinks_ = false;
    HandInFiles files_;
    std::map<QString, Path> others_;
    std::optional<Workspace> workspace_;
    Allowance allowance_ = mostUnpacked;
    int archives_ = 0;
    int nesting_ = 0;
};

} // namespace

bool Extras::leavesOut(const Path& file) const {
    return std::ranges::any_of(leftOut, [&](const QString& pattern) {
        return QRegularExpression::fromWildcard(pattern, Qt::CaseInsensitive)
            .match(textOf(file.filename()))
            .hasMatch();
    });
}

bool isArchive(const Path& file) {
    static const QStringList endings{".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".zst"};
    return endings.contains(textOf(file.extension()), Qt::CaseInsensitive);
}

std::vector<Path> entriesOf(const Path& folder) {
    std::vector<Path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (!textOf(entry->path().filename()).startsWith(u'.')) {
            paths.push_back(entry->path());
        }
    }
    if (error) {
        throw unreadable(folder, error);
    }
    std::ranges::sort(paths);
    return paths;
}

SourceFile loadSource(const Path& file, const QString& name) {
    // These could not stand in an #include line, or in a report.
    static const QRegularExpression awkward(R"(["\\\x00-\x1f\x7f])");
    return {QString(name).replace(awkward, QStringLiteral("_")), bytesOf(file)};
}

HandInFiles gather(const HandIn& handIn, const Extras& extras) {
    if (handIn.files) {
        return *handIn.files;
    }
    HandInFiles files = Gatherer(extras).gather(handIn);
    if (files.sources.empty() && files.unopened.empty()) {
        const bool namesItself = handIn.parts || files.others == QStringList(textOf(handIn.path.filename()));
        const QString none = namesItself
                                 ? RunnerText::tr("There is no source file in %1.").arg(languageNames())
                                 : RunnerText::tr("%1: no source file in %2.")
                                       .arg(QDir(textOf(handIn.path)).dirName(), languageNames());
        throw CheckError{.message = (none + u' ' + files.aboutOthers()).trimmed()};
    }
    return files;
}

std::vector<HandedFile> filesToRead(const HandIn& handIn, const Extras& extras) {
    constexpr std::size_t mostOthers = 50;
    std::vector<HandedFile> files;
    try {
        Gatherer gatherer(extras);
        for (const SourceFile& source : gatherer.gather(handIn).sources) {
            files.push_back({source.name, source.saved, source.whole, source.language, true});
        }
        const std::size_t most = files.size() + mostOthers;
        for (const auto& [name, path] : gatherer.others()) {
            if (std::error_code error; files.size() < most && fs::is_regular_file(path, error)) {
                files.push_back(handedFile(name, path));
            }
        }
    } catch (const CheckError&) {
        files.clear(); // The verdict says why.
    }
    return files;
}

QString HandInFiles::aboutOthers() const {
    constexpr qsizetype mostNamed = 5;
    QStringList sentences;
    for (const QString& name : others) {
        sentences << whyNoSource(name);
    }
    sentences.removeAll(QString());
    if (sentences.isEmpty() && !others.isEmpty()) {
        return RunnerText::tr("Handed in: %1.")
            .arg(others.mid(0, mostNamed).join(", ") + (others.size() > mostNamed ? ", …" : ""));
    }
    return sentences.mid(0, mostNamed).join(u' ');
}

Sources gatherShared(const Extras& extras) {
    Sources shared;
    for (const Path& path : extras.shared) {
        try {
            for (SourceFile& source : gather({.path = path, .followsLinks = true}, {}).sources) {
                source.isShared = true;
                shared.push_back(std::move(source));
            }
        } catch (CheckError& error) {
            error.kind = CheckError::Kind::Setup;
            error.message = RunnerText::tr("The shared files cannot be used. %1").arg(error.message);
            throw;
        }
    }
    return shared;
}

} // namespace chalkgrid::ui

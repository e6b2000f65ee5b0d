#include "ui/base/archive.h"

#include "ui/base/progress.h"
#include "ui/base/text.h"

#include <QCoreApplication>
#include <QDir>

#include <archive.h>
#include <archive_entry.h>
#include <clocale>

namespace chalkgrid::ui {
namespace {

class ArchiveText {
    Q_DECLARE_TR_FUNCTIONS(Archive)
};

class ArchiveReader {
public:
    /// `options` are libarchive's.
    explicit ArchiveReader(const std::filesystem::path& path, const char* options = "") {
        // Read as a stream, a zip that was cut short would pass for one with fewer files.
        for (const auto support : {archive_read_support_format_zip_seekable, archive_read_support_format_7zip,
                                   archive_read_support_format_rar, archive_read_support_format_rar5,
                                   archive_read_support_format_tar, archive_read_support_filter_gzip,
                                   archive_read_support_filter_bzip2, archive_read_support_filter_xz}) {
            support(get());
        }
        archive_read_set_options(get(), options);
        if (open(path.c_str()) != ARCHIVE_OK) {
            throw unreadable();
        }
    }

    /// Null after the last.
    archive_entry* next() {
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(get(), &entry);
        if (status < ARCHIVE_WARN || status == ARCHIVE_RETRY) {
            throw damage();
        }
        return status == ARCHIVE_EOF ? nullptr : entry;
    }

    [[nodiscard]] archive* get() const { return archive_.get(); }

    /// Only once it is open: libarchive crashes if asked for encryption before it knows the format.
    [[nodiscard]] FileError damage() const {
        return archive_read_has_encrypted_entries(get()) > 0
                   ? FileError(ArchiveText::tr("It needs a password."))
                   : unreadable();
    }

private:
    [[nodiscard]] FileError unreadable() const {
        return FileError(ArchiveText::tr("It is damaged, or of a kind that cannot be read (%1).")
                             .arg(QString::fromUtf8(archive_error_string(get())).trimmed()));
    }

    int open(const char* path) const { return archive_read_open_filename(get(), path, blockBytes); }
    [[maybe_unused]] int open(const wchar_t* path) const {
        return archive_read_open_filename_w(get(), path, blockBytes);
    }

    static constexpr std::size_t blockBytes = 1 << 16;
    std::unique_ptr<archive, decltype(&archive_read_free)> archive_{archive_read_new(), archive_read_free};
};

QString pathIn(archive_entry* entry) {
    // The wide form needs no code page, but a name that is not valid in its own has none.
    const wchar_t* wide = archive_entry_pathname_w(entry);
    return wide != nullptr ? QString::fromWCharArray(wide) : asText(archive_entry_pathname(entry));
}

/// A zip's names are in the code page that its format lays down, unless they are flagged or valid as UTF-8.
const char* optionsFor(const std::filesystem::path& archive) {
    for (ArchiveReader reader(archive); archive_entry* entry = reader.next();) {
        if (archive_format(reader.get()) != ARCHIVE_FORMAT_ZIP) {
            break;
        }
        if (archive_entry_pathname_w(entry) == nullptr) {
            return "zip:hdrcharset=CP437";
        }
    }
    return "";
}

/// Keeps folders apart whose names would be the same on the disk.
class FolderNames {
public:
    explicit FolderNames(const QString& top) : top_(top) {}

    /// Makes the folder, and gives its path from the top with a / at its end.
    QString make(const QStringList& names) {
        QString path;
        for (const QString& name : names) {
            QString& made = made_[path + name];
            for (int number = 1; made.isEmpty(); ++number) {
                const QString free =
                    path + portableName(name) + (number > 1 ? QString(" (%1)").arg(number) : QString());
                made = top_.exists(free) ? QString() : free + u'/';
                top_.mkpath(made.isEmpty() ? "." : free);
            }
            path = made;
        }
        return path;
    }

private:
    QDir top_;
    QHash<QString, QString> made_;
};

/// The names on its path, none of which leads upwards.
QStringList namesOf(archive_entry* entry) {
    QStringList names = pathIn(entry)
                            .normalized(QString::NormalizationForm_C)
                            .replace(u'\\', u'/')
                            .split(u'/', Qt::SkipEmptyParts);
    names.removeAll(".");
    names.removeAll("..");
    return names;
}

void spend(Allowance& left, const Allowance& whole, qint64 entries, qint64 bytes) {
    if (entries > left.entries) {
        throw FileError(ArchiveText::tr("It holds more than %L1 files.").arg(whole.entries));
    }
    if (bytes > left.bytes) {
        throw FileError(ArchiveText::tr("It unpacks to more than %L1 MiB.").arg(whole.bytes >> 20));
    }
    left = {left.entries - entries, left.bytes - bytes};
}

void requireWithin(const std::filesystem::path& archive, const Allowance& allowance, qint64 mostFileBytes) {
    constexpr qsizetype mostNames = 40;
    Allowance left = allowance;
    for (ArchiveReader reader(archive); archive_entry* entry = reader.next();) {
        const qint64 size = std::max<qint64>(0, archive_entry_size(entry));
        // Only in a zip does it cost nothing to pass over a file.
        const bool isPassedOver = size > mostFileBytes && archive_format(reader.get()) == ARCHIVE_FORMAT_ZIP;
        spend(left, allowance, 1, isPassedOver ? 0 : size);
        if (namesOf(entry).size() > mostNames) {
            throw FileError(ArchiveText::tr("Its folders are more than %1 deep.").arg(mostNames));
        }
    }
}

/// Returns why the file is not whole; empty if it is.
QString copyData(const ArchiveReader& reader, QFile& file, const std::function<void(qint64)>& count) {
    std::array<char, 1 << 16> block; // NOLINT(*-member-init): clearing it for each file is wasted time
    for (la_ssize_t size = 0; (size = archive_read_data(reader.get(), block.data(), block.size())) != 0;) {
        if (size < 0) {
            return reader.damage().cause();
        }
        count(size);
        if (file.write(block.data(), size) != size || !file.flush()) {
            throw DiskError(file.errorString() + u'.');
        }
    }
    return {};
}

} // namespace

void useUnicodeInArchives() {
    std::setlocale(LC_CTYPE, "C.UTF-8"); // NOLINT(concurrency-mt-unsafe)
}

QStringList namesInArchive(const std::filesystem::path& archive, qsizetype most) {
    QStringList paths;
    ArchiveReader reader(archive, optionsFor(archive));
    for (archive_entry* entry = nullptr; paths.size() < most && (entry = reader.next()) != nullptr;) {
        paths << namesOf(entry).join(u'/');
    }
    return paths;
}

std::map<QString, QString> unpack(const std::filesystem::path& archive, const QString& folder,
                                  Allowance& allowance, qint64 mostFileBytes, const StopToken& stop) {
    requireWithin(archive, allowance, mostFileBytes);
    const Allowance whole = allowance;
    const auto count = [&](qint64 bytes) {
        spend(allowance, whole, 0, bytes);
        if (stop.stopRequested()) {
            throw Cancelled();
        }
    };
    std::map<QString, QString> missing;
    const QDir top(folder);
    top.mkpath(".");
    FolderNames folders(folder);
    for (ArchiveReader reader(archive, optionsFor(archive)); archive_entry* entry = reader.next();) {
        spend(allowance, whole, 1, 0);
        QStringList names = namesOf(entry);
        if (std::ranges::any_of(
                names, [](const QString& name) { return name.startsWith(u'.') || name == u"__MACOSX"; })) {
            continue;
        }
        if (archive_entry_filetype(entry) == AE_IFDIR) {
            folders.make(names);
            continue;
        }
        const QString own = names.isEmpty() ? "_" : portableName(names.takeLast());
        const QString path = folders.make(names) + own;
        QFile file(top.filePath(path));
        if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry) != nullptr) {
            missing[path] = ArchiveText::tr("It is a link, which is not followed.");
        } else if (archive_entry_size(entry) > mostFileBytes) {
            missing[path] = ArchiveText::tr("It is larger than %L1 MiB.").arg(mostFileBytes >> 20);
        } else if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
            missing[path] =
                file.exists() ? ArchiveText::tr("Two files have this name.") : file.errorString() + u'.';
        } else if (const QString cause = copyData(reader, file, count); !cause.isEmpty()) {
            missing[path] = cause;
            file.remove();
        }
    }
    return missing;
}

QByteArray zipOf(const Files& files) {
    QByteArray zip;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(),
                                                                         archive_write_free);
    archive_write_set_format_zip(writer.get());
    archive_write_set_options(writer.get(), "hdrcharset=UTF-8,compression-level=1");
    archive_write_set_bytes_per_block(writer.get(), 0);
    archive_write_open(
        writer.get(), &zip, nullptr,
        [](archive*, void* bytes, const void* block, std::size_t size) {
            static_cast<QByteArray*>(bytes)->append(static_cast<const char*>(block),
                                                    static_cast<qsizetype>(size));
            return static_cast<la_ssize_t>(size);
        },
        nullptr);
    for (const auto& [name, bytes] : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_copy_pathname_w(entry.get(), name.toStdWString().c_str());
        archive_entry_set_mode(entry.get(), name.endsWith(u'/')
                                                ? AE_IFDIR | 0755
                                                : AE_IFREG | (isShellScript(bytes) ? 0755 : 0644));
        archive_entry_set_size(entry.get(), bytes.size());
        if (archive_write_header(writer.get(), entry.get()) != ARCHIVE_OK ||
            archive_write_data(writer.get(), bytes.constData(), bytes.size()) != bytes.size()) {
            throw FileError(name + ": " + QString::fromUtf8(archive_error_string(writer.get())));
        }
    }
    archive_write_close(writer.get());
    return zip;
}

} // namespace chalkgrid::ui

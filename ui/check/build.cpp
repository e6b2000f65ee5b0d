#include "ui/check/build.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace chalkgrid::ui {
namespace {

class Text {
    Q_DECLARE_TR_FUNCTIONS(Build)
};

constexpr check::Limits buildLimits{check::Seconds(120), 1 << 20};
constexpr int buildMegabytes = 4096;

const QString cMain = R"(\bmain\s*\([^;{}]*\)\s*(?:->\s*int\s*|try\s*)?\{)";
const QString voidMainPattern = R"(\bvoid\s+main\s*\()";
const QString readsInput = R"(\b(?:cin|scanf|getchar|stdin|System\s*\.\s*in)\b)";

QString tool(const QStringList& names) {
    for (const QString& name : names) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty()) {
            return path;
        }
    }
    throw Obstacle{Obstacle::Kind::MissingTool,
                   Text::tr("%1 is not on the PATH. Install it to check this program.").arg(names.front())};
}

/// For the errors that the teacher, rather than the student, has to mend.
QString adviceOn(const QString& errors) {
    if (errors.contains(QRegularExpression(R"(fatal error: .*\.h\b)"))) {
        return Text::tr("If the course supplies that header, add it to the shared files.");
    }
    return errors.contains("multiple definition") ? Text::tr("If there are two versions, leave one out.")
                                                  : QString();
}

/// The top-level class in which the code has come to this place.
QString javaClassAt(const SourceFile& source, qsizetype place) {
    static const QRegularExpression start(R"(\b(?:class|enum|record|interface)\s+(\w+))");
    QString name;
    for (const QRegularExpressionMatch& match : start.globalMatch(source.code)) {
        const QStringView before = QStringView(source.code).left(match.capturedStart());
        if (match.capturedStart() <= place && before.count(u'{') == before.count(u'}')) {
            name = match.captured(1);
        }
    }
    return name;
}

/// Helper classes may have a main of their own, for testing. Empty if no class has one.
QString javaMainClass(const SourceFile& source, const QString& publicClass) {
    QStringList classes;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(voidMainPattern).globalMatch(source.code)) {
        classes << javaClassAt(source, match.capturedStart());
    }
    return classes.contains(publicClass) ? publicClass : classes.contains("Main") ? "Main" : classes.value(0);
}

QString javaPackagePrefix(const SourceFile& source) {
    const QString package = source.captured(R"(^\s*package\s+([\w.]+)\s*;)");
    return package.isEmpty() ? package : package + '.';
}

/// The sources go in src/ and all else beside it, so no name of the student's can clash or pass for an
/// option.
class Builder {
public:
    Builder(const Sources& sources, const QString& folder, const CancelFlag& cancelled)
        : sources_(sources), folder_(folder), cancelled_(cancelled) {}

    /// `work` is the file that the driver is for, or the first of the language to build.
    Launch build(const SourceFile& work, const std::optional<Driver>& driver) {
        switch (work.language) {
        case Language::Java: return java(work, driver);
        case Language::Python: return python(work, driver);
        default: return native(work, driver);
        }
    }

private:
    QString put(const QString& name, const QByteArray& bytes) {
        storeFile(folder_.filePath(name), bytes);
        return name;
    }

    QString put(const SourceFile& source) { return put("src/" + source.name, source.bytes); }
    QString put(const Driver& driver) {
        return put(QFileInfo(driver.resource).fileName(), loadFile(driver.resource));
    }

    Sources sourcesIn(Language language) const {
        Sources found = sources_;
        found.removeIf([&](const SourceFile& source) { return source.language != language; });
        return found;
    }

    /// Gives what the tool printed.
    QString compile(const QString& program, const QStringList& arguments) {
        const check::Run run =
            runProcess({program, arguments, folder_.path(), buildMegabytes}, {}, buildLimits, cancelled_);
        if (run.ending != check::Ending::Finished) {
            QString details = QString::fromStdString(run.errors + run.output).trimmed();
            // Our own folder, and the way by which the driver comes to the student's file, would only puzzle.
            details.remove(QRegularExpression(
                R"((?<![\w/])(?:\./)?src/|(?m)^.* from (?:\./)?(?:work\.h|\w+_driver\.cpp):.*\n)"));
            throw Obstacle{
                Obstacle::Kind::CompileError,
                run.ending == check::Ending::Timeout
                    ? Text::tr("The program takes too long to compile.")
                    : (Text::tr("The program does not compile.") + u' ' + adviceOn(details)).trimmed(),
                details};
        }
        return QString::fromStdString(run.output).trimmed();
    }

    /// Work from Windows names its headers in any letter case, and may name a precompiled one that isn't
    /// there.
    void putAliases() {
        for (const SourceFile& source : sources_) {
            for (const QString& wanted : source.includes()) {
                const auto real = std::ranges::find_if(sources_, [&](const SourceFile& other) {
                    return QFileInfo(other.name).fileName().compare(wanted, Qt::CaseInsensitive) == 0;
                });
                if (real != sources_.end()) {
                    put("aliases/" + wanted, "#include \"../src/" + real->name.toUtf8() + "\"\n");
                } else if (wanted == "stdafx.h" || wanted == "pch.h") {
                    put("aliases/" + wanted, {});
                }
            }
        }
    }

    bool isIncluded(const SourceFile& unit) const {
        return std::ranges::any_of(sources_, [&](const SourceFile& source) {
            return source.includes().contains(QFileInfo(unit.name).fileName(), Qt::CaseInsensitive);
        });
    }

    Launch native(const SourceFile& work, const std::optional<Driver>& driver) {
        const bool plainC = work.language == Language::C && !driver;
        QStringList arguments{
            plainC ? "-std=gnu17" : "-std=gnu++20", "-O1", "-w", "-iquote", "aliases", "-o", "program"};
        putAliases();
        if (driver) {
            // The driver includes the work, so it sees types that no header completes, and can set main
            // aside.
            put("work.h", "#include \"src/" + work.name.toUtf8() + "\"\n");
            arguments << put(*driver);
            for (const QString& define : driver->defines) {
                arguments << "-D" + define;
            }
        }
        for (const SourceFile& source : sources_) {
            const QString path = put(source);
            const bool isUnit = source.language == Language::Cpp || source.language == Language::C;
            if (isUnit && !isIncluded(source) && !(driver && (&source == &work || source.has(cMain)))) {
                arguments << "-x" << (plainC ? "c" : "c++") << path;
            }
        }
        compile(plainC ? tool({"gcc", "clang", "cc"}) : tool({"g++", "clang++", "c++"}), arguments << "-lm");
        const bool voidMain =
            std::ranges::any_of(sources_, [](const SourceFile& any) { return any.has(voidMainPattern); });
        return {.program = folder_.filePath("program"),
                .folder = folder_.path(),
                .soilsMemory = true,
                .hasExitStatus = driver || !voidMain};
    }

    Launch java(const SourceFile& work, const std::optional<Driver>& driver) {
        // These start it sooner, and keep it well inside the limit on memory.
        QStringList options{"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xms32m",
                            "-Xmx512m"};
        QStringList arguments{"-nowarn", "-proc:none", "-encoding", "UTF-8", "-d", "classes"};
        for (const QString& option : options) {
            arguments << "-J" + option;
        }
        QStringList start;
        for (const SourceFile& source : sourcesIn(Language::Java)) {
            // Tests need libraries that are not here.
            if (source.has(R"(\bimport\s+(?:static\s+)?(?:org\.)?junit\b)")) {
                continue;
            }
            // A file handed in under the student's name must get back the name of its public class.
            const qsizetype publicClass =
                source.code.indexOf(QRegularExpression(R"(\bpublic\s+(?:final\s+|abstract\s+)?\Kclass\b)"));
            const QString name = javaClassAt(source, publicClass);
            const bool misnamed = !name.isEmpty() &&
                                  source.has(R"(\bpublic\s+(?:\w+\s+)?class\s+)" + name + R"(\b)") &&
                                  name != QFileInfo(source.name).completeBaseName();
            arguments << (misnamed ? put("src/" + source.name + ".d/" + name + ".java", source.bytes)
                                   : put(source));
            const QString main = javaMainClass(source, name);
            if (!main.isEmpty() && (start.isEmpty() || source.has(readsInput))) {
                start = QStringList{javaPackagePrefix(source) + main};
            }
        }
        if (driver) {
            arguments << put(*driver);
            start = QStringList{QFileInfo(driver->resource).baseName(), javaPackagePrefix(work)};
        }
        compile(tool({"javac"}), arguments);
        if (start.isEmpty()) {
            throw Obstacle{Obstacle::Kind::CompileError,
                           Text::tr("There is no main method, and no class such as the exercise asks for.")};
        }
        return {tool({"java"}),
                options << "-cp"
                        << "classes" << start,
                folder_.path()};
    }

    /// Of the files that no other imports, the one that looks most like a program.
    static SourceFile pythonMain(Sources sources) {
        const Sources all = sources;
        const auto rank = [&](const SourceFile& source) {
            const QString stem = QFileInfo(source.name).completeBaseName();
            const bool imported = std::ranges::any_of(all, [&](const SourceFile& other) {
                return other.has(R"(\b(?:import|from)\s+)" + QRegularExpression::escape(stem) + R"(\b)");
            });
            return std::tuple(stem == "main" || stem == "__main__", !stem.startsWith("test"), !imported,
                              source.has(R"(\b(?:stdin|input)\b)"));
        };
        return *std::ranges::max_element(sources, {}, rank);
    }

    Launch python(const SourceFile& work, const std::optional<Driver>& driver) {
        const Sources sources = sourcesIn(Language::Python);
        for (const SourceFile& source : sources) {
            put(source);
        }
        const QString main = put(driver ? work : pythonMain(sources));
        // The python3 on the PATH may be a script that takes longer to find the real one than a run takes.
        const QString interpreter =
            compile(tool({"python3", "python"}),
                    {"-c",
                     "import sys; sys.tracebacklimit = 0; "
                     "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)",
                     main});
        return {interpreter, driver ? QStringList{put(*driver), main} : QStringList{main}, folder_.path()};
    }

    const Sources& sources_;
    QDir folder_;
    const CancelFlag& cancelled_;
};

} // namespace

Launch build(const Course& course, const Sources& sources, const QString& folder,
             const CancelFlag& cancelled) {
    // In the order of Language, so a header is the work only where no other file is.
    Sources ordered = sources;
    std::ranges::stable_sort(ordered, {}, &SourceFile::language);
    Builder builder(ordered, folder, cancelled);
    for (const SourceFile& source : std::as_const(ordered)) {
        const std::optional<Driver> driver = course.driverFor ? course.driverFor(source) : std::nullopt;
        if (!driver) {
            continue;
        }
        try {
            return builder.build(source, driver);
        } catch (const Obstacle&) {
            // A whole program may use the exercise's names for things of its own.
            if (std::ranges::none_of(sources, [](const SourceFile& any) { return any.has(readsInput); })) {
                throw;
            }
            break;
        }
    }
    if (ordered.constFirst().language == Language::Header) {
        throw Obstacle{.message = Text::tr("There are only headers. Choose the source file, or its folder.")};
    }
    return builder.build(ordered.constFirst(), std::nullopt);
}

} // namespace chalkgrid::ui

#include "ui/runner/toolchain.h"

#include <QDir>
#include <QFile>

namespace chalkgrid::ui {
namespace {

Tool findPython(Toolbox& toolbox) {
    return toolbox.find(ToolKind::Python, [&](const QString& path) {
        const QString said = toolbox.ask(
            path,
            {"-c",
             "import site, sys\n"
             "assert sys.version_info >= (3,), 'This is Python 2.'\n"
             "print('executable=' + sys.executable)\n"
             "print('user=' + site.getuserbase())\n"
             "for prefix in sys.prefix, sys.base_prefix, sys.base_exec_prefix: print('prefix=' + prefix)\n"
             "for folder in sys.path: print('path=' + folder)\n"});
        const auto values = [&](const QString& key) {
            return allCaptured(codePattern(u'^' + key + R"(=([^\r\n]+))"), said).values();
        };
        Tool python{values("executable").value(0), values("path")};
        if (python.executable.isEmpty()) {
            throw brokenTool(path, said);
        }
        python.readable << python.executable;
        for (const QString& prefix : values("prefix")) {
            python.readable << Toolbox::partsOf(prefix) << QDir(prefix).filePath("pyvenv.cfg");
        }
        python.environment.insert("PYTHONUSERBASE", values("user").value(0));
        python.environment.insert("PYTHONDONTWRITEBYTECODE", "1");
        return python;
    });
}

class PythonToolchain : public Toolchain {
public:
    Outline outlineOf(const SourceFile& source) const override {
        static const QRegularExpression statement =
            codePattern(R"(^(?!(?:def|class|import|from)\b)[^\s@)\]}])");
        static const QRegularExpression imports = codePattern(R"(\b(?:import|from)\h+(\([^()]*\)|[^\n;]*))");
        static const QRegularExpression word = codePattern(R"((\w+))");
        Outline outline{source.code.contains(statement)};
        outline.defines << (source.stem() == "__init__" ? source.name.section(u'/', -2, -2) : source.stem());
        outline.needs = allCaptured(word, allCaptured(imports, source.code).values().join(u' '));
        return outline;
    }

    std::vector<Launch> build(const BuildSite& site, const Recipe& recipe) const override {
        const Tool python = findPython(site.toolbox);
        const QString start = BuildSite::nameOf(recipe.start);
        const QString mark = "needs-no-site";
        QStringList arguments{"-S", site.putResource(":/drivers/examine_python.py"), mark, start};
        for (const SourceFile& source : recipe.sources) {
            if (source.language == Language::Python && &source != &recipe.start) {
                arguments << BuildSite::nameOf(source);
            }
        }
        if (const std::optional<QString> errors = site.attempt(python, arguments)) {
            throw compileError(*errors);
        }
        Launch launch = site.launchOf(python, {site.path(start)});
        if (recipe.driver) {
            launch.arguments.prepend(site.path(site.putResource(recipe.driver->resource)));
        }
        if (recipe.records) {
            launch.arguments.prepend(site.path(site.putResource(":/drivers/recorders/record_python.py")));
            launch.environment.insert("CHALKGRID_FILES", site.pathsOfOwn(recipe));
        }
        if (!recipe.driver && !recipe.records && QFile::exists(site.path(mark))) {
            launch.arguments.prepend("-S");
        }
        // What a program in a subfolder imports may be at the top, as shared files are.
        const QString teachers = launch.environment.value("PYTHONPATH");
        launch.environment.insert("PYTHONPATH",
                                  QDir::toNativeSeparators(site.path("src")) +
                                      (teachers.isEmpty() ? QString() : QDir::listSeparator() + teachers));
        return {launch};
    }

    SourceFile probe(Language /*language*/) const override {
        return {"probe.py", "import re\nroom = bytearray(16 << 20)\nprint('ok')\n"};
    }
};

} // namespace

const Toolchain& pythonToolchain() {
    static const PythonToolchain toolchain;
    return toolchain;
}

} // namespace chalkgrid::ui

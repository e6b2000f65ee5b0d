#pragma once

#include "ui/runner/languages/source_file.h"

// The classes in a Java file, and what it needs round it to compile.
namespace chalkgrid::ui {

struct JavaType {
    QString name;
    bool isPublic = false;
    bool hasMain = false;
    bool isImplicit = false; ///< The file has no class round its methods.
};

/// For methods that come with none.
inline const QString usualClass = "Solution";
inline const QString usualImports =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; ";

[[nodiscard]] std::vector<JavaType> topLevelTypes(const SourceFile& source);
/// Helper classes may have a main of their own, for testing. Empty if no class has one.
[[nodiscard]] QString mainClassOf(const SourceFile& source);
[[nodiscard]] QString packagePrefixOf(const SourceFile& source);
[[nodiscard]] bool lacksAClass(const SourceFile& source);
/// A file handed in under the student's name must get back the name of its public class.
[[nodiscard]] QString classFileOf(const SourceFile& source, bool isDriven);
/// With the usual imports, and a class if it has none. Every line keeps its number.
[[nodiscard]] QByteArray asOnLeetCode(const SourceFile& source, const QSet<QString>& defined);

} // namespace chalkgrid::ui

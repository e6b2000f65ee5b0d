#pragma once

#include "ui/runner/languages/build_site.h"
#include "ui/runner/languages/c_family.h"

// The tools of C and C++, and how one file is compiled.
namespace chalkgrid::ui {

/// What new memory holds.
struct Fill {
    QString name; ///< As -ftrivial-auto-var-init has it, for the stack.
    int heapByte;
};
inline const std::array<Fill, 2> fills{{{"zero", 0}, {"pattern", heapPattern & 0xFF}}};

/// Both throw CheckError.
[[nodiscard]] Tool findCompiler(Toolbox& toolbox, const CFamily& language);
[[nodiscard]] Tool findGdb(Toolbox& toolbox);

/// Whether the compiler knows this option.
[[nodiscard]] bool takes(Toolbox& toolbox, const CFamily& language, const QString& option);

struct Compiled {
    bool worked = false;
    QString words; ///< Its warnings or, from the standard that comes nearest to it, its errors.
    QString standard;
};

/// Makes `stem`-FILL.o for each fill that the recipe needs, by the first standard under which it compiles.
[[nodiscard]] Compiled compileUnit(const BuildSite& site, const Recipe& recipe, const CFamily& language,
                                   const QStringList& arguments, const QString& stem);

} // namespace chalkgrid::ui

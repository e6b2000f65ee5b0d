#pragma once

#include "ui/runner/languages/language.h"

namespace chalkgrid::ui {

/// What C and C++ have in common.
class CFamily : public Language {
public:
    /// How its compiler is called.
    struct Dialect {
        QString name; ///< After -x.
        QStringList options;
        QString usualStandard;
        /// To try where that fails, since judges differ. In each list, the first that the compiler knows.
        std::vector<QStringList> otherStandards;
        bool needsEveryReturn = false; ///< Even where nobody uses the value.
    };

    /// It fills in the facts that the two share.
    CFamily(Facts own, Dialect given);

    const Dialect dialect;

    Outline outlineOf(const SourceFile& source) const override;
    bool bringsAlong(const SourceFile& user, const SourceFile& file, const Sources& held) const override;
    // These four are in c_function.cpp.
    QString declarationOf(const Function& function) const override;
    QString declarationForAnySize(const Function& function) const override;
    QString starterFor(const Function& function) const override;
    Driver driverFor(const SourceFile& source, const Function& function, const Call& call) const override;
    Files withDriver(const SourceFile& source, const Driver& driver) const override;

    QByteArray bytesToBuild(const SourceFile& source) const override { return source.bytewise(); }
    Build build(const BuildSite& site, const Recipe& recipe) const override;
    void prepare(Toolbox& toolbox, const SourceFile& source) const override;
    std::optional<check::Mistake> explain(const FailedProgram& program) const override;
};

[[nodiscard]] const CFamily& cOfFamily();
[[nodiscard]] const CFamily& cppOfFamily();

/// Has a function's driver include the headers that LeetCode does.
inline const QString usualHeadersMacro = QStringLiteral("CHALKGRID_USUAL_HEADERS");

/// One of the programs that come with GCC or beside it.
[[nodiscard]] ToolKind gnuTool(const QStringList& names, const QString& msysPackage);

} // namespace chalkgrid::ui

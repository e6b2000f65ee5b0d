#pragma once

#include <QStringList>

#include <vector>

namespace chalkgrid::ui {

/// As much of a type as matters for calling a function, in any language.
struct Type {
    enum class Base : std::uint8_t { Unknown, Nothing, Int, Bool, Char, Text };

    Type() = default;
    explicit Type(QString text);

    QString written; ///< Empty where there is no annotation.
    Base base = Base::Unknown;
    int depth = 0; ///< How many lists, arrays or pointers are round it.

    [[nodiscard]] bool isString() const {
        return base == Base::Text ? depth == 0 : base == Base::Char && depth == 1;
    }
    [[nodiscard]] bool isBoard() const { return depth >= (base == Base::Text ? 1 : 2); }
};

/// A function that a source defines.
struct Signature {
    struct Parameter {
        QString name;
        Type type;
        QStringList bounds; ///< Of an array, as in `board[rows][8]`.
        bool isOptional = false;
    };

    QString name;
    QStringList owners; ///< The namespaces and classes round it, the outermost first.
    bool isMethod = false;
    bool isStatic = false;
    Type result;
    std::vector<Parameter> parameters;
    QString body; ///< With no comments.
};

// The code has no comments and no strings.

/// For Python.
[[nodiscard]] std::vector<Signature> signaturesByIndent(const QString& code);
/// For C, C++ and Java.
[[nodiscard]] std::vector<Signature> signaturesInBraces(QString code);

} // namespace chalkgrid::ui

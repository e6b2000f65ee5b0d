#pragma once

#include "engine/core/input_error.h"

#include <gtest/gtest.h>

#include <cctype>
#include <functional>

namespace chalkgrid {

/// Reads a text and describes what it held.
using Describe = std::function<std::string(std::string_view)>;

struct Accepted {
    const char* form;
    std::string text;
    std::string expected;
};

struct Refused {
    std::string text;
    int line;
    int column;
    const char* cause; ///< Part of the message.
    const char* mend;  ///< Another part.
};

inline void expectAccepted(const Describe& describe, const std::vector<Accepted>& cases) {
    for (const auto& [form, text, expected] : cases) {
        try {
            EXPECT_EQ(describe(text), expected) << form;
        } catch (const InputError& error) {
            ADD_FAILURE() << form << ": " << error.what();
        }
    }
}

inline void expectRefused(const Describe& describe, const std::vector<Refused>& cases) {
    for (const auto& [text, line, column, cause, mend] : cases) {
        SCOPED_TRACE(text.substr(0, 200));
        try {
            const std::string read = describe(text);
            ADD_FAILURE() << "was read as " << read;
        } catch (const InputError& error) {
            const std::string message = error.what();
            EXPECT_EQ(std::pair(error.position().line, error.position().column), std::pair(line, column))
                << message;
            EXPECT_NE(message.find(cause), std::string::npos) << message;
            EXPECT_NE(message.find(mend), std::string::npos) << message;
        }
    }
}

/// Where the notes point, as " (note LINE:COLUMN)" for each.
inline std::string placesOf(const Notes& notes) {
    std::string places;
    for (const Note& note : notes) {
        places +=
            " (note " + std::to_string(note.position.line) + ':' + std::to_string(note.position.column) + ')';
    }
    return places;
}

inline std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

/// The ways of saving an ASCII text that change nothing for any reader.
inline void expectEverySaving(const Describe& describe, const std::string& text) {
    const auto eachCharacter = [&](const auto& change) {
        std::string changed;
        for (const char character : text) {
            changed += change(character);
        }
        return changed;
    };
    const auto withLineEnd = [&](const std::string& end) {
        return eachCharacter([&](char c) { return c == '\n' ? end : std::string{c}; });
    };
    const auto fullWidth = [](char c) {
        const int code = c + 0xFEE0;
        return std::isalnum(c) == 0 ? std::string{c}
                                    : std::string{'\xEF', static_cast<char>(0x80 | (code >> 6 & 0x3F)),
                                                  static_cast<char>(0x80 | (code & 0x3F))};
    };
    const std::string plain = describe(text);
    expectAccepted(describe, {{"CRLF", withLineEnd("\r\n"), plain},
                              {"CR", withLineEnd("\r"), plain},
                              {"no last line end", text.substr(0, text.size() - 1), plain},
                              {"byte-order mark", "\xEF\xBB\xBF" + text, plain},
                              {"UTF-16 LE", "\xFF\xFE" + eachCharacter([](char c) {
                                                return std::string{c, '\0'};
                                            }),
                               plain},
                              {"UTF-16 BE", "\xFE\xFF" + eachCharacter([](char c) {
                                                return std::string{'\0', c};
                                            }),
                               plain},
                              {"indented", "    " + withLineEnd("\n    "), plain},
                              {"trailing spaces", withLineEnd("  \n"), plain},
                              {"no-break spaces", withLineEnd("\xC2\xA0\n"), plain},
                              {"no-break spaces from Windows", withLineEnd("\xA0\n"), plain},
                              {"full-width", eachCharacter(fullWidth), plain},
                              {"blank lines around", "\n \n" + text + "\n \n", plain},
                              {"a tab on a blank first line", "\t\n" + text, plain},
                              {"Excel's separator line", "sep=,\n" + text, plain},
                              {"code fence", "```text\n" + text + "```\n", plain},
                              {"closed by Ctrl+Z", text + '\x1A', plain}});
}

} // namespace chalkgrid

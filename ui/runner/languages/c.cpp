#include "ui/runner/languages/c_family.h"

namespace chalkgrid::ui {

const CFamily& cOfFamily() {
    static const CFamily c(
        {.name = "C",
         .suffixes = {"c"},
         .tool = gnuTool({"gcc", "clang", "cc"}, "gcc"),
         .searchPaths = {"LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH"},
         .telltale =
             R"(^\h*#\h*include\b|^(?:static\h+)?(?:int|void|bool|char|long)\b[\w\h*]*\([^;]*\)\s*\{)"},
        {.name = "c",
         // GCC 14 and Clang 16 refuse what older ones only warned of.
         .options = {"-fpermissive", "-fcommon", "-Wno-implicit", "-Wno-int-conversion",
                     "-Wno-incompatible-pointer-types", "-Wno-incompatible-function-pointer-types",
                     "-Wno-return-mismatch"},
         .usualStandard = "gnu17",
         // Plain C99 leaves names such as getline and index to the program.
         .otherStandards = {{"c99"}, {"gnu2y", "gnu2x"}, {"gnu89"}}});
    return c;
}

const Language& cLanguage() {
    return cOfFamily();
}

} // namespace chalkgrid::ui

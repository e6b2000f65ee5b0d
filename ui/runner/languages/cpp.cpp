#include "ui/runner/languages/c_family.h"

namespace chalkgrid::ui {

const CFamily& cppOfFamily() {
    static const CFamily cpp(
        {.name = "C++",
         .suffixes = {"cpp", "cc", "cxx"},
         // One that is the whole work is built as C++. Any other goes as the file that includes it does.
         .headerSuffixes = {"h", "hpp", "hh", "hxx", "inc", "inl", "ipp", "tpp"},
         .grammar = hints::Grammar::Cpp,
         .keywords = QString("catch class constexpr delete namespace new nullptr operator private protected "
                             "public template this throw try typename using virtual")
                         .split(u' '),
         .tool = gnuTool({"g++", "clang++", "c++"}, "gcc"),
         .probe = "#include <new>\n",
         .searchPaths = {"CPLUS_INCLUDE_PATH"},
         .telltale =
             R"(\bvector\s*<|\bstd\s*::|\bpublic\s*:|\busing\s+namespace\b|#\h*include\h*<(?:\w+|bits/.*)>)"},
        {.name = "c++",
         .options = {"-fno-lifetime-dse", "-Wno-narrowing"},
         .usualStandard = "gnu++20",
         .otherStandards = {{"gnu++14"}, {"gnu++17"}, {"gnu++2c", "gnu++2b"}, {"gnu++11"}, {"gnu++98"}},
         .needsEveryReturn = true});
    return cpp;
}

const Language& cppLanguage() {
    return cppOfFamily();
}

} // namespace chalkgrid::ui

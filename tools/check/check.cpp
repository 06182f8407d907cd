#include "check/check.hpp"

#include <algorithm>

#include "check/check_context.hpp"
#include "content/text/catalogue.hpp"

namespace dogear {
namespace {

// Reading a catalogue reports its errors.
void check_languages(CheckContext& context) {
    const GameFiles& files = *context.content.files;
    for (const Language& language : languages_in(files))
        const Catalogue read(files, language.code, context.diagnostics);
}

}  // namespace

Diagnostics check_game(const LoadResult& loaded) {
    if (!loaded.content) return loaded.diagnostics;
    CheckContext context(*loaded.content, loaded.diagnostics);
    for (const auto check :
         {check_file_names, check_assets, check_animations, check_languages, check_polygons, check_markers,
          check_unreachable, check_names, check_handlers_can_run, check_mod_conflicts})
        check(context);
    Diagnostics found = std::move(context.diagnostics);
    const auto key = [](const Diagnostic& one) { return std::tie(one.file, one.line, one.column, one.message); };
    std::ranges::stable_sort(found, {}, key);
    const auto same = [&](const Diagnostic& a, const Diagnostic& b) { return key(a) == key(b); };
    found.erase(std::unique(found.begin(), found.end(), same), found.end());
    return found;
}

bool only_warnings(const Diagnostics& diagnostics) {
    return std::ranges::all_of(diagnostics, [](const Diagnostic& one) { return one.severity == Severity::warning; });
}

}  // namespace dogear

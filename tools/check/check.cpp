#include "check/check.hpp"

#include <algorithm>

#include "check/inspection.hpp"
#include "content/catalogue.hpp"

namespace dogear {
namespace {

void check_languages(Inspection& inspection) {
    const GameFiles& files = *inspection.content.files;
    for (const Language& language : languages_in(files)) const Catalogue read(files, language.code, inspection.found);
}

}  // namespace

Diagnostics check_game(const Loaded& loaded) {
    if (!loaded.content) return loaded.diagnostics;
    Inspection inspection(*loaded.content, loaded.diagnostics);
    for (const auto check :
         {check_file_names, check_assets, check_animations, check_languages, check_polygons, check_markers, check_reach,
          check_loose_names, check_handlers_can_run, check_mod_conflicts})
        check(inspection);
    Diagnostics found = std::move(inspection.found);
    const auto place = [](const Diagnostic& one) { return std::tie(one.file, one.line, one.column, one.message); };
    std::ranges::stable_sort(found, {}, place);
    const auto same = [&](const Diagnostic& a, const Diagnostic& b) { return place(a) == place(b); };
    found.erase(std::unique(found.begin(), found.end(), same), found.end());
    return found;
}

bool only_warnings(const Diagnostics& diagnostics) {
    return std::ranges::all_of(diagnostics, [](const Diagnostic& one) { return one.severity == Severity::warning; });
}

}  // namespace dogear

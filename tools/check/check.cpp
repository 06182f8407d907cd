#include "check/check.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "check/check_context.hpp"
#include "check/with_interface.hpp"
#include "content/screens/json_diagnostics.hpp"
#include "content/screens/screen_files.hpp"
#include "content/text/catalogue.hpp"

namespace dogear {
namespace {

// Reading a catalogue reports its errors.
void check_languages(CheckContext& context) {
    const GameFiles& files = *context.content.files;
    for (const Language& language : languages_in(files))
        const Catalogue read(files, language.code, context.diagnostics);
}

// Whether anything in the game can be right or wrong according to what the interface holds.
bool depends_on_interface(const Content& game) {
    const auto names_a_menu = [&](const Routine& routine) {
        bool found = false;
        for_each_site(routine, [&](Site site) {
            found = found || (site.expr->op == Expr::Op::command &&
                              std::ranges::any_of(game.commands[site.expr->index].parameters, is_menu_name));
        });
        return found;
    };
    return changes_interface(*game.files) || !game.controls.empty() || std::ranges::any_of(game.routines, names_a_menu);
}

LoadResult add_interface(const LoadResult& game) {
    if (!depends_on_interface(*game.content)) return game;
    LoadResult whole = with_interface(*game.content);
    // With a data file of the game broken, each use of its names in the interface would be one more error.
    const auto breaks_data = [](const Diagnostic& one) {
        return one.severity == Severity::error && one.file.ends_with(".json") &&
               !contains_text(one.file, "game/screens/");
    };
    if (std::ranges::any_of(game.diagnostics, breaks_data))
        std::erase_if(whole.diagnostics, [](const Diagnostic& one) { return one.severity == Severity::error; });
    whole.diagnostics.insert(whole.diagnostics.begin(), game.diagnostics.begin(), game.diagnostics.end());
    return whole;
}

}  // namespace

Diagnostics check_game(const LoadResult& loaded) {
    if (!loaded.content) return loaded.diagnostics;
    const LoadResult whole = add_interface(loaded);
    CheckContext context(*whole.content, whole.diagnostics);
    for (const auto check :
         {check_file_names, check_assets, check_animations, check_tweens, check_languages, check_speech, check_videos,
          check_polygons, check_markers, check_unreachable, check_names, check_handlers_can_run, check_mod_conflicts,
          check_controls, check_screens, check_hint_lines})
        check(context);
    Diagnostics found = std::move(context.diagnostics);
    restate_for_json(*whole.content, found);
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

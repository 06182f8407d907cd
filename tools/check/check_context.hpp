// The game, its analyses and the list of diagnostics, which every check shares. The checks are declared at the end.
#pragma once

#include "analysis/references.hpp"
#include "base/json_tree.hpp"
#include "content/files/game_files.hpp"

namespace dogear {

class CheckContext {
public:
    // Starts from what loading reported.
    CheckContext(const Content& game, Diagnostics loading);

    // An error that fails `check`, although the game can still be played.
    Diagnostic& error(SourceLocation where, std::string cause) {
        return diagnostics.emplace_back(where, std::move(cause), Severity::recoverable_error);
    }
    Diagnostic& warn(SourceLocation where, std::string cause) {
        return diagnostics.emplace_back(where, std::move(cause), Severity::warning);
    }

    // Reports on a whole file, given its path under assets/.
    Diagnostic& report_asset(const std::string& path, std::string cause, Severity severity) {
        const std::string full = "assets/" + path;
        return diagnostics.emplace_back(content.files->holder(full)->prefix + full, std::move(cause), severity);
    }
    // With mods, the game's own assets are not reported as unused: a mod may have replaced their only use.
    bool may_report_unused(const std::string& path) const {
        const std::vector<Layer>& layers = content.files->layers();
        return layers.size() == 1 || !layers[0].sizes.contains("assets/" + path);
    }

    // Whether this word appears in a file that has errors. Checks do not warn that such a name is unused, because the
    // use may be in the part that could not be read.
    bool is_in_broken_file(std::string_view word) const { return broken_words_.contains(word); }
    // False if an error in a data file has left the game with no room to start in.
    bool has_start_room() const { return !content.default_value(ObjectId::game, Key::room).is_none(); }

    // The name to suggest for a misspelt one, or "". It gives up once a run has compared very many names.
    std::string_view suggestion_for(std::string_view written, std::span<const std::string_view> names);

    // The place in the object's data file that these nested keys lead to. If there is none, the object's own place.
    SourceLocation where(ObjectId id, std::initializer_list<std::string_view> keys);
    // Null if the layer has no such data file, or it is not JSON.
    const Json* data(const Layer& layer, const std::string& path);

    const Content& content;  // with the interface, if the game depends on it
    const State start;       // of a new game
    const ValueFlow flow;
    const ReferenceIndex index;
    Diagnostics diagnostics;

private:
    void note_broken_words(std::string_view text);

    std::set<std::string, std::less<>> broken_words_;
    std::size_t names_compared_ = 0;
    ByName<const Source*> sources_;
    std::map<const Source*, std::optional<Json>> trees_;
};

void check_file_names(CheckContext& context);
void check_assets(CheckContext& context);
void check_animations(CheckContext& context);
void check_tweens(CheckContext& context);
void check_speech(CheckContext& context);
void check_videos(CheckContext& context);
void check_polygons(CheckContext& context);
void check_markers(CheckContext& context);
void check_unreachable(CheckContext& context);
void check_names(CheckContext& context);
void check_handlers_can_run(CheckContext& context);
void check_mod_conflicts(CheckContext& context);
void check_controls(CheckContext& context);
void check_hint_lines(CheckContext& context);
void check_screens(CheckContext& context);
// These two are for assets that are found by their names. `used` has the paths, under assets/, of those that the game's
// files name, and gains each that they account for.
void check_voices(CheckContext& context, std::set<std::string>& used);
void check_language_pictures(CheckContext& context, std::set<std::string>& used);

// Whether a command's parameter takes the id of a screen of the interface.
inline bool is_menu_name(const Parameter& parameter) {
    return parameter.name == "menu" && parameter.type.form == Type::Form::text;
}
// Reports an animation that none of these pictures has. A picture that is missing or unknown may have any.
void require_animation(CheckContext& context, const AbstractValue& pictures, const std::string& name,
                       SourceLocation where);

}  // namespace dogear

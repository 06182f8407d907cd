// What the checks share. Each check is a file, and one function below.
#pragma once

#include "analysis/references.hpp"
#include "base/json_tree.hpp"
#include "content/game_files.hpp"

namespace dogear {

class Inspection {
public:
    // Starts from what loading reported.
    Inspection(const Content& game, Diagnostics loading);

    Diagnostic& flaw(Where where, std::string cause) {
        return found.emplace_back(where, std::move(cause), Severity::flaw);
    }
    Diagnostic& warn(Where where, std::string cause) {
        return found.emplace_back(where, std::move(cause), Severity::warning);
    }

    // Whether a file with errors has this word. What could not be read may hold the very use that a warning would
    // say is missing.
    bool in_doubt(std::string_view word) const { return doubtful_.contains(word); }

    // closest_name, until so many names have been compared that more guessing would take seconds.
    std::string_view guess(std::string_view written, std::span<const std::string_view> names);
    bool still_guessing() const { return names_compared_ < 500'000; }

    // Where a data file sets a property, or something inside it; else where the object is declared.
    Where where(ObjectId id, std::initializer_list<std::string_view> keys);
    // Null if the layer has no such data file, or it is not JSON.
    const Json* data(const Layer& layer, const std::string& path);

    const Content& content;
    const State start;  // of a new game
    const ValueFlow flow;
    const ReferenceIndex index;
    Diagnostics found;

private:
    void doubt(std::string_view text);
    const Json* field(const Json* record, std::string_view key);

    std::set<std::string, std::less<>> doubtful_;
    std::size_t names_compared_ = 0;
    ByName<const Source*> sources_;
    std::map<const Source*, std::optional<Json>> trees_;
    std::map<const Json*, ByName<const Json*>> fields_;
};

void check_file_names(Inspection& inspection);
void check_assets(Inspection& inspection);
void check_animations(Inspection& inspection);
void check_polygons(Inspection& inspection);
void check_markers(Inspection& inspection);
void check_reach(Inspection& inspection);
void check_loose_names(Inspection& inspection);
void check_handlers_can_run(Inspection& inspection);
void check_mod_conflicts(Inspection& inspection);

}  // namespace dogear

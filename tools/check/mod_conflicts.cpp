// Warns where two mods change the same thing, unless the later one lists the earlier among its needs.
#include <algorithm>
#include <utility>

#include "check/check_context.hpp"
#include "content/files/mods.hpp"
#include "content/media/media_checks.hpp"

namespace dogear {
namespace {

class ConflictCheck {
public:
    explicit ConflictCheck(CheckContext& context)
        : context_(context), content_(context.content), layers_(content_.files->layers()), mods_(layers_.size()) {
        for (std::size_t layer = 1; layer < layers_.size(); ++layer) mods_[layer] = read_mod_leniently(layers_[layer]);
    }

    void run() {
        for (std::size_t layer = 1; layer < layers_.size(); ++layer) {
            for (const auto& file : layers_[layer].sizes) check_file(layer, file.first);
        }
        for (const Routine& routine : content_.routines) {
            if (routine.original == RoutineId::none) continue;
            const Routine& earlier = content_[routine.original];
            if (!may_conflict(layer_of(routine), layer_of(earlier))) continue;
            bool calls_it = false;
            for_each_site(routine, [&](Site site) { calls_it = calls_it || site.expr->op == Expr::Op::original; });
            context_.warn(
                routine.where(routine.offset),
                conflict_message(layer_of(routine), layer_of(earlier), routine.name, earlier.where(earlier.offset)) +
                    (calls_it ? "this one calls the other" : "only this one runs, unless it calls original()"));
        }
    }

private:
    // The latest mod to set a value or supply a file.
    struct Change {
        std::size_t layer = 0;
        const Json* json = nullptr;
    };

    // The layers of the interface begin with the built-in one, which counts here as part of the game.
    std::size_t layer_of(const Routine& routine) const {
        return content_.in_interface(routine.owner) ? std::max<std::size_t>(routine.layer, 1) - 1 : routine.layer;
    }

    bool may_conflict(std::size_t later, std::size_t earlier) const {
        const auto is_earlier = [&](const Mod::Need& need) { return mods_[earlier].is_called(need.name); };
        return earlier != 0 && std::ranges::none_of(mods_[later].needs, is_earlier);
    }

    std::string conflict_message(std::size_t later, std::size_t earlier, std::string_view what,
                                 SourceLocation other) const {
        const std::string place = other.source == nullptr ? ""
                                                          : fmt::format(" ({}:{})", other.source->path(),
                                                                        other.source->line_of(other.offset));
        return fmt::format("the mods '{}'{} and '{}' both change '{}'; ", mods_[earlier].name, place, mods_[later].name,
                           what);
    }

    void check_file(std::size_t layer, const std::string& path) {
        if (path.starts_with("assets/") && media_form(path)) {
            const std::size_t earlier = std::exchange(changes_[path].layer, layer);
            if (may_conflict(layer, earlier))
                context_.diagnostics.emplace_back(layers_[layer].prefix + path,
                                                  conflict_message(layer, earlier, path, {}) + "this one wins",
                                                  Severity::warning);
        } else if (const Json* json = path.ends_with(".json") ? context_.data(layers_[layer], path) : nullptr) {
            std::string name = path.substr(path.find('/') + 1, path.rfind('.') - path.find('/') - 1);
            const std::size_t slash = name.find('/');
            if (slash != std::string::npos && path.starts_with("game/") && group_in(Kind::game, name.substr(0, slash)))
                name.erase(slash, name.rfind('/') - slash);  // subfolders are no part of an object's path
            std::ranges::replace(name, '/', '.');
            check_value(layer, name, *json);
        }
    }

    // Records merge, so two records conflict only where their fields do.
    void check_value(std::size_t layer, const std::string& name, const Json& json) {
        const Change earlier = std::exchange(changes_[name], {layer, &json});
        const bool is_record = json.type == Value::Type::record;
        if (earlier.json != nullptr && earlier.layer != layer && may_conflict(layer, earlier.layer)) {
            const bool merges = is_record && earlier.json->type == Value::Type::record;
            if (!merges && earlier.json->value() != json.value())
                context_.warn(json.where,
                              conflict_message(layer, earlier.layer, name, earlier.json->where) + "this one wins");
        }
        if (!is_record) return;
        for (const Json& field : json.children) {
            if (field.key == "$schema") continue;
            // A patch finds a control by its id, however deep it lies.
            const bool is_screen = name.starts_with("screens.") || name.starts_with("interface.");
            const std::size_t holder =
                is_screen && field.key == "controls" ? name.find(".controls.") : std::string::npos;
            check_value(layer, name.substr(0, holder) + "." + field.key, field);
        }
    }

    CheckContext& context_;
    const Content& content_;
    const std::vector<Layer>& layers_;
    std::vector<Mod> mods_;
    ByName<Change> changes_;
};

}  // namespace

void check_mod_conflicts(CheckContext& context) { ConflictCheck(context).run(); }

}  // namespace dogear

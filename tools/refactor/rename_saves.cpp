// Brings the `renamed` table of game.json up to date, so that saves from before a rename still load.
#include "base/text.hpp"
#include "refactor/json_edit.hpp"
#include "refactor/rename_plan.hpp"

namespace dogear {
namespace {

bool is_at_or_under(std::string_view path, std::string_view parent) {
    return path.starts_with(parent) && (path.size() == parent.size() || path[parent.size()] == '.');
}

std::size_t defining_layer(const GameIndex& index, const Symbol& symbol) {
    std::size_t lowest = index.layers().size() - 1;
    for (const Reference& one : index.to(symbol, false)) {
        if (const auto file = index.file_of(one.range.source->path())) lowest = std::min(lowest, file->layer);
    }
    return lowest;
}

void note_running_functions(RenamePlan& plan, const Symbol& function) {
    const Content& content = plan.before.content();
    for (const Routine& routine : content.routines) {
        if (routine.form == syntax::Definition::Form::function && routine.owner == function.object && routine.waits &&
            routine.name.substr(routine.name.find_last_of(" .") + 1) == plan.old_name) {
            plan.note(routine.where(routine.offset),
                      "a save that was made while this function ran in the background will not resume it");
            return;
        }
    }
}

}  // namespace

void extend_renamed_table(RenamePlan& plan) {
    const Content& content = plan.before.content();
    const Value& table = content.default_value(ObjectId::game, Key::renamed);
    for (const Symbol& symbol : plan.symbols) {
        if (symbol.kind == SymbolKind::function) note_running_functions(plan, symbol);
        // The interface's own state is in no save.
        if (symbol.kind == SymbolKind::function || content.in_interface(symbol.object)) continue;
        const LayerFile file{defining_layer(plan.before, symbol), "game/game.json"};
        if (plan.text_of(file) == nullptr)
            plan.result.rewritten.push_back({file.layer, file.file, std::nullopt, "{}\n"});
        std::string& text = *plan.text_of(file);
        const auto set = [&](const std::string& key, const std::optional<Value>& value) {
            text = edit_json(file.file, text, {"renamed", key}, value);
        };
        const std::string from = symbol_path(content, symbol);
        const std::string to = plan.new_path(symbol);
        // Earlier entries lead straight to the new path, so that the old one is free for something else.
        for (const auto& [older, field] : table.record()) {
            if (!is_at_or_under(field.value.text(), from)) continue;
            const std::string target = to + field.value.text().substr(from.size());
            set(std::string(older), target == older ? std::nullopt : std::optional<Value>(target));
        }
        if (table.find(from) == nullptr) {
            set(from, Value(to));
        } else {
            plan.result.notes.push_back(
                fmt::format("`renamed` has {} already, for an earlier thing of that name, so saves that hold this one "
                            "will not follow it",
                            from));
        }
    }
}

}  // namespace dogear

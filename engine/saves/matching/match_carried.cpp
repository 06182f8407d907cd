// Carried data: what did not fit the game is kept in later saves as it was written, and tried again at each load.
#include <algorithm>
#include <utility>

#include "saves/format/saved_values.hpp"
#include "saves/matching/save_matcher.hpp"
#include "state/carried.hpp"

namespace dogear {
namespace {

Value with_references_renamed(const SaveMatcher& matcher, const Value& written) {
    if (!matcher.has_renames() || !has_records(written)) return written;
    if (written.is(Value::Type::list)) {
        List entries;
        for (const Value& entry : written.list()) entries.push_back(with_references_renamed(matcher, entry));
        return entries;
    }
    Record fields = written.record();
    for (auto& [name, field] : fields) {
        field.value = name == "$ref" && field.value.is(Value::Type::text)
                          ? matcher.current_path(field.value.text())
                          : with_references_renamed(matcher, field.value);
    }
    return fields;
}

}  // namespace

void SaveMatcher::restore_carried(Store& store, const Value& entries) {
    const Value* listed = entries.find(carried::revisited);
    std::set<std::string_view> revisited;
    if (listed != nullptr && listed->is(Value::Type::list)) {
        for (const Value& path : listed->list()) {
            if (path.is(Value::Type::text)) revisited.insert(path.text());
        }
    }
    List still_revisited;
    const Record& all = entries.record();
    const bool outdated = std::exchange(may_be_outdated, true);
    for (const auto& [path, field] : all) {
        if (path.starts_with(carried::timers)) carried[path] = field;  // sim/reconcile tries these after decoding
        if (path == carried::revisited || path.starts_with(carried::scripts)) continue;
        const std::string_view ending = path.ends_with(carried::lost_entries) ? carried::lost_entries : "";
        const std::string own_path = path.substr(0, path.size() - ending.size());
        const auto [id, key] = property_at(own_path);
        const bool is_visit_state = key != Key::none && std::ranges::count(content[id].visit_keys, key) > 0;
        if (is_visit_state && revisited.contains(path)) continue;
        restore(store, path, field.value, true);
        if (key == Key::none && revisited.contains(path))
            still_revisited.emplace_back(current_path(own_path).append(ending));
    }
    may_be_outdated = outdated;
    if (!still_revisited.empty()) carried[std::string(carried::revisited)].value = std::move(still_revisited);
}

// Everything takes today's names, because the next save says that today's renames are done.
void SaveMatcher::carry(const std::string& current, const Value& written) {
    const Value value = with_references_renamed(*this, written);
    const auto [place, is_new] = carried.try_emplace(current, Field{value});
    Value& held = place->second.value;
    if (is_new) return;
    // The newer of two came first, and is kept.
    if (current.starts_with(carried::scripts) && held.is(Value::Type::list) && value.is(Value::Type::list)) {
        for (const Value& script : value.list()) held.append(script);
    } else if (is_plain_record(held) && is_plain_record(value)) {
        for (const auto& [name, field] : value.record()) {
            if (held.find(name) == nullptr) held.exchange(name, field.value);
        }
    }
}

}  // namespace dogear

// Assigns saved values to today's properties, keeping as much of each as still fits the property's type.
#include <algorithm>

#include "content/files/game_files.hpp"
#include "saves/format/saved_values.hpp"
#include "saves/matching/save_matcher.hpp"
#include "state/carried.hpp"

namespace dogear {
namespace {

struct ListEntry {
    Value value;
    bool as_written = false;
};

// Puts carried entries back into a list, each at its old index, or at the end if the list is shorter now or the save
// gives no indexes.
void put_back(std::vector<ListEntry>& list, const Value& lost) {
    const bool has_indexes = lost.is(Value::Type::record);
    const List& entries = (has_indexes ? required_key(lost, "entries") : lost).list();
    const List indexes = has_indexes ? required_key(lost, "at").list() : List();
    std::vector<ListEntry> merged;
    auto next = list.begin();
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const double index = i < indexes.size() ? indexes[i].number() : limit::whole_number;
        while (next != list.end() && static_cast<double>(merged.size()) < index) merged.push_back(*next++);
        merged.push_back({entries[i], true});
    }
    merged.insert(merged.end(), next, list.end());
    list = std::move(merged);
}

}  // namespace

Value SaveMatcher::decode_value(const Value& written) const {
    if (!has_records(written)) return written;
    if (written.is(Value::Type::list)) {
        List entries;
        entries.reserve(written.list().size());
        for (const Value& entry : written.list()) entries.push_back(decode_value(entry));
        return entries;
    }
    if (const Value* path = written.find("$ref")) {
        const ObjectId id = object_at(path->text());
        if (id == ObjectId::none) fail("names {}, which is not in this game", path->text());
        return id;
    }
    Record fields;
    for (const auto& [name, field] : written.record())
        fields.emplace(field_name(name), Field{decode_value(field.value), true});
    return fields;
}

// A missing file that the game still names is no reason to change a save: a new game would show the same gap.
const std::string* SaveMatcher::dropped_asset(Key key, const Value& value) const {
    if (!may_be_outdated || is_custom(key)) return nullptr;
    const Type& type = property(key).type;
    const Type::Form form = type.entry != nullptr ? type.entry->form : type.form;
    if (form != Type::Form::picture && form != Type::Form::sound) return nullptr;
    for (const Value& one : value.is(Value::Type::list) ? std::span(value.list()) : std::span(&value, 1)) {
        const std::string& path = one.text();
        if (!path.empty() && !content.files->has_asset(path) &&
            std::ranges::find(content.asset_uses, path, &AssetUse::path) == content.asset_uses.end()) {
            return &path;
        }
    }
    return nullptr;
}

Value SaveMatcher::checked(ObjectId id, Key key, Value value) const {
    value = well_typed(id, key, std::move(value));
    if (const std::string* path = dropped_asset(key, value)) fail("names assets/{}, which is not in this game", *path);
    return value;
}

Value SaveMatcher::well_typed(ObjectId id, Key key, Value value) const {
    if (value.depth() > limit::value_depth) fail("is past the nesting limit of {} levels", limit::value_depth);
    if (is_custom(key)) return conform_to_default(content, content.default_value(id, key), std::move(value));
    check_type(content, property(key).type, value);
    if (id == ObjectId::game && key == Key::room && value.is_none()) fail("must be a room");
    return value;
}

bool SaveMatcher::fits_as_it_is(ObjectId id, Key key, const Value& written) const {
    if (has_records(written) || written.depth() > limit::value_depth || written.is_none()) return false;
    if (is_custom(key)) return written.type() == content.default_value(id, key).type();
    return is_of_type(content, property(key).type, written) && dropped_asset(key, written) == nullptr;
}

// Gives the part that did not fit, if any.
std::optional<Value> SaveMatcher::restore_record(Value& record, const Value& defaults, const Value& written,
                                                 const std::string& path, bool gaps_only) {
    Record left_over;
    for (const auto& [key, field] : written.record()) {
        const std::string_view name = field_name(key);
        const Value* default_field = defaults.find(name);
        const auto held = record.record().find(name);
        const bool taken = gaps_only && held != record.record().end() && held->second.assigned;
        try {
            if (key == "$added") {
                Record added;
                for (const auto& entry : field.value.record()) {
                    const bool declared_since = defaults.find(field_name(entry.first)) != nullptr;
                    const Value nothing_declared = Record{};
                    const auto rest = restore_record(record, declared_since ? defaults : nothing_declared,
                                                     Record{entry}, path, gaps_only);
                    if (rest) added.insert(entry);
                }
                if (!added.empty()) left_over[key].value = std::move(added);
            } else if (default_field == nullptr && !defaults.record().empty()) {
                fail("is not in this game");
            } else if (default_field != nullptr && default_field->is(Value::Type::record) &&
                       is_plain_record(field.value) && held != record.record().end()) {
                Value inner = record.exchange(name, {});
                const auto rest =
                    restore_record(inner, *default_field, field.value, fmt::format("{}.{}", path, name), gaps_only);
                record.exchange(name, std::move(inner));
                if (rest) left_over[key].value = *rest;
            } else {
                Value value = decode_value(field.value);
                if (default_field != nullptr) value = conform_to_default(content, *default_field, std::move(value));
                if (!taken) record.exchange(name, std::move(value));
            }
        } catch (const Error& error) {
            report_unused(fmt::format("{}.{}", path, name), error.what());
            left_over[key].value = field.value;
        }
    }
    return left_over.empty() ? std::nullopt : std::optional<Value>(std::move(left_over));
}

// One entry that names something missing does not cost the whole list.
void SaveMatcher::restore_list(Store& store, ObjectId id, Key key, const std::string& path, const Value& written,
                               bool adds) {
    const Value* assigned = store.find(content[id].page_of(key), key);
    const List& held = (assigned != nullptr ? *assigned : content.default_value(id, key)).list();
    const std::string lost_path = current_path(path).append(carried::lost_entries);
    std::vector<ListEntry> whole;
    for (const Value& entry : adds ? held : written.list()) whole.push_back({entry, !adds});
    if (adds) {
        // The carried indexes count the entries that this load has only now lost, so those go back in first.
        if (const auto newer = carried.find(lost_path); newer != carried.end()) put_back(whole, newer->second.value);
        put_back(whole, written);
    }
    List entries;
    List lost;
    List indexes;
    for (const ListEntry& entry : whole) {
        try {
            entries.push_back(entry.as_written ? decode_value(entry.value) : entry.value);
        } catch (const Error& error) {
            report_unused(path, error.what());
            indexes.emplace_back(entries.size() + lost.size());
            lost.push_back(entry.value);
        }
    }
    if (!adds || entries.size() > held.size())
        store.exchange(content[id].page_of(key), key, checked(id, key, std::move(entries)));
    if (adds) carried.erase(lost_path);
    if (!lost.empty()) carry(lost_path, Record{{"at", {std::move(indexes)}}, {"entries", {std::move(lost)}}});
}

Value SaveMatcher::with_fields_renamed(const std::string& path, const Value& written) const {
    if (!has_renames() || !is_plain_record(written)) return written;
    const std::string here = current_path(path) + ".";
    Record fields;
    for (const auto& [key, field] : written.record()) {
        const std::string old_path = key == "$added" ? path : fmt::format("{}.{}", path, field_name(key));
        const std::string now = current_path(old_path);
        const bool is_a_field = now.starts_with(here) && now.find('.', here.size()) == std::string::npos;
        const std::string name = is_a_field && !key.starts_with('$') ? now.substr(here.size()) : key;
        // One that was renamed takes the place of any that had its name.
        if (name != key || !fields.contains(name)) fields[name].value = with_fields_renamed(old_path, field.value);
    }
    return fields;
}

void SaveMatcher::restore(Store& store, const std::string& path, const Value& saved, bool was_carried) {
    const bool adds = was_carried && path.ends_with(carried::lost_entries);
    const std::string own_path = adds ? path.substr(0, path.size() - carried::lost_entries.size()) : path;
    const Value written = with_fields_renamed(path, saved);
    const auto [id, key] = property_at(own_path);
    try {
        if (key == Key::none) fail("is not in this game");
        const std::uint32_t page = content[id].page_of(key);
        const Value* assigned = store.find(page, key);
        const Value& defaults = content.default_value(id, key);
        if (adds || (defaults.is(Value::Type::list) && written.is(Value::Type::list) &&
                     (!was_carried || assigned == nullptr))) {
            restore_list(store, id, key, own_path, written, adds);
        } else if (defaults.is(Value::Type::record) && is_plain_record(written)) {
            Value record = assigned != nullptr ? *assigned : defaults;
            const auto rest = restore_record(record, defaults, written, path, was_carried);
            if (record.depth() > limit::value_depth) fail("is past the nesting limit of {} levels", limit::value_depth);
            store.exchange(page, key, std::move(record));
            if (rest) carry(current_path(path), *rest);
        } else if (was_carried && assigned != nullptr) {
            well_typed(id, key, decode_value(written));  // if it fits again, play has replaced it since, and it can go
        } else {
            store.exchange(page, key, checked(id, key, decode_value(written)));
        }
    } catch (const Error& error) {
        report_unused(own_path, error.what());
        // A character sent home lives on from there, and must not jump back when its old room returns.
        if (key == Key::room) lost_their_room.insert(id);
        if (key != Key::room) carry(current_path(own_path).append(adds ? carried::lost_entries : ""), written);
    }
}

}  // namespace dogear

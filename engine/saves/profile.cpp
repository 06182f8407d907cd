#include "saves/profile.hpp"

#include <algorithm>

#include "base/json_stream.hpp"
#include "saves/format/saved_values.hpp"
#include "saves/matching/save_matcher.hpp"
#include "saves/merge.hpp"
#include "state/differences.hpp"

namespace dogear {
namespace {

// Only the lists in a default value. The profile stores them, so that a later version can tell which entries are new.
Value lists_in(const Value& defaults) {
    if (!defaults.is(Value::Type::record)) return defaults.is(Value::Type::list) ? defaults : Value();
    Record lists;
    for (const auto& [name, field] : defaults.record()) {
        if (Value inner = lists_in(field.value); !inner.is_none()) lists[name].value = std::move(inner);
    }
    return lists.empty() ? Value() : Value(std::move(lists));
}

// Adds the entries that the default has gained, but not those that play took out.
Value with_new_entries(Value value, const Value& defaults, const Value* old_default) {
    const auto like_it = [&](const Value* other) { return other != nullptr && other->type() == value.type(); };
    if (!like_it(&defaults)) return value;
    if (value.is(Value::Type::record)) {
        Record fields = value.record();
        for (auto& [name, field] : fields) {
            const Value* inner = defaults.find(name);
            if (inner != nullptr && field.assigned)
                field.value =
                    with_new_entries(field.value, *inner, like_it(old_default) ? old_default->find(name) : nullptr);
        }
        return fields;
    }
    if (!value.is(Value::Type::list)) return value;
    const List before = like_it(old_default) ? old_default->list() : value.list();
    if (before == defaults.list()) return value;
    // A list that only grew at its end, such as a table of scores, goes by position. In any other, entries are known
    // by what they are, and a record by its id or name.
    const auto identity = [](const Value& entry) {
        const Value* id =
            entry.is(Value::Type::record) ? entry.find(entry.find("id") != nullptr ? "id" : "name") : &entry;
        return id == nullptr || id->is(Value::Type::boolean) || id->is(Value::Type::list) ? Value() : *id;
    };
    const auto holds = [&](const List& list, const Value& id) {
        return std::ranges::find(list, id, identity) != list.end();
    };
    const List& now = defaults.list();
    const bool only_grew = now.size() > before.size() && std::equal(before.begin(), before.end(), now.begin());
    for (std::size_t i = 0; i < now.size(); ++i) {
        const Value id = identity(now[i]);
        const bool by_position = id.is_none() || (id.is(Value::Type::number) && only_grew && holds(before, id));
        if (by_position ? i >= before.size() : !holds(before, id) && !holds(value.list(), id)) value.append(now[i]);
    }
    return value;
}

}  // namespace

std::string encode_profile(const Content& content, const Profile& profile) {
    std::string out;
    {
        RecordWriter file(out, 0);
        append_json(file.key("format"), save_format);
        append_json(file.key("game"), content.game_id());
        const std::vector<std::string> renamed = renamed_paths(content);
        append_json(file.key("renamed"), List(renamed.begin(), renamed.end()));
        Record default_lists;
        {
            RecordWriter values(file.key("profile"), 2);
            compare_assignments(content, profile.store, Store(),
                                [&](ObjectId id, Key key, const Value* value, const Value* /*none*/) {
                                    append_assigned(values.key(content.name_of(key)), content, id, key, *value);
                                    if (Value lists = lists_in(content.default_value(id, key)); !lists.is_none())
                                        default_lists[std::string(content.name_of(key))].value = std::move(lists);
                                });
        }
        append_json(file.key("default_lists"), default_lists);
        append_json(file.key("carried"), profile.carried);
    }
    return out + "\n";
}

Profile decode_profile(const Content& content, const Source& source, Diagnostics& notes) {
    const SaveHeader header = read_own_header(source, content.game_id());
    const Value file = read_json_value(source);
    SaveMatcher matcher(content, source, header, notes);
    matcher.for_profile = true;
    Profile profile;
    at({&source, 0}, [&] {
        if (file.find("profile") == nullptr) fail("the key 'profile' is missing");
        const Value* default_lists = file.find("default_lists");
        for (const auto& [name, field] : file.find("profile")->record()) {
            matcher.restore(profile.store, "profile." + name, field.value);
            const auto [id, key] = matcher.property_at("profile." + name);
            const Value* value = key == Key::none ? nullptr : profile.store.find(content[id].page_of(key), key);
            if (value == nullptr) continue;
            const Value* lists = default_lists == nullptr ? nullptr : default_lists->find(name);
            const Value old_default =
                lists == nullptr ? Value() : matcher.with_fields_renamed("profile." + name, *lists);
            profile.store.exchange(content[id].page_of(key), key,
                                   with_new_entries(*value, content.default_value(id, key), &old_default));
        }
        if (const Value* carried = file.find("carried")) matcher.restore_carried(profile.store, *carried);
    });
    profile.carried = std::move(matcher.carried);
    return profile;
}

void apply_profile_changes(const Content& content, const Store& before, const Store& after, Store& theirs) {
    compare_assignments(content, after, before, [&](ObjectId id, Key key, const Value* ours, const Value* old) {
        const std::uint32_t page = content[id].page_of(key);
        if (ours == nullptr) return theirs.erase(page, key);
        const Value* on_disk = theirs.find(page, key);
        const Value& base = old != nullptr ? *old : content.default_value(id, key);
        theirs.exchange(page, key, on_disk != nullptr ? merge_values(base, *ours, *on_disk) : *ours);
    });
}

}  // namespace dogear

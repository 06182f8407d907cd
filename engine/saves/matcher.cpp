#include "saves/matcher.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "saves/writing.hpp"

namespace dogear {
namespace {

constexpr std::string_view lost_entries = "[]";  // after a path: the entries that its list had to do without

bool is_plain_record(const Value& written) {
    return written.is(Value::Type::record) && written.find("$ref") == nullptr;
}

bool has_records(const Value& value) {
    return value.is(Value::Type::record) || (value.depth() > 1 && std::ranges::any_of(value.list(), has_records));
}

std::string_view field_name(std::string_view written) {
    return written.starts_with("$$") ? written.substr(1) : written;
}

}  // namespace

Matcher::Matcher(const Content& game, const Source& source, const SaveHeader& header, Diagnostics& notes)
    : content(game), source_(source), notes_(notes) {
    for (const auto& [old_path, field] : content.standard(ObjectId::game, Key::renamed).record())
        renames_[old_path] = field.value.text();
    for (const std::string& done : header.renamed) renames_.erase(done);
}

// A room's children are matched by id alone, so that a prop can become a hotspot.
ObjectId Matcher::object_here(std::string_view path) const {
    const ObjectId found = content.at_path(path);
    if (found != ObjectId::none) return found;
    const auto words = split(path, '.');
    if (words.size() != 4 || words[0] != "rooms" || !group_in(Kind::room, words[2])) return ObjectId::none;
    const ObjectId room = content.find(Kind::room, words[1]);
    return room == ObjectId::none ? room : content.child(room, words[3]);
}

bool Matcher::exists(std::string_view path) const {
    const std::size_t dot = path.rfind('.');
    const ObjectId holder = object_here(path.substr(0, dot));
    return object_here(path) != ObjectId::none ||
           (holder != ObjectId::none && key_of(holder, path.substr(dot + 1)) != Key::none);
}

// The longest old path that fits wins. Renames of renames are followed until they reach something.
std::string Matcher::current_path(std::string_view old_path) const {
    std::string path(old_path);
    for (std::size_t round = 0; round < std::min<std::size_t>(renames_.size(), limit::nesting); ++round) {
        std::size_t end = path.size();
        while (end != std::string::npos && end > 0 && !renames_.contains(std::string_view(path).substr(0, end)))
            end = path.rfind('.', end - 1);
        if (end == std::string::npos || end == 0) break;
        path = renames_.find(std::string_view(path).substr(0, end))->second + path.substr(end);
        if (exists(path)) break;
    }
    return path;
}

ObjectId Matcher::object_at(std::string_view old_path) const {
    return has_renames() ? object_here(current_path(old_path)) : object_here(old_path);
}

Key Matcher::key_of(ObjectId id, std::string_view saved_name) const {
    const bool extra = saved_name.starts_with('@');
    if (!extra) {
        const Key custom = content.custom_key(saved_name);
        if (custom != Key::none && find_setting(content[id].defaults, custom) != nullptr) return custom;
    }
    const Key key = built_in_key(saved_name.substr(extra ? 1 : 0));
    if (key == Key::none || !property(key).belongs_to(content[id].kind) || !property(key).saved()) return Key::none;
    return saved_as_extra(content[id].kind, key) == extra ? key : Key::none;
}

std::pair<ObjectId, Key> Matcher::property_at(std::string_view old_path) const {
    const std::string path = current_path(old_path);
    const std::size_t dot = path.rfind('.');
    const ObjectId id = dot == std::string::npos ? ObjectId::none : object_here(std::string_view(path).substr(0, dot));
    if (id == ObjectId::none || (id == ObjectId::profile) != for_profile) return {ObjectId::none, Key::none};
    return {id, key_of(id, std::string_view(path).substr(dot + 1))};
}

Value Matcher::revive(const Value& written) const {
    if (!has_records(written)) return written;
    if (written.is(Value::Type::list)) {
        List entries;
        entries.reserve(written.list().size());
        for (const Value& entry : written.list()) entries.push_back(revive(entry));
        return entries;
    }
    if (const Value* path = written.find("$ref")) {
        const ObjectId id = object_at(path->text());
        if (id == ObjectId::none) fail("names {}, which is not in this game", path->text());
        return id;
    }
    Record fields;
    for (const auto& [name, field] : written.record())
        fields.emplace(field_name(name), Field{revive(field.value), true});
    return fields;
}

Value Matcher::checked(ObjectId id, Key key, Value value) const {
    if (value.depth() > limit::value_depth) fail("is past the nesting limit of {} levels", limit::value_depth);
    if (is_custom(key)) return like_default(content, content.standard(id, key), std::move(value));
    check_type(content, property(key).type, value);
    if (id == ObjectId::game && key == Key::room && value.is_none()) fail("must be a room");
    return value;
}

bool Matcher::fits_as_it_is(ObjectId id, Key key, const Value& written) const {
    if (has_records(written) || written.depth() > limit::value_depth || written.is_none()) return false;
    if (is_custom(key)) return written.type() == content.standard(id, key).type();
    return is_of_type(content, property(key).type, written);
}

// Gives the part that did not fit, if any.
std::optional<Value> Matcher::restore_record(Value& record, const Value& standard, const Value& written,
                                             const std::string& path, bool gaps_only) {
    Record left_over;
    for (const auto& [key, field] : written.record()) {
        const std::string_view name = field_name(key);
        const Value* standard_field = standard.find(name);
        const auto held = record.record().find(name);
        const bool taken = gaps_only && held != record.record().end() && held->second.assigned;
        try {
            if (key == "$added") {
                Record added;
                for (const auto& entry : field.value.record()) {
                    const bool declared_since = standard.find(field_name(entry.first)) != nullptr;
                    const Value nothing_declared = Record{};
                    const auto rest = restore_record(record, declared_since ? standard : nothing_declared,
                                                     Record{entry}, path, gaps_only);
                    if (rest) added.insert(entry);
                }
                if (!added.empty()) left_over[key].value = std::move(added);
            } else if (standard_field == nullptr && !standard.record().empty()) {
                fail("is not in this game");
            } else if (standard_field != nullptr && standard_field->is(Value::Type::record) &&
                       is_plain_record(field.value) && held != record.record().end()) {
                Value inner = record.exchange(name, {});
                const auto rest =
                    restore_record(inner, *standard_field, field.value, fmt::format("{}.{}", path, name), gaps_only);
                record.exchange(name, std::move(inner));
                if (rest) left_over[key].value = *rest;
            } else {
                Value value = revive(field.value);
                if (standard_field != nullptr) value = like_default(content, *standard_field, std::move(value));
                if (!taken) record.exchange(name, std::move(value));
            }
        } catch (const Problem& problem) {
            note(fmt::format("{}.{}", path, name), problem.what());
            left_over[key].value = field.value;
        }
    }
    return left_over.empty() ? std::nullopt : std::optional<Value>(std::move(left_over));
}

// One entry that names something missing does not cost the whole list.
void Matcher::restore_list(Store& store, ObjectId id, Key key, const std::string& path, const Value& written,
                           bool adds) {
    const Value* assigned = store.find(content[id].page_of(key), key);
    const Value& held = assigned != nullptr ? *assigned : content.standard(id, key);
    List entries = adds ? held.list() : List{};
    List lost;
    for (const Value& entry : written.list()) {
        try {
            entries.push_back(revive(entry));
        } catch (const Problem& problem) {
            note(path, problem.what());
            lost.push_back(entry);
        }
    }
    if (!adds || lost.size() < written.list().size())
        store.exchange(content[id].page_of(key), key, checked(id, key, std::move(entries)));
    if (!lost.empty()) carry(path + std::string(lost_entries), std::move(lost));
}

void Matcher::restore(Store& store, const std::string& path, const Value& written, bool was_carried) {
    const bool adds = was_carried && path.ends_with(lost_entries);
    const std::string own_path = adds ? path.substr(0, path.size() - lost_entries.size()) : path;
    const auto [id, key] = property_at(own_path);
    try {
        if (key == Key::none) fail("is not in this game");
        const std::uint32_t page = content[id].page_of(key);
        const Value* assigned = store.find(page, key);
        const Value& standard = content.standard(id, key);
        if (standard.is(Value::Type::record) && is_plain_record(written)) {
            Value record = assigned != nullptr ? *assigned : standard;
            const auto rest = restore_record(record, standard, written, path, was_carried);
            if (record.depth() > limit::value_depth) fail("is past the nesting limit of {} levels", limit::value_depth);
            store.exchange(page, key, std::move(record));
            if (rest) carry(path, *rest);
        } else if (was_carried && !adds && assigned != nullptr) {
            checked(id, key, revive(written));  // if it fits again, play has replaced it since, and it can go
        } else if (adds || (standard.is(Value::Type::list) && written.is(Value::Type::list))) {
            restore_list(store, id, key, own_path, written, adds);
        } else {
            store.exchange(page, key, checked(id, key, revive(written)));
        }
    } catch (const Problem& problem) {
        note(own_path, problem.what());
        // A character sent home lives on from there, and must not jump back when its old room returns.
        if (key == Key::room) roomless.insert(id);
        if (key != Key::room) carry(path, written);
    }
}

void Matcher::restore_carried(Store& store, const Value& entries) {
    for (const auto& [path, field] : entries.record()) restore(store, path, field.value, true);
}

// Under today's path, because the next save says that today's renames are done. The newer of two is kept.
void Matcher::carry(const std::string& path, const Value& written) {
    const auto renamed = [this](const auto& self, const Value& value) -> Value {
        if (!has_renames() || !has_records(value)) return value;
        if (value.is(Value::Type::list)) {
            List entries;
            for (const Value& entry : value.list()) entries.push_back(self(self, entry));
            return entries;
        }
        Record fields = value.record();
        for (auto& [name, field] : fields) {
            field.value = name == "$ref" && field.value.is(Value::Type::text) ? current_path(field.value.text())
                                                                              : self(self, field.value);
        }
        return fields;
    };
    const Value value = renamed(renamed, written);
    const auto [place, is_new] = carried.try_emplace(current_path(path), Field{value});
    Value& held = place->second.value;
    if (is_new) return;
    if (path.ends_with(lost_entries) && held.is(Value::Type::list) && value.is(Value::Type::list)) {
        for (const Value& entry : value.list()) held.append(entry);
    } else if (is_plain_record(held) && is_plain_record(value)) {
        for (const auto& [name, field] : value.record()) {
            if (held.find(name) == nullptr) held.exchange(name, field.value);
        }
    }
}

void Matcher::note(std::string_view path, std::string_view why) {
    if (!noted_.emplace(path).second) return;
    const std::string message = fmt::format("not used: {} {}", path, why);
    constexpr std::size_t most_with_columns = 200;  // finding a column takes as long as the line is
    notes_.emplace_back(Where{&source_, noted_.size() <= most_with_columns ? static_cast<std::uint32_t>(offset) : 0},
                        message, Severity::warning);
}

}  // namespace dogear

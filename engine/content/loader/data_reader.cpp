#include "content/loader/data_reader.hpp"

#include <algorithm>
#include <bit>

#include "base/text.hpp"

namespace dogear {
namespace {

// The tables in game.json whose keys define names.
constexpr std::pair<Key, SymbolKind> name_tables[] = {
    {Key::verbs, SymbolKind::verb}, {Key::endings, SymbolKind::ending}, {Key::cursors, SymbolKind::cursor}};

bool names_objects(const Type& type) {
    return type.form == Type::Form::object || (type.entry != nullptr && names_objects(*type.entry));
}

[[noreturn]] void unknown_key(Kind kind, const Json& field) {
    std::vector<std::string_view> known;
    for (const Property& row : properties()) {
        if (row.in_data_files(kind)) known.push_back(row.name);
        if (row.name == field.key && row.belongs_to(kind)) {
            fail_at(field.key_where, "'{}' is kept by the engine, so a data file cannot set it", field.key);
        }
    }
    if (kind == Kind::game) known.insert(known.end(), {"globals", "profile"});
    if (kind != Kind::game) known.emplace_back("state");
    if (kind == Kind::dialog) known.emplace_back("options");
    if (kind == Kind::room) {
        known.insert(known.end(),
                     {"visit_state", "characters", "props", "hotspots", "regions", "walkable_areas", "markers"});
    }
    fail_unknown_name(field.key_where, fmt::format("unknown key '{}' for {}", field.key, with_article(singular(kind))),
                      field.key, known);
}

const Type& field_type(const Type& type, const Json& field) {
    if (type.form == Type::Form::table) return *type.entry;
    std::vector<std::string_view> known;
    for (const FieldType& candidate : type.fields) {
        if (candidate.name == field.key) return candidate.type;
        known.push_back(candidate.name);
    }
    fail_unknown_name(field.key_where, fmt::format("unknown key '{}'", field.key), field.key, known);
}

// A child of a room may name another in the same room, which comes before an object with a file of its own.
ObjectId object_named(const Content& content, ObjectId owner, Kinds kinds, std::string_view id) {
    const ObjectId parent = content[owner].parent;
    const ObjectId sibling = parent == ObjectId::none ? parent : content.child(parent, id);
    if (sibling != ObjectId::none && among(content[sibling].kind, kinds)) return sibling;
    for (const Kind kind : file_kinds) {
        if (among(kind, kinds) && content.find(kind, id) != ObjectId::none) return content.find(kind, id);
    }
    return ObjectId::none;
}

}  // namespace

Diagnostic no_such(const Content& content, Kinds kinds, std::string_view id, SourceLocation where) {
    std::vector<std::string_view> known;
    for (const Kind kind : file_kinds) {
        if (!among(kind, kinds)) continue;
        for (const ObjectId object : content.all(kind)) known.emplace_back(content[object].id);
    }
    return Diagnostic(where, fmt::format("no {} named '{}'", describe_kinds(kinds), id))
        .suggest(closest_name(id, known), range_of_name(where, id));
}

void require_id(const Json& field) {
    if (!is_id(field.key)) {
        fail_at(field.key_where, "'{}' is not an id: use letters, digits and _, and no digit first", field.key);
    }
}

DataReader::DataReader(Content& content, Diagnostics& diagnostics) : content_(content), diagnostics_(diagnostics) {
    if (!content_.objects.empty()) return;
    for (const Kind single : {Kind::game, Kind::globals, Kind::profile}) content_.objects.emplace_back().kind = single;
}

ObjectId DataReader::add(Kind kind, std::string_view id, ObjectId parent, SourceLocation where) {
    const auto added = static_cast<ObjectId>(content_.objects.size());
    content_.objects.push_back({kind, std::string(id), parent, where});
    (parent == ObjectId::none ? content_.by_kind.at(static_cast<std::size_t>(kind)) : content_.edit(parent).children)
        .push_back(added);
    return added;
}

void DataReader::set(ObjectId id, Key key, Value value) {
    put_property_value(content_.edit(id).defaults, key, std::move(value));
}

void DataReader::mention_key(Symbol symbol, const Json& field, MentionRole role) {
    content_.mentions.push_back({std::move(symbol), range_of_name(field.key_where, field.key), role});
}

void DataReader::mention_texts(ObjectId id, Key key, const Json& json) {
    if (json.type == Value::Type::text)
        content_.mentions.push_back({{SymbolKind::text, id, key, json.scalar}, range_of_name(json.where, json.text())});
    for (const Json& child : json.children) mention_texts(id, key, child);
}

void DataReader::read(ObjectId id, const Json& json) {
    if (among(content_[id].kind, kinds::dialog | kinds::screen)) index_children(id);
    for (const Json& field : json.fields()) collect_errors(diagnostics_, [&] { read_key(id, field); });
    if (content_[id].kind == Kind::room) index_children(id);
    if (among(content_[id].kind, kinds::area)) json.need("polygon");
}

void DataReader::index_children(ObjectId parent) {
    const auto id_of = [&](ObjectId child) -> const std::string& { return content_[child].id; };
    std::vector<ObjectId>& sorted = content_.edit(parent).children_by_id = content_[parent].children;
    std::ranges::stable_sort(sorted, {}, id_of);
    for (std::size_t i = 1; i < sorted.size(); ++i) {
        if (id_of(sorted[i - 1]) != id_of(sorted[i])) continue;
        report(diagnostics_, content_[sorted[i]].where,
               fmt::format("the id '{}' is already used by {}", id_of(sorted[i]), content_.path(sorted[i - 1])));
    }
}

void DataReader::read_key(ObjectId id, const Json& field) {
    const Kind kind = content_[id].kind;
    const std::string& key = field.key;
    if (key == "$schema" && content_[id].parent == ObjectId::none) return;
    if (kind == Kind::game && (key == "globals" || key == "profile")) {
        read_custom(key == "globals" ? ObjectId::globals : ObjectId::profile, field, false);
    } else if ((kind != Kind::game && key == "state") || (kind == Kind::room && key == "visit_state")) {
        read_custom(id, field, key != "state");
    } else if (kind == Kind::room && key == "characters") {
        placements_.emplace_back(id, field);
    } else if (kind == Kind::dialog && key == "options") {
        read_options(id, field);
    } else if (const auto group = kind == Kind::room ? group_in(kind, key) : std::nullopt) {
        read_children(id, *group, field);
    } else {
        read_property(id, field);
    }
}

void DataReader::read_property(ObjectId id, const Json& field) {
    const Key key = built_in_key(field.key);
    if (key == Key::none || !property(key).in_data_files(content_[id].kind)) unknown_key(content_[id].kind, field);
    const Type& type = property(key).type;
    if (names_objects(type) && !all_declared_) {
        postponed_.emplace_back(id, field);
        return;
    }
    Value value = read_value(id, type, field, field.key);
    if (key == Key::id) {
        if (!is_id(value.text()))
            fail_at(field.where, "the game's id must be letters, digits and _, with no digit first");
        content_.edit(id).id = value.text();
    } else if (key == Key::resolution || key == Key::size) {
        const Point size = value.point();
        const double most = key == Key::size ? limit::coordinate : limit::picture_side;
        if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > most) {
            fail_at(field.where, "'{}' must be from 1 to the limit of {} pixels on each side", field.key, most);
        }
    } else if (key == Key::polygon && value.list().empty()) {
        fail_at(field.where, "'polygon' must be a polygon of three or more points");
    } else if (key == Key::verbs) {
        for (const Json& verb : field.fields()) {
            require_id(verb);
            content_.listed_verbs.push_back(verb.key);
        }
    } else if (key == Key::player) {
        player_where_ = field.where;
    }
    set(id, key, std::move(value));
    mention_key(Symbol::of(id, key), field);
    if (!names_objects(type)) mention_texts(id, key, field);
    for (const auto& [table, kind] : name_tables) {
        if (key != table) continue;
        for (const Json& entry : field.children)
            mention_key(Symbol::named(kind, entry.key), entry, MentionRole::definition);
    }
}

Value DataReader::read_value(ObjectId owner, const Type& type, const Json& json, std::string_view name) {
    using Form = Type::Form;
    if (type.form == Form::object && json.type == Value::Type::text) {
        const ObjectId found = object_named(content_, owner, type.kinds, json.text());
        if (found == ObjectId::none && !(type.or_none && json.text() == "none")) {
            Diagnostic unknown = no_such(content_, type.kinds, json.text(), json.where);
            unknown.message = fmt::format("'{}': {}", name, unknown.message);
            throw LocatedError(std::move(unknown));
        }
        if (found != ObjectId::none)
            content_.mentions.push_back({Symbol::of(found), range_of_name(json.where, json.text())});
        return found;
    }
    if (type.form == Form::list && json.type == Value::Type::list) {
        List entries;
        for (const Json& entry : json.entries()) entries.push_back(read_value(owner, *type.entry, entry, name));
        return entries;
    }
    if ((type.form == Form::record || type.form == Form::table) && json.type == Value::Type::record) {
        Record fields;
        for (const Json& field : json.children)
            fields[field.key].value = read_value(owner, field_type(type, field), field, field.key);
        return fields;
    }
    Value value = json.value();
    if (type.form == Form::point && type.or_none && value == Value("none")) return {};
    try {
        check_type(content_, type, value);
        check_polygon_size(type, value);
    } catch (const Error& error) {
        fail_at(json.where, "'{}' {}", name, error.what());
    }
    const bool is_asset = type.form == Form::picture || type.form == Form::sound || type.form == Form::font;
    if (is_asset && !value.text().empty())
        content_.asset_uses.push_back({value.text(), type.form, json.where, range_of_name(json.where, value.text())});
    return value;
}

void DataReader::read_children(ObjectId room, Kind kind, const Json& group) {
    for (const Json& entry : group.fields()) {
        collect_errors(diagnostics_, [&] {
            require_id(entry);
            if (content_.objects.size() >= limit::objects)
                fail_at(entry.key_where, "this game is past the limit of a million objects");
            const ObjectId child = add(kind, entry.key, room, entry.key_where);
            if (kind == Kind::marker && entry.type != Value::Type::record) {
                set(child, Key::position, read_value(child, type::point, entry, entry.key));
            } else {
                read(child, entry);
            }
        });
    }
}

void DataReader::read_options(ObjectId dialog, const Json& group) {
    for (const Json& entry : group.fields()) {
        collect_errors(diagnostics_, [&] {
            const ObjectId option = content_.child(dialog, entry.key);
            if (option == ObjectId::none)
                fail_at(entry.key_where, "the dialog's script has no option named '{}'", entry.key);
            mention_key(Symbol::of(option), entry);
            read(option, entry);
        });
    }
}

}  // namespace dogear

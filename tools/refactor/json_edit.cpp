#include "refactor/json_edit.hpp"

#include <algorithm>

#include "base/json_stream.hpp"
#include "base/text.hpp"
#include "refactor/json_layout.hpp"

namespace dogear {
namespace {

// A record begins empty, so that later steps lay out its fields like the rest of the file.
Splices add_field(const JsonLayout& layout, const Json& record, const std::string& key, const Value& value) {
    const std::string written = value.is(Value::Type::record) ? "{}" : one_line(value);
    return layout.insert(record, record.children.size(), one_line(key) + ": " + written);
}

Splices step_toward(const JsonLayout& layout, const Json& node, const Value& wanted);

void append_splices(Splices& splices, const Splices& more) { splices.insert(splices.end(), more.begin(), more.end()); }

Splices step_in_list(const JsonLayout& layout, const Json& node, const List& wanted) {
    const std::vector<Json>& entries = node.children;
    Splices splices;
    if (entries.size() == wanted.size()) {
        for (std::size_t i = 0; i < wanted.size(); ++i)
            append_splices(splices, step_toward(layout, entries[i], wanted[i]));
        return splices;
    }
    std::size_t same = 0;
    while (same < std::min(entries.size(), wanted.size()) && entries[same].value() == wanted[same]) ++same;
    return entries.size() > wanted.size() ? layout.remove(node, same)
                                          : layout.insert(node, same, one_line(wanted[same]));
}

// Returns the next splices that bring `node` closer to `wanted`, or none once they are equal. A list or record gains or
// loses only one entry in a step, so the caller parses the text again and repeats.
Splices step_toward(const JsonLayout& layout, const Json& node, const Value& wanted) {
    if (node.type != wanted.type()) return layout.replace(node, one_line(wanted));
    if (node.type == Value::Type::list) return step_in_list(layout, node, wanted.list());
    if (node.type != Value::Type::record)
        return node.scalar == wanted ? Splices{} : layout.replace(node, one_line(wanted));
    for (const auto& [key, field] : wanted.record()) {
        if (node.find(key) == nullptr) return add_field(layout, node, key, field.value);
    }
    Splices splices;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        const Value* field = wanted.find(node.children[i].key);
        if (field == nullptr) return layout.remove(node, i);
        append_splices(splices, step_toward(layout, node.children[i], *field));
    }
    return splices;
}

Splices step_at(const JsonLayout& layout, const Json& node, std::span<const std::string> path,
                const std::optional<Value>& wanted) {
    if (path.empty()) return step_toward(layout, node, *wanted);
    if (node.type != Value::Type::record) return wanted ? layout.replace(node, "{}") : Splices{};
    const Json* field = node.find(path[0]);
    if (field == nullptr)
        return wanted ? add_field(layout, node, path[0], path.size() > 1 ? Record{} : *wanted) : Splices{};
    if (!wanted && path.size() == 1) return layout.remove(node, static_cast<std::size_t>(field - node.children.data()));
    return step_at(layout, *field, path.subspan(1), wanted);
}

}  // namespace

const Json* find_at(const Json& root, std::span<const std::string> path) {
    const Json* node = &root;
    for (const std::string& key : path) {
        node = node->type == Value::Type::record ? node->find(key) : nullptr;
        if (node == nullptr) break;
    }
    return node;
}

std::optional<Value> value_at(const Source& file, const JsonPath& path) {
    const Json root = read_json_tree(file);
    const Json* node = find_at(root, path);
    return node == nullptr ? std::nullopt : std::optional(node->value());
}

std::string edit_json(const std::string& file, std::string_view bytes, const JsonPath& path,
                      const std::optional<Value>& value) {
    Source source(file, std::string(bytes));
    require_utf8(source);
    const std::string bom(bytes.substr(0, bytes.size() - source.text().size()));
    const bool lone_returns = bytes.substr(bom.size()) != source.text();  // a Source turns a lone \r into \n
    while (true) {
        Json root = read_json_tree(source);
        Splices splices = step_at(JsonLayout(source.text(), root), root, path, value);
        if (splices.empty()) break;
        source = Source(file, spliced(source.text(), std::move(splices)));
    }
    std::string edited = bom + source.text();
    if (lone_returns) std::ranges::replace(edited, '\n', '\r');
    return edited;
}

std::string one_line(const Value& value, const ValueNotation& notation) {
    std::vector<std::string> parts;
    if (value.is_none()) return std::string(notation.none);
    if (value.is(Value::Type::object)) {
        if (!notation.object) fail("a data file cannot hold a reference to an object here");
        return notation.object(value.object());
    }
    if (value.is(Value::Type::text) && notation.text) return notation.text(value.text());
    if (value.is(Value::Type::list)) {
        for (const Value& entry : value.list()) parts.push_back(one_line(entry, notation));
        return "[" + join(parts, ", ") + "]";
    }
    if (value.is(Value::Type::record)) {
        for (const auto& [key, field] : value.record())
            parts.push_back((notation.key ? notation.key(key) : one_line(key)) + ": " +
                            one_line(field.value, notation));
        return parts.empty() ? "{}" : "{ " + join(parts, ", ") + " }";
    }
    std::string scalar;
    append_json(scalar, value);
    return scalar;
}

}  // namespace dogear

#include "base/json_tree.hpp"

#include <algorithm>
#include <span>

#include "base/json_stream.hpp"
#include "base/limits.hpp"

namespace dogear {
namespace {

class TreeBuilder final : public JsonListener {
public:
    explicit TreeBuilder(const Source& source) : source_(source) {}

    void scalar(Value value, std::size_t offset) override { begin(value.type(), offset).scalar = std::move(value); }

    void key(std::string_view name, std::size_t offset) override {
        Json& field = unfinished_.back()->children.emplace_back();
        field.key = name;
        field.key_where = place(offset);
    }

    void open(Value::Type type, std::size_t offset) override { unfinished_.push_back(&begin(type, offset)); }

    void close(std::size_t offset) override {
        Json& closed = *unfinished_.back();
        unfinished_.pop_back();
        closed.closing = static_cast<std::uint32_t>(offset);
        if (closed.type == Value::Type::record) require_unique_keys(closed.children);
    }

    Json root;

private:
    SourceLocation place(std::size_t offset) const { return {&source_, static_cast<std::uint32_t>(offset)}; }

    // Returns the node for the value that starts here. In a record, the key before it has already added that node.
    Json& begin(Value::Type type, std::size_t offset) {
        Json* parent = unfinished_.empty() ? nullptr : unfinished_.back();
        if (parent != nullptr && parent->type == Value::Type::list) {
            if (parent->children.size() == limit::list_length) fail("this list is past the limit of a million values");
            parent->children.emplace_back();
        }
        Json& node = parent == nullptr ? root : parent->children.back();
        node.type = type;
        node.where = place(offset);
        return node;
    }

    void require_unique_keys(std::span<const Json> fields) {
        by_key_.clear();
        for (const Json& field : fields) by_key_.emplace_back(field.key, &field);
        std::ranges::sort(by_key_);
        const auto first = std::ranges::adjacent_find(by_key_, [](auto a, auto b) { return a.first == b.first; });
        if (first != by_key_.end()) fail_at((first + 1)->second->key_where, "the key '{}' is repeated", first->first);
    }

    const Source& source_;
    std::vector<Json*> unfinished_;  // the lists and records that are open, outermost first
    std::vector<std::pair<std::string_view, const Json*>> by_key_;
};

void require(const Json& json, Value::Type wanted) {
    if (json.type == wanted) return;
    const std::string subject = json.key.empty() ? "this" : fmt::format("'{}'", json.key);
    fail_at(json.where, "{} must be {}, but is {}", subject, describe(wanted), describe(json.type));
}

}  // namespace

const Json* Json::find(std::string_view name) const {
    const auto found = std::ranges::find(fields(), name, &Json::key);
    return found == children.end() ? nullptr : &*found;
}

const Json& Json::need(std::string_view name) const {
    const Json* found = find(name);
    if (found == nullptr) fail_at(where, "the key '{}' is missing", name);
    return *found;
}

const std::vector<Json>& Json::fields() const {
    require(*this, Value::Type::record);
    return children;
}

const std::vector<Json>& Json::entries() const {
    require(*this, Value::Type::list);
    return children;
}

const std::string& Json::text() const {
    require(*this, Value::Type::text);
    return scalar.text();
}

double Json::number() const {
    require(*this, Value::Type::number);
    return scalar.number();
}

Value Json::value() const {
    if (type == Value::Type::list) {
        List list(children.size());
        std::ranges::transform(children, list.begin(), &Json::value);
        return list;
    }
    if (type != Value::Type::record) return scalar;
    Record record;
    for (const Json& field : children) record[field.key].value = field.value();
    return record;
}

Json read_json_tree(const Source& source) {
    TreeBuilder builder(source);
    read_json(source, builder);
    return std::move(builder.root);
}

}  // namespace dogear

#include "base/json_tree.hpp"

#include <algorithm>

#include "base/json_stream.hpp"
#include "base/limits.hpp"

namespace dogear {
namespace {

class TreeBuilder final : public JsonListener {
public:
    explicit TreeBuilder(const Source& source) : source_(source) {}

    void scalar(Value value, std::size_t offset) override { begin(value.type(), offset).scalar = std::move(value); }

    void key(std::string_view name, std::size_t offset) override {
        Json& field = nodes_.emplace_back();
        field.key = name;
        field.key_where = place(offset);
    }

    void open(Value::Type list_or_record, std::size_t offset) override {
        begin(list_or_record, offset);
        unfinished_.push_back(nodes_.size() - 1);
    }

    void close(std::size_t offset) override {
        const auto parent = nodes_.begin() + static_cast<std::ptrdiff_t>(unfinished_.back());
        unfinished_.pop_back();
        parent->closing = static_cast<std::uint32_t>(offset);
        parent->children.assign(std::move_iterator(parent + 1), std::move_iterator(nodes_.end()));
        if (parent->type == Value::Type::record) refuse_repeats(parent->children);
        nodes_.erase(parent + 1, nodes_.end());
    }

    Json take() { return std::move(nodes_.front()); }

private:
    Where place(std::size_t offset) const { return {&source_, static_cast<std::uint32_t>(offset)}; }

    Json& begin(Value::Type type, std::size_t offset) {
        if (unfinished_.empty() || nodes_[unfinished_.back()].type == Value::Type::list) nodes_.emplace_back();
        if (!unfinished_.empty() && nodes_.size() - unfinished_.back() - 1 > limit::list_length) {
            fail("this list or record is past the limit of a million values");
        }
        nodes_.back().type = type;
        nodes_.back().where = place(offset);
        return nodes_.back();
    }

    void refuse_repeats(const std::vector<Json>& fields) {
        by_key_.clear();
        for (const Json& field : fields) by_key_.emplace_back(field.key, &field);
        std::ranges::sort(by_key_);
        const auto first = std::ranges::adjacent_find(by_key_, [](auto a, auto b) { return a.first == b.first; });
        if (first != by_key_.end()) refuse((first + 1)->second->key_where, "the key '{}' is repeated", first->first);
    }

    const Source& source_;
    std::vector<Json> nodes_;  // each unfinished list or record, followed by its children so far
    std::vector<std::size_t> unfinished_;
    std::vector<std::pair<std::string_view, const Json*>> by_key_;
};

void require(const Json& json, Value::Type wanted) {
    if (json.type == wanted) return;
    const std::string subject = json.key.empty() ? "this" : fmt::format("'{}'", json.key);
    refuse(json.where, "{} must be {}, but is {}", subject, describe(wanted), describe(json.type));
}

}  // namespace

const Json* Json::find(std::string_view name) const {
    const auto found = std::ranges::find(fields(), name, &Json::key);
    return found == children.end() ? nullptr : &*found;
}

const Json& Json::need(std::string_view name) const {
    const Json* found = find(name);
    if (found == nullptr) refuse(where, "the key '{}' is missing", name);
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
        List list;
        list.reserve(children.size());
        for (const Json& entry : children) list.push_back(entry.value());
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
    return builder.take();
}

}  // namespace dogear

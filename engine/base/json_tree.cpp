#include "base/json_tree.hpp"

#include <algorithm>
#include <span>

#include "base/json_stream.hpp"
#include "base/limits.hpp"

namespace dogear {
namespace {

class TreeBuilder final : public JsonListener {
public:
    TreeBuilder(const Source& source, bool unfolds_top) : source_(source), unfolds_top_(unfolds_top) {}

    void scalar(Value value, std::size_t offset) override {
        if (Json* node = begin(value.type(), offset)) node->scalar = std::move(value);
    }

    void key(std::string_view name, std::size_t offset) override {
        Json& field = nodes_.emplace_back();
        field.key = name;
        field.key_where = place(offset);
    }

    void open(Value::Type list_or_record, std::size_t offset) override {
        const bool has_node = begin(list_or_record, offset) != nullptr;
        const bool is_list = list_or_record == Value::Type::list;
        const bool folds = is_list && !(unfolds_top_ && unfinished_.empty());
        unfinished_.push_back({nodes_.size(), is_list, has_node && !folds, has_node});
    }

    void close(std::size_t offset) override {
        const Unfinished closed = unfinished_.back();
        unfinished_.pop_back();
        const auto first = nodes_.begin() + static_cast<std::ptrdiff_t>(closed.first_child);
        if (!closed.is_list) refuse_repeats({first, nodes_.end()});
        if (closed.has_node) first[-1].closing = static_cast<std::uint32_t>(offset);
        if (closed.keeps_children)
            first[-1].children.assign(std::move_iterator(first), std::move_iterator(nodes_.end()));
        nodes_.erase(first, nodes_.end());
    }

    Json take() { return std::move(nodes_.front()); }

private:
    struct Unfinished {
        std::size_t first_child = 0;
        bool is_list = false;
        bool keeps_children = false;
        bool has_node = false;
        std::size_t entries = 0;
    };

    Where place(std::size_t offset) const { return {&source_, static_cast<std::uint32_t>(offset)}; }

    // Null for what is inside a folded list, which is only checked.
    Json* begin(Value::Type type, std::size_t offset) {
        if (!unfinished_.empty()) {
            Unfinished& parent = unfinished_.back();
            if (parent.is_list && ++parent.entries > limit::list_length)
                fail("this list is past the limit of a million values");
            if (!parent.keeps_children) return nullptr;
        }
        if (unfinished_.empty() || unfinished_.back().is_list) nodes_.emplace_back();
        nodes_.back().type = type;
        nodes_.back().where = place(offset);
        return &nodes_.back();
    }

    void refuse_repeats(std::span<const Json> fields) {
        by_key_.clear();
        for (const Json& field : fields) by_key_.emplace_back(field.key, &field);
        std::ranges::sort(by_key_);
        const auto first = std::ranges::adjacent_find(by_key_, [](auto a, auto b) { return a.first == b.first; });
        if (first != by_key_.end()) refuse((first + 1)->second->key_where, "the key '{}' is repeated", first->first);
    }

    const Source& source_;
    bool unfolds_top_;
    std::vector<Json> nodes_;  // each unfinished list or record, followed by its children so far
    std::vector<Unfinished> unfinished_;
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

std::vector<Json> Json::entries() const {
    require(*this, Value::Type::list);
    TreeBuilder builder(*where.source, true);
    read_json(*where.source, builder, where.offset, closing + 1);
    return builder.take().children;
}

void Json::unfold() {
    if (type == Value::Type::list) children = entries();
    for (Json& child : children) child.unfold();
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
        ValueBuilder builder;
        read_json(*where.source, builder, where.offset, closing + 1);
        return builder.take();
    }
    if (type != Value::Type::record) return scalar;
    Record record;
    std::size_t weight = 0;
    for (const Json& field : children) {
        weight += (record[field.key].value = field.value()).weight();
        if (weight > limit::all_values) refuse(field.where, "these values are past the limit of 1 GiB");
    }
    return record;
}

Json read_json_tree(const Source& source) {
    TreeBuilder builder(source, false);
    read_json(source, builder);
    return builder.take();
}

}  // namespace dogear

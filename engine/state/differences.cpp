#include "state/differences.hpp"

namespace dogear {
namespace {

// Calls `differs` with the name of each entry of Part::fields in which the two are unequal.
template <class Part>
void compare_fields(const Part& first, const Part& second, const auto& differs) {
    Part::fields(first, [&]<class T>(std::string_view name, const T& mine) {
        Part::fields(second, [&]<class U>(std::string_view other_name, const U& theirs) {
            if constexpr (std::is_same_v<T, U>) {
                if (name == other_name && mine != theirs) differs(name);
            }
        });
    });
}

void compare_states(const Content& content, const State& first, const State& second, std::string_view prefix,
                    std::vector<Difference>& found) {
    compare_assignments(content, first.store, second.store, [&](ObjectId id, Key key, const Value* a, const Value* b) {
        const Value& mine = a != nullptr ? *a : content.default_value(id, key);
        const Value& theirs = b != nullptr ? *b : content.default_value(id, key);
        const bool stale = id == ObjectId::profile && !prefix.empty();  // a checkpoint's profile is never used
        if (mine != theirs && !stale)
            found.push_back({std::string(prefix) + content.path(id, key), content.json(mine), content.json(theirs)});
    });
    if (first.carried != second.carried) found.push_back({fmt::format("{}carried", prefix), "", ""});
    compare_fields(first, second, [&](std::string_view name) {
        found.push_back({fmt::format("{}running.{}", prefix, name), "", ""});
    });
}

}  // namespace

bool Script::operator==(const Script& other) const {
    bool equal = true;
    compare_fields(*this, other, [&](std::string_view /*name*/) { equal = false; });
    return equal;
}

std::string Difference::text() const {
    constexpr std::size_t most = 200;
    if (first.empty() || first.size() + second.size() > 2 * most) return path + " differs";
    return fmt::format("{}: {} against {}", path, first, second);
}

void compare_assignments(const Content& content, const Store& first, const Store& second,
                         const AssignmentVisit& visit) {
    first.compare(second, [&](std::uint32_t number, const Store::Page& mine, const Store::Page& theirs) {
        const ObjectId id = content.page_owners[number];
        for (const PropertyValue& setting : mine) {
            const Value* other = find_property_value(theirs, setting.key);
            if (other == nullptr || *other != setting.value) visit(id, setting.key, &setting.value, other);
        }
        for (const PropertyValue& setting : theirs) {
            if (find_property_value(mine, setting.key) == nullptr) visit(id, setting.key, nullptr, &setting.value);
        }
    });
}

std::vector<Difference> differences(const Content& content, const State& first, const State& second) {
    std::vector<Difference> found;
    compare_states(content, first, second, "", found);
    if (first.history != second.history) found.push_back({"history", "", ""});
    if (first.checkpoint && second.checkpoint) {
        compare_states(content, *first.checkpoint, *second.checkpoint, "checkpoint.", found);
    } else if (first.checkpoint != second.checkpoint) {
        found.push_back({"checkpoint", "", ""});
    }
    return found;
}

}  // namespace dogear

#include "state/differences.hpp"

#include <algorithm>

namespace dogear {
namespace {

// Whether the two are equal in every field of their list, naming each that is not.
template <class Part>
bool compare_fields(const Part& first, const Part& second, const std::function<void(std::string_view)>& differs);

template <class T>
bool same(const T& first, const T& second) {
    return first == second;
}

bool same(const Script& first, const Script& second) { return compare_fields(first, second, {}); }

bool same(const std::list<Script>& first, const std::list<Script>& second) {
    return std::ranges::equal(first, second, [](const Script& a, const Script& b) { return same(a, b); });
}

template <class Part>
bool compare_fields(const Part& first, const Part& second, const std::function<void(std::string_view)>& differs) {
    bool equal = true;
    Part::fields(first, [&]<class T>(std::string_view name, const T& mine) {
        Part::fields(second, [&]<class U>(std::string_view other_name, const U& theirs) {
            if constexpr (std::is_same_v<T, U>) {
                if (name != other_name || same(mine, theirs)) return;
                equal = false;
                if (differs) differs(name);
            }
        });
    });
    return equal;
}

void compare_moments(const Content& content, const State& first, const State& second, std::string_view prefix,
                     std::vector<Difference>& found) {
    compare_assignments(content, first.store, second.store, [&](ObjectId id, Key key, const Value* a, const Value* b) {
        const Value& mine = a != nullptr ? *a : content.standard(id, key);
        const Value& theirs = b != nullptr ? *b : content.standard(id, key);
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

std::string Difference::text() const {
    constexpr std::size_t most = 200;
    if (first.empty() || first.size() + second.size() > 2 * most) return path + " differs";
    return fmt::format("{}: {} against {}", path, first, second);
}

void compare_assignments(const Content& content, const Store& first, const Store& second,
                         const AssignmentVisit& visit) {
    first.compare(second, [&](std::uint32_t number, const Store::Page& mine, const Store::Page& theirs) {
        const ObjectId id = content.page_owners[number];
        for (const Setting& setting : mine) {
            const Value* other = find_setting(theirs, setting.key);
            if (other == nullptr || *other != setting.value) visit(id, setting.key, &setting.value, other);
        }
        for (const Setting& setting : theirs) {
            if (find_setting(mine, setting.key) == nullptr) visit(id, setting.key, nullptr, &setting.value);
        }
    });
}

std::vector<Difference> differences(const Content& content, const State& first, const State& second) {
    std::vector<Difference> found;
    compare_moments(content, first, second, "", found);
    if (first.history != second.history) found.push_back({"history", "", ""});
    if (first.checkpoint && second.checkpoint) {
        compare_moments(content, *first.checkpoint, *second.checkpoint, "checkpoint.", found);
    } else if (first.checkpoint != second.checkpoint) {
        found.push_back({"checkpoint", "", ""});
    }
    return found;
}

}  // namespace dogear

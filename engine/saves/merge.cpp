#include "saves/merge.hpp"

#include <algorithm>

namespace dogear {
namespace {

// The list, less one entry for each equal entry of `taken`.
List without(List list, const List& taken) {
    for (const Value& entry : taken) {
        if (const auto found = std::ranges::find(list, entry); found != list.end()) list.erase(found);
    }
    return list;
}

List merge_lists(const List& base, const List& ours, const List& theirs) {
    // A list whose length neither side changed is a table, such as a score for each level.
    if (ours.size() == base.size() && theirs.size() == base.size()) {
        List table;
        for (std::size_t i = 0; i < base.size(); ++i) table.push_back(merge_values(base[i], ours[i], theirs[i]));
        return table;
    }
    // What both sides added, or both removed, counts once.
    List merged = without(ours, without(without(base, theirs), without(base, ours)));
    for (const Value& entry : without(without(theirs, base), without(ours, base))) merged.push_back(entry);
    return merged;
}

Record merge_records(const Value& base, const Record& ours, Record theirs) {
    for (const auto& [name, field] : base.record()) {
        if (!ours.contains(name)) theirs.erase(name);
    }
    for (const auto& [name, field] : ours) {
        const Value* old = base.find(name);
        Field& merged = theirs.try_emplace(name, field).first->second;
        merged.value = merge_values(old != nullptr ? *old : Value(), field.value, merged.value);
        merged.assigned = merged.assigned || field.assigned;
    }
    return theirs;
}

}  // namespace

Value merge_values(const Value& base, const Value& ours, const Value& theirs) {
    if (theirs == base || theirs == ours) return ours;
    if (ours == base) return theirs;
    if (ours.type() != theirs.type()) return ours;
    const bool has_base = base.type() == ours.type();
    if (ours.is(Value::Type::list)) return merge_lists(has_base ? base.list() : List(), ours.list(), theirs.list());
    if (ours.is(Value::Type::record)) return merge_records(has_base ? base : Record(), ours.record(), theirs.record());
    if (!ours.is(Value::Type::number) || !has_base) return ours;
    const double low = std::min(ours.number(), theirs.number());
    const double high = std::max(ours.number(), theirs.number());
    return low > base.number() ? high : high < base.number() ? low : ours.number();
}

}  // namespace dogear

#include "session/undo_steps.hpp"

#include <utility>

namespace dogear {

void UndoSteps::push(State earlier) {
    if (!steps_.empty()) {
        Step& before = steps_.back();
        before.state.store.compare(earlier.store,
                                   [&](std::uint32_t /*number*/, const Store::Page& old, const Store::Page& kept) {
                                       for (const Setting& setting : old) {
                                           const Value* now = find_setting(kept, setting.key);
                                           if (now == nullptr || !now->shares_with(setting.value))
                                               before.weight += setting.value.weight();
                                       }
                                   });
        weight_ += before.weight;
    }
    steps_.push_back({std::move(earlier)});
    for (; steps_.size() > limit::undo_steps || weight_ > limit::undo_values; steps_.pop_front())
        weight_ -= steps_.front().weight;
}

State UndoSteps::pop() {
    State state = std::move(steps_.back().state);
    steps_.pop_back();
    if (!steps_.empty()) weight_ -= std::exchange(steps_.back().weight, 0);
    return state;
}

}  // namespace dogear

#include "solve/encoding/sequence_clamp.hpp"

#include <algorithm>

#include "sim/interpreter/script_runner.hpp"

namespace dogear::solver {

std::optional<SequenceClamp> SequenceClamp::make(bool text, const Values& constants, bool cut,
                                                 std::size_t longest_told_apart) {
    SequenceClamp clamp;
    clamp.is_text = text;
    clamp.is_cut = cut;
    clamp.longest = cut ? SIZE_MAX : longest_told_apart;
    Values used;
    for (const Value& constant : constants) {
        if (!constant.is(text ? Value::Type::text : Value::Type::list)) continue;
        const List& entries = clamp.constants_.emplace_back(text ? characters_of(constant) : constant.list());
        clamp.longest = std::max(clamp.longest, entries.size() + 1);
        for (const Value& entry : entries) used.insert(entry);
    }
    // A play may have to type it, so it is an ordinary character.
    for (const char* filler : {"x", "z", "q", "0", "_", "~"}) {
        clamp.filler_ = filler;
        if (!used.contains(clamp.filler_)) return clamp;
    }
    return std::nullopt;
}

Value SequenceClamp::joined(List entries) const {
    if (!is_text) return entries;
    std::string text;
    for (const Value& character : entries) text += character.text();
    return text;
}

Value SequenceClamp::operator()(const Value& sequence) const {
    return first_met_.try_emplace(class_of(sequence), sequence).first->second;
}

Value SequenceClamp::class_of(const Value& sequence) const {
    List entries = is_text ? characters_of(sequence) : sequence.list();
    std::size_t matched = 0;
    for (const List& constant : constants_) {
        const auto end = std::ranges::mismatch(entries, constant).in1;
        matched = std::max(matched, static_cast<std::size_t>(end - entries.begin()));
    }
    if (matched == entries.size()) return sequence;
    const std::size_t length = std::min(entries.size(), longest);
    // Cutting can bring back the part that matched.
    entries.resize(is_cut ? matched : 0);
    entries.resize(length, filler_);
    return joined(std::move(entries));
}

List SequenceClamp::texts_up_to(std::size_t length) const {
    Values texts;
    for (std::size_t size = 0; size <= std::min(length, longest); ++size) {
        texts.insert(joined(List(size, filler_)));
        for (const List& constant : constants_) {
            if (size <= constant.size())
                texts.insert(joined(List(constant.begin(), constant.begin() + static_cast<std::ptrdiff_t>(size))));
        }
    }
    return {texts.begin(), texts.end()};
}

}  // namespace dogear::solver

// Bounds a text or list that the player builds up, such as the digits typed on a keypad.
//
// If scripts only add to its end, measure it and compare it with constants, then once it has strayed from every one of
// those, only its length can matter. So each wrong code is replaced by filler of the same length, and a keypad of four
// digits has about ten values and not ten thousand.
#pragma once

#include "analysis/abstract_value.hpp"

namespace dogear::solver {

class SequenceClamp {
public:
    // `cut` says that scripts also take entries off its end. Lengths from `longest_told_apart` up behave alike.
    // Gives nothing if no filler can be found.
    static std::optional<SequenceClamp> make(bool text, const Values& constants, bool cut,
                                             std::size_t longest_told_apart);

    // The value that stands for this one.
    Value operator()(const Value& sequence) const;
    // Every text that stands for others, of at most this many characters. It must not be cut.
    List texts_up_to(std::size_t length) const;

    bool is_text = false;
    bool is_cut = false;
    std::size_t longest = SIZE_MAX;  // of the values that stand for others

private:
    Value joined(List entries) const;

    std::vector<List> constants_;  // each as its entries or characters
    Value filler_;                 // which none of them holds
};

}  // namespace dogear::solver

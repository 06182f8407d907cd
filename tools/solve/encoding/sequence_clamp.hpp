// Bounds a text or list that the player builds up, such as the digits typed on a keypad.
//
// If scripts only add to its end, measure it and compare it with constants, then once it has strayed from every one of
// those, only its length can matter. So the first wrong code of each length stands for all the others, and a keypad of
// four digits has about ten values and not ten thousand.
#pragma once

#include "analysis/abstract_value.hpp"

namespace dogear::solver {

class SequenceClamp {
public:
    // `cut` says that scripts also take entries off its end. Lengths from `longest_told_apart` up behave alike.
    // Gives nothing if no filler can be found.
    static std::optional<SequenceClamp> make(bool text, const Values& constants, bool cut,
                                             std::size_t longest_told_apart);

    // The value that stands for this one. It is one that has really been met, so even script outside the slice, which
    // may look at its entries, finds nothing odd there.
    Value operator()(const Value& sequence) const;
    // One text of each class, of at most this many characters. It must not be cut.
    List texts_up_to(std::size_t length) const;
    // A text that begins as none of the constants does.
    const Value& wrong_text() const { return filler_; }

    bool is_text = false;
    bool is_cut = false;
    std::size_t longest = SIZE_MAX;  // longer values behave as those of this length do

private:
    Value joined(List entries) const;
    // The same for any two values that behave alike: the part that can still matter, padded with filler.
    Value class_of(const Value& sequence) const;

    std::vector<List> constants_;                           // each as its entries or characters
    Value filler_;                                          // which none of them holds
    mutable std::map<Value, Value, ValueOrder> first_met_;  // by class
};

}  // namespace dogear::solver

#include "base/json_scales.hpp"

namespace dogear {

void JsonScales::add_value(std::size_t bytes) {
    weight_ += bytes;
    if (!entries_.empty() && ++entries_.back() > limit::list_length)
        fail("this list is past the limit of a million values");
}

void JsonScales::scalar(Value value, std::size_t /*offset*/) { add_value(value.weight()); }

void JsonScales::key(std::string_view name, std::size_t /*offset*/) {
    weight_ += Value::field_weight + name.size();
    entries_.back() = 0;
}

void JsonScales::open(Value::Type /*list_or_record*/, std::size_t /*offset*/) {
    add_value(sizeof(Value) + Value::box_weight);
    entries_.push_back(0);
}

void JsonScales::close(std::size_t /*offset*/) { entries_.pop_back(); }

}  // namespace dogear

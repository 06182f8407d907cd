// Weighs JSON as the values that it would be read into, without the memory that they would take.
#pragma once

#include "base/json_stream.hpp"

namespace dogear {

class JsonScales : public JsonListener {
public:
    void scalar(Value value, std::size_t offset) override;
    void key(std::string_view name, std::size_t offset) override;
    void open(Value::Type list_or_record, std::size_t offset) override;
    void close(std::size_t offset) override;

    std::size_t weight() const { return weight_; }
    // How many lists and records are open.
    std::size_t depth() const { return entries_.size(); }

private:
    void add_value(std::size_t bytes);

    std::vector<std::size_t> entries_;  // so far, of each that is open; a record's fields are not counted
    std::size_t weight_ = 0;
};

}  // namespace dogear

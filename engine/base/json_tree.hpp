// A JSON document that remembers where each part was written, for data files.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/value.hpp"

namespace dogear {

struct Json {
    Value::Type type = Value::Type::none;
    std::uint32_t closing = 0;  // offset of a list's or record's last bracket
    Value scalar;
    std::vector<Json> children;  // a record's fields or a list's entries, in the file's order
    std::string key;             // when this is a record's field
    SourceLocation key_where;
    SourceLocation where;

    const Json* find(std::string_view name) const;
    // These throw a LocatedError at this node if it is of another type, or if the needed key is missing.
    const Json& need(std::string_view name) const;
    const std::vector<Json>& fields() const;
    const std::vector<Json>& entries() const;
    const std::string& text() const;
    double number() const;
    Value value() const;
};

// A repeated key is an error. The tree points into the source, which must outlive it.
Json read_json_tree(const Source& source);

}  // namespace dogear

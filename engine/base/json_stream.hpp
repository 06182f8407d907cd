// Reads and writes JSON token by token, without building a tree. Data files, saves and settings are all read here.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/value.hpp"

namespace dogear {

// Receives each token with its byte offset. An Error thrown by a listener is reported at that token.
class JsonListener {
public:
    virtual ~JsonListener() = default;
    virtual void scalar(Value value, std::size_t offset) = 0;
    virtual void key(std::string_view name, std::size_t offset) = 0;
    virtual void open(Value::Type list_or_record, std::size_t offset) = 0;
    virtual void close(std::size_t offset) = 0;
    bool stop_early = false;  // a listener sets this to stop the parser after the current key
};

// Parses JSON that may hold comments. Throws a LocatedError at the first syntax error.
void read_json(const Source& source, JsonListener& listener);

// Assembles one value at a time from tokens.
class ValueBuilder final : public JsonListener {
public:
    void scalar(Value value, std::size_t offset) override;
    void key(std::string_view name, std::size_t offset) override;
    void open(Value::Type list_or_record, std::size_t offset) override;
    void close(std::size_t offset) override;
    bool building() const { return !unfinished_.empty(); }
    Value take() { return std::move(finished_); }

private:
    struct Unfinished {
        bool is_list = false;
        std::size_t first_entry = 0;
        Record fields;
        Field* next_field = nullptr;
    };
    std::vector<Unfinished> unfinished_;
    List entries_;  // shared by all unfinished lists, so that each list is allocated once, at its final size
    Value finished_;
};

Value read_json_value(const Source& source);

void append_json_text(std::string& out, std::string_view text);

// JSON has no references: the caller says how one is written.
using ObjectWriter = std::function<void(std::string& out, ObjectId object)>;
void append_json(std::string& out, const Value& value, const ObjectWriter& write_object = {});

}  // namespace dogear

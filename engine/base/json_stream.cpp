#include "base/json_stream.hpp"

#include <rapidjson/reader.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace dogear {
namespace {

// RapidJSON's handler. It parses in place, so a token's address gives its offset.
class RapidJsonHandler : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, RapidJsonHandler> {
public:
    RapidJsonHandler(char* text, JsonListener& listener) : stream(text), text_(text), listener_(listener) {}

    bool Null() { return scalar(Value(), stream.Tell() - 4); }
    bool Bool(bool truth) { return scalar(truth, stream.Tell() - (truth ? 4 : 5)); }
    bool RawNumber(const char* digits, rapidjson::SizeType size, bool /*copy*/) {
        offset = offset_of(digits);
        return scalar(read_number({digits, size}), offset);
    }
    bool String(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        const std::string_view checked = quoted(text, size);
        return scalar(checked, offset);
    }
    bool Key(const char* text, rapidjson::SizeType size, bool /*copy*/) {
        const std::string_view checked = quoted(text, size);
        listener_.key(checked, offset);
        return !listener_.stop_early;
    }
    bool StartObject() { return open(Value::Type::record); }
    bool StartArray() { return open(Value::Type::list); }
    bool EndObject(rapidjson::SizeType /*fields*/) { return close(); }
    bool EndArray(rapidjson::SizeType /*entries*/) { return close(); }

    rapidjson::InsituStringStream stream;
    std::size_t offset = 0;

private:
    std::size_t offset_of(const char* token) const { return static_cast<std::size_t>(token - text_); }
    std::string_view quoted(const char* start, std::size_t size) {
        offset = offset_of(start) - 1;
        const std::string_view text(start, size);
        if (!ascii(text) && !is_utf8(text)) fail("this text is not UTF-8; save the file with the UTF-8 encoding");
        return text;
    }
    static bool ascii(std::string_view text) {
        return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
    }
    bool scalar(Value value, std::size_t start) {
        offset = start;
        listener_.scalar(std::move(value), offset);
        return true;
    }
    bool open(Value::Type type) {
        offset = stream.Tell() - 1;
        if (++depth_ > limit::nesting) fail("nesting is past the limit of {} levels", limit::nesting);
        listener_.open(type, offset);
        return true;
    }
    bool close() {
        --depth_;
        offset = stream.Tell() - 1;
        listener_.close(offset);
        return true;
    }

    const char* text_;
    JsonListener& listener_;
    int depth_ = 0;
};

std::string_view syntax_cause(rapidjson::ParseErrorCode code, std::string_view rest) {
    using namespace rapidjson;
    if (code == kParseErrorDocumentEmpty && rest.empty()) return "the file is empty";
    if (rest.empty()) return "the file ends too soon; a closing bracket or quote is missing";
    if (const auto hint = word_processor_hint(rest); !hint.empty()) return hint;
    const bool closes = rest[0] == '}' || rest[0] == ']';
    switch (code) {
        case kParseErrorObjectMissName:
            return closes ? "a trailing comma is not allowed before this bracket" : "expected a key in double quotes";
        case kParseErrorValueInvalid:
            return rest[0] == ']' ? "a trailing comma is not allowed before this bracket"
                                  : "expected a value: text in double quotes, a number, true, false, null, [ or {";
        case kParseErrorObjectMissColon: return "expected ':' after the key";
        case kParseErrorObjectMissCommaOrCurlyBracket: return "expected ',' or '}'";
        case kParseErrorArrayMissCommaOrSquareBracket: return "expected ',' or ']'";
        case kParseErrorDocumentRootNotSingular: return "there is more after the closing bracket";
        case kParseErrorNumberTooBig: return "this number is too large to hold";
        case kParseErrorNumberMissFraction:
        case kParseErrorNumberMissExponent: return "this number is unfinished";
        case kParseErrorUnspecificSyntaxError: return "expected a comment that starts with // or is enclosed in /* */";
        case kParseErrorDocumentEmpty: return "this is not JSON";
        default: return "this text has no closing quote on its line, or holds a tab or an unknown escape";
    }
}

}  // namespace

void read_json(const Source& source, JsonListener& listener) {
    const auto place = [&](std::size_t offset) { return SourceLocation{&source, static_cast<std::uint32_t>(offset)}; };
    std::string scratch;
    scratch.reserve(source.text().size() + 1);
    scratch.append(source.text()) += '\n';  // RapidJSON wants a last comment's line to end
    RapidJsonHandler handler(scratch.data(), listener);
    rapidjson::ParseResult result;
    try {
        constexpr unsigned flags =
            rapidjson::kParseInsituFlag | rapidjson::kParseCommentsFlag | rapidjson::kParseNumbersAsStringsFlag;
        result = rapidjson::Reader().Parse<flags>(handler.stream, handler);
    } catch (const Error& error) {
        fail_at(place(handler.offset), "{}", error.what());
    }
    if (listener.stop_early || (!result.IsError() && handler.stream.Tell() == scratch.size())) return;
    require_utf8(source);
    const std::size_t offset = std::min(result.Offset(), source.text().size());
    fail_at(place(offset), "{}", syntax_cause(result.Code(), std::string_view(source.text()).substr(offset)));
}

void ValueBuilder::scalar(Value value, std::size_t /*offset*/) {
    if (unfinished_.empty()) {
        finished_ = std::move(value);
    } else if (unfinished_.back().is_list) {
        if (entries_.size() - unfinished_.back().first_entry >= limit::list_length) {
            fail("this list is past the limit of a million values");
        }
        entries_.push_back(std::move(value));
    } else {
        unfinished_.back().next_field->value = std::move(value);
    }
}

void ValueBuilder::key(std::string_view name, std::size_t /*offset*/) {
    const auto [place, is_new] = unfinished_.back().fields.emplace(name, Field{});
    if (!is_new) fail("the key '{}' is repeated", name);
    unfinished_.back().next_field = &place->second;
}

void ValueBuilder::open(Value::Type list_or_record, std::size_t /*offset*/) {
    Unfinished& opened = unfinished_.emplace_back();
    opened.is_list = list_or_record == Value::Type::list;
    opened.first_entry = entries_.size();
}

void ValueBuilder::close(std::size_t offset) {
    Unfinished& last = unfinished_.back();
    const auto first = entries_.begin() + static_cast<std::ptrdiff_t>(last.first_entry);
    Value value = last.is_list ? Value(List(std::move_iterator(first), std::move_iterator(entries_.end())))
                               : Value(std::move(last.fields));
    entries_.erase(first, entries_.end());
    unfinished_.pop_back();
    scalar(std::move(value), offset);
}

Value read_json_value(const Source& source) {
    ValueBuilder builder;
    read_json(source, builder);
    return builder.take();
}

void append_json_text(std::string& out, std::string_view text) {
    const auto needs_escape = [](unsigned char c) { return c < ' ' || c == '"' || c == '\\'; };
    if (std::ranges::none_of(text, needs_escape)) {
        out += '"';
        out += text;
        out += '"';
        return;
    }
    rapidjson::StringBuffer escaped;
    rapidjson::Writer<rapidjson::StringBuffer>(escaped).String(text.data(),
                                                               static_cast<rapidjson::SizeType>(text.size()));
    out.append(escaped.GetString(), escaped.GetSize());
}

void append_json(std::string& out, const Value& value, const ObjectWriter& write_object) {
    std::string_view separator;
    switch (value.type()) {
        case Value::Type::none: out += "null"; break;
        case Value::Type::boolean: out += value.truth() ? std::string_view("true") : std::string_view("false"); break;
        case Value::Type::number: append_number(out, value.number()); break;
        case Value::Type::text: append_json_text(out, value.text()); break;
        case Value::Type::object: write_object(out, value.object()); break;
        case Value::Type::list:
            out += '[';
            for (const Value& entry : value.list()) {
                out += std::exchange(separator, ",");
                append_json(out, entry, write_object);
            }
            out += ']';
            break;
        case Value::Type::record:
            out += '{';
            for (const auto& [name, field] : value.record()) {
                out += std::exchange(separator, ",");
                append_json_text(out, name);
                out += ':';
                append_json(out, field.value, write_object);
            }
            out += '}';
            break;
    }
}

}  // namespace dogear

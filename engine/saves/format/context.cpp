#include "saves/format/context.hpp"

#include "base/json_stream.hpp"
#include "saves/format/saved_values.hpp"

namespace dogear {
namespace {

void append_fact(std::string& out, const Content& content, const Value& fact) {
    if (fact.is(Value::Type::object)) {
        out.append("\"$").append(content.path(fact.object())) += '"';
    } else if (fact.is(Value::Type::text) && fact.text().starts_with('$')) {
        append_json_text(out, "$" + fact.text());
    } else if (fact.is(Value::Type::list)) {
        out += '[';
        for (const Value& entry : fact.list()) append_fact(out.back() == '[' ? out : out += ',', content, entry);
        out += ']';
    } else {
        append_saved(out, content, fact);
    }
}

Value read_fact(const SaveMatcher& matcher, const Value& written) {
    if (written.is(Value::Type::list)) {
        List entries;
        for (const Value& entry : written.list()) entries.push_back(read_fact(matcher, entry));
        return entries;
    }
    if (!written.is(Value::Type::text) || !written.text().starts_with('$')) return written;
    const std::string rest = written.text().substr(1);
    if (rest.starts_with('$')) return rest;
    const ObjectId id = matcher.object_at(rest);
    return id != ObjectId::none ? Value(id) : Value(matcher.current_path(rest));
}

}  // namespace

void append_context(std::string& out, const Content& content, const Value& context) {
    out += '{';
    for (const auto& [name, field] : context.record())
        append_fact(out.append(out.back() == '{' ? "\"" : ", \"").append(name).append("\": "), content, field.value);
    out += '}';
}

Value read_context(const SaveMatcher& matcher, const Value& written) {
    Record facts = written.record();
    for (auto& entry : facts) entry.second.value = read_fact(matcher, entry.second.value);
    return facts;
}

}  // namespace dogear

#include "saves/format/saved_values.hpp"

#include <algorithm>
#include <utility>

#include "base/json_stream.hpp"

namespace dogear {
namespace {

void append_field_name(std::string& out, const std::string& name) {
    if (out.back() != '{') out += ',';
    append_json_text(out, name.starts_with('$') ? "$" + name : name);
    out += ':';
}

void append_changes(std::string& out, const Content& content, const Value& defaults, const Value& value) {
    if (!defaults.is(Value::Type::record) || defaults.record().empty()) return append_saved(out, content, value);
    Record added;
    out += '{';
    for (const auto& [name, field] : value.record()) {
        const Value* default_field = defaults.find(name);
        if (default_field == nullptr) {
            added.emplace(name, field);
        } else if (field.assigned) {
            append_field_name(out, name);
            append_changes(out, content, *default_field, field.value);
        }
    }
    if (!added.empty())
        append_saved(out.append(out.back() == '{' ? "" : ",").append("\"$added\":"), content, std::move(added));
    out += '}';
}

}  // namespace

void append_saved(std::string& out, const Content& content, const Value& value) {
    // Checked as it goes, since values can come to several times the limit.
    if (out.size() > limit::save_file) fail("it would be past the limit of 256 MiB");
    if (value.is(Value::Type::object)) {
        out.append(R"({"$ref":")").append(content.path(value.object())).append("\"}");
    } else if (value.is(Value::Type::list)) {
        if (value.list().size() > limit::list_length) fail("a list in it is past the limit of a million values");
        out += '[';
        for (const Value& entry : value.list()) {
            if (&entry != value.list().data()) out += ',';
            append_saved(out, content, entry);
        }
        out += ']';
    } else if (value.is(Value::Type::record)) {
        out += '{';
        for (const auto& [name, field] : value.record()) {
            append_field_name(out, name);
            append_saved(out, content, field.value);
        }
        out += '}';
    } else {
        append_json(out, value);
    }
}

bool is_plain_record(const Value& written) {
    return written.is(Value::Type::record) && written.find("$ref") == nullptr;
}

bool has_records(const Value& written) {
    return written.is(Value::Type::record) || (written.depth() > 1 && std::ranges::any_of(written.list(), has_records));
}

std::string_view field_name(std::string_view written) {
    return written.starts_with("$$") ? written.substr(1) : written;
}

const Value& required_key(const Value& record, std::string_view key) {
    const Value* value = record.find(key);
    if (value == nullptr) fail("the key '{}' is missing", key);
    return *value;
}

void append_assigned(std::string& out, const Content& content, ObjectId id, Key key, const Value& value) {
    if (value.is(Value::Type::record)) {
        append_changes(out, content, content.default_value(id, key), value);
    } else {
        append_saved(out, content, value);
    }
}

bool saved_as_extra(Kind kind, Key key) { return !is_custom(key) && !among(kind, property(key).core); }

std::string saved_path(const Content& content, ObjectId id, Key key) {
    return content.path(id).append(saved_as_extra(content[id].kind, key) ? ".@" : ".").append(content.name_of(key));
}

std::string files_hash(const Content& content) { return fmt::format("{:016x}", content.fingerprint); }

std::vector<std::string> renamed_paths(const Content& content) {
    std::vector<std::string> paths;
    for (const auto& rename : content.default_value(ObjectId::game, Key::renamed).record())
        paths.push_back(rename.first);
    return paths;
}

RecordWriter::~RecordWriter() {
    if (!empty_) out_.append(1, '\n').append(indent_, ' ');
    out_ += '}';
}

std::string& RecordWriter::key(std::string_view name) {
    out_.append(std::exchange(empty_, false) ? "\n" : ",\n").append(indent_ + 2, ' ');
    append_json_text(out_, name);
    return out_.append(": ");
}

}  // namespace dogear

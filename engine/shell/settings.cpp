#include "shell/settings.hpp"

#include "base/json_stream.hpp"
#include "base/json_tree.hpp"
#include "base/text.hpp"

namespace dogear::shell {
namespace {

void read_setting(const Json& json, std::string& text) { text = json.text(); }
void read_setting(const Json& json, bool& flag) {
    flag = at(json.where, [&] { return json.value().truth(); });
}
void read_setting(const Json& json, double& number, SettingRange range) {
    if (json.number() < range.least || json.number() > range.most)
        fail_at(json.where, "this must be a number from {} to {}", range.least, range.most);
    number = json.number();
}
void read_setting(const Json& json, std::vector<std::string>& list) {
    std::vector<std::string> read;
    for (const Json& entry : json.entries()) read.push_back(entry.text());
    list = std::move(read);
}

Json settings_tree(const Source& source) {
    Json tree = read_json_tree(source);
    tree.fields();  // throws unless the file holds a JSON object
    return tree;
}

Value setting_value(const auto& scalar) { return scalar; }
Value setting_value(const std::string& text) { return repair_utf8(text); }
Value setting_value(const std::vector<std::string>& texts) {
    List list;
    for (const std::string& text : texts) list.push_back(setting_value(text));
    return list;
}

std::map<std::string, Value> settings_by_key(const Settings& settings) {
    std::map<std::string, Value> values;
    Settings::fields(
        settings, [&](const char* name, const auto& value, auto... /*range*/) { values[name] = setting_value(value); });
    return values;
}

}  // namespace

Settings read_settings(AtomicFileStore& store, Diagnostics& notes) {
    Settings settings;
    Diagnostics found;
    const auto parse_file = [&](const Source& source) {
        const Json tree = settings_tree(source);
        Settings::fields(settings, [&](const char* name, auto& value, auto... range) {
            if (const Json* json = tree.find(name))
                collect_errors(found, [&] { read_setting(*json, value, range...); });
        });
    };
    collect_errors(found, [&] { store.read(settings_file, parse_file, found); });
    for (Diagnostic& note : found) {
        note.severity = Severity::warning;
        notes.push_back(std::move(note));
    }
    return settings;
}

void write_settings(AtomicFileStore& store, const Settings& before, const Settings& now) {
    store.write(settings_file, settings_tree, [&] {
        std::map<std::string, Value> file = settings_by_key({});
        const auto parse_file = [&](const Source& source) {
            const Json stored = settings_tree(source);
            for (const Json& field : stored.fields()) file[field.key] = field.value();
        };
        Diagnostics already_reported;
        collect_errors(already_reported, [&] { store.read(settings_file, parse_file, already_reported); });
        const std::map<std::string, Value> old = settings_by_key(before);
        for (const auto& [key, value] : settings_by_key(now)) {
            if (value != old.at(key)) file[key] = value;
        }
        std::string text;
        for (const auto& [key, value] : file) {
            append_json_text(text += text.empty() ? "{\n  " : ",\n  ", key);
            append_json(text += ": ", value);
        }
        return text + "\n}\n";
    });
}

}  // namespace dogear::shell

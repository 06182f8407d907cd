#include "shell/settings.hpp"

#include <nlohmann/json.hpp>

#include "base/json_tree.hpp"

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

nlohmann::json settings_json(const Settings& settings) {
    nlohmann::json json;
    Settings::fields(settings, [&](const char* name, const auto& value, auto... /*range*/) { json[name] = value; });
    return json;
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
        nlohmann::json file = settings_json({});
        const auto parse_file = [&](const Source& source) {
            settings_tree(source);
            const auto stored = nlohmann::json::parse(source.text(), nullptr, false, true);
            if (stored.is_object()) file.update(stored);
        };
        Diagnostics already_reported;
        collect_errors(already_reported, [&] { store.read(settings_file, parse_file, already_reported); });
        const nlohmann::json old = settings_json(before);
        const nlohmann::json fresh = settings_json(now);
        for (const auto& entry : fresh.items()) {
            if (entry.value() != old[entry.key()]) file[entry.key()] = entry.value();
        }
        return file.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
    });
}

}  // namespace dogear::shell

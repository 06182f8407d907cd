#include "authoring/reference.hpp"

#include "base/json_stream.hpp"
#include "base/text.hpp"
#include "content/properties.hpp"

namespace dogear {
namespace {

constexpr std::string_view reference_opening = R"(# Reference

Every built-in property and command. `dogear reference` writes this page from the engine's own tables.

## Properties

A property is a key in a data file, and a name in scripts: `"visible": false` and `vase.visible = false`. Scripts can
read all of them, and whatever play changes is saved. Add your own under `state`; a room also takes `visit_state`, and
the game `globals` and `profile`. Paths are relative to `assets/`. In data files, none is written `null`.

A room's file holds its `props`, `hotspots`, `regions`, `walkable_areas` and `markers` by id, and under `characters`
the places where characters start. A marker may be just a point. A dialog's file may hold `options` by id.

Under each table, and before the commands, is a list of extras. A property or function of your own may take an extra's
name, and then hides it. Whatever a later version adds will be an extra.
)";

constexpr std::string_view commands_opening = R"(
## Commands

Arguments in brackets may be left out. A command that waits is a whole statement, or the whole right side of `=` or
`let`; put `spawn` before it to go on at once. The examples use the names of the game in `tests/games/example`.
)";

std::string setters_of(const Property& row, Kind kind) {
    std::vector<std::string> setters;
    if (row.in_data_files(kind)) setters.emplace_back("data");
    if (row.assignable(kind)) setters.emplace_back("scripts");
    if (row.access != Access::writable && row.access != Access::fixed && row.key != Key::id)
        setters.emplace_back("engine");
    return setters.empty() ? "its name" : join(setters, ", ");
}

std::string extras_line(const std::vector<std::string>& names) {
    return names.empty() ? "" : fmt::format("\nExtras: `{}`.\n", join(names, "`, `"));
}

std::string property_table(Kind kind) {
    std::string heading(kind == Kind::game ? "game" : singular(kind));
    heading[0] = static_cast<char>(heading[0] - 'a' + 'A');
    std::string text =
        fmt::format("\n### {}\n\n| Property | Holds | Default | Set by | Meaning |\n|---|---|---|---|---|\n", heading);
    std::vector<std::string> extras;
    for (const Property& row : properties()) {
        if (!row.belongs_to(kind) || row.access == Access::inner) continue;
        if (among(kind, row.extra)) extras.emplace_back(row.name);
        std::string default_text = "`";
        append_json(default_text, row.default_value);
        const bool worked_out = row.key == Key::id || row.help.find("The default is") != std::string_view::npos;
        text += fmt::format("| `{}` | {} | {} | {} | {} |\n", row.name, describe(row.type),
                            worked_out ? "" : default_text + "`", setters_of(row, kind), row.help);
    }
    return text + extras_line(extras);
}

std::string command_entry(const Command& command) {
    std::string text = fmt::format("\n### `{}`\n\n{}{}\n\n", signature(command), command.help,
                                   command.must_stand_alone() ? " *Waits.*" : "");
    for (const Parameter& parameter : command.parameters)
        text += fmt::format("- `{}`: {}\n", parameter.name, describe(parameter.type));
    return text + fmt::format("{}```\n{}\n```\n", command.parameters.empty() ? "" : "\n", command.example);
}

}  // namespace

std::string reference_page(Commands commands) {
    std::string text(reference_opening);
    for (const Kind kind : {Kind::game, Kind::room, Kind::prop, Kind::hotspot, Kind::region, Kind::walkable_area,
                            Kind::marker, Kind::character, Kind::item, Kind::dialog, Kind::option})
        text += property_table(kind);
    std::string entries;
    std::vector<std::string> extras;
    for (const Command& command : commands) {
        if (command.visibility == Command::Visibility::extra) extras.emplace_back(command.name);
        if (command.visibility != Command::Visibility::inner) entries += command_entry(command);
    }
    return text.append(commands_opening) + extras_line(extras) + entries;
}

}  // namespace dogear

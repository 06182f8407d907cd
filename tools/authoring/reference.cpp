#include "authoring/reference.hpp"

#include "base/json_stream.hpp"
#include "base/text.hpp"
#include "content/properties.hpp"
#include "content/screens/control.hpp"

namespace dogear {
namespace {

constexpr std::string_view reference_opening = R"(# Reference

Every built-in property, key of a screen and command. `dogear reference` writes this page from the engine's own tables.

## Properties

A property is a key in a data file, and a name in scripts: `"visible": false` and `vase.visible = false`. Scripts can
read all of them, and whatever play changes is saved. Add your own under `state`; a room also takes `visit_state`, and
the game `globals` and `profile`. Paths are relative to `assets/`. In data files, none is written `null`.

A room's file holds its `props`, `hotspots`, `regions`, `walkable_areas` and `markers` by id, and under `characters`
the places where characters start. A marker may be just a point. A dialog's file may hold `options` by id.

Under each table, and before the commands, is a list of extras. A property or function of your own may take an extra's
name, and then hides it. Whatever a later version adds will be an extra.
)";

constexpr std::string_view screens_opening = R"(
## Screens

These are the keys of the files in `game/screens` and `game/interface`, and of `game/styles.json`. Scripts cannot read or
set them. Instead, a key may hold text with an `{{expression}}`, which is kept current, unless it is marked *fixed*. A key
that holds *an expression* takes it without braces.

| Key | Of | Holds |
|---|---|---|
| `type` | a control | {} |
| `controls` | {} | the controls inside it, by id, in order. Ids are unique within a screen |
| `state` | any | properties of your own, with their defaults |
| `let` | any | names for expressions, which it and all inside it can use |
| {} | any, and a style | the keys that differ then. Only those that a style may hold can |
| `before`, `after` | a control in a patch | the id of the control to move it beside |
| `replace` | a file | true to replace the earlier files of its name, and not to patch them |
| `units` | a file | `"pixels"`, the default, or `"interface"` |

*Style* marks the keys that a style may hold. *Entry* marks those that, on a list, are about each entry and can use
`value` and `index`.

| Key | Of | Holds | Also | Meaning |
|---|---|---|---|---|
)";

constexpr std::string_view interface_opening = R"(
## Commands of the interface

Only the screens and scripts in `game/interface` have these.
)";

constexpr std::string_view commands_opening = R"(
## Commands

Arguments in brackets may be left out. A command that waits is a whole statement, or the whole right side of `=` or
`let`; put `spawn` before it to go on at once. The examples use the names of the games in `tests/games`.
)";

std::string setters_of(const Property& row, Kind kind) {
    std::vector<std::string> setters;
    if (among(kind, kinds::widget) ? row.key == Key::shown : row.in_data_files(kind)) setters.emplace_back("data");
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

std::string control_names(ControlTypes types) {
    if (types == control_types::all) return "any";
    if (types == control_types::inner) return "a control";
    std::vector<std::string> names;
    for (std::size_t type = 0; type < control_type_names.size(); ++type) {
        if (among(static_cast<ControlType>(type), types)) names.emplace_back(control_type_names.at(type));
    }
    return join(names, ", ");
}

std::string what_it_holds(const AttributeRow& row) {
    switch (row.form) {
        case AttributeRow::Form::fixed: return describe(row.type) + "; fixed";
        case AttributeRow::Form::expression: return "an expression";
        case AttributeRow::Form::length: return "a length";
        case AttributeRow::Form::sides: return "one, two or four lengths";
        case AttributeRow::Form::paint: return "a colour";
        default: return describe(row.type);
    }
}

std::string attribute_table() {
    const auto listed = [](std::span<const std::string_view> words) {
        return fmt::format("`{}`", join(std::vector<std::string>(words.begin(), words.end()), "`, `"));
    };
    std::string text = fmt::format(screens_opening, listed(std::span(control_type_names).subspan(1)),
                                   control_names(control_types::holder), listed(std::span(mood_names).subspan(1)));
    for (const AttributeRow& row : attribute_rows()) {
        const char* also = row.has(AttributeRow::styled) ? "style" : row.has(AttributeRow::per_entry) ? "entry" : "";
        text += fmt::format("| `{}` | {} | {} | {} | {} |\n", row.key, control_names(row.controls), what_it_holds(row),
                            also, row.help);
    }
    return text + fmt::format(
                      "\nA colour is `\"#rrggbb\"`, `\"#rrggbbaa\"`, `\"none\"`, or one of the theme's:\n{}.\n"
                      "An opacity may follow, as in `\"panel 90%\"`.\n",
                      listed(theme_colour_names));
}

std::string command_entries(Commands commands) {
    std::string entries;
    std::vector<std::string> extras;
    for (const Command& command : commands) {
        if (command.visibility == Command::Visibility::extra) extras.emplace_back(command.name);
        if (command.visibility != Command::Visibility::inner) entries += command_entry(command);
    }
    return extras_line(extras) + entries;
}

}  // namespace

std::string command_entry(const Command& command) {
    std::string text = fmt::format("\n### `{}`\n\n{}{}\n\n", signature(command), command.help,
                                   command.must_stand_alone() ? " *Waits.*" : "");
    for (const Parameter& parameter : command.parameters)
        text += fmt::format("- `{}`: {}\n", parameter.name, describe(parameter.type));
    return text + fmt::format("{}```\n{}\n```\n", command.parameters.empty() ? "" : "\n", command.example);
}

std::string reference_page(Commands commands, Commands of_interface) {
    std::string text(reference_opening);
    for (const Kind kind :
         {Kind::game, Kind::room, Kind::prop, Kind::hotspot, Kind::region, Kind::walkable_area, Kind::marker,
          Kind::character, Kind::item, Kind::dialog, Kind::option, Kind::screen, Kind::control})
        text += property_table(kind);
    text += attribute_table();
    text.append(commands_opening) += command_entries(commands);
    if (of_interface.size() > commands.size())
        text.append(interface_opening) += command_entries(of_interface.subspan(commands.size()));
    return text;
}

}  // namespace dogear

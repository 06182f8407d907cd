#include "authoring/schemas.hpp"

#include "authoring/schema_parts.hpp"
#include "base/json_stream.hpp"
#include "base/text.hpp"
#include "content/properties.hpp"

namespace dogear {
namespace {

using schemas::by_id, schemas::defined, schemas::described, schemas::either, schemas::id_schema, schemas::list_schema,
    schemas::of_type, schemas::record_schema, schemas::Schema, schemas::schema_of, schemas::with;

Schema built_in_keys(Kind kind) {
    Schema keys;
    for (const Property& row : properties()) {
        if (!row.in_data_files(kind)) continue;
        Schema& key = keys[std::string(row.name)] =
            described(row.key == Key::id ? id_schema() : schema_of(row.type), row.help);
        std::string default_json;
        append_json(default_json, row.default_value);
        if (row.key != Key::id && row.key != Key::size) key["default"] = Schema::parse(default_json);
        if (row.key == Key::polygon) key["minItems"] = 3;
    }
    return keys;
}

Schema object_schema(Kind kind) {
    Schema keys = built_in_keys(kind);
    const auto declares = [&](const char* key, std::string_view help) { keys[key] = described(by_id(true), help); };
    if (kind == Kind::game) {
        declares("globals", "Variables that last for one game, with their defaults.");
        declares("profile", "Variables that outlast every game, with their defaults.");
    } else {
        declares("state", "Properties of your own, with their defaults. They are saved.");
    }
    if (kind == Kind::room) {
        declares("visit_state", "Properties of your own that start afresh on each visit.");
        keys["characters"] =
            described(by_id(record_schema(built_in_keys(Kind::character))), "Who starts here, and where.");
    }
    for (const Kind child :
         {Kind::prop, Kind::hotspot, Kind::region, Kind::walkable_area, Kind::marker, Kind::option}) {
        if (group_in(kind, group_name(child)) != child) continue;
        const Schema entry =
            child == Kind::marker ? either(defined("point"), object_schema(child)) : object_schema(child);
        keys[std::string(group_name(child))] =
            described(by_id(entry), fmt::format("Each {} by its id.", singular(child)));
    }
    Schema schema = record_schema(std::move(keys));
    if (kind == Kind::game) schema["required"] = {"id"};
    if (among(kind, kinds::area)) schema["required"] = {"polygon"};
    return schema;
}

Schema manifest_schema() {
    return record_schema(
        {{"name", described(of_type("string"), "The name that players see. The default is its folder's.")},
         {"version", of_type("string")},
         {"description", of_type("string")},
         {"needs", described(list_schema(of_type("string")), "The game's id, and mods that must come first.")}});
}

std::string schema_file(std::string_view subject, Schema schema) {
    const Schema point = with(list_schema(of_type("number")), {{"minItems", 2}, {"maxItems", 2}});
    const Schema polygon = with(list_schema(defined("point")),
                                {{"maxItems", limit::polygon_points}, {"not", {{"minItems", 1}, {"maxItems", 2}}}});
    schema["properties"]["$schema"] = of_type("string");
    schema["definitions"]["point"] = point;
    schema["definitions"]["polygon"] = polygon;
    const Schema head{{"$schema", "http://json-schema.org/draft-07/schema#"},
                      {"$comment", "Written by `dogear schemas`."},
                      {"title", fmt::format("A Dogear {}", subject)},
                      {"allowComments", true}};
    return with(head, schema).dump(2) + '\n';
}

constexpr const char* editor_tasks = R"json({
  "version": "2.0.0",
  "tasks": [
    {
      "label": "Dogear: check",
      "type": "process",
      "command": "dogear",
      "args": ["check", "."],
      "group": { "kind": "build", "isDefault": true },
      "problemMatcher": {
        "owner": "dogear",
        "fileLocation": ["autoDetect", "${workspaceFolder}"],
        "pattern": {
          "regexp": "^(\\S.*?):(\\d+):(\\d+): (error|warning): (.*)$",
          "file": 1, "line": 2, "column": 3, "severity": 4, "message": 5
        }
      }
    },
    {
      "label": "Dogear: test",
      "type": "process",
      "command": "dogear",
      "args": ["test", ".", "plays"],
      "group": { "kind": "test", "isDefault": true },
      "problemMatcher": []
    }
  ]
}
)json";

}  // namespace

FilesInMemory json_schemas() {
    FilesInMemory files{{"game.schema.json", schema_file("game", object_schema(Kind::game))},
                        {"mod.schema.json", schema_file("mod", manifest_schema())},
                        {"interface.schema.json", schema_file("menu or interface", schemas::screen_schema(true))},
                        {"styles.schema.json", schema_file("game's styles", schemas::styles_schema())}};
    for (const Kind kind : file_kinds) {
        files[fmt::format("{}.schema.json", singular(kind))] =
            schema_file(singular(kind), kind == Kind::screen ? schemas::screen_schema(false) : object_schema(kind));
    }
    return files;
}

FilesInMemory editor_settings() {
    Schema uses = Schema::array();
    const auto use = [&](std::string_view subject, std::string_view files) {
        uses.push_back({{"fileMatch", {files}}, {"url", fmt::format("./.vscode/schemas/{}.schema.json", subject)}});
    };
    use("game", "/game/game.json");
    for (const Kind kind : file_kinds) use(singular(kind), fmt::format("/game/{}/**/*.json", group_name(kind)));
    use("interface", "/game/interface/**/*.json");
    use("styles", "/game/styles.json");
    use("mod", "mod.json");
    const Schema settings{{"files.associations", Schema::object({{"**/game/**/*.json", "jsonc"}})},
                          {"json.schemas", uses}};

    FilesInMemory files{{"settings.json", settings.dump(2) + '\n'}, {"tasks.json", editor_tasks}};
    for (const auto& [name, text] : json_schemas()) files["schemas/" + name] = text;
    return files;
}

}  // namespace dogear

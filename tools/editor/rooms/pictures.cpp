#include "editor/rooms/pictures.hpp"

#include <filesystem>

#include "base/files.hpp"
#include "base/text.hpp"
#include "content/media/media_checks.hpp"

namespace dogear::editor {
namespace {

bool is_sheet_path(std::string_view path) { return lower_case(path).ends_with(".json"); }

// Returns a file's path under assets/ if it already lies there in some layer, and otherwise "".
std::string path_within_assets(const Content& content, const std::string& file) {
    for (const Layer& layer : content.files->layers()) {
        if (layer.folder.empty()) continue;
        std::error_code failure;
        std::string path =
            std::filesystem::relative(file, std::filesystem::path(layer.folder) / "assets", failure).generic_string();
        if (layer.sizes.contains("assets/" + path)) return path;
    }
    return "";
}

template <class Work>
auto with_plain_errors(Work work) {
    try {
        return work();
    } catch (const LocatedError& error) {
        throw Error(error.what());
    }
}

Sheet sheet_in(const std::string& name, const std::string& bytes, const std::string& path, const GameFiles& files) {
    return with_plain_errors([&] { return read_sheet(Source(name, bytes), path, files); });
}

// Adds the copy of a file under a name that is free, unless assets/ has the same bytes.
void add_copy(const EditorModel& model, ChosenAsset& asset, std::string bytes) {
    const Content& content = model.session.content();
    const std::string name = asset.path;
    const std::size_t dot = name.rfind('.');
    for (int number = 2; content.files->has_asset(asset.path); ++number) {
        if (asset_bytes(content, asset.path) == bytes) return;
        asset.path = fmt::format("{}_{}{}", name.substr(0, dot), number, name.substr(dot));
    }
    asset.copy.push_back({layer_for_new_files(model), "assets/" + asset.path, std::nullopt, std::move(bytes)});
}

ChosenAsset imported_sheet(const EditorModel& model, const std::string& file, const std::string& name,
                           std::string bytes) {
    const Sheet sheet = sheet_in(name, bytes, name, GameFiles({layer_in_memory({})}));
    if (is_sheet_path(sheet.image)) fail("{} names another sheet as its picture", name);
    const ChosenAsset picture =
        imported_asset(model, (std::filesystem::path(file).parent_path() / sheet.image).string());
    if (picture.path != sheet.image)
        fail("the picture of {} cannot be copied to assets/{}; put both files in a folder of assets/", name,
             sheet.image);
    ChosenAsset asset{name, sheet.frame_size(), picture.copy, sheet};
    add_copy(model, asset, std::move(bytes));
    return asset;
}

// Brings back the corners of ground, and the markers, that a room's new size would leave outside it.
void pull_inside(const Content& content, ObjectId room, Point size, RoomChange& change) {
    const Point before = content.default_value(room, Key::size).point();
    const Point most = whole_pixels(size * 0.95);
    const auto pulled = [&](Point p) {
        return Point{size.x < before.x && p.x > size.x ? most.x : p.x,
                     size.y < before.y && p.y > size.y ? most.y : p.y};
    };
    for (const ObjectId child : content[room].children) {
        const bool is_ground = content[child].kind == Kind::walkable_area;
        if (!is_ground && content[child].kind != Kind::marker) continue;
        const Key key = is_ground ? Key::polygon : Key::position;
        const Value& was = content.default_value(child, key);
        Polygon points = is_ground ? was.polygon() : Polygon{was.point()};
        // An area that is wholly outside would shrink to a line.
        if (is_ground && std::ranges::all_of(points, [&](Point p) { return pulled(p) != p; })) continue;
        std::ranges::transform(points, points.begin(), pulled);
        const Value now = is_ground ? Value(points) : Value(points[0]);
        if (now != was) change.edits.push_back(set_property(content, child, key, now));
    }
}

}  // namespace

bool is_sheet_file(const std::string& file) {
    try {
        if (!is_sheet_path(file)) return false;
        const Source source = read_source(file);
        const Json json = read_json_tree(source);
        return json.find("frame_size") != nullptr || (json.find("frames") != nullptr && json.find("meta") != nullptr);
    } catch (const LocatedError&) {
        return false;
    }
}

std::string asset_bytes(const Content& content, const std::string& path) {
    return with_plain_errors([&] { return content.files->read_asset(path); });
}

Sheet sheet_at(const Content& content, const std::string& path) {
    return sheet_in("assets/" + path, asset_bytes(content, path), path, *content.files);
}

ChosenAsset existing_asset(const Content& content, const std::string& path) {
    if (media_form(path) != Type::Form::picture) return {path, {}};
    if (is_sheet_path(path)) {
        const Sheet sheet = sheet_at(content, path);
        return {path, sheet.frame_size(), {}, sheet};
    }
    const std::optional<Point> size = content.files->picture_size(path);
    if (!size) fail("assets/{} is not a picture that can be read", path);
    return {path, *size};
}

ChosenAsset imported_asset(const EditorModel& model, const std::string& file) {
    const Content& content = model.session.content();
    if (const std::string path = path_within_assets(content, file); !path.empty()) return existing_asset(content, path);
    std::string name = to_nfc(repair_utf8(std::string_view(file).substr(file.find_last_of("/\\") + 1)));
    name.erase(0, name.find_first_not_of('.'));  // a game cannot see hidden files
    const std::optional<Type::Form> form = media_form(name);
    if (!form || name.find('.') == std::string::npos)
        fail("{} is not a picture (PNG, JPEG or WebP), a sound or a font", name);
    ChosenAsset asset{name, {}};
    std::string bytes;
    try {
        bytes = read_file(file, limit::asset_file);
        if (form == Type::Form::picture && !is_sheet_path(name) && !lower_case(name).ends_with(".ogv"))
            asset.size = check_picture(bytes).size;
    } catch (const Error& error) {
        fail("{} cannot be used: {}", name, error.what());
    }
    if (is_sheet_path(name)) return imported_sheet(model, file, name, std::move(bytes));
    add_copy(model, asset, std::move(bytes));
    return asset;
}

std::vector<std::string> assets_of_form(const Content& content, Type::Form form) {
    constexpr std::string_view folder = "assets/";
    std::vector<std::string> paths;
    for (const std::string& file : content.files->list(folder)) {
        std::string path = file.substr(folder.size());
        if (media_form(path) != form || lower_case(path).ends_with(".ogv")) continue;
        try {
            if (is_sheet_path(path) && content.sheet(path) == nullptr) sheet_at(content, path);
        } catch (const Error&) {
            continue;
        }
        paths.push_back(std::move(path));
    }
    return paths;
}

bool looks_like_background(const Content& content, Point picture) {
    const Point screen = content.default_value(ObjectId::game, Key::resolution).point();
    return picture.x >= screen.x * 0.45 && picture.y >= screen.y * 0.45;
}

Point room_size_for(Point picture, Point resolution) {
    if (have_same_shape(picture, resolution)) return resolution;
    if (picture.x == resolution.x) return picture;
    return {std::max(1.0, std::round(picture.x * resolution.y / picture.y)), resolution.y};
}

RoomChange room_from_picture(const EditorModel& model, const ChosenAsset& picture, const std::string& id) {
    const Point resolution = model.session.content().default_value(ObjectId::game, Key::resolution).point();
    const Point size = room_size_for(picture.size, resolution);
    const double margin = std::min(size.x, size.y) / 20;
    const Box floor{whole_pixels({margin, size.y * 0.68}), whole_pixels(size - Point{margin, margin})};
    const std::string text = fmt::format(R"({{
  "name": {},
  "background": {},{}
  "walkable_areas": {{
    "floor": {{ "polygon": {} }}
  }},
  "markers": {{ "middle": {} }}
}}
)",
                                         one_line(name_from_id(id)), one_line(picture.path),
                                         size == resolution ? "" : fmt::format("\n  \"size\": {},", one_line(size)),
                                         one_line(Value(corners_of(floor))), one_line(whole_pixels(floor.centre())));
    RoomChange change{"add room " + id, {}, {new_object_file(model, Kind::room, id, text)}};
    std::ranges::copy(picture.copy, std::back_inserter(change.files));
    return change;
}

RoomChange prop_from_picture(const EditorModel& model, const ChosenAsset& picture, const std::string& id,
                             Point middle) {
    const World world = model.session.world();
    const Point room = world.get(world.room(), Key::size).point();
    const double overflow = std::max(picture.size.x / room.x, picture.size.y / room.y);
    const double scale = overflow > 1 ? std::max(0.01, std::round(30 / overflow) / 100) : 1;
    const Point half = picture.size * (scale / 2);
    middle = {std::max(half.x, std::min(middle.x, room.x - half.x)),
              std::max(half.y, std::min(middle.y, room.y - half.y))};
    const Point position = whole_pixels(middle + Point{0, half.y});
    Edit prop = new_child(world.content, world.room(), Kind::prop, id);
    prop.set("name", name_from_id(id)).set("picture", picture.path).set("position", position);
    if (scale != 1) prop.set("scale", scale);
    prop.set("walk_to_point", standing_point(model, world.room(), {middle - half, middle + half}) - position);
    return {prop.title, {prop}, picture.copy};
}

RoomChange give_picture(const EditorModel& model, const ChosenAsset& picture, ObjectId id) {
    const Content& content = model.session.content();
    const bool is_room = content[id].kind == Kind::room;
    const Edit edit = set_property(content, id, is_room ? Key::background : Key::picture, picture.path);
    RoomChange change{edit.title, {edit}, picture.copy};
    if (is_room && !have_same_shape(picture.size, content.default_value(id, Key::size).point())) {
        const Point resolution = content.default_value(ObjectId::game, Key::resolution).point();
        const Point size = room_size_for(picture.size, resolution);
        change.edits.push_back(set_property(content, id, Key::size, size));
        pull_inside(content, id, size, change);
    }
    if (content[id].kind == Kind::character) {
        const World world = model.session.world();
        const double room_height = world.get(world.room(), Key::size).point().y;
        if (picture.size.y * content.default_value(id, Key::scale).number() > room_height * 0.7) {
            const double scale = std::max(0.01, std::round(room_height * 35 / picture.size.y) / 100);
            change.edits.push_back(set_property(content, id, Key::scale, scale));
        }
    }
    return change;
}

}  // namespace dogear::editor

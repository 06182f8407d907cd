#include "editor/rooms/sheets.hpp"

#include "base/text.hpp"
#include "editor/rooms/pictures.hpp"

namespace dogear::editor {
namespace {

// `inked` says which columns, or which rows, have a solid pixel.
int cell_length(const std::vector<bool>& inked) {
    const auto length = static_cast<int>(inked.size());
    constexpr int shortest = 4;
    for (int cell = shortest; cell < length; ++cell) {
        bool fits = length % cell == 0;
        for (int start = 0; fits && start < length; start += cell) {
            const auto first = inked.begin() + start;
            fits = std::find(first, first + cell, true) != first + cell && (start == 0 || !*first || !*(first - 1));
        }
        if (fits) return cell;
    }
    return length;
}

std::vector<GridSheet::Cycle> cycles_in(const Json& sheet) {
    std::vector<GridSheet::Cycle> cycles;
    for (const Json& entry : sheet.need("animations").fields()) {
        GridSheet::Cycle& cycle = cycles.emplace_back(GridSheet::Cycle{entry.key, {}});
        for (const Json& frame : entry.need("frames").entries())
            cycle.frames.push_back(static_cast<int>(frame.number()));
        if (const Json* fps = entry.find("fps")) cycle.fps = fps->number();
    }
    return cycles;
}

void check_cycles(const GridSheet& sheet, Point image) {
    const double frames = std::floor(image.x / sheet.frame_size.x) * std::floor(image.y / sheet.frame_size.y);
    for (const GridSheet::Cycle& cycle : sheet.animations) {
        if (cycle.name.empty()) fail("each animation needs a name");
        if (std::ranges::count(sheet.animations, cycle.name, &GridSheet::Cycle::name) > 1)
            fail("two animations are called '{}'", cycle.name);
        if (cycle.frames.empty()) fail("the animation '{}' has no frames", cycle.name);
        if (std::ranges::max(cycle.frames) >= frames)
            fail("'{}' has frame {}, but the grid has only {}", cycle.name, std::ranges::max(cycle.frames), frames);
    }
}

}  // namespace

Point guess_frame_size(const PixelMask& mask) {
    std::vector<bool> columns(mask.width);
    std::vector<bool> rows(mask.height);
    for (int y = 0; y < mask.height; ++y) {
        for (int x = 0; x < mask.width; ++x) {
            if (mask.at(x, y)) columns[x] = rows[y] = true;
        }
    }
    return {1.0 * cell_length(columns), 1.0 * cell_length(rows)};
}

GridSheet sheet_to_slice(const Content& content, const std::string& asset) {
    existing_asset(content, asset);  // throws if it cannot be read
    const std::string bytes = asset_bytes(content, asset);
    if (lower_case(asset).ends_with(".json")) {
        const Sheet sheet = sheet_at(content, asset);
        if (!sheet.frames.empty()) fail("{} comes from Aseprite, so change its animations there", asset);
        const Source source(asset, bytes);
        return {asset, sheet.image, sheet.grid, cycles_in(read_json_tree(source)), bytes};
    }
    const std::string stem = asset.substr(0, asset.rfind('.'));
    GridSheet sheet{stem + ".json", asset, guess_frame_size(opaque_pixels(decode_image(bytes))), {{"idle", {0}}}};
    for (int number = 2; content.files->has_asset(sheet.path); ++number)
        sheet.path = fmt::format("{}_{}.json", stem, number);
    return sheet;
}

RoomChange write_grid_sheet(const EditorModel& model, const GridSheet& sheet) {
    const Content& content = model.session.content();
    if (std::min(sheet.frame_size.x, sheet.frame_size.y) < 1) fail("a frame must be at least one pixel wide and high");
    check_cycles(sheet, existing_asset(content, sheet.image).size);
    const std::string file = "assets/" + sheet.path;
    std::string text = sheet.read_from.value_or(
        fmt::format("{{\n  \"image\": {},\n  \"frame_size\": [1, 1],\n  \"animations\": {{\n  }}\n}}\n",
                    one_line(sheet.image.substr(sheet.image.rfind('/') + 1))));
    const Source old_source(file, text);
    const std::vector<GridSheet::Cycle> old = cycles_in(read_json_tree(old_source));
    text = edit_json(file, text, {"frame_size"}, Value(sheet.frame_size));
    for (const GridSheet::Cycle& cycle : sheet.animations) {
        if (std::ranges::count(old, cycle) > 0) continue;
        text =
            edit_json(file, text, {"animations", cycle.name, "frames"}, List(cycle.frames.begin(), cycle.frames.end()));
        text = edit_json(file, text, {"animations", cycle.name, "fps"}, cycle.fps);
    }
    for (const GridSheet::Cycle& cycle : old) {
        if (std::ranges::count(sheet.animations, cycle.name, &GridSheet::Cycle::name) > 0) continue;
        text = edit_json(file, text, {"animations", cycle.name}, std::nullopt);
    }
    Diagnostics errors;
    if (!collect_errors(errors, [&] { read_sheet(Source(file, text), sheet.path, *content.files); }))
        fail("{}", errors[0].message);

    const Layer* holder = content.files->holder(file);
    const std::size_t own = holder != nullptr ? static_cast<std::size_t>(holder - content.files->layers().data()) : 0;
    const std::size_t layer =
        holder == nullptr ? layer_for_new_files(model) : std::max(own, model.writer.target.value_or(own));
    return {"slice " + sheet.image, {}, {{layer, file, layer == own ? sheet.read_from : std::nullopt, text}}};
}

}  // namespace dogear::editor

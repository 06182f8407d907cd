#include "content/media/sheet.hpp"

#include <algorithm>

#include "base/json_tree.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "content/files/game_files.hpp"
#include "content/media/aseprite.hpp"

namespace dogear {
namespace {

void only_keys(const Json& json, std::initializer_list<std::string_view> keys) {
    for (const Json& field : json.fields()) {
        if (std::ranges::find(keys, field.key) != keys.end()) continue;
        fail_unknown_name(field.key_where, fmt::format("unknown key '{}'", field.key), field.key,
                          {keys.begin(), keys.size()});
    }
}

// Reads a key such as "3", in an object that gives something for some frames.
std::size_t frame_number(const Json& field, std::size_t count) {
    const bool is_number = !field.key.empty() && field.key.size() < 8 &&
                           std::ranges::all_of(field.key, [](char c) { return c >= '0' && c <= '9'; });
    const auto number = is_number ? static_cast<std::size_t>(read_number(field.key)) : count;
    if (number >= count) fail_at(field.key_where, "this must be the number of a frame, from 0 to {}", count - 1);
    return number;
}

std::optional<Point> read_sheet_point(const Json& json) {
    if (json.type == Value::Type::none) return std::nullopt;
    const std::vector<Json>& pair = json.entries();
    if (pair.size() != 2) fail_at(json.where, "a point must be [x, y], or null where it is out of sight");
    return Point{number_between(pair[0], -limit::picture_side, limit::picture_side),
                 number_between(pair[1], -limit::picture_side, limit::picture_side)};
}

void read_points(const Json& points, Sheet& sheet) {
    for (const Json& point : points.fields()) {
        Sheet::PointTrack& track = sheet.points[plain_animation_name(point.key)];
        if (point.type != Value::Type::record) {
            track[0] = read_sheet_point(point);
            continue;
        }
        for (const Json& key : point.fields()) track[frame_number(key, limit::list_length)] = read_sheet_point(key);
    }
}

Sheet read_grid(const Json& json, const std::string& folder) {
    only_keys(json, {"$schema", "image", "frame_size", "animations", "points"});
    Sheet sheet;
    sheet.image = at(json.need("image").where, [&] { return tidy_path(folder + json.need("image").text()); });
    const Json& size = json.need("frame_size");
    const std::vector<Json>& sides = size.entries();
    if (sides.size() != 2) fail_at(size.where, "'frame_size' must be [width, height]");
    sheet.grid = {number_between(sides[0], 1, limit::picture_side), number_between(sides[1], 1, limit::picture_side)};
    for (const Json& entry : json.need("animations").fields()) {
        only_keys(entry, {"frames", "fps", "events"});
        const Json* fps = entry.find("fps");
        const double ms = 1000 / (fps != nullptr ? number_between(*fps, 0.01, 1000) : 10);
        Animation& animation = sheet.animations[entry.key];
        for (const Json& frame : entry.need("frames").entries())
            animation.add_step(static_cast<std::size_t>(number_between(frame, 0, limit::list_length - 1)), ms);
        if (animation.cycle.empty()) fail_at(entry.where, "the animation '{}' has no frames", entry.key);
        const Json* events = entry.find("events");
        for (const Json& event : events != nullptr ? std::span(events->fields()) : std::span<const Json>())
            animation.cycle[frame_number(event, animation.cycle.size())].events = events_in(event.text());
    }
    if (const Json* points = json.find("points")) read_points(*points, sheet);
    return sheet;
}

// Aseprite writes a key twice when its Item Filename does not tell the frames apart.
Json read_sheet_json(const Source& source) {
    try {
        return read_json_tree(source);
    } catch (const LocatedError& error) {
        Diagnostic cause = error.diagnostic;
        if (cause.message.ends_with("is repeated") && source.text().find("aseprite.org") != std::string::npos)
            cause.message += "; in Aseprite's export, clear Item Filename and choose Array rather than Hash";
        throw LocatedError(std::move(cause));
    }
}

}  // namespace

double number_between(const Json& json, double low, double high) {
    const double number = json.number();
    if (number < low || number > high) fail_at(json.where, "this must be from {} to {}", low, high);
    return number;
}

void Animation::add_step(std::size_t frame, double ms) {
    once_ms += ms;
    cycle.push_back({frame, once_ms});
}

std::size_t Animation::step_at(double ms) const {
    const double into = std::fmod(std::max(ms, 0.0), cycle.back().ends_ms);
    return static_cast<std::size_t>(std::ranges::upper_bound(cycle, into, {}, &Step::ends_ms) - cycle.begin());
}

std::optional<double> Animation::next_event(std::string_view event, double after_ms) const {
    const std::string name = plain_animation_name(event);
    const double period = cycle.back().ends_ms;
    const double lap = std::floor(std::max(after_ms, 0.0) / period) * period;
    constexpr double rounding = 0.01;
    for (const double start : {lap, lap + period}) {
        for (std::size_t i = 0; i < cycle.size(); ++i) {
            const double begins = start + (i > 0 ? cycle[i - 1].ends_ms : 0);
            if (begins > after_ms + rounding && std::ranges::count(cycle[i].events, name) > 0) return begins;
        }
    }
    return std::nullopt;
}

std::vector<std::string> events_in(std::string_view written) {
    std::vector<std::string> events;
    for (const std::string_view one : split(written, ',')) {
        if (!trim_spaces(one).empty()) events.push_back(plain_animation_name(trim_spaces(one)));
    }
    return events;
}

Point Sheet::frame_size() const {
    Point size = grid;
    for (const SheetFrame& one : frames)
        size = {std::max(size.x, one.whole_size.x), std::max(size.y, one.whole_size.y)};
    return size;
}

std::string plain_animation_name(std::string_view name) {
    std::string plain = lower_case(name);
    std::ranges::replace_if(
        plain, [](char c) { return c == ' ' || c == '-'; }, '_');
    return plain;
}

const Animation* Sheet::animation(std::string_view name) const {
    const auto is_not_plain = [](char c) { return c == ' ' || c == '-' || (c >= 'A' && c <= 'Z'); };
    auto found = animations.find(name);
    if (found == animations.end() && std::ranges::any_of(name, is_not_plain))
        found = animations.find(plain_animation_name(name));
    return found != animations.end() ? &found->second : nullptr;
}

SheetFrame Sheet::frame(std::size_t number, int image_width) const {
    if (!frames.empty()) return frames[std::min(number, frames.size() - 1)];
    const double columns = std::max(1.0, std::floor(image_width / grid.x));
    const auto index = static_cast<double>(number);
    const Point corner{std::fmod(index, columns) * grid.x, std::floor(index / columns) * grid.y};
    return {{Cel{corner, grid}}, grid};
}

bool SheetFrame::lies_within(Point image_size) const {
    return std::ranges::all_of(cels, [&](const Cel& cel) {
        return Box{{}, image_size}.contains(cel.corner + (cel.rotated ? Point{cel.size.y, cel.size.x} : cel.size));
    });
}

Point SheetFrame::inset() const {
    Point least = cels.empty() ? Point{} : cels[0].inset;
    for (const Cel& cel : cels) least = {std::min(least.x, cel.inset.x), std::min(least.y, cel.inset.y)};
    return least;
}

Sheet read_sheet(const Source& source, std::string_view path, const GameFiles& files) {
    const Json json = read_sheet_json(source);
    const std::string folder(path.substr(0, path.rfind('/') + 1));
    Sheet sheet = json.find("frames") != nullptr ? read_aseprite(json, path, files) : read_grid(json, folder);
    for (const auto& [name, animation] : sheet.animations) {
        sheet.animations.try_emplace(plain_animation_name(name), animation);
        for (const Animation::Step& step : animation.cycle) sheet.events.insert(step.events.begin(), step.events.end());
    }
    return sheet;
}

}  // namespace dogear

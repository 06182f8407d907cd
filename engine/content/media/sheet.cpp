#include "content/media/sheet.hpp"

#include <algorithm>

#include "base/json_tree.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "content/files/game_files.hpp"

namespace dogear {
namespace {

double number_between(const Json& json, double low, double high) {
    const double number = json.number();
    if (number < low || number > high) fail_at(json.where, "this must be from {} to {}", low, high);
    return number;
}

std::size_t frame_number(const Json& json, std::size_t frames) {
    return static_cast<std::size_t>(number_between(json, 0, static_cast<double>(frames) - 1));
}

Point pair(const Json& json, std::string_view first, std::string_view second) {
    return {number_between(json.need(first), 0, limit::picture_side),
            number_between(json.need(second), 0, limit::picture_side)};
}

void only_keys(const Json& json, std::initializer_list<std::string_view> keys) {
    for (const Json& field : json.fields()) {
        if (std::ranges::find(keys, field.key) != keys.end()) continue;
        fail_unknown_name(field.key_where, fmt::format("unknown key '{}'", field.key), field.key,
                          {keys.begin(), keys.size()});
    }
}

void add_step(Animation& animation, std::size_t frame, double ms) {
    animation.once_ms += ms;
    animation.cycle.push_back({frame, animation.once_ms});
}

Sheet read_grid(const Json& json, const std::string& folder) {
    only_keys(json, {"$schema", "image", "frame_size", "animations"});
    Sheet sheet;
    sheet.image = at(json.need("image").where, [&] { return tidy_path(folder + json.need("image").text()); });
    const Json& size = json.need("frame_size");
    const std::vector<Json>& sides = size.entries();
    if (sides.size() != 2) fail_at(size.where, "'frame_size' must be [width, height]");
    sheet.grid = {number_between(sides[0], 1, limit::picture_side), number_between(sides[1], 1, limit::picture_side)};
    for (const Json& entry : json.need("animations").fields()) {
        only_keys(entry, {"frames", "fps"});
        const Json* fps = entry.find("fps");
        const double ms = 1000 / (fps != nullptr ? number_between(*fps, 0.01, 1000) : 10);
        Animation& animation = sheet.animations[entry.key];
        for (const Json& frame : entry.need("frames").entries())
            add_step(animation, frame_number(frame, limit::list_length), ms);
        if (animation.cycle.empty()) fail_at(entry.where, "the animation '{}' has no frames", entry.key);
    }
    return sheet;
}

Animation read_tag(const Json& tag, const std::vector<double>& durations) {
    const std::size_t from = frame_number(tag.need("from"), durations.size());
    const std::size_t to = frame_number(tag.need("to"), durations.size());
    if (to < from) fail_at(tag.where, "this tag ends before it begins");
    const std::string direction = tag.find("direction") != nullptr ? tag.need("direction").text() : "forward";
    const bool bounces = direction == "pingpong" || direction == "pingpong_reverse";
    if (!bounces && direction != "forward" && direction != "reverse") {
        fail_at(tag.need("direction").where, "unknown direction '{}'", direction);
    }
    const std::size_t span = to - from;
    Animation animation;
    for (std::size_t i = 0; i < (bounces && span > 0 ? 2 * span : span + 1); ++i) {
        const std::size_t along = i <= span ? i : 2 * span - i;
        const std::size_t frame = direction.ends_with("reverse") ? to - along : from + along;
        add_step(animation, frame, durations[frame]);
    }
    if (const Json* repeat = tag.find("repeat")) {
        // Aseprite writes the count as text, and counts each way of a bounce as one.
        const double asked = at(repeat->where, [&] {
            return repeat->type == Value::Type::text ? read_number(repeat->text()) : repeat->number();
        });
        const auto passes = static_cast<std::size_t>(asked >= 1 ? std::min(asked, 65535.0) : 1);
        const std::size_t steps = bounces && span > 0 ? passes * span + 1 : passes * (span + 1);
        const std::size_t cycles = (steps - 1) / animation.cycle.size();
        animation.once_ms = static_cast<double>(cycles) * animation.once_ms +
                            animation.cycle[(steps - 1) % animation.cycle.size()].ends_ms;
    }
    return animation;
}

// Aseprite notes where the image was exported to, which is often a folder on the artist's own machine.
std::string exported_image(const Json* meta, std::string_view path, const std::string& folder, const GameFiles& files) {
    const Json* image = meta != nullptr ? meta->find("image") : nullptr;
    if (image == nullptr) return std::string(path.substr(0, path.find('.', folder.size()))) + ".png";
    const std::string& written = image->text();
    if (files.has_asset(folder + written)) return tidy_path(folder + written);
    return folder + to_nfc(written.substr(written.find_last_of("/\\") + 1));
}

Sheet read_aseprite(const Json& json, std::string_view path, const std::string& folder, const GameFiles& files) {
    Sheet sheet;
    std::vector<double> durations;
    Animation everything;
    const Json& frames = json.need("frames");
    for (const Json& frame : frames.children) {  // an array or a hash
        const Json* rotated = frame.find("rotated");
        if (rotated != nullptr && rotated->scalar == Value(true))
            fail_at(rotated->where, "rotated frames are not supported");
        Cel cel{pair(frame.need("frame"), "x", "y"), pair(frame.need("frame"), "w", "h"), {}, {}};
        const Json* trimmed = frame.find("spriteSourceSize");
        cel.inset = trimmed != nullptr ? pair(*trimmed, "x", "y") : Point{};
        cel.whole_size = trimmed != nullptr ? pair(frame.need("sourceSize"), "w", "h") : cel.size;
        durations.push_back(frame.find("duration") != nullptr ? number_between(frame.need("duration"), 1, 65535) : 100);
        add_step(everything, sheet.cels.size(), durations.back());
        sheet.cels.push_back(cel);
    }
    if (sheet.cels.empty()) fail_at(frames.where, "this sheet has no frames");
    const Json* meta = json.find("meta");
    sheet.image = exported_image(meta, path, folder, files);
    if (const Json* tags = meta != nullptr ? meta->find("frameTags") : nullptr) {
        std::size_t steps = 0;
        for (const Json& tag : tags->entries()) {
            steps += (sheet.animations[tag.need("name").text()] = read_tag(tag, durations)).cycle.size();
            if (steps > limit::list_length)
                fail_at(tag.where, "these animations are past the limit of a million frames");
        }
    }
    if (sheet.animations.empty()) sheet.animations["idle"] = std::move(everything);
    return sheet;
}

}  // namespace

std::size_t Animation::frame_at(double ms) const {
    const double into = std::fmod(std::max(ms, 0.0), cycle.back().ends_ms);
    return std::ranges::upper_bound(cycle, into, {}, &Step::ends_ms)->frame;
}

Sheet read_sheet(const Source& source, std::string_view path, const GameFiles& files) {
    const Json json = read_json_tree(source);
    const std::string folder(path.substr(0, path.rfind('/') + 1));
    return json.find("frames") != nullptr ? read_aseprite(json, path, folder, files) : read_grid(json, folder);
}

}  // namespace dogear

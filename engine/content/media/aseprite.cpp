#include "content/media/aseprite.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "content/files/game_files.hpp"
#include "content/media/aseprite_names.hpp"

namespace dogear {
namespace {

Point pixel_pair(const Json& json, std::string_view first, std::string_view second, double least = 0) {
    return {number_between(json.need(first), least, limit::picture_side),
            number_between(json.need(second), least, limit::picture_side)};
}

std::string_view text_or_empty(const Json* record, std::string_view key) {
    const Json* field = record != nullptr ? record->find(key) : nullptr;
    return field != nullptr && field->type == Value::Type::text ? std::string_view(field->text()) : std::string_view();
}

std::span<const Json> list_or_empty(const Json* record, std::string_view key) {
    const Json* field = record != nullptr ? record->find(key) : nullptr;
    return field != nullptr ? std::span<const Json>(field->children) : std::span<const Json>();
}

// Aseprite notes where the image was exported to, which is often a folder on the artist's own machine.
std::string exported_image(const Json* meta, std::string_view path, const GameFiles& files) {
    const std::string folder(path.substr(0, path.rfind('/') + 1));
    const Json* image = meta != nullptr ? meta->find("image") : nullptr;
    if (image == nullptr) return std::string(path.substr(0, path.find('.', folder.size()))) + ".png";
    const std::string& written = image->text();
    if (files.has_asset(folder + written)) return tidy_path(folder + written);
    return folder + to_nfc(written.substr(written.find_last_of("/\\") + 1));
}

SheetFrame read_entry(const Json& entry) {
    const Json* rotated = entry.find("rotated");
    Cel cel{pixel_pair(entry.need("frame"), "x", "y"),
            pixel_pair(entry.need("frame"), "w", "h"),
            {},
            rotated != nullptr && rotated->scalar == Value(true)};
    const Json* trimmed = entry.find("spriteSourceSize");
    if (trimmed == nullptr) return {{cel}, cel.size};
    cel.inset = pixel_pair(*trimmed, "x", "y", -limit::picture_side);  // Trim by Grid can reach outside the canvas
    const Point whole_size = pixel_pair(entry.need("sourceSize"), "w", "h");
    if (trimmed->find("w") != nullptr && trimmed->find("h") != nullptr) {
        // Inner Padding is counted in "frame", though it is no part of the sprite.
        const Point padding = (cel.size - pixel_pair(*trimmed, "w", "h")) * 0.5;
        if (padding.x > 0 && padding.x == padding.y && padding.x == std::floor(padding.x)) {
            cel.corner = cel.corner + padding;
            cel.size = cel.size - padding * 2;
        }
    }
    if (cel.inset.x >= std::max(whole_size.x, 1.0) || cel.inset.y >= std::max(whole_size.y, 1.0))
        fail_at(trimmed->where,
                "this lies outside its own frame; in Aseprite's export, set Source to Sprite, not Grid");
    return {{cel}, whole_size};
}

std::size_t sprite_frame(const Json& json) {
    return static_cast<std::size_t>(number_between(json, 0, last_aseprite_frame));
}

AsepriteTag read_tag(const Json& tag) {
    AsepriteTag read{tag.need("name").text(), "", sprite_frame(tag.need("from")), sprite_frame(tag.need("to")), &tag};
    if (read.to < read.from) fail_at(tag.where, "this tag ends before it begins");
    return read;
}

// Split layers are laid plainly over one another, which is not what a blend mode or a z-index asks for.
void require_plain_layers(std::span<const Json> layers, const std::vector<EntryPlace>& places) {
    std::set<std::string_view> split;
    for (const EntryPlace& place : places) split.insert(place.layer);
    if (split.size() < 2) return;
    for (const Json& layer : layers) {
        const std::string_view name = text_or_empty(&layer, "name");
        if (!split.contains(name)) continue;
        constexpr std::string_view remedy = "in Aseprite's export, turn off Split Layers";
        if (const std::string_view mode = text_or_empty(&layer, "blendMode"); !mode.empty() && mode != "normal")
            fail_at(layer.where, "the layer '{}' has the blend mode '{}'; {}", name, mode, remedy);
        for (const Json& cel : list_or_empty(&layer, "cels")) {
            if (const Json* depth = cel.find("zIndex"); depth != nullptr && depth->number() != 0)
                fail_at(depth->where, "a cel of the layer '{}' has a z-index; {}", name, remedy);
        }
    }
}

// Gathers entries into the sheet's frames, and tags into its animations.
class AsepriteSheetBuilder {
public:
    void add_entry(const Json& entry, const EntryPlace& place) {
        SheetFrame part = read_entry(entry);
        const auto [found, is_new] = by_place_.try_emplace({place.frame, place.tag}, sheet_.frames.size());
        if (!is_new) {
            sheet_.frames[found->second].cels.push_back(part.cels[0]);
            return;
        }
        const Json* duration = entry.find("duration");
        durations_.push_back(duration != nullptr ? number_between(*duration, 1, 65535) : 100);
        sheet_.frames.push_back(std::move(part));
    }

    void add_tag(const AsepriteTag& tag, std::size_t index) {
        const std::string direction(text_or_empty(tag.json, "direction"));
        const bool bounces = direction == "pingpong" || direction == "pingpong_reverse";
        if (!bounces && !direction.empty() && direction != "forward" && direction != "reverse")
            fail_at(tag.json->need("direction").where, "unknown direction '{}'", direction);
        const std::size_t span = tag.to - tag.from;
        Animation animation;
        for (std::size_t i = 0; i < (bounces && span > 0 ? 2 * span : span + 1); ++i) {
            const std::size_t along = i <= span ? i : 2 * span - i;
            const std::size_t frame = direction.ends_with("reverse") ? tag.to - along : tag.from + along;
            add_step(animation, frame, index);
            if (const auto events = events_.find(frame); events != events_.end())
                animation.cycle.back().events = events->second;
        }
        if (const Json* repeat = tag.json != nullptr ? tag.json->find("repeat") : nullptr) {
            // Aseprite writes the count as text, and counts each way of a bounce as one.
            const double asked = at(repeat->where, [&] {
                return repeat->type == Value::Type::text ? read_number(repeat->text()) : repeat->number();
            });
            const auto passes = static_cast<std::uint64_t>(asked >= 1 ? std::min(asked, 65535.0) : 1);
            const std::uint64_t steps = bounces && span > 0 ? passes * span + 1 : passes * (span + 1);
            const std::uint64_t cycles = (steps - 1) / animation.cycle.size();
            animation.once_ms = static_cast<double>(cycles) * animation.once_ms +
                                animation.cycle[static_cast<std::size_t>((steps - 1) % animation.cycle.size())].ends_ms;
        }
        if (!tag.short_name.empty()) sheet_.animations.try_emplace(tag.short_name, animation);
        sheet_.animations[tag.name] = std::move(animation);
    }

    // A slice's key holds until the next. Its point is its pivot, or else its middle.
    void add_slice(const Json& slice) {
        std::map<std::size_t, std::optional<Point>> keys;
        for (const Json& key : list_or_empty(&slice, "keys")) {
            const Point corner = pixel_pair(key.need("bounds"), "x", "y", -limit::picture_side);
            const Point size = pixel_pair(key.need("bounds"), "w", "h");
            const Json* pivot = key.find("pivot");
            const Point at =
                corner + (pivot != nullptr ? pixel_pair(*pivot, "x", "y", -limit::picture_side) : size * 0.5);
            keys[sprite_frame(key.need("frame"))] = size.x > 0 && size.y > 0 ? std::optional(at) : std::nullopt;
        }
        Sheet::PointTrack& track = sheet_.points[plain_animation_name(text_or_empty(&slice, "name"))];
        for (const auto& [place, number] : by_place_) {
            const auto after = keys.upper_bound(place.first);
            track[number] = after == keys.begin() ? std::nullopt : std::prev(after)->second;
        }
    }

    // A cel's user data names the events of its frame. Call it before add_tag.
    void add_cel_events(const Json& cel) {
        for (std::string& event : events_in(text_or_empty(&cel, "data")))
            events_[sprite_frame(cel.need("frame"))].push_back(std::move(event));
    }

    std::size_t steps() const { return steps_; }
    Sheet take() { return std::move(sheet_); }

private:
    // A tag shows its own copy of a frame, if the export gave it one. A frame that Ignore Empty left out is blank. Its
    // duration was left out too, so it takes that of the frame before it.
    void add_step(Animation& animation, std::size_t frame, std::size_t tag) {
        ++steps_;
        auto found = by_place_.find({frame, tag});
        if (found == by_place_.end()) found = by_place_.lower_bound({frame, 0});
        if (found != by_place_.end() && found->first.first == frame)
            return animation.add_step(found->second, durations_[found->second]);
        if (found != by_place_.begin()) --found;
        if (!sheet_.frames.back().cels.empty()) sheet_.frames.push_back({{}, sheet_.frames[0].whole_size});
        animation.add_step(sheet_.frames.size() - 1, durations_[found->second]);
    }

    Sheet sheet_;
    std::vector<double> durations_;                                        // of each of the sheet's frames
    std::map<std::pair<std::size_t, std::size_t>, std::size_t> by_place_;  // by the sprite's frame, then by tag
    std::map<std::size_t, std::vector<std::string>> events_;               // by the sprite's frame
    std::size_t steps_ = 0;
};

}  // namespace

Sheet read_aseprite(const Json& json, std::string_view path, const GameFiles& files) {
    const Json& frames = json.need("frames");
    const std::vector<Json>& entries = frames.children;  // an array or a hash
    if (entries.empty()) fail_at(frames.where, "this sheet has no frames");
    const Json* meta = json.find("meta");

    AsepriteExport exported{text_or_empty(meta, "app"), text_or_empty(meta, "version")};
    for (const Json& entry : entries)
        exported.entries.push_back(
            {entry.key.empty() ? text_or_empty(&entry, "filename") : std::string_view(entry.key), entry.where});
    if (const Json* tags = meta != nullptr ? meta->find("frameTags") : nullptr) {
        for (const Json& tag : tags->entries()) exported.tags.push_back(read_tag(tag));
    }
    for (const Json& layer : list_or_empty(meta, "layers")) exported.layers.push_back(text_or_empty(&layer, "name"));
    const std::vector<EntryPlace> places = place_entries(exported);
    require_plain_layers(list_or_empty(meta, "layers"), places);

    AsepriteSheetBuilder builder;
    for (std::size_t i = 0; i < entries.size(); ++i) builder.add_entry(entries[i], places[i]);
    for (const Json& slice : list_or_empty(meta, "slices")) builder.add_slice(slice);
    for (const Json& layer : list_or_empty(meta, "layers")) {
        for (const Json& cel : list_or_empty(&layer, "cels")) builder.add_cel_events(cel);
    }
    for (std::size_t i = 0; i < exported.tags.size(); ++i) {
        const AsepriteTag& tag = exported.tags[i];
        if (tag.is_exported) builder.add_tag(tag, i);
        if (builder.steps() > limit::list_length)
            fail_at(tag.json != nullptr ? tag.json->where : frames.where,
                    "these animations are past the limit of a million frames");
    }
    Sheet sheet = builder.take();
    sheet.image = exported_image(meta, path, files);
    return sheet;
}

}  // namespace dogear

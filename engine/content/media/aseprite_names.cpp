#include "content/media/aseprite_names.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "content/media/aseprite_name_parts.hpp"

namespace dogear {
namespace {

using EntryPlaces = std::vector<EntryPlace>;

constexpr std::string_view naming_remedy =
    "in Aseprite's export, choose All frames, clear Item Filename, and give each sprite a sheet of its own";

// Other packers write the same JSON, with names that say nothing about frames.
bool is_from_aseprite(const AsepriteExport& exported) {
    const std::string_view name = exported.entries[0].name;
    return exported.app.find("aseprite") != std::string_view::npos ||
           exported.app.find("libresprite") != std::string_view::npos || name.ends_with(".aseprite") ||
           name.ends_with(".ase");
}

// For some years, Ignore Empty renumbered the tags so that they counted entries.
bool renumbers_tags(std::string_view version) {
    const auto is_between = [&](std::string_view series, int first, int last) {
        if (!version.starts_with(series)) return false;
        const long number = std::strtol(std::string(version.substr(series.size())).c_str(), nullptr, 10);
        return number >= first && number <= last;
    };
    return is_between("1.2.", 14, 34) || is_between("1.3-beta", 1, 14);
}

// The number of frames that the tags need.
std::size_t tagged_length(const std::vector<AsepriteTag>& tags) {
    std::size_t length = 0;
    for (const AsepriteTag& tag : tags) length = std::max(length, tag.to + 1);
    return length;
}

EntryPlaces one_frame_each(const AsepriteExport& exported) {
    EntryPlaces places(exported.entries.size());
    for (std::size_t i = 0; i < places.size(); ++i) places[i].frame = i;
    return places;
}

// What the numbers in names count from: the start of the sprite or of the named tag, and as 0 or as 1.
struct Numbering {
    bool within_tag = false;
    std::size_t first = 0;
};

// Nothing, if this numbering puts an entry outside its tag, or makes frames run backwards or repeat.
std::optional<EntryPlaces> place_by(Numbering numbering, const std::vector<NameParts>& names,
                                    const std::vector<AsepriteTag>& tags, bool is_default) {
    EntryPlaces places;
    std::map<std::pair<std::string_view, std::size_t>, std::size_t> next_frames;  // by layer and tag
    for (const NameParts& name : names) {
        const std::size_t from = name.tag != no_tag ? tags[name.tag].from : 0;
        std::size_t& next = next_frames.try_emplace({name.layer, name.tag}, from).first->second;
        if (name.number && *name.number < numbering.first) return std::nullopt;
        const std::size_t frame =
            name.number ? *name.number - numbering.first + (numbering.within_tag ? from : 0) : next;
        const bool may_be_a_namesake = is_default && !name.layer.empty();  // two layers can have one name
        if (frame < (may_be_a_namesake ? from : next) || (name.tag != no_tag && frame > tags[name.tag].to))
            return std::nullopt;
        next = frame + 1;
        places.push_back({frame, name.tag, name.layer});
    }
    return places;
}

// Where no name holds a tag, a first number of 1 is either {frame1}, or {frame} with an empty frame left out.
std::size_t first_number(const std::vector<NameParts>& names, const std::vector<AsepriteTag>& tags, bool is_default) {
    std::set<std::size_t> numbers;
    for (const NameParts& name : names) numbers.insert(name.number.value_or(0));
    const std::size_t least = *numbers.begin();
    const std::size_t most = *numbers.rbegin();
    const std::size_t needed = tagged_length(tags);
    const bool has_no_gap = most - least + 1 == numbers.size();
    const bool tags_start_at_0 = std::ranges::any_of(tags, [](const AsepriteTag& tag) { return tag.from == 0; });
    if (least == 0) return 0;
    if (has_no_gap && (is_default ? tags_start_at_0 && needed == numbers.size() : needed <= numbers.size()))
        return least;
    return !is_default && most == needed ? 1 : 0;
}

std::optional<EntryPlaces> place_by_names(const std::vector<NameParts>& names, const std::vector<AsepriteTag>& tags,
                                          bool is_default) {
    if (std::ranges::all_of(names, [](const NameParts& name) { return name.tag == no_tag; }))
        return place_by({false, first_number(names, tags, is_default)}, names, tags, is_default);
    for (const std::size_t first : {0U, 1U}) {
        for (const bool within_tag : {is_default, !is_default}) {
            if (auto places = place_by({within_tag, first}, names, tags, is_default)) return places;
        }
    }
    return std::nullopt;
}

// When names explain nothing, entries are taken as frames. Their numbers may then start again only where a tag does.
void require_no_restart(const AsepriteExport& exported, const std::vector<NameParts>& names) {
    std::set<std::size_t> starts;
    for (const AsepriteTag& tag : exported.tags) starts.insert(tag.from);
    for (std::size_t i = 1; i < names.size(); ++i) {
        if (!names[i].number || names[i].number > names[i - 1].number || starts.contains(i)) continue;
        fail_at(exported.entries[i].where,
                "the frames' numbers start again at '{}', and its name does not show why; {}", exported.entries[i].name,
                naming_remedy);
    }
}

struct Placing {
    EntryPlaces places;
    bool shows_gaps = false;  // the names are known to number the sprite's frames, so a missing frame is an empty one
};

Placing choose_placing(AsepriteExport& exported) {
    const std::size_t needed = tagged_length(exported.tags);
    if (!is_from_aseprite(exported) || (exported.entries.size() == 1 && needed <= 1)) return {one_frame_each(exported)};
    find_short_tag_names(exported);
    const auto is_unsplit = [](const NameParts& name) { return name.tag == no_tag && name.layer.empty(); };
    const auto is_numbered = [](const NameParts& name) { return name.number.has_value(); };
    const auto tags_count_entries = [&](const std::vector<NameParts>& names, bool is_default) {
        if (!std::ranges::all_of(names, is_unsplit)) return false;
        return renumbers_tags(exported.version) || (needed == 0 && !is_default) ||
               std::ranges::none_of(names, is_numbered);
    };
    if (const auto names = default_name_parts(exported); names && !tags_count_entries(*names, true)) {
        if (auto places = place_by_names(*names, exported.tags, true)) return {std::move(*places), true};
    }
    for (const WhichNumber which : {WhichNumber::last, WhichNumber::first}) {
        const std::vector<NameParts> names = custom_name_parts(exported, which);
        if (tags_count_entries(names, false)) break;
        if (std::ranges::any_of(names, is_numbered) && !std::ranges::all_of(names, is_numbered)) continue;
        auto places = place_by_names(names, exported.tags, false);
        // Numbers that lie beyond every tag do not count the sprite's frames.
        if (places && (needed == 0 || std::ranges::min(*places, {}, &EntryPlace::frame).frame < needed))
            return {std::move(*places)};
    }
    require_no_restart(exported, custom_name_parts(exported, WhichNumber::last));
    return {one_frame_each(exported)};
}

// If every entry belongs to a named tag, the other tags' frames were exported only where they lie inside those.
void leave_out_unexported_tags(std::vector<AsepriteTag>& tags, const std::set<std::size_t>& named) {
    if (named.contains(no_tag)) return;
    std::map<std::size_t, std::size_t> reach;  // the start of each run of exported frames, and one past its end
    for (const std::size_t tag : named) reach[tags[tag].from] = std::max(reach[tags[tag].from], tags[tag].to + 1);
    for (auto run = reach.begin(); run != reach.end(); ++run) {
        for (auto next = std::next(run); next != reach.end() && next->first <= run->second; next = reach.erase(next))
            run->second = std::max(run->second, next->second);
    }
    for (AsepriteTag& tag : tags) {
        const auto after = reach.upper_bound(tag.from);
        tag.is_exported = after != reach.begin() && tag.to < std::prev(after)->second;
    }
}

}  // namespace

std::vector<EntryPlace> place_entries(AsepriteExport& exported) {
    Placing placing = choose_placing(exported);
    const auto [earliest, latest] = std::ranges::minmax(placing.places, {}, &EntryPlace::frame);
    if (exported.tags.empty()) exported.tags.push_back({"idle", "", earliest.frame, latest.frame});
    std::set<std::size_t> named;
    for (const EntryPlace& place : placing.places) named.insert(place.tag);
    leave_out_unexported_tags(exported.tags, named);

    // A tag may end in empty frames that were left out. One that has no frames at all shows that the export began
    // partway through the sprite.
    for (std::size_t i = 0; i < exported.tags.size() && named.contains(no_tag); ++i) {
        const AsepriteTag& tag = exported.tags[i];
        if (tag.json == nullptr || named.contains(i) || (placing.shows_gaps ? tag.from : tag.to) <= latest.frame)
            continue;
        fail_at(
            tag.json->where,
            "the tag '{}' runs to frame {}, but the sheet ends at frame {}; in Aseprite's export, choose All frames "
            "and turn off Ignore Empty",
            tag.name, tag.to, latest.frame);
    }
    return std::move(placing.places);
}

}  // namespace dogear

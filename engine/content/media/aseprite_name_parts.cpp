#include "content/media/aseprite_name_parts.hpp"

#include <map>

#include "base/text.hpp"

namespace dogear {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::string_view decimal_digits = "0123456789";
constexpr std::string_view name_separators = " -_:/.#";
using IndexByName = std::map<std::string_view, std::size_t>;

std::optional<std::size_t> as_frame_number(std::string_view digits) {
    if (digits.empty() || digits.size() > 6 || digits.find_first_not_of(decimal_digits) != nowhere) return std::nullopt;
    std::size_t number = 0;
    for (const char digit : digits) number = number * 10 + static_cast<std::size_t>(digit - '0');
    return number;
}

IndexByName tags_by_name(const std::vector<AsepriteTag>& tags) {
    IndexByName indices;
    for (std::size_t i = 0; i < tags.size(); ++i) indices.emplace(tags[i].name, i);
    for (std::size_t i = 0; i < tags.size(); ++i) indices.emplace(tags[i].short_name, i);
    indices.erase("");
    return indices;
}

struct DefaultName {
    std::string_view title;
    std::string_view tag_name;
    NameParts parts;
};

enum class TagSearch : std::uint8_t { listed, listed_and_numbered, any };

// A title, a layer and a tag may each hold spaces, digits, brackets and '#', so a listed tag is looked for first.
// A tag of one frame has no number after it. Gives no title for a name that has no extension.
DefaultName split_default_name(std::string_view name, const std::vector<AsepriteTag>& tags, const IndexByName& listed,
                               TagSearch search) {
    const std::size_t dot = name.rfind('.');
    if (dot == nowhere || as_frame_number(name.substr(dot + 1))) return {};
    const std::string_view whole = name.substr(0, dot);
    const std::size_t space = whole.rfind(' ');
    DefaultName split{whole};
    if (space != nowhere) split.parts.number = as_frame_number(whole.substr(space + 1));
    if (split.parts.number) split.title = whole.substr(0, space);
    for (std::size_t mark = split.title.find(" #"); mark != nowhere; mark = split.title.find(" #", mark + 1)) {
        auto tag = listed.find(whole.substr(mark + 2));
        if (search != TagSearch::listed_and_numbered && tag != listed.end() &&
            tags[tag->second].from == tags[tag->second].to)
            split.parts.number.reset();
        else
            tag = listed.find(split.title.substr(mark + 2));
        if (tag == listed.end() && !(search == TagSearch::any && whole.find(')', mark) == nowhere)) continue;
        if (tag != listed.end()) split.parts.tag = tag->second;
        split.tag_name = split.title.substr(mark + 2);
        split.title = whole.substr(0, mark);
        break;
    }
    if (const std::size_t open = split.title.find(" ("); open != nowhere && split.title.ends_with(')')) {
        split.parts.layer = split.title.substr(open + 2, split.title.size() - open - 3);
        split.title = split.title.substr(0, open);
    }
    return split;
}

bool carries_on(const NameParts& before, const NameParts& next, const std::vector<AsepriteTag>& tags) {
    return next.tag != no_tag && next.tag == before.tag && next.layer == before.layer && next.number > before.number &&
           next.number <= tags[next.tag].to - tags[next.tag].from;
}

// Split Tags names the tags even when "meta" does not list them. One name alone may only be part of the title.
void add_tags_from_names(AsepriteExport& exported) {
    std::map<std::string_view, std::size_t> last_frames;
    for (const AsepriteExport::Entry& entry : exported.entries) {
        const DefaultName split = split_default_name(entry.name, {}, {}, TagSearch::any);
        if (split.tag_name.empty()) return;
        std::size_t& last = last_frames[split.tag_name];
        last = std::max(last, split.parts.number.value_or(0));
    }
    if (last_frames.size() < 2) return;
    for (const auto& [name, last] : last_frames) {
        const std::size_t from = exported.tags.empty() ? 0 : exported.tags.back().to + 1;
        exported.tags.push_back({std::string(name), "", from, from + last});
    }
}

// The lengths of the start and the end that all the names share. They hold the title and the extension.
struct SharedEnds {
    std::size_t start = 0;
    std::size_t end = 0;
};

SharedEnds shared_ends(const std::vector<AsepriteExport::Entry>& entries) {
    const std::string_view first = entries[0].name;
    SharedEnds shared{first.size(), first.size()};
    for (const AsepriteExport::Entry& entry : entries) {
        const std::string_view name = entry.name;
        const auto start = std::mismatch(first.begin(), first.end(), name.begin(), name.end()).first - first.begin();
        const auto end = std::mismatch(first.rbegin(), first.rend(), name.rbegin(), name.rend()).first - first.rbegin();
        shared = {std::min(shared.start, static_cast<std::size_t>(start)),
                  std::min(shared.end, static_cast<std::size_t>(end))};
    }
    return shared;
}

// One name, from which the parts are struck out as they are found. Each part must reach into the stretch that differs
// from name to name.
class CustomName {
public:
    CustomName(std::string_view name, SharedEnds shared)
        : text_(name.substr(0, longest)), start_(shared.start), end_(std::min(name.size() - shared.end, longest)) {}

    // The longest of the known names that stands as whole words.
    const IndexByName::value_type* take_known(const IndexByName& known) {
        const IndexByName::value_type* best = nullptr;
        std::size_t best_at = 0;
        for (std::size_t at = 0; at < end_; ++at) {
            for (std::size_t end = at + 1; is_word_edge(at) && end <= text_.size(); ++end) {
                const std::string_view words = std::string_view(text_).substr(at, end - at);
                const auto next = known.lower_bound(words);
                if (next == known.end() || !next->first.starts_with(words)) break;
                if (next->first != words || end <= start_ || !is_word_edge(end)) continue;
                if (best != nullptr && best->first.size() >= words.size()) continue;
                best = &*next;
                best_at = at;
            }
        }
        if (best != nullptr) text_.replace(best_at, best->first.size(), best->first.size(), '\n');
        return best;
    }

    std::optional<std::size_t> number(WhichNumber which) const {
        std::optional<std::size_t> found;
        for (std::size_t at = text_.find_first_of(decimal_digits); at < end_;) {
            const std::size_t end = std::min(text_.find_first_not_of(decimal_digits, at), text_.size());
            if (end > start_ && (which == WhichNumber::last || !found))
                found = as_frame_number(std::string_view(text_).substr(at, end - at));
            at = text_.find_first_of(decimal_digits, end);
        }
        return found;
    }

private:
    static constexpr std::size_t longest = 400;  // the search is quadratic

    bool is_word_edge(std::size_t at) const {
        if (at == 0 || at == text_.size()) return true;
        const auto is_letter = [](char c) { return is_id_letter(c) && c != '_' && !is_digit(c); };
        const char before = text_[at - 1];
        return !(is_letter(before) && is_letter(text_[at])) && !(is_digit(before) && is_digit(text_[at]));
    }

    std::string text_;
    std::size_t start_;
    std::size_t end_;
};

// The name without the title and what joins the two. It is empty if the name has no such title.
std::string_view without_title(std::string_view name, std::string_view title) {
    if (title.empty() || name.size() <= title.size()) return {};
    if (name.starts_with(title)) {
        const std::size_t start = name.find_first_not_of(name_separators, title.size());
        if (start != nowhere && start > title.size()) return name.substr(start);
    }
    if (!name.ends_with(title)) return {};
    name.remove_suffix(title.size());
    const std::size_t length = name.find_last_not_of(name_separators) + 1;
    return length < name.size() ? name.substr(0, length) : std::string_view();
}

}  // namespace

void find_short_tag_names(AsepriteExport& exported) {
    const std::string_view first = exported.entries[0].name;
    for (const std::string_view title : {split_default_name(first, {}, {}, TagSearch::any).title,
                                         first.substr(0, first.find_first_of(name_separators))}) {
        const auto has_title = [&](const AsepriteTag& tag) { return !without_title(tag.name, title).empty(); };
        if (!std::ranges::all_of(exported.tags, has_title)) continue;
        for (AsepriteTag& tag : exported.tags) tag.short_name = without_title(tag.name, title);
        return;
    }
}

std::optional<std::vector<NameParts>> default_name_parts(AsepriteExport& exported) {
    const std::size_t tags_listed = exported.tags.size();
    if (tags_listed == 0) add_tags_from_names(exported);
    const IndexByName listed = tags_by_name(exported.tags);
    const std::string_view title =
        split_default_name(exported.entries[0].name, exported.tags, listed, TagSearch::listed).title;
    std::vector<NameParts> all;
    for (const AsepriteExport::Entry& entry : exported.entries) {
        // "#walk 2" is the one-frame tag of that name, if there is one, unless it carries on from "#walk 1".
        DefaultName split = split_default_name(entry.name, exported.tags, listed, TagSearch::listed_and_numbered);
        if (all.empty() || !carries_on(all.back(), split.parts, exported.tags))
            split = split_default_name(entry.name, exported.tags, listed, TagSearch::listed);
        if (title.empty() || split.title != title) {
            exported.tags.resize(tags_listed);
            return std::nullopt;
        }
        all.push_back(split.parts);
    }
    return all;
}

std::vector<NameParts> custom_name_parts(const AsepriteExport& exported, WhichNumber which) {
    const IndexByName tags = tags_by_name(exported.tags);
    IndexByName layers;
    for (const std::string_view layer : exported.layers) layers.emplace(layer, 0);
    const SharedEnds shared = shared_ends(exported.entries);
    // A layer may have the name of a tag, so names are taken to hold layers only if every one does.
    const bool has_layers = std::ranges::all_of(exported.entries, [&](const AsepriteExport::Entry& entry) {
        return CustomName(entry.name, shared).take_known(layers) != nullptr;
    });
    const auto read = [&](bool with_layers) {
        std::vector<NameParts> all;
        for (const AsepriteExport::Entry& entry : exported.entries) {
            CustomName name(entry.name, shared);
            NameParts& parts = all.emplace_back();
            if (const auto* layer = with_layers ? name.take_known(layers) : nullptr) parts.layer = layer->first;
            if (const auto* tag = name.take_known(tags)) parts.tag = tag->second;
            parts.number = name.number(which);
        }
        return all;
    };
    std::vector<NameParts> all = read(has_layers);
    const auto is_only_a_tag = [&](const NameParts& parts) {
        return parts.tag == no_tag && tags.contains(parts.layer);
    };
    return std::ranges::all_of(all, is_only_a_tag) ? read(false) : all;
}

}  // namespace dogear

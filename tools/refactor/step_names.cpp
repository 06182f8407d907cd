#include "refactor/step_names.hpp"

#include "base/text.hpp"
#include "testing/play_runner.hpp"

namespace dogear {
namespace {

// The words up to any comment or quoted text.
std::vector<SourceRange> words_of_step(SourceRange line) {
    const std::string_view text = line.text().substr(0, line.text().find_first_of("#\"\\"));
    std::vector<SourceRange> words;
    for (std::size_t at = text.find_first_not_of(" \t\r"); at != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_of(" \t\r", at), text.size());
        words.push_back(
            {line.source, line.start + static_cast<std::uint32_t>(at), line.start + static_cast<std::uint32_t>(end)});
        at = text.find_first_not_of(" \t\r", end);
    }
    return words;
}

}  // namespace

StepParts parts_of_step(const Content& content, SourceRange line) {
    std::vector<SourceRange> words = words_of_step(line);
    if (words.size() > 1 && words[0].text() == "start" && (words.size() > 2 || !content.verbs.contains("start")))
        words.erase(words.begin());
    if (words.empty()) return {};
    StepParts parts{words[0]};
    const std::string_view verb = parts.verb.text();
    if (verb == "expect" || verb == "print" || verb == "do") {
        parts.code = parts.verb.end;
        return parts;
    }
    const auto add = [&](std::size_t word, Kinds kinds) {
        if (word < words.size() && !is_digit(words[word].text()[0])) parts.names.push_back({words[word], kinds});
    };
    constexpr Kinds targets = kinds::target | kinds::control;
    if (verb == "choose") {
        add(1, kinds::option);
    } else if (words.size() > 2 && words[2].text() == "on") {
        add(1, kinds::item);
        add(3, targets);
    } else if (content.verbs.contains(verb) || verb == "hover" || verb == "hurry" ||
               std::ranges::count(play_step_words(), verb) == 0) {
        add(1, targets);
    } else if (verb == "hero") {
        add(1, kinds::character);
    } else if (verb == "drag" || verb == "fill") {
        add(1, kinds::control);
    }
    for (std::size_t word = 2; verb == "drag" && word < words.size(); ++word) {
        if (words[word - 1].text() == "to" && word > 2) add(word, kinds::control);
    }
    return parts;
}

ObjectId object_in_step(const Content& content, const StepName& name, ObjectId room) {
    std::vector<ObjectId> objects = objects_named(content, name.range.text());
    std::erase_if(objects,
                  [&](ObjectId id) { return !among(content[id].kind, name.kinds) || content.in_interface(id); });
    if (room != ObjectId::none) {
        const auto parent_of = [&](ObjectId id) { return content[id].parent; };
        if (const auto own = std::ranges::find(objects, room, parent_of); own != objects.end()) return *own;
        std::erase_if(objects, [&](ObjectId id) { return among(content[id].kind, kinds::prop | kinds::hotspot); });
    }
    return objects.size() == 1 ? objects[0] : ObjectId::none;
}

void add_step_references(const Content& content, const StepName& name, ObjectId object, std::vector<Reference>& found) {
    const std::vector<std::string_view> words = split(name.range.text(), '.');
    const auto add = [&](ObjectId id, std::string_view word) {
        if (id == ObjectId::none || content[id].id != word) return;
        const auto start = static_cast<std::uint32_t>(word.data() - name.range.source->text().data());
        const SourceRange range{name.range.source, start, start + static_cast<std::uint32_t>(word.size())};
        found.push_back({Symbol::of(id), MentionRole::use, range, {range.source, start}});
    };
    if (object == ObjectId::none || words.empty()) return;
    if (words.size() > 1) add(content[object].parent, words[words.size() == 2 ? 0 : 1]);
    add(object, words.back());
}

}  // namespace dogear

// Checks that each of an author's hints is for a step that a play could have, and is spoken by someone who exists.
#include <algorithm>

#include "base/text.hpp"
#include "check/check_context.hpp"

namespace dogear {
namespace {

// The ids that a step may name. A room's hints cannot be about the things of another.
std::vector<std::string_view> names_for_steps(const Content& content, ObjectId owner) {
    std::vector<std::string_view> names;
    for (const Object& object : content.objects) {
        const bool is_in_a_room = object.parent != ObjectId::none && content[object.parent].kind == Kind::room;
        if (!is_in_a_room || owner == ObjectId::game || object.parent == owner) names.emplace_back(object.id);
    }
    return names;
}

// The words of a step that are ids: not its verb, nor `on` and `to`, nor numbers, texts and values.
std::vector<std::string_view> ids_in_step(std::string_view step) {
    std::vector<std::string_view> words = split(step.substr(0, step.find('"')), ' ');
    if (words.size() > 2 && words[0] == "fill") words.resize(2);
    if (!words.empty()) words.erase(words.begin());
    std::erase_if(
        words, [](std::string_view word) { return word == "on" || word == "to" || !is_id(word) || is_digit(word[0]); });
    return words;
}

void check_hint_line(CheckContext& context, ObjectId owner, const std::string& step, const Value& lines) {
    const Content& content = context.content;
    const std::vector<std::string_view> names = names_for_steps(content, owner);
    const SourceLocation where = context.where(owner, {"hint_lines", step});
    if (step.find(' ') == std::string::npos)
        context.warn(where, fmt::format("'{}' is not a step of a play, such as \"use key on door\"", step));
    for (const std::string_view id : ids_in_step(step)) {
        if (std::ranges::count(names, id) > 0 || context.is_in_broken_file(id)) continue;
        context.warn(where, fmt::format("this hint will never be given, since there is no '{}' here{}", id,
                                        did_you_mean(context.suggestion_for(id, names))));
    }
    const Value* speaker = lines.find("speaker");
    if (speaker != nullptr && content.find(Kind::character, speaker->text()) == ObjectId::none &&
        !context.is_in_broken_file(speaker->text()))
        context.error(context.where(owner, {"hint_lines", step, "speaker"}),
                      fmt::format("there is no character '{}'", speaker->text()));
}

}  // namespace

void check_hint_lines(CheckContext& context) {
    std::vector<ObjectId> owners = context.content.all(Kind::room);
    owners.push_back(ObjectId::game);
    for (const ObjectId owner : owners) {
        for (const auto& entry : context.content.default_value(owner, Key::hint_lines).record())
            check_hint_line(context, owner, entry.first, entry.second.value);
    }
}

}  // namespace dogear

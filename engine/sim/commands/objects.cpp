// Commands that find objects as a script runs.
#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "sim/commands/table.hpp"

namespace dogear {
namespace {

// "prop", "walkable_area"
std::string kind_word(Kind kind) {
    std::string word(among(kind, kinds::named) ? singular(kind) : group_name(kind));
    std::ranges::replace(word, ' ', '_');
    return word;
}

// The kinds that an argument selects: every kind, if it is none.
Kinds kinds_asked_for(const Value& word) {
    if (word.is_none()) return kinds::all;
    std::vector<std::string> known;
    for (Kinds left = kinds::named; left != 0; left &= left - 1) {
        const auto kind = static_cast<Kind>(std::countr_zero(left));
        if (known.emplace_back(kind_word(kind)) == word.text() || group_name(kind) == word.text()) return bit(kind);
    }
    fail("there is no kind of object called '{}'; the kinds are {}", word.text(), join(known, ", "));
}

Value children_of(const Content& content, const List& given) {
    const Kinds wanted = kinds_asked_for(given[1]);
    List found;
    const auto add = [&](const std::vector<ObjectId>& ids) {
        std::ranges::copy_if(ids, std::back_inserter(found),
                             [&](ObjectId id) { return among(content[id].kind, wanted); });
    };
    if (given[0].object() != ObjectId::game) {
        add(content[given[0].object()].children);
        return found;
    }
    for (const Kind kind : file_kinds) {
        if (among(kind, wanted)) add(content.all(kind));
    }
    return found;
}

void run_children(Call& call) {
    call.sim.work.spend(16 + call.sim.content[call.object(0)].children.size());
    run_computed(call);
}

// Of several objects with one id, this takes the nearest to the script that asks.
void find_object(Call& call) {
    const Content& content = call.sim.content;
    const std::string& name = call[0].text();
    call.sim.work.spend(call[0].size());
    const std::vector<Frame>& frames = call.runner.script.frames;
    if (!frames.empty() && !frames.back().is_command()) {
        const ObjectId own = content.child(frames.back().code(content).owner, name);
        if (own != ObjectId::none) return call.give(own);
    }
    for (const Kind kind : file_kinds) call.sim.work.spend(content.all(kind).size());
    const std::vector<ObjectId> found = objects_named(content, name);
    if (found.empty()) return;
    call.give(found[0]);
    if (found.size() == 1 || content[found[0]].parent == ObjectId::none) return;
    const auto here = std::ranges::find(found, call.sim.room(), [&](ObjectId id) { return content[id].parent; });
    if (here != found.end()) call.give(*here);
}

constexpr Type named_object_type = type::object(kinds::named);

}  // namespace

CommandTable object_commands() {
    using namespace declare;
    const Parameter object{"object", type::object(kinds::all)};
    return {
        {.name = "find",
         .parameters = {{"name", type::text}},
         .result = type::or_none(object.type),
         .formula = Formula::named,
         .reads = {{game, {Key::room}}},
         .help = "The object with that id or path, or none. It looks among this file's children, then the objects with "
                 "files of their own, then in the current room, and then everywhere.",
         .example = R"(let lamp = find("lamp{score}"))",
         .run = find_object},
        {.name = "children",
         .parameters = {object, {"kind", type::text, optional}},
         .result = type::list_of(named_object_type),
         .compute = children_of,
         .check = [](const Content&, const List& given) { kinds_asked_for(given[1]); },
         .help =
             "What an object holds, in its file's order, or only those of one kind. The game holds the objects with "
             "files of their own.",
         .example = R"(let props = children(room, "prop"))",
         .run = run_children},
        {.name = "kind_of",
         .parameters = {object},
         .result = type::text,
         .compute = [](const Content& content, const List& given) -> Value {
             return kind_word(content[given[0].object()].kind);
         },
         .help = R"(Its kind, such as "room", "prop" or "walkable_area".)",
         .example = R"(let alive = kind_of(player) == "character")",
         .run = run_computed},
    };
}

}  // namespace dogear

#include "support/calls.hpp"

#include "base/text.hpp"

namespace dogear {
namespace {

std::vector<std::string> objects_of(Kinds wanted) {
    const std::vector<std::pair<Kind, std::string>> all{
        {Kind::game, "game"},          {Kind::globals, "globals"},
        {Kind::room, "hall"},          {Kind::room, "yard"},
        {Kind::character, "hero"},     {Kind::character, "cat"},
        {Kind::character, "dog"},      {Kind::character, "ghost"},
        {Kind::item, "key"},           {Kind::item, "coin"},
        {Kind::dialog, "chat"},        {Kind::option, "chat.bye"},
        {Kind::prop, "hall.lamp"},     {Kind::hotspot, "hall.door"},
        {Kind::region, "hall.rug"},    {Kind::walkable_area, "hall.floor"},
        {Kind::marker, "yard.gate"},   {Kind::marker, "hall.doorway"},
        {Kind::screen, "panel"},       {Kind::screen, "sign"},
        {Kind::control, "panel.leave"}};
    std::vector<std::string> found;
    for (const auto& [kind, name] : all) {
        if (among(kind, wanted)) found.push_back(name);
    }
    return found;
}

std::vector<std::string> expressions_of_form(const Type& type) {
    using Form = Type::Form;
    std::vector<std::string> found = objects_of(type.kinds);
    switch (type.form) {
        case Form::any: return {"1", R"("left")", R"("a")", "[]", "[100, 300]", "{x: 1}", "cat", "hall.lamp"};
        case Form::boolean: return {"true", "false"};
        case Form::number:
        case Form::whole:
            for (int i = 0; i < 3; ++i)
                found.push_back(fmt::format("{}", std::min(std::max(type.low, 0.0) + i, type.high)));
            return found;
        case Form::text: return {R"("a")", R"("b")", R"("")"};
        case Form::colour: return {R"("#ff0000")"};
        case Form::picture: return {R"("a.png")", R"("a.ogv")"};
        case Form::sound: return {R"("a.ogg")", R"("b.ogg")"};
        case Form::point: return {"[100, 300]", "[500, 250]"};
        case Form::polygon: return {"[]", "[[0, 0], [30, 0], [30, 30]]"};
        case Form::slot: return {"1", "99", R"("quick")"};
        case Form::table: return {"{}", "{x: 1}"};
        case Form::object: return found;
        case Form::marker: found.insert(found.end(), {R"("gate")", R"("doorway")"}); [[fallthrough]];
        case Form::place: found.emplace_back("[200, 300]"); return found;
        case Form::choice:
            for (const std::string_view word : split(type.choices, ' ')) found.push_back(fmt::format("\"{}\"", word));
            return found;
        case Form::several: found = expressions_of(*type.entry); [[fallthrough]];
        case Form::list: {
            const std::vector<std::string> entries = expressions_of(*type.entry);
            found.insert(found.end(),
                         {"[]", fmt::format("[{}]", entries[0]), fmt::format("[{}, {}]", entries[0], entries.back())});
            return found;
        }
        default: ADD_FAILURE() << "add some expressions for " << describe(type); return {"none"};
    }
}

}  // namespace

FilesInMemory game_for_calls() {
    const auto box = [](int x) {
        return fmt::format(R"({{"interaction_polygon": [[{0}, 60], [{1}, 60], [{1}, 90], [{0}, 90]]}})", x, x + 30);
    };
    return {{"game/game.json", R"({"id": "calls", "resolution": [640, 360], "player": "hero",
                "globals": {"a": false, "b": false, "bag": ["a"]}})"},
            {"game/characters/hero.json", "{}"},
            {"game/characters/cat.json", "{}"},
            {"game/characters/dog.json", "{}"},
            {"game/characters/ghost.json", "{}"},
            {"game/items/key.json", "{}"},
            {"game/items/coin.json", R"({"max_quantity": 2})"},
            {"game/dialogs/chat.script", "option bye \"Bye.\":\n    stop_dialog()\n"},
            {"game/screens/panel.json", R"({"controls": {"leave": {"type": "button"}}})"},
            {"game/screens/panel.script", "on click leave:\n    close_screen(1)\n"},
            {"game/screens/sign.json", "{}"},
            {"game/screens/sign.script", "on press \"cancel\":\n    close_screen()\n"},
            {"game/rooms/hall.json", fmt::format(R"({{
                "walkable_areas": {{"floor": {{"polygon": [[0, 200], [640, 200], [640, 360], [0, 360]]}}}},
                "regions": {{"rug": {{"polygon": [[300, 190], [400, 190], [400, 370], [300, 370]]}}}},
                "props": {{"lamp": {{"position": [100, 200], "item": "key"}}}},
                "hotspots": {{"lever": {}, "machine": {}, "door": {}}},
                "markers": {{"doorway": [600, 300], "gate": [30, 300]}},
                "characters": {{"hero": {{"position": [60, 300]}}, "dog": {{"position": [450, 300]}}}}}})",
                                                 box(200), box(300), box(400))},
            {"game/rooms/yard.json", fmt::format(R"({{"hotspots": {{"back": {}}}, "markers": {{"gate": [50, 250]}},
                "characters": {{"cat": {{"position": [400, 300]}}}}}})",
                                                 box(200))}};
}

std::vector<std::string> expressions_of(const Type& type) {
    std::vector<std::string> found = expressions_of_form(type);
    if (type.or_none) found.emplace_back("none");
    return found;
}

std::string random_argument(const Type& type, Rng& dice) {
    return dice.pick(expressions_of(dice.roll(1, 12) == 1 ? type::or_none(type::any) : type));
}

std::vector<std::string> naming_arguments(const Command& command, Rng& dice) {
    if (command.writes.empty() || !command.writes[0].named_by || dice.roll(1, 4) == 1) return {};
    const Property& row = property(dice.pick(std::vector{Key::position, Key::rotation, Key::scale, Key::modulate}));
    return {dice.pick(objects_of(kinds::drawn)), fmt::format("\"{}\"", row.name), dice.pick(expressions_of(row.type))};
}

std::size_t random_arity(const Command& command, Rng& dice) {
    const auto needed = std::ranges::count(command.parameters, false, &Parameter::optional);
    return static_cast<std::size_t>(dice.roll(needed, std::ssize(command.parameters)));
}

}  // namespace dogear

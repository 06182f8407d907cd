#include "testing/screen_steps.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/loader/data_reader.hpp"
#include "content/screens/keys.hpp"
#include "script/parser.hpp"
#include "session/play_recorder.hpp"
#include "sim/screens/screen_inputs.hpp"

namespace dogear {
namespace {

std::string_view peek_path(Cursor& in) {
    in.peek();
    return in.rest().substr(0, in.rest().find_first_of(" \t\r#\""));
}

// Whether the name means a control. While the room takes input too, a thing at hand there comes first.
bool names_control(const World& world, std::string_view name) {
    const ObjectId thing = find_target(world, name);
    const bool is_control = find_control(world, name) != ObjectId::none;
    if (situation(world) == Situation::screen) return is_control || thing == ObjectId::none;
    if (thing != ObjectId::none && world.content[thing].kind != Kind::control)
        return is_control && !out_of_reach(world, thing).empty();
    return is_control || std::ranges::any_of(world.content.all(Kind::screen), [&](ObjectId screen) {
               return world.content.child(screen, name) != ObjectId::none;
           });
}

ControlRef read_control_ref(const World& world, Cursor& in, bool value_follows = false) {
    const Content& content = world.content;
    const std::string_view name = peek_path(in);
    const SourceLocation where = in.where(in.offset());
    if (name.empty()) in.expected("a control");
    ControlRef ref{find_control(world, name)};
    if (ref.id == ObjectId::none) {
        std::vector<std::string_view> known;
        for (const ObjectId screen : screens_taking_input(world)) {
            for (const ObjectId id : content[screen].children) known.emplace_back(content[id].id);
        }
        fail_unknown_name(where, fmt::format("no screen that takes input now has a control named '{}'", name), name,
                          known);
    }
    in.advance(name.size());
    while (is_digit(in.peek()) && (!value_follows || ref.entries.size() < content.control(ref.id).lists))
        ref.entries.push_back(
            static_cast<std::size_t>(std::min<std::int64_t>(Value(in.number()).whole(), limit::list_length)));
    return ref;
}

Value read_filling(Cursor& in) {
    if (in.peek() == '"') return parse_plain_text(in);
    if (in.take_word("true")) return true;
    if (in.take_word("false")) return false;
    if (in.take("-")) return -in.number();
    if (!is_digit(in.peek())) in.expected("text in double quotes, a number, true or false");
    return in.number();
}

std::optional<Input> item_step(const World& world, Cursor& in) {
    const std::uint32_t start = in.offset();
    const std::string_view name = peek_path(in);
    in.advance(name.size());
    if (!in.take_word("on") || !names_control(world, peek_path(in))) {
        in.go_to(start);
        return std::nullopt;
    }
    const ObjectId item = world.content.find(Kind::item, name.starts_with("items.") ? name.substr(6) : name);
    if (item == ObjectId::none) throw LocatedError(no_such(world.content, kinds::item, name, in.where(start)));
    return input::Click{read_control_ref(world, in), item};
}

}  // namespace

std::optional<Input> screen_step(const World& world, Cursor& in, std::string_view word) {
    if (word == "press" && in.peek() == '"') return input::KeyPress{key_name(parse_plain_text(in))};
    if (word == "hover" && !in.at_line_end() && names_control(world, peek_path(in)))
        return input::Hover{read_control_ref(world, in)};
    if (word == "use") return item_step(world, in);
    if (word != "click" && word != "drag" && word != "fill") return std::nullopt;
    // A game may have verbs named drag and fill.
    if (world.content.verbs.contains(word) && !names_control(world, peek_path(in))) return std::nullopt;
    ControlRef control = read_control_ref(world, in, word == "fill");
    if (word == "click") return input::Click{std::move(control)};
    if (word == "fill") return input::Fill{std::move(control), read_filling(in), in.take_word("continuing")};
    if (!in.take_word("to")) in.expected("'to'");
    return input::Drop{std::move(control), read_control_ref(world, in)};
}

}  // namespace dogear

// The interface's commands for speech, dialog menus, prompts and cutscenes.
#include "base/text.hpp"
#include "shell/interface/commands/table.hpp"
#include "shell/stage/mouths.hpp"

namespace dogear::shell {
namespace {

std::string id_or_nothing(const World& world, ObjectId id) { return id == ObjectId::none ? "" : world.content[id].id; }

Value property_or(const World& world, ObjectId id, Key key, const Value& otherwise) {
    return id == ObjectId::none ? otherwise : world.get(id, key);
}

Value spoken_line_records(Shell& shell) {
    const World world = shell.session.world();
    List lines;
    for (const SpokenLine& spoken : shell.play.lines) {
        const Line& line = spoken.line;
        const ObjectId who = line.speaker;
        const std::string emotion = who == ObjectId::none ? "" : emotion_of(world, who, {line});
        lines.push_back(record_of(
            {{"wording", line.wording},
             {"values", line.values},
             {"speaker", id_or_nothing(world, who)},
             {"began", line.began},
             {"number", lines.size()},
             {"who", who},
             {"name", property_or(world, who, Key::name, "")},
             {"color", property_or(world, who, Key::text_color, "text")},
             {"style", spoken.style},
             {"compact", spoken.compact},
             {"mouth", spoken.mouth ? Value(*spoken.mouth * (1 / shell.ui().paint.units_per_game_pixel())) : Value()},
             {"portrait", property_or(world, who, Key::portrait, "")},
             {"animation",
              speaking_cycle(world, line, property_or(world, who, Key::portrait, "").text(), emotion, "right")},
             {"emotion", emotion},
             {"length", count_characters(string_of(spoken.playback->text()))}}));
    }
    return lines;
}

Value choice_records(Shell& shell) {
    const World world = shell.session.world();
    List choices;
    for (const Choice& choice : menu(world, shell.session.context())) {
        choices.push_back(record_of({{"id", choice.id},
                                     {"wording", choice.wording},
                                     {"values", choice.values},
                                     {"speaker", id_or_nothing(world, world.player())},
                                     {"used", choice.used}}));
    }
    return choices;
}

Value history_records(Shell& shell) {
    const World world = shell.session.world();
    List lines;
    for (const Value& entry : world.state.history.list()) {
        const List& parts = entry.list();
        const std::string& name = parts[0].text();
        ObjectId who = is_id(name) ? world.content.find(Kind::character, name) : world.content.at_path(name);
        if (who != ObjectId::none && !among(world.content[who].kind, kinds::thing)) who = ObjectId::none;
        lines.push_back(record_of({{"speaker", name.substr(name.rfind('.') + 1)},
                                   {"wording", parts[1]},
                                   {"values", parts[2]},
                                   {"chosen", parts[3]},
                                   {"name", property_or(world, who, Key::name, "")},
                                   {"color", property_or(world, who, Key::text_color, "text")}}));
    }
    return lines;
}

Value status_word(Shell& shell) {
    if (shell.phase() != Phase::play) return shell.phase() == Phase::title ? "title" : "ending";
    switch (situation(shell.session.world())) {
        case Situation::busy: return "busy";
        case Situation::menu: return "choices";
        case Situation::prompt: return "prompt";
        case Situation::screen: return "screen";
        default: return "free";
    }
}

bool send_answer(Shell& shell, const Input& input) {
    ++shell.play.answers;
    return shell.session.send(input).empty();
}

}  // namespace

CommandTable scene_commands() {
    return {
        query({"status",
               {},
               type::text,
               R"(What is going on: "title", "ending", or in play "free", "busy", "choices", "prompt" or "screen".)",
               R"(let waiting = status() == "free")"},
              [](Shell& shell, const List&) { return status_word(shell); }),
        query({"in_scene",
               {},
               type::boolean,
               "Whether a cutscene, a conversation, a question or a called screen has the stage.",
               "let hidden = in_scene()"},
              [](Shell& shell, const List&) { return interface_is_hidden(shell.session.world()); }),
        request({"skip_scene", {}, {}, "Skips the rest of the cutscene.", "skip_scene()"},
                [](Shell& shell, const List&) {
                    if (can_skip(shell.session.world())) shell.session.skip();
                }),
        query({"spoken_lines",
               {},
               records,
               "The lines being spoken, for `says`. Each has `who`, `name`, `color`, `portrait`, `animation`, "
               "`emotion`, its `length` in characters, `compact` if a caption of the usual size would hide a face, and "
               R"(a `style`: "overhead", with the `mouth` to pin it to; "caption"; or "portrait".)",
               "let lines = spoken_lines()"},
              [](Shell& shell, const List&) { return spoken_line_records(shell); }),
        query({"offered_choices",
               {},
               records,
               "The dialog menu, for `says`. Each choice has `id` and `used`.",
               "let menu = offered_choices()"},
              [](Shell& shell, const List&) { return choice_records(shell); }),
        request({"pick_choice",
                 {{"id", type::text}},
                 type::boolean,
                 "Picks one of those.",
                 "pick_choice(offered_choices()[0].id)"},
                [](Shell& shell, const List& given) { return send_answer(shell, input::Choose{given[0].text()}); }),
        query({"asked", {}, type::text, R"(What `prompt` is asking, or "".)", "let question = asked()"},
              [](Shell& shell, const List&) { return question(shell.session.world()); }),
        request({"answer", {{"text", type::text}}, type::boolean, "Answers it.", R"(answer("swordfish"))"},
                [](Shell& shell, const List& given) { return send_answer(shell, input::Answer{given[0].text()}); }),
        query(
            {"said_lines",
             {},
             records,
             "The latest lines and choices, for `says`. Each has `name`, `color`, and `chosen` if the player chose it.",
             "let log = said_lines()"},
            [](Shell& shell, const List&) { return history_records(shell); }),
    };
}

}  // namespace dogear::shell

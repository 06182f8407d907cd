// The interface's commands for slots and the history of saves. Only the saves' headers are read.
#include "base/text.hpp"
#include "platform/system.hpp"
#include "shell/interface/commands/table.hpp"
#include "shell/words.hpp"

namespace dogear::shell {
namespace {

std::string duration_of(std::int64_t seconds) {
    seconds = std::max<std::int64_t>(seconds, 0);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string_view wording_of(KeepReason reason) {
    switch (reason) {
        case KeepReason::room: return words::kept_room;
        case KeepReason::left: return words::kept_left;
        case KeepReason::replaced: return words::kept_replaced;
        case KeepReason::deleted: return words::kept_deleted;
        case KeepReason::ending: return words::kept_ending;
        default: return words::kept_found;
    }
}

Value latest_slot_name(Shell& shell) {
    return recalled(shell, "latest", [&] {
        const std::optional<std::string> slot = shell.session.latest_slot();
        return slot ? Value(*slot) : Value();
    });
}

Value save_record(Shell& shell, const SlotInfo& info, const Text& title) {
    constexpr std::array conditions{"empty", "sound", "damaged", "foreign"};
    const SaveHeader& header = info.header;
    const std::string room = shell.ui().language.translate_text(header.room);
    const std::string description = header.description.empty() ? room : header.description;
    return record_of({{"slot", info.slot},
                      {"title", string_of(title)},
                      {"state", conditions.at(static_cast<std::size_t>(info.condition))},
                      {"loadable", info.loadable()},
                      {"numbered", is_digit(info.slot[0])},
                      {"latest", latest_slot_name(shell) == Value(info.slot)},
                      {"description", description.empty() ? string_of(title) : description},
                      {"room", room},
                      {"date", local_date_text(header.saved_at)},
                      {"played", duration_of(header.play_seconds)},
                      {"count", header.save_count},
                      {"picture", info.loadable() ? "save:" + info.slot : ""}});
}

Value slot_records(Shell& shell) {
    List slots;
    for (const SlotInfo& info : shell.session.slots()) {
        const std::string_view title = is_digit(info.slot[0]) ? words::slot
                                       : info.slot == "quick" ? words::quick_slot
                                                              : words::auto_slot;
        slots.push_back(save_record(shell, info, shell.ui().localize(title, {info.slot})));
    }
    return slots;
}

Value playthrough_records(Shell& shell) {
    const std::vector<EarlierSave> history = shell.session.earlier();
    List playthroughs;
    List saves;
    for (std::size_t i = 0; i < history.size(); ++i) {
        const std::int64_t number = history[i].header.playthrough;
        saves.push_back(save_record(shell, history[i], shell.ui().localize(wording_of(history[i].reason))));
        if (i + 1 == history.size() || history[i + 1].header.playthrough != number)
            playthroughs.push_back(record_of({{"number", number}, {"saves", std::exchange(saves, {})}}));
    }
    return playthroughs;
}

bool save_from_menu(Shell& shell, const List& given) {
    if (shell.phase() != Phase::play) {
        shell.show_notice(words::nothing_to_save);
        return false;
    }
    return shell.session.save(given[0].text(), given[1].is_none() ? "" : given[1].text(), given[2] == Value(true));
}

Command naming_a_slot(Command command) {
    command.check = [](const Content& content, const List& given) { slot_name(content, given[0].text()); };
    return command;
}

Command naming_any_save(Command command) {
    command.check = [](const Content& /*content*/, const List& given) {
        if (given[0].text().empty() || given[0].text().find_first_of("/\\") != std::string::npos)
            fail("there is no slot '{}'", given[0].text());
    };
    return command;
}

}  // namespace

CommandTable save_commands() {
    using declare::optional;
    const Parameter slot{"slot", type::text};
    return {
        query(
            {"slots",
             {},
             records,
             R"(The numbered slots, then "quick" and "auto". Each has `slot`, `title`, `state` ("empty", "sound", "damaged" or "foreign"), `loadable`, )"
             "`numbered`, `latest`, `description`, `room`, `date`, `played`, the `count` of saves so far, and a "
             "`picture`.",
             "let first = slots()[0]"},
            [](Shell& shell, const List&) { return recalled(shell, "slots", [&] { return slot_records(shell); }); }),
        query({"earlier_saves",
               {},
               records,
               "The history of saves, by playthrough, the latest first. Each has its `number`, and `saves` like those "
               "of `slots()`.",
               "let past = earlier_saves()"},
              [](Shell& shell, const List&) {
                  return recalled(shell, "earlier", [&] { return playthrough_records(shell); });
              }),
        query({"latest_slot",
               {},
               type::or_none(type::text),
               "The slot that Continue should load, or none.",
               "let returning = latest_slot() != none"},
              [](Shell& shell, const List&) { return latest_slot_name(shell); }),
        naming_a_slot(request(
            {"save_slot",
             {slot, {"description", type::text, optional}, {"over_foreign", type::boolean, optional}},
             type::boolean,
             "Saves the game. A save from another game or a newer version is replaced only with `over_foreign`.",
             R"(save_slot("1", "Before the bridge"))"},
            [](Shell& shell, const List& given) { return save_from_menu(shell, given); })),
        naming_any_save(
            request({"load_slot",
                     {slot},
                     type::boolean,
                     "Loads, and closes every menu. If that fails, the player is told, and the script goes on.",
                     "load_slot(latest_slot())"},
                    [](Shell& shell, const List& given) { return shell.load(given[0].text()); })),
        naming_a_slot(
            request({"delete_slot", {slot}, type::boolean, "Moves a save into the history.", R"(delete_slot("1"))"},
                    [](Shell& shell, const List& given) { return shell.session.erase(given[0].text()); })),
        request({"export_saves", {}, {}, "Gives the player all their saves as one file.", "export_saves()"},
                [](Shell& shell, const List&) { shell.export_saves(); }),
        request({"import_saves", {}, {}, "Asks for such a file.", "import_saves()"},
                [](Shell& shell, const List&) { shell.ask_for_saves(); }),
        request({"save_report", {}, {}, "Gives the player a problem report.", "save_report()"},
                [](Shell& shell, const List&) { shell.save_problem_report(); }),
    };
}

}  // namespace dogear::shell

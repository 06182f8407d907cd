#include "authoring/save_reports.hpp"

#include <fmt/chrono.h>

#include <algorithm>
#include <filesystem>

#include "base/files.hpp"
#include "base/text.hpp"
#include "session/storage.hpp"
#include "state/differences.hpp"

namespace dogear {
namespace {

std::string date_of(const SaveHeader& header) {
    constexpr std::int64_t year_9999 = 253'400'000'000;
    return fmt::format("{:%Y-%m-%d %H:%M} UTC", fmt::gmtime(std::clamp<std::time_t>(header.saved_at, 0, year_9999)));
}

std::string time_played(const SaveHeader& header) {
    const std::int64_t seconds = std::max<std::int64_t>(header.play_seconds, 0);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string slot_summary(const Content& content, const SlotInfo& info) {
    if (info.condition == SlotInfo::Condition::empty) return "empty";
    if (!info.loadable()) return (info.condition == SlotInfo::Condition::damaged ? "damaged: " : "") + info.why;
    return fmt::format("{}{}  {}  {}  {}", info.has_backup ? "damaged; its backup: " : "", date_of(info.header),
                       time_played(info.header), content.json(info.header.room), content.json(info.header.description));
}

std::string running_script(const Content& content, const Script& script) {
    std::vector<std::string> calls;
    for (const Frame& frame : script.frames)
        calls.push_back(frame.is_command() ? std::string(content.commands[frame.command].name)
                                           : frame.code(content).name);
    return join(calls, " > ");
}

}  // namespace

std::string list_saves(const Content& content, const std::string& folder) {
    if (std::error_code absent; std::filesystem::is_regular_file(folder, absent))
        throw LocatedError(Diagnostic(folder, "this is not a folder"));
    const std::shared_ptr<Disk> disk = folder_disk(folder);
    std::string text;
    for (const std::string& slot : slot_names(content)) {
        text += fmt::format("{:<6}{}\n", slot, slot_summary(content, inspect_slot(*disk, slot, content.game_id())));
    }
    std::optional<std::int64_t> playthrough;
    for (const EarlierSave& save : Storage(disk).earlier(content)) {
        if (std::exchange(playthrough, save.header.playthrough) != save.header.playthrough)
            text += fmt::format("\nEarlier, in playthrough {}:\n", save.header.playthrough);
        text += fmt::format("{:<22} {}\n", printable(save.slot), slot_summary(content, save));
    }
    return text;
}

Source save_source(const std::string& file) {
    try {
        return {file, read_file(file, limit::save_file)};
    } catch (const Error& error) {
        throw LocatedError(Diagnostic(file, error.what()));
    }
}

std::string describe_save(const Content& content, const DecodedSave& save) {
    const SaveHeader& header = save.header;
    std::string text =
        fmt::format("description: {}\ngame: {}\nversion: {}\nmods: {}\nsaved: {}\nplayed: {}\nroom: {}\n",
                    content.json(header.description), header.game, content.json(header.version),
                    content.json(List(header.mods.begin(), header.mods.end())), date_of(header), time_played(header),
                    content.json(header.room));
    if (!save.state.foreground.frames.empty())
        text += fmt::format("running: {}\n", running_script(content, save.state.foreground));
    for (const Script& script : save.state.background)
        text += fmt::format("in the background: {}\n", running_script(content, script));
    text += '\n';
    for (const Difference& change : differences(content, new_state(content, 0), save.state)) {
        if (!change.second.empty()) text += fmt::format("{} = {}\n", change.path, change.second);
    }
    for (const auto& [path, field] : save.state.carried.record())
        text += fmt::format("{} = {} (not in this game)\n", path, content.json(field.value));
    return text;
}

std::string compare_saves(const Content& content, const DecodedSave& first, const DecodedSave& second) {
    std::string text;
    for (const Difference& change : differences(content, first.state, second.state)) {
        if (change.path.starts_with("checkpoint.") || change.path == "carried") continue;
        text += change.first.empty() ? change.path + " differs\n"
                                     : fmt::format("{}: {} -> {}\n", change.path, change.first, change.second);
    }
    Record either = first.state.carried.record();
    either.insert(second.state.carried.record().begin(), second.state.carried.record().end());
    for (const auto& entry : either) {
        const auto shown = [&](const DecodedSave& save) {
            const Value* value = save.state.carried.find(entry.first);
            return value != nullptr ? content.json(*value) : "absent";
        };
        if (shown(first) != shown(second))
            text += fmt::format("{}: {} -> {} (not in this game)\n", entry.first, shown(first), shown(second));
    }
    return text;
}

}  // namespace dogear

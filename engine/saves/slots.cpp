#include "saves/slots.hpp"

#include "base/json_stream.hpp"
#include "base/limits.hpp"
#include "saves/atomic_file_store.hpp"

namespace dogear {
namespace {

SaveHeader header_of(Disk& disk, const std::string& name, std::uint64_t size) {
    constexpr std::uint64_t start = 2048;
    constexpr std::string_view own_ending = "\n}\n";
    if (size > limit::save_file) fail("this file is past the limit of 256 MiB");
    if (size > start && disk.read(name, size - own_ending.size(), own_ending.size()) == own_ending) {
        try {
            return read_header(Source(name, disk.read(name, 0, start)));
        } catch (const LocatedError&) {
            // Its header is long, or an editor has moved it.
        }
    }
    const Source whole(name, disk.read(name, 0, size));
    SaveHeader header = read_header(whole);
    if (header.format <= save_format) read_json_value(whole);
    return header;
}

}  // namespace

std::string slot_file(const std::string& slot) { return "save_" + slot + ".json"; }

std::string thumbnail_file(const std::string& slot) { return "save_" + slot + ".png"; }

std::string slot_of_file(std::string_view name) {
    constexpr std::string_view start = "save_";
    for (const std::string_view end : {".json", ".json.bak"}) {
        if (name.starts_with(start) && name.ends_with(end))
            return std::string(name.substr(start.size(), name.size() - start.size() - end.size()));
    }
    return "";
}

SlotInfo inspect_slot(Disk& disk, const std::string& slot, std::string_view game) {
    SlotInfo info;
    info.slot = slot;
    for (const std::string& name : {slot_file(slot), backup_of(slot_file(slot))}) {
        const bool is_backup = info.condition == SlotInfo::Condition::damaged;
        try {
            const auto stamp = disk.stamp(name);
            if (!stamp && !is_backup && disk.stamp(backup_of(name))) fail("its file is missing");
            if (!stamp) break;
            info.stamp = *stamp;
            info.header = header_of(disk, name, stamp->size);
            const std::string why = why_foreign(info.header, game);
            info.has_backup = is_backup && why.empty();
            if (!is_backup) {
                info.why = why;
                info.condition = why.empty() ? SlotInfo::Condition::sound : SlotInfo::Condition::foreign;
            }
            break;
        } catch (const std::runtime_error& error) {
            if (!is_backup) info.why = error.what();
            info.condition = SlotInfo::Condition::damaged;
        }
    }
    return info;
}

}  // namespace dogear

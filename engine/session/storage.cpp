#include "session/storage.hpp"

namespace dogear {
namespace {

constexpr const char* profile_file = "profile.json";

}  // namespace

void Storage::save(const Content& content, const std::string& slot, const State& state, const SaveHeader& header,
                   const std::string& thumbnail, bool asked) {
    // Encoded first, so that the folder is locked no longer than it must be.
    std::string bytes;
    on_file(disk(), slot_file(slot), "saved", [&] { bytes = encode_save(content, state, header); });
    vault_.write(
        slot_file(slot), [&](const Source& old) { decode_save(content, old); }, [&] { return std::move(bytes); },
        asked);
    Diagnostics ignored;  // the save is safe without its picture
    collect(ignored, [&] { vault_.write_lightly(thumbnail_file(slot), thumbnail); });
}

std::optional<DecodedSave> Storage::load(const Content& content, const std::string& slot, bool& from_backup) {
    std::optional<DecodedSave> save;
    Diagnostics notes;
    from_backup = vault_.read(
                      slot_file(slot), [&](const Source& source) { save = decode_save(content, source); }, notes) ==
                  Vault::Found::backup;
    if (save) save->notes.insert(save->notes.begin(), notes.begin(), notes.end());
    return save;
}

void Storage::erase(const std::string& slot) {
    vault_.erase(slot_file(slot));
    vault_.write_lightly(thumbnail_file(slot), "");
}

Store Storage::load_profile(const Content& content, Diagnostics& trouble, Diagnostics& unused) {
    profile_on_disk_ = {};
    const auto take_in = [&](const Source& source) { profile_on_disk_ = decode_profile(content, source, unused); };
    const auto examine = [&](const Source& source) {
        Diagnostics heard_already;
        decode_profile(content, source, heard_already);
    };
    bool sound = false;
    collect(trouble, [&] { sound = vault_.read(profile_file, take_in, trouble) != Vault::Found::backup; });
    Diagnostics unrepaired;
    if (!sound) collect(unrepaired, [&] { vault_.repair(profile_file, examine); });
    for (Diagnostic& note : trouble) note.severity = Severity::warning;
    return profile_as_played_ = profile_on_disk_.store;
}

void Storage::save_profile(const Content& content, const Store& store) {
    Diagnostics heard_already;
    const auto take_in = [&](const Source& source) {
        profile_on_disk_ = decode_profile(content, source, heard_already);
    };
    vault_.write(profile_file, take_in, [&] {
        apply_profile_changes(content, profile_as_played_, store, profile_on_disk_.store);
        return encode_profile(content, profile_on_disk_);
    });
    profile_as_played_ = store;
}

std::vector<std::string> numbered_slots(const Content& content) {
    std::vector<std::string> names;
    for (std::int64_t number = 1; number <= content.standard(ObjectId::game, Key::save_slots).whole(); ++number)
        names.push_back(std::to_string(number));
    return names;
}

std::vector<std::string> slot_names(const Content& content) {
    std::vector<std::string> names = numbered_slots(content);
    names.insert(names.end(), {"quick", "auto"});
    return names;
}

std::map<std::string, std::string> stored_files(Disk& disk, const Content& content) {
    std::vector<std::string> names{profile_file};
    for (const std::string& slot : slot_names(content)) names.push_back(slot_file(slot));
    std::map<std::string, std::string> files;
    for (const std::string& name : names) {
        for (const std::string& file : {name, name + ".bak"}) {
            try {
                if (disk.stamp(file)) files[file] = disk.read(file, 0, limit::save_file);
            } catch (const Problem&) {
                files[file] = "";  // unreadable, so damaged in the copy too
            }
        }
    }
    return files;
}

std::shared_ptr<Disk> private_copy(Disk& disk, const Content& content) {
    if (const auto* in_memory = dynamic_cast<const MemoryDisk*>(&disk)) return std::make_shared<MemoryDisk>(*in_memory);
    auto copy = std::make_shared<MemoryDisk>();
    for (const auto& [name, bytes] : stored_files(disk, content)) copy->create(name, bytes);
    return copy;
}

}  // namespace dogear

// The player's settings. They are kept in settings.json beside the saves, and no game's state depends on them.
#pragma once

#include "base/value.hpp"
#include "saves/atomic_file_store.hpp"

namespace dogear::shell {

constexpr const char* settings_file = "settings.json";

// The values that a numeric setting may take, and the step of its slider.
struct SettingRange {
    double least = 0;
    double most = 1;
    double step = 0.1;
};

struct Settings {
    static constexpr SettingRange speeds{0.5, 2, 0.25};
    static constexpr SettingRange sizes{0.8, 1.8, 0.1};
    static constexpr SettingRange volumes{0, 1, 0.1};

    std::string language;  // "" for the language that the game was written in
    double text_speed = 1;
    double text_size = 1;
    bool text_backdrop = true;
    bool wait_for_click = false;
    bool reduced_motion = false;
    bool fullscreen = false;
    bool pause_in_background = true;
    double volume = 1;
    double music_volume = 0.8;
    double ambience_volume = 0.8;
    double effects_volume = 0.8;
    double voice_volume = 1;
    std::vector<std::string> mods;

    // Calls `field` with each setting's JSON key, its member and, for a number, its range.
    static void fields(auto& self, auto&& field) {
        field("language", self.language);
        field("text_speed", self.text_speed, speeds);
        field("text_size", self.text_size, sizes);
        field("text_backdrop", self.text_backdrop);
        field("wait_for_click", self.wait_for_click);
        field("reduced_motion", self.reduced_motion);
        field("fullscreen", self.fullscreen);
        field("pause_in_background", self.pause_in_background);
        field("volume", self.volume, volumes);
        field("music_volume", self.music_volume, volumes);
        field("ambience_volume", self.ambience_volume, volumes);
        field("effects_volume", self.effects_volume, volumes);
        field("voice_volume", self.voice_volume, volumes);
        field("mods", self.mods);
    }
    bool operator==(const Settings&) const = default;
};

// A setting that cannot be read adds a warning to `notes`, and keeps its default.
Settings read_settings(AtomicFileStore& store, Diagnostics& notes);
// Writes only the settings that differ from `before`, so that the file's other keys survive. Throws a LocatedError.
void write_settings(AtomicFileStore& store, const Settings& before, const Settings& now);

}  // namespace dogear::shell

// What a player has chosen. It is kept in settings.json beside the saves, and no game's state depends on it.
#pragma once

#include "base/value.hpp"
#include "saves/vault.hpp"

namespace dogear::shell {

constexpr const char* settings_file = "settings.json";

struct Range {
    double least = 0;
    double most = 1;
    double step = 0.1;
};

struct Settings {
    static constexpr Range speeds{0.5, 2, 0.25};
    static constexpr Range sizes{0.8, 1.8, 0.1};
    static constexpr Range volumes{0, 1, 0.1};

    std::string language;  // "" for the author's own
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

// Whatever cannot be read is a warning, and takes its default.
Settings read_settings(Vault& vault, Diagnostics& notes);
// Writes those that differ from `before` over what the file holds, so other keys survive. Throws a Refusal.
void write_settings(Vault& vault, const Settings& before, const Settings& now);

}  // namespace dogear::shell

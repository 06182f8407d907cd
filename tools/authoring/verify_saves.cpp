#include "authoring/verify_saves.hpp"

#include <filesystem>

#include "authoring/save_reports.hpp"
#include "session/snapshot.hpp"
#include "session/storage.hpp"

namespace dogear {
namespace {

// As a player's load would go, `on load` included. Throws a Refusal.
Diagnostics losses_in(const Content& content, const std::filesystem::path& file) {
    Diagnostics losses;
    if (file.filename() == "profile.json") {
        decode_profile(content, save_source(file), losses);
        return losses;
    }
    DecodedSave save = decode_save(content, save_source(file));
    Workbench bench;
    Events events;
    wake(content, save, new_state(content, 0), bench, events);
    losses = std::move(save.notes);
    losses.insert(losses.end(), events.errors.begin(), events.errors.end());
    return losses;
}

std::set<std::filesystem::path> saves_under(const std::string& folder) {
    namespace fs = std::filesystem;
    std::set<fs::path> files;
    std::error_code error;
    if (fs::is_regular_file(folder, error)) return {folder};
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const std::string name = entry->path().filename();
        // A player's folder holds their mods too.
        if (name.starts_with('.') || name == "mods") entry.disable_recursion_pending();
        if (!name.starts_with('.') && name.ends_with(".json") && name != "settings.json" &&
            !name.starts_with("earlier_"))
            files.insert(entry->path());
    }
    if (error) throw Refusal(Diagnostic(folder, "this folder cannot be read: " + error.message()));
    if (files.empty()) throw Refusal(Diagnostic(folder, "there are no saves in this folder"));
    return files;
}

}  // namespace

Verification verify_saves(const Content& content, const std::string& folder) {
    Verification result;
    for (const std::filesystem::path& file : saves_under(folder)) {
        Diagnostics losses;
        const bool loads = collect(losses, [&] { losses = losses_in(content, file); });
        result.all_sound = result.all_sound && losses.empty();
        result.report += fmt::format("{}: {}\n", file.string(),
                                     !loads           ? "refused"
                                     : losses.empty() ? "ok"
                                                      : "loads, but not all of it");
        for (const Diagnostic& loss : losses) result.report += fmt::format("  {}\n", loss.text());
    }
    return result;
}

}  // namespace dogear

// Keeps hint tables between runs. Nothing depends on it: a table that cannot be read or written is just made again.
#include <filesystem>
#include <random>

#include "base/files.hpp"
#include "base/text.hpp"
#include "platform/system.hpp"
#include "puzzles/make_table.hpp"

namespace dogear::hints {
namespace {

namespace fs = std::filesystem;

// Empty if the user has no such folder.
fs::path cache_folder() {
    for (const auto& [variable, below] : {std::pair{"XDG_CACHE_HOME", "dogear/hints"},
                                          {"LOCALAPPDATA", "dogear/cache/hints"},
                                          {"HOME", ".cache/dogear/hints"}}) {
        const char* folder = std::getenv(variable);
        if (folder != nullptr && fs::path(folder).is_absolute()) return fs::path(folder) / below;
    }
    return {};
}

// Another build of the program may play a game differently, so its tables are kept apart.
std::string cache_name(const Content& content) {
    std::error_code unknown;
    const auto built = fs::last_write_time(program_file(), unknown).time_since_epoch().count();
    return fmt::format("{}-{:016x}.json", fingerprint_of(content), stable_hash(std::to_string(built)));
}

// A file begins with the hash of the rest, so that one which is cut short is not used.
std::string with_hash(const std::string& text) { return fmt::format("{:016x}\n{}", stable_hash(text), text); }

std::string read_cached(const fs::path& file) {
    try {
        const std::string stored = read_file(file.string(), limit::save_file);
        std::string text = stored.substr(stored.find('\n') + 1);
        return with_hash(text) == stored ? text : "";
    } catch (const Error&) {
        return "";
    }
}

void write_cached(const fs::path& file, const std::string& text) {
    constexpr std::size_t most_files = 40;
    try {
        fs::create_directories(file.parent_path());
        const std::string draft = fmt::format("{}.{}", file.string(), std::random_device()());
        write_file(draft, with_hash(text));
        fs::rename(draft, file);
        std::set<std::pair<fs::file_time_type, fs::path>> by_age;
        for (const fs::directory_entry& entry : fs::directory_iterator(file.parent_path()))
            by_age.emplace(entry.last_write_time(), entry.path());
        for (; by_age.size() > most_files; by_age.erase(by_age.begin())) fs::remove(by_age.begin()->second);
    } catch (const std::runtime_error&) {
        // The folder is full or read-only, or another run is tidying it.
    }
}

}  // namespace

MadeTable cached_table(const std::shared_ptr<const Content>& content, const std::atomic<bool>& cancelled) {
    const fs::path folder = cache_folder();
    const fs::path file = folder / cache_name(*content);
    if (std::string text = folder.empty() ? "" : read_cached(file); !text.empty()) return {std::move(text), {}};
    const auto check_cancelled = [&](std::int64_t /*states*/, double /*seconds*/) {
        if (cancelled) fail("the search was cancelled");
    };
    MadeTable made = make_table(content, {.max_seconds = 30, .progress = check_cancelled});
    if (!folder.empty() && !made.text.empty()) write_cached(file, made.text);
    return made;
}

std::string table_to_ship(const std::shared_ptr<const Content>& content, Diagnostics& warnings,
                          const std::atomic<bool>& cancelled) {
    if (!content->default_value(ObjectId::game, Key::hints).truth()) return "";
    MadeTable made;
    collect_errors(made.why_not, [&] { made = cached_table(content, cancelled); });
    if (!made.text.empty()) return made.text;
    for (Diagnostic& why : made.why_not) {
        if (why.file.empty()) why.file = "game/game.json";
        why.severity = Severity::warning;
        why.message = fmt::format(R"(players will have no hints ("hints": false in game.json stops this warning): {})",
                                  why.message);
        warnings.push_back(std::move(why));
    }
    return "";
}

}  // namespace dogear::hints

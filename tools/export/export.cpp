#include "export/export.hpp"

#include "authoring/zip_writer.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "export/shipment.hpp"

namespace dogear {
namespace {

namespace fs = std::filesystem;

constexpr const char* licences_file = "licences.txt";

const char* name_of(Platform platform) {
    return platform == Platform::web ? "web" : platform == Platform::windows ? "windows" : "linux";
}

// An export's licences.txt begins with this, which is how a later one knows that it may replace it.
std::string licences_heading(Platform platform) {
    return fmt::format("This game runs on Dogear's {} player. These are the notices of what is inside it.\n\n",
                       name_of(platform));
}

bool is_notice(const std::string& path) {
    const std::string name = lower_case(path.substr(path.rfind('/') + 1));
    const auto has = [&](const char* word) { return name.find(word) != std::string::npos; };
    const bool is_text = name.ends_with(".txt") || name.ends_with(".md") || !has(".");
    return is_text &&
           std::ranges::any_of(std::array{"licen", "copying", "ofl", "notice", "credits", "attribution"}, has);
}

std::string licences_text(const Content& content, Platform platform, const std::string& player) {
    std::string text = licences_heading(platform);
    for (const ShippedFile& file : shipped_files(content)) {
        if (is_notice(file.path)) text += fmt::format("======== {} ========\n\n{}\n\n", file.path, file.read());
    }
    return text + read_file(player + "/" + licences_file, limit::data_file);
}

[[noreturn]] void refuse(const fs::path& path, const std::string& why) {
    throw LocatedError(Diagnostic(path.string(), why));
}

// An export inside game/ or assets/ would become part of the game, and so of the next export.
void require_outside_game(const Content& content, const fs::path& out) {
    const auto holds_out = [real = fs::weakly_canonical(out)](const fs::path& folder) {
        const fs::path relative = real.lexically_relative(fs::weakly_canonical(fs::absolute(folder)));
        return !relative.empty() && *relative.begin() != "..";
    };
    for (const Layer& layer : content.files->layers()) {
        if (layer.path.empty()) continue;  // it is in memory
        const fs::path folder = layer.folder;
        if (folder.empty() ? holds_out(layer.path) : holds_out(folder / "game") || holds_out(folder / "assets"))
            refuse(out, "this is part of the game itself; export to somewhere else");
    }
}

// A hidden folder beside the destination, so that moving files out of it copies nothing.
class StagingFolder {
public:
    explicit StagingFolder(fs::path place) : path(std::move(place)) {
        fs::remove_all(path);  // an export that was interrupted may have left it
        fs::create_directories(path);
    }
    StagingFolder(const StagingFolder&) = delete;
    StagingFolder& operator=(const StagingFolder&) = delete;
    ~StagingFolder() {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }

    const fs::path path;
};

// Replaces what an earlier export wrote, and leaves anything else in the folder as it is.
void move_into_folder(Platform platform, const fs::path& staged, const fs::path& out) {
    const fs::path licences = out / licences_file;
    const bool is_earlier_export =
        fs::is_regular_file(licences) &&
        read_file(licences.string(), limit::asset_file).starts_with(licences_heading(platform));
    const std::vector<fs::directory_entry> entries{fs::directory_iterator(staged), fs::directory_iterator()};
    for (const fs::directory_entry& entry : entries) {
        const fs::path old = out / entry.path().filename();
        if (fs::exists(old) && (!is_earlier_export || fs::is_directory(old) != entry.is_directory()))
            refuse(old, "this is not from an earlier export for this platform, so it was not overwritten");
    }
    for (const fs::directory_entry& entry : entries) {
        if (entry.is_directory()) fs::remove_all(out / entry.path().filename());
        fs::rename(entry.path(), out / entry.path().filename());
    }
}

ExportSummary export_to(const Content& content, Platform platform, const std::string& player, const fs::path& out,
                        const std::string& hint_table) {
    const bool is_zip = lower_case(out.extension().string()) == ".zip";
    require_outside_game(content, out);
    if (is_zip) require_zip_or_nothing(out.string());
    if (is_zip && fs::exists(out) && !fs::is_empty(out) && !open_layer(out.string()).top_names.contains(licences_file))
        refuse(out, "this zip is not an earlier export, so it was not overwritten");
    if (!is_zip && fs::exists(out) && !fs::is_directory(out)) refuse(out, "this is a file, and not a folder");
    const StagingFolder staging(is_zip ? out.parent_path() / (".dogear-export-" + out.filename().string())
                                       : out / ".dogear-export");
    ExportSummary summary;
    const std::vector<ShippedFile> files = shipped_files(content, hint_table);
    platform == Platform::web ? write_web_export(content, files, player, staging.path, summary.warnings)
                              : write_desktop_export(content, files, platform, player, staging.path);
    write_file((staging.path / licences_file).string(), licences_text(content, platform, player));

    std::vector<ZipEntry> entries;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(staging.path)) {
        if (entry.is_directory()) continue;
        summary.bytes += entry.file_size();
        const std::string name = entry.path().lexically_relative(staging.path).generic_string();
        // A large file is nearly all pictures and sounds, which are compressed already.
        entries.push_back({.name = name,
                           .file = entry.path().string(),
                           .compress = !name.starts_with(web_data_folder) && entry.file_size() < 64 * limit::mebibyte,
                           .executable = platform == Platform::linux_desktop && name != licences_file});
    }
    summary.files = entries.size();
    std::ranges::sort(entries, {}, &ZipEntry::name);
    is_zip ? write_zip(out.string(), entries) : move_into_folder(platform, staging.path, out);
    return summary;
}

}  // namespace

std::string ExportSummary::text(const std::string& out) const {
    return fmt::format("Exported {} files, {:.1f} MB, to {}", files, static_cast<double>(bytes) / 1e6, out);
}

std::string export_name(const Content& content, Platform platform) {
    return fmt::format("{}-{}", content.game_id(), name_of(platform));
}

std::string find_player(Platform platform) {
    const std::string name = name_of(platform);
    const char* program = platform == Platform::web       ? "engine.wasm.gz"
                          : platform == Platform::windows ? "player.exe"
                                                          : "player";
    const std::string folder = shell::installed_path("players/" + name);
    std::error_code absent;
    const bool exists = fs::exists(fs::path(folder) / program, absent);
    if (!exists || read_file(folder + "/version.txt", limit::data_file) != DOGEAR_VERSION)
        fail("the {} player is {}; to build it, run `tools/build-players {}` in Dogear's source folder", name,
             exists ? "from another version of Dogear" : "not installed", name);
    return folder;
}

ExportSummary export_game(const Content& content, Platform platform, const std::string& player, const std::string& out,
                          const std::string& hint_table) {
    try {
        return export_to(content, platform, player, fs::absolute(out), hint_table);
    } catch (const fs::filesystem_error& error) {
        refuse(out, "this cannot be written: " + error.code().message());
    }
}

}  // namespace dogear

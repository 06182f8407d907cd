#include "authoring/pack.hpp"

#include <zip.h>

#include <deque>
#include <filesystem>
#include <fstream>

#include "base/text.hpp"
#include "content/files/game_files.hpp"
#include "content/media/media_checks.hpp"

namespace dogear {
namespace {

// This is an allowlist, because stray files can have any name. Text files are kept, since they may be licences.
std::set<std::string> files_to_ship(const Content& content) {
    std::set<std::string> paths;
    for (const auto& source : content.sources) paths.insert(source->path());
    for (const std::string& path : content.files->list("game/languages/")) {
        if (path.ends_with(".po")) paths.insert(path);
    }
    for (const std::string& path : content.files->list("assets/")) {
        const std::string name = lower_case(path.substr(path.rfind('/') + 1));
        const bool is_notice = name.ends_with(".txt") || name.ends_with(".md") || name == "license" ||
                               name == "licence" || name == "copying";
        if (media_form(path) || is_notice) paths.insert(path);
    }
    for (const AssetUse& use : content.asset_uses) paths.insert("assets/" + tidy_path(use.path));
    for (const auto& entry : content.sheets) {
        if (content.files->has_asset(entry.second.image)) paths.insert("assets/" + entry.second.image);
    }
    return paths;
}

bool is_compressed_already(std::string_view path) {
    return media_form(path) && media_form(path) != Type::Form::font && !path.ends_with(".json") &&
           !path.ends_with(".wav");
}

void require_safe_to_overwrite(const std::string& path) {
    std::error_code absent;
    if (!std::filesystem::exists(path, absent)) return;
    std::string start(2, ' ');
    if (std::filesystem::is_regular_file(path, absent)) std::ifstream(path, std::ios::binary).read(start.data(), 2);
    if (start != "PK" && !(std::filesystem::is_regular_file(path, absent) && std::filesystem::is_empty(path, absent)))
        throw LocatedError(Diagnostic(path, "this is not a zip, so it was not overwritten"));
}

}  // namespace

std::size_t pack_game(const Content& content, const std::string& zip_path) {
    require_safe_to_overwrite(zip_path);
    const auto cannot_write = [&](std::string_view why) {
        return LocatedError(Diagnostic(zip_path, fmt::format("this file cannot be written: {}", why)));
    };
    const Layer& game = content.files->layers()[0];
    std::deque<std::string> held;  // libzip reads nothing until the zip is closed
    std::unique_ptr<zip_t, decltype(&zip_discard)> zip(zip_open(zip_path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr),
                                                       zip_discard);
    if (!zip) throw cannot_write("it cannot be opened");
    for (const std::string& path : files_to_ship(content)) {
        const std::string& bytes = held.emplace_back(game.read(path, limit::asset_file));
        zip_source_t* source = zip_source_buffer(zip.get(), bytes.data(), bytes.size(), 0);
        const zip_int64_t added = zip_file_add(zip.get(), path.c_str(), source, ZIP_FL_ENC_GUESS);
        if (added < 0) {
            zip_source_free(source);
            throw cannot_write(zip_strerror(zip.get()));
        }
        const auto index = static_cast<zip_uint64_t>(added);
        constexpr zip_uint16_t first_of_1980 = 0x21;
        constexpr zip_uint32_t plain_file = 0100644U << 16;
        if (zip_file_set_dostime(zip.get(), index, 0, first_of_1980, 0) != 0 ||
            zip_file_set_external_attributes(zip.get(), index, 0, ZIP_OPSYS_UNIX, plain_file) != 0 ||
            zip_set_file_compression(zip.get(), index, is_compressed_already(path) ? ZIP_CM_STORE : ZIP_CM_DEFLATE,
                                     0) != 0)
            throw cannot_write(zip_strerror(zip.get()));
    }
    if (zip_close(zip.get()) != 0) throw cannot_write(zip_strerror(zip.get()));
    [[maybe_unused]] const zip_t* freed_by_closing = zip.release();
    return held.size();
}

}  // namespace dogear

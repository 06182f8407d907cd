// Writes a web export: the page, and beside it a folder with the engine, the pack's index and its bundles.
#include <utf8.h>

#include <nlohmann/json.hpp>

#include "authoring/strings.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "check/with_interface.hpp"
#include "content/screens/built_in_files.hpp"
#include "export/bundles.hpp"
#include "media/pictures/image_files.hpp"
#include "shell/text/fonts.hpp"

namespace dogear {
namespace {

// itch.io takes 1,000 files, 200 MB in a file, and 500 MB in all. It is the strictest of the usual hosts.
constexpr std::size_t most_web_bundles = 950;
constexpr std::uintmax_t most_host_file_bytes = 200'000'000;
constexpr std::uintmax_t most_host_bytes = 500'000'000;

// Fills each {{name}} in one pass, so that a title which itself holds such a mark stays as it is.
std::string filled_page(std::string_view page, const std::map<std::string, std::string>& values) {
    std::string filled;
    for (std::size_t mark = page.find("{{"); mark != std::string_view::npos; mark = page.find("{{")) {
        const std::size_t end = page.find("}}", mark);
        const auto value = values.find(std::string(page.substr(mark + 2, std::min<std::size_t>(end - mark - 2, 16))));
        filled.append(page.substr(0, mark)).append(value == values.end() ? "{{" : value->second);
        page.remove_prefix(value == values.end() ? mark + 2 : end + 2);
    }
    return filled.append(page);
}

// A browser has no system fonts to fall back on. This warns of the first character in each file that would need one.
void check_fonts(const Content& content, Diagnostics& warnings) {
    shell::Fonts fonts(assets_of(content));
    const std::string shown = gettext_template(content, {});
    std::set<char32_t> drawable;
    const auto check = [&](const Source& source, bool is_all_shown) {
        const std::string& text = source.text();
        if (!is_utf8(text)) return;
        for (auto next = text.begin(); next != text.end();) {
            const auto start = next;
            const char32_t character = utf8::next(next, text.end());
            const bool is_invisible = character < 0xA0 || (character >= 0xFE00 && character <= 0xFE0F);
            if (is_invisible || drawable.contains(character)) continue;
            const std::string written(start, next);
            if (fonts.can_draw_anywhere(character) || (!is_all_shown && shown.find(written) == std::string::npos)) {
                drawable.insert(character);
                continue;
            }
            warnings.emplace_back(SourceLocation{&source, static_cast<std::uint32_t>(start - text.begin())},
                                  fmt::format("no font of the game has '{}', so a browser will show a box; add one "
                                              "that does to \"fonts\" in game.json",
                                              written),
                                  Severity::warning);
            return;
        }
    };
    const LoadResult whole = with_own_interface(content);
    for (const auto& source : whole.content->sources) {
        if (!is_built_in(*source)) check(*source, false);
    }
    for (const std::string& path : content.files->list("game/languages/")) {
        if (path.ends_with(".po")) check(*content.files->holder(path)->source(path), true);
    }
}

}  // namespace

void write_web_export(const Content& content, const std::vector<ShippedFile>& files, const std::string& player,
                      const std::filesystem::path& folder, Diagnostics& warnings) {
    create_directory(folder / web_data_folder);
    std::uintmax_t total = 0;
    std::uintmax_t largest = 0;
    // A file is named by its contents, so that no cache can mix two versions, and an update reuses what is unchanged.
    const auto write_data = [&](const std::string& bytes, std::string_view extension = "bin") {
        const std::string url = fmt::format("{}/{:016x}.{}", web_data_folder, stable_hash(bytes), extension);
        write_file((folder / url).string(), bytes);
        total += bytes.size();
        largest = std::max<std::uintmax_t>(largest, bytes.size());
        return nlohmann::json{{"url", url}, {"size", bytes.size()}};
    };
    const Point resolution = content.default_value(ObjectId::game, Key::resolution).point();
    nlohmann::json game{{"id", content.game_id()},
                        {"wide", resolution.x > resolution.y},
                        {"engine", write_data(read_file(player + "/engine.wasm.gz", limit::asset_file))}};
    BundlePlan plan = plan_bundles(content, files, most_web_bundles);
    PackWriter pack(content);
    for (std::uint32_t bundle = 0; bundle < plan.bundles.size(); ++bundle) {
        std::string bytes;
        for (const std::size_t file : plan.bundles[bundle]) bytes += pack.add(files[file], bundle, bytes.size());
        game["bundles"].push_back(write_data(bytes));
    }
    game["index"] = write_data(pack.finish(std::move(plan.prefetch)));
    const std::map<std::string, std::string> values{
        {"title", xml_escaped(content.default_value(ObjectId::game, Key::title).text())},
        {"icon", write_data(encode_png_with_alpha(icon_of(content, 64)), "png")["url"]},
        {"game", game.dump()}};
    write_file((folder / "index.html").string(),
               filled_page(read_file(player + "/index.html", limit::data_file), values));

    check_fonts(content, warnings);
    const std::set<std::string_view> common_ids{"game", "my_game", "mygame", "test", "demo", "adventure", "new_game"};
    if (common_ids.contains(lower_case(content.game_id())))
        warnings.emplace_back("game/game.json",
                              fmt::format("another game on the same site may also have the id '{}', and the two would "
                                          "share their saves; choose your own before you first publish",
                                          content.game_id()),
                              Severity::warning);
    if (total > most_host_bytes || largest > most_host_file_bytes)
        warnings.emplace_back(
            content.files->layers()[0].path,
            fmt::format("this export is {} MB, with a file of {} MB; itch.io takes 500 MB, and 200 MB "
                        "in a file, but other hosts may take more",
                        total / 1'000'000, largest / 1'000'000),
            Severity::warning);
}

}  // namespace dogear

// Writes a desktop export: the player's program, with the game's pack appended to it.
#include <fstream>

#include "base/files.hpp"
#include "base/text.hpp"
#include "export/shipment.hpp"
#include "export/windows_resources.hpp"
#include "media/bytes.hpp"
#include "media/pictures/image_files.hpp"

namespace dogear {
namespace {

// The title, less what Windows does not allow in a file's name.
std::string windows_file_name(const Content& content) {
    std::string name = content.default_value(ObjectId::game, Key::title).text();
    std::erase_if(name, [](unsigned char c) {
        return c < ' ' || std::string_view("<>:\"/\\|?*").find(static_cast<char>(c)) != std::string_view::npos;
    });
    name.erase(0, name.find_first_not_of(". "));
    name.erase(name.find_last_not_of(". ") + 1);
    if (name.empty() || name.size() > 120) name = content.game_id();
    const std::string stem = lower_case(name.substr(0, name.find('.')));
    const bool is_port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && is_digit(stem[3]);
    const bool is_device = is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
    return (is_device ? "Play " : "") + name + ".exe";
}

std::string windows_program(const Content& content, const std::string& player) {
    WindowsResources resources{.title = content.default_value(ObjectId::game, Key::title).text(),
                               .version = content.default_value(ObjectId::game, Key::version).text(),
                               .manifest = read_file(player + "/program.manifest", limit::data_file)};
    for (const int side : {16, 24, 32, 48, 64, 256})
        resources.icons.push_back({side, encode_png_with_alpha(icon_of(content, side))});
    return with_resources(read_file(player + "/player.exe", limit::asset_file), resources);
}

}  // namespace

void write_desktop_export(const Content& content, const std::vector<ShippedFile>& files, Platform platform,
                          const std::string& player, const std::filesystem::path& folder) {
    const bool is_windows = platform == Platform::windows;
    const std::string program =
        is_windows ? windows_program(content, player) : read_file(player + "/player", limit::asset_file);
    const std::string_view marker = DOGEAR_PACK_MARKER;
    const std::size_t marked = program.find(marker);
    if (marked == std::string::npos) fail("the player in {} is out of date; run tools/build-players again", player);

    const std::filesystem::path path = folder / (is_windows ? windows_file_name(content) : content.game_id());
    std::ofstream out(path, std::ios::binary);
    std::uint64_t size = 0;
    const auto append = [&](const std::string& bytes) {
        out << bytes;
        size += bytes.size();
    };
    append(program);
    PackWriter pack(content);
    for (const ShippedFile& file : files) append(pack.add(file, 0, size));
    const std::uint64_t index_at = size;
    append(pack.finish());
    if (is_windows && size > 4'000'000'000)
        fail("the game would be {} MB, and Windows runs no program of more than 4,000 MB", size / 1'000'000);
    out.seekp(static_cast<std::streamoff>(marked + marker.size()));
    out << little_endian_bytes(index_at, 8) << little_endian_bytes(size - index_at, 8);
    out.close();
    if (!out) fail("{} cannot be written: {}", path.string(), std::generic_category().message(errno));
    using std::filesystem::perms;
    permissions(path, perms::owner_exec | perms::group_exec | perms::others_exec, std::filesystem::perm_options::add);
}

}  // namespace dogear

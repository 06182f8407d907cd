// The layouts here are those of Microsoft's "PE Format" and "Resource File Formats".
#include "export/windows_resources.hpp"

#include <utf8.h>

#include <map>

#include "base/text.hpp"
#include "media/bytes.hpp"

namespace dogear {
namespace {

enum ResourceType : std::uint32_t { icon_type = 3, icon_group_type = 14, version_type = 16, manifest_type = 24 };
constexpr std::uint32_t english = 0x409;

// The resources of each type, whose ids count from 1.
using ResourcesByType = std::map<ResourceType, std::vector<std::string>>;

std::string word(std::uint64_t number) { return little_endian_bytes(number, 2); }
std::string dword(std::uint64_t number) { return little_endian_bytes(number, 4); }
std::size_t rounded_up(std::size_t size, std::size_t unit) { return (size + unit - 1) / unit * unit; }

std::string padded(std::string bytes, std::size_t unit) {
    bytes.resize(rounded_up(bytes.size(), unit));
    return bytes;
}

std::string utf16(const std::string& text) {
    std::string bytes;
    for (const char16_t unit : utf8::utf8to16(repair_utf8(text.substr(0, 1000)))) bytes += word(unit);
    return bytes + word(0);
}

std::string version_node(const std::string& key, const std::string& value, bool is_text,
                         const std::string& children = "") {
    const std::string head =
        word(0) + word(is_text ? value.size() / 2 : value.size()) + word(is_text ? 1 : 0) + utf16(key);
    std::string node = padded(head, 4) + (children.empty() ? value : padded(value, 4) + children);
    return padded(node.replace(0, 2, word(node.size())), 4);
}

// What Explorer and the Task Manager show of a program.
std::string version_resource(const WindowsResources& resources) {
    constexpr std::uint32_t unicode = 1200;
    const std::string fixed = dword(0xFEEF04BD) + dword(0x10000) + std::string(24, '\0') +
                              dword(/* Windows NT */ 0x40004) + dword(/* an application */ 1) + std::string(12, '\0');
    std::string texts;
    for (const char* key : {"FileDescription", "ProductName"}) texts += version_node(key, utf16(resources.title), true);
    texts += version_node("ProductVersion", utf16(resources.version), true);
    const std::string table = version_node(fmt::format("{:04X}{:04X}", english, unicode), "", true, texts);
    const std::string languages = version_node("Translation", word(english) + word(unicode), false);
    return version_node(
        "VS_VERSION_INFO", fixed, false,
        version_node("StringFileInfo", "", true, table) + version_node("VarFileInfo", "", true, languages));
}

ResourcesByType resources_by_type(const WindowsResources& resources) {
    ResourcesByType all{{version_type, {version_resource(resources)}}, {manifest_type, {resources.manifest}}};
    std::string group = word(0) + word(1) + word(resources.icons.size());
    for (const WindowsResources::Icon& icon : resources.icons) {
        all[icon_type].push_back(icon.png);
        group += std::string(2, static_cast<char>(icon.side % 256)) + word(0) + word(/* planes */ 1) +
                 word(/* bits a pixel */ 32) + dword(icon.png.size()) + word(all[icon_type].size());
    }
    all[icon_group_type] = {group};
    return all;
}

// A tree of directories, by type, id and language, followed by the data. `address` is where it will be in memory.
std::string resource_section(const ResourcesByType& all, std::size_t address) {
    constexpr std::uint32_t is_directory = 0x80000000;
    std::string section;
    // Appends a directory, and returns a function that fills in one of its entries with the section's present end.
    const auto add_directory = [&](std::size_t entries) {
        const std::size_t first = section.size() + 16;
        section += std::string(14, '\0') + word(entries) + std::string(8 * entries, '\0');
        return [&section, first](std::size_t entry, std::size_t id, std::uint32_t flag) {
            section.replace(first + 8 * entry, 8, dword(id) + dword(section.size() | flag));
        };
    };
    std::vector<std::pair<std::size_t, const std::string*>> leaves;
    const auto link_type = add_directory(all.size());
    std::size_t types = 0;
    for (const auto& [type, resources] : all) {
        link_type(types++, type, is_directory);
        const auto link_id = add_directory(resources.size());
        for (std::size_t i = 0; i < resources.size(); ++i) {
            link_id(i, i + 1, is_directory);
            add_directory(1)(0, english, 0);
            leaves.emplace_back(section.size(), &resources[i]);
            section.append(16, '\0');
        }
    }
    for (const auto& [leaf, bytes] : leaves) {
        section.replace(leaf, 8, dword(address + section.size()) + dword(bytes->size()));
        section += padded(*bytes, 8);
    }
    return section;
}

}  // namespace

std::string with_resources(std::string program, const WindowsResources& resources) {
    const auto field = [&](std::size_t at, std::size_t size) -> std::size_t {
        return little_endian(program, at, size);
    };
    const auto set = [&](std::size_t at, const std::string& bytes) { program.replace(at, bytes.size(), bytes); };
    const std::size_t header = field(0x3C, 4);
    const std::size_t section_count = header + 6;
    const std::size_t optional = header + 24;
    const std::size_t image_size = optional + 56;
    const std::size_t checksum = optional + 64;
    const std::size_t resource_table = optional + 128;
    const std::size_t new_entry = optional + field(header + 20, 2) + 40 * field(section_count, 2);
    const std::size_t memory_unit = field(optional + 32, 4);
    const std::size_t file_unit = field(optional + 36, 4);
    const std::size_t headers_size = field(optional + 60, 4);
    if (bytes_at(program, header, 2) != "PE" || field(optional, 2) != 0x20B || new_entry + 40 > headers_size)
        fail("the Windows player is damaged; run tools/build-players again");

    const std::size_t address = rounded_up(field(image_size, 4), memory_unit);
    const std::string section = resource_section(resources_by_type(resources), address);
    program = padded(std::move(program), file_unit);
    constexpr std::uint32_t readable_data = 0x40000040;
    set(new_entry, padded(".rsrc", 8) + dword(section.size()) + dword(address) +
                       dword(rounded_up(section.size(), file_unit)) + dword(program.size()) + std::string(12, '\0') +
                       dword(readable_data));
    set(section_count, word(field(section_count, 2) + 1));
    set(image_size, dword(rounded_up(address + section.size(), memory_unit)));
    set(checksum, dword(0));  // only drivers need one
    set(resource_table, dword(address) + dword(section.size()));
    return program + padded(section, file_unit);
}

}  // namespace dogear

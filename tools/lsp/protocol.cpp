#include "lsp/protocol.hpp"

#include <charconv>
#include <filesystem>

#include "base/text.hpp"

namespace dogear::lsp {

std::string path_of_uri(std::string_view uri) {
    if (!uri.starts_with("file:")) return "";
    uri.remove_prefix(std::string_view("file:").size());
    // With a host, as in file://server/share, the two slashes stay.
    if (uri.starts_with("///")) uri.remove_prefix(2);
    std::string path;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        unsigned char byte = uri[at];
        if (byte == '%' && at + 2 < uri.size() &&
            std::from_chars(&uri[at + 1], &uri[at + 1] + 2, byte, 16).ec == std::errc())
            at += 2;
        path += static_cast<char>(byte);
    }
    if (path.size() > 2 && path[2] == ':') path = lower_case(path.substr(1, 1)) + path.substr(2);  // a drive
    return std::filesystem::path(path).lexically_normal().generic_string();
}

std::string uri_of_path(std::string_view path) {
    std::string uri = path.starts_with("//") ? "file:" : path.starts_with('/') ? "file://" : "file:///";
    for (const char c : path) {
        const bool is_plain = is_id_letter(c) || std::string_view("/.-~:").find(c) != std::string_view::npos;
        uri += is_plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return uri;
}

// A character's units are all counted at its first byte.
std::size_t Positions::units(char byte) const {
    const auto bits = static_cast<unsigned char>(byte);
    if (bits < 0x80 || encoding_ == "utf-8") return 1;
    if (bits < 0xC0) return 0;
    return bits >= 0xF0 && encoding_ == "utf-16" ? 2 : 1;
}

std::size_t Positions::column(std::string_view start_of_line) const {
    std::size_t total = 0;
    for (const char byte : start_of_line) total += units(byte);
    return total;
}

Message Positions::position(const Source& source, std::uint32_t offset) const {
    const std::string_view before = std::string_view(source.text()).substr(0, offset);
    return {{"line", source.line_of(before.size()) - 1}, {"character", column(before.substr(before.rfind('\n') + 1))}};
}

Message Positions::range(SourceRange range) const {
    return {{"start", position(*range.source, range.start)}, {"end", position(*range.source, range.end)}};
}

std::uint32_t Positions::offset(std::string_view text, const Message& position) const {
    std::size_t at = 0;
    for (auto line = position.at("line").get<std::size_t>(); line > 0 && at < text.size(); --line)
        at = std::min(text.find('\n', at), text.size() - 1) + 1;
    const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
    const auto wanted = position.at("character").get<std::size_t>();
    for (std::size_t passed = 0; at < end && passed + units(text[at]) <= wanted; ++at) passed += units(text[at]);
    return static_cast<std::uint32_t>(at);
}

}  // namespace dogear::lsp

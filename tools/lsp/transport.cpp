#include "lsp/transport.hpp"

#include <charconv>

#include "base/text.hpp"
#include "lsp/server.hpp"

namespace dogear::lsp {
namespace {

constexpr std::size_t longest_message = 64 * limit::mebibyte;

// Returns nothing at the end of the input. Throws an Error if the headers give no usable length.
std::optional<std::string> read_frame(std::FILE* in) {
    constexpr std::string_view header = "content-length:";
    std::optional<std::size_t> length;
    for (std::array<char, 256> buffer{}; std::fgets(buffer.data(), buffer.size(), in) != nullptr;) {
        const std::string line = lower_case(buffer.data());
        if (line.starts_with(header)) {
            const std::size_t digits = std::min(line.find_first_not_of(' ', header.size()), line.size());
            if (std::from_chars(line.data() + digits, line.data() + line.size(), length.emplace()).ec != std::errc())
                length.reset();
        }
        if (line != "\r\n" && line != "\n") continue;
        if (!length) fail("a message has no Content-Length header; `dogear lsp` is for a text editor to start");
        if (*length > longest_message) fail("a message is past the limit of 64 MiB");
        std::string body(*length, ' ');
        if (std::fread(body.data(), 1, body.size(), in) == body.size()) return body;
    }
    return std::nullopt;
}

}  // namespace

bool serve(std::FILE* in, std::FILE* out) {
    std::mutex writing;
    Server server([&](const Message& message) {
        const std::string body = message.dump(-1, ' ', false, Message::error_handler_t::replace);
        const std::lock_guard lock(writing);
        std::fputs(fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body).c_str(), out);
        std::fflush(out);
    });
    while (!server.has_exited()) {
        const std::optional<std::string> body = read_frame(in);
        if (!body) break;
        server.handle(Message::parse(*body, nullptr, false));
    }
    return server.has_shut_down();
}

}  // namespace dogear::lsp

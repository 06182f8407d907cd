// A web server for trying an export.
#include <httplib.h>

#include "export/export.hpp"

namespace dogear {

void serve_folder(const std::string& folder, int port, const std::function<void(const std::string& url)>& on_ready) {
    const int last = port == 0 ? 8099 : port;
    for (int tried = port == 0 ? 8000 : port; tried <= last; ++tried) {
        httplib::Server server;
        server.set_mount_point("/", folder, {{"Cache-Control", "no-cache"}});
#ifdef SO_REUSEPORT
        // The library would use that to share a port with another server. This only takes back a port just given up.
        server.set_socket_options([](int socket) {
            const int yes = 1;
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
        });
#endif
        if (!server.bind_to_port("127.0.0.1", tried)) continue;
        on_ready(fmt::format("http://127.0.0.1:{}/", tried));
        server.listen_after_bind();
        return;
    }
    fail("port {} is in use, or is not allowed; choose another with --port", last);
}

}  // namespace dogear

// A web server for trying an export.
#include <httplib.h>

#include "export/export.hpp"

namespace dogear {

FolderServer::FolderServer(const std::string& folder, int port) {
    const int last = port == 0 ? 8099 : port;
    for (int tried = port == 0 ? 8000 : port; tried <= last; ++tried) {
        server_ = std::make_unique<httplib::Server>();
        httplib::Server& server = *server_;
        server.set_mount_point("/", folder, {{"Cache-Control", "no-cache"}});
        server.set_keep_alive_timeout(1);  // in seconds; stopping waits for a browser's idle connections
#ifdef SO_REUSEPORT
        // The library would use that to share a port with another server. This only takes back a port just given up.
        server.set_socket_options([](int socket) {
            const int yes = 1;
            setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
        });
#endif
        if (!server.bind_to_port("127.0.0.1", tried)) continue;
        url_ = fmt::format("http://127.0.0.1:{}/", tried);
        listening_ = std::async(std::launch::async, [&server] { server.listen_after_bind(); });
        return;
    }
    fail("port {} is in use, or is not allowed; choose another with --port", last);
}

FolderServer::~FolderServer() {
    // stop() does nothing until the thread has begun to listen, and may be called only once after that.
    while (!server_->is_running() && listening_.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) {
    }
    server_->stop();
    listening_.wait();
}

}  // namespace dogear

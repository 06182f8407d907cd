// Receives the protocol's messages, keeps the Workspace up to date, and sends each request to what answers it.
#pragma once

#include "lsp/checker.hpp"

namespace dogear::lsp {

class Server {
public:
    // `send` is called from two threads.
    explicit Server(Send send) : send_(std::move(send)) {}

    void handle(const Message& message);
    bool has_shut_down() const { return has_shut_down_; }
    bool has_exited() const { return has_exited_; }

private:
    Message initialize(const Message& params);
    // Returns nothing if there is no such method.
    std::optional<Message> answer(const std::string& method, const Message& params);
    std::optional<Message> answer_about_document(const std::string& method, const Message& params);
    Message find_symbols(const std::string& sought);
    void notice(const std::string& method, const Message& params);
    void notice_about_document(const std::string& method, const Message& params);
    void watch_files();
    std::set<GameFolders> open_games() const;
    void show_message(int type, const std::string& text);

    Send send_;
    Message client_ = Message::object();  // the parameters of `initialize`
    std::string root_;                    // the folder that the editor has open, or ""
    Positions positions_;
    Workspace workspace_;
    bool has_shut_down_ = false;
    bool has_exited_ = false;
    std::optional<Checker> checker_;  // from `initialize` on
};

}  // namespace dogear::lsp

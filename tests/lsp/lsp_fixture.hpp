// A language server on a small game, and a client that speaks to it in process.
#pragma once

#include <condition_variable>

#include "lsp/server.hpp"
#include "support/games.hpp"

namespace dogear::lsp {

class LanguageServer : public testing::Test {
protected:
    LanguageServer() {
        write_files(
            root,
            {{"game/game.json", R"({"id": "g", "player": "ann", "globals": {"score": 0, "mood": {"joy": 1}}})"},
             {"game/game.script", "# Rings the bell.\nfunc chime(times, loud):\n    score += times\n"},
             {"game/characters/ann.json", R"({"name": "Ann", "state": {"age": 30}})"},
             {"game/items/key.json", R"({"name": "Key"})"},
             {"game/items/coin.json", "{}"},
             {"game/dialogs/chat.script", "option hi \"Hello.\":\noption secret \"Psst.\" off:\n"},
             {"game/screens/pad.json",
              R"({"state": {"code": ""}, "controls": {"ok": {"type": "button", "text": "{code}"}}})"},
             {"game/rooms/hall.json", R"({"props": {"key": {"item": "key", "position": [50, 50]}},
  "hotspots": {"door": {"state": {"open": false}, "interaction_polygon": [[90,0],[120,0],[120,40]]}},
  "markers": {"mat": [5, 5]}, "characters": {"ann": {"position": [10, 100]}}})"},
             {hall, "on click key:\n    add_item(key)\non click door:\n    door.open = true\n    goto(yard, gate)\n"},
             {"game/rooms/yard.json",
              R"({"markers": {"gate": [9, 9]}, "hotspots": {"well": {"interaction_polygon": [[90,0],[120,0],[120,40]]}}})"},
             {"assets/bell.wav", "x"},
             {"assets/wall.png", "x"},
             {"plays/win.play", "click key\nclick door\nexpect room == yard\n"}});
    }

    Message start(const Message& params = Message::object()) { return request("initialize", params)["result"]; }

    Message request(const std::string& method, const Message& params) {
        server.handle({{"jsonrpc", "2.0"}, {"id", ++last_id_}, {"method", method}, {"params", params}});
        const std::lock_guard lock(lock_);
        return *std::ranges::find_if(received_,
                                     [&](const Message& one) { return one.value("id", Message()) == last_id_; });
    }

    std::string uri(const std::string& file) const { return uri_of_path(root + "/" + file); }

    // Opens the file with this text, unsaved. A | in it marks the cursor.
    void type(const std::string& file, std::string text) {
        if (!is_started_) start(client);
        is_started_ = true;
        const std::size_t cursor = std::min(text.find('|'), text.size());
        text.erase(cursor, 1);
        at_cursor = {{"textDocument", {{"uri", uri(file)}}},
                     {"position", Positions().position(Source("", text), static_cast<std::uint32_t>(cursor))}};
        server.handle(notification("textDocument/didOpen",
                                   {{"textDocument", {{"uri", uri(file)}, {"version", ++version}, {"text", text}}}}));
    }

    Message ask(const std::string& method, const Message& more = Message::object()) {
        Message params = at_cursor;
        params.update(more);
        const Message reply = request("textDocument/" + method, params);
        return reply.contains("error") ? reply["error"]["message"] : reply.at("result");
    }

    // Waits for the first message that passes the test.
    Message await(const std::function<bool(const Message&)>& test) {
        std::unique_lock lock(lock_);
        if (!arrived_.wait_for(lock, std::chrono::minutes(2), [&] { return std::ranges::any_of(received_, test); }))
            fail("no such message came");
        return std::ranges::find_if(received_, test)->at("params");
    }

    // Those for the version that was typed last.
    Message diagnostics() {
        return await(
            [&](const Message& one) { return one.value("/params/version"_json_pointer, 0) == version; })["diagnostics"];
    }

    static std::string with_edits(std::string text, const Message& edits) {
        for (auto edit = edits.rbegin(); edit != edits.rend(); ++edit) {
            const std::size_t start = Positions().offset(text, edit->at("range")["start"]);
            text.replace(start, Positions().offset(text, edit->at("range")["end"]) - start,
                         edit->at("newText").get<std::string>());
        }
        return text;
    }

private:
    std::mutex lock_;
    std::condition_variable arrived_;
    std::vector<Message> received_;
    int last_id_ = 0;
    bool is_started_ = false;

protected:
    static constexpr const char* hall = "game/rooms/hall.script";
    TemporaryFolder folder;
    std::string root = folder.path() + "/my gäme";
    Message client{
        {"capabilities", {{"workspace", {{"workspaceEdit", {{"resourceOperations", Message::array({"rename"})}}}}}}}};
    Message at_cursor;
    int version = 0;
    Server server{[this](const Message& message) {
        const std::lock_guard lock(lock_);
        received_.push_back(message);
        arrived_.notify_all();
    }};
};

}  // namespace dogear::lsp

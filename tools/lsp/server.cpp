#include "lsp/server.hpp"

#include <filesystem>

#include "base/text.hpp"
#include "lsp/query.hpp"
#include "refactor/data_references.hpp"

namespace dogear::lsp {
namespace {

namespace error_code {
constexpr int parse = -32700, invalid_request = -32600, no_method = -32601, invalid_params = -32602, internal = -32603,
              not_initialized = -32002, request_failed = -32803;
}
namespace message_type {
constexpr int warning = 2, info = 3;
}

using Answer = Message (*)(const Query&);
constexpr std::pair<std::string_view, Answer> plain_answers[] = {
    {"textDocument/completion", completion},           {"textDocument/hover", hover},
    {"textDocument/signatureHelp", signature_help},    {"textDocument/definition", definition},
    {"textDocument/references", references},           {"textDocument/documentHighlight", document_highlights},
    {"textDocument/documentSymbol", document_symbols}, {"textDocument/prepareRename", prepare_rename}};

// Null if the client left it out.
Message setting(const Message& root, const char* pointer) {
    const Message::json_pointer path(pointer);
    return root.contains(path) ? root.at(path) : Message();
}

bool lists(const Message& list, std::string_view word) {
    return list.is_array() && std::find(list.begin(), list.end(), Message(word)) != list.end();
}

}  // namespace

FileType file_type(std::string_view path) {
    if (path.ends_with(".script")) return FileType::script;
    if (path.ends_with(".play")) return FileType::play;
    return path.ends_with(".json") ? FileType::data : FileType::other;
}

SourceRange Query::word() const {
    const std::string& text = source.text();
    SourceRange range{&source, offset, offset};
    while (range.start > 0 && is_id_letter(text[range.start - 1])) --range.start;
    while (range.end < text.size() && is_id_letter(text[range.end])) ++range.end;
    return range;
}

void Server::handle(const Message& message) {
    const bool is_request = !message.is_object() || message.contains("id");
    if (message.is_object() && !message.contains("method")) return;  // the client's reply to watch_files
    Message reply{{"jsonrpc", "2.0"}, {"id", setting(message, "/id")}};
    const auto refuse = [&](int code, const std::string& why) { reply["error"] = {{"code", code}, {"message", why}}; };
    try {
        const Message method = setting(message, "/method");
        const Message params = setting(message, "/params");
        if (message.is_discarded()) {
            refuse(error_code::parse, "this is not JSON");
        } else if (!method.is_string()) {
            refuse(error_code::invalid_request, "this is not a request");
        } else if (method == "exit") {
            has_exited_ = true;
        } else if (has_shut_down_) {
            refuse(error_code::invalid_request, "the server has shut down");
        } else if (!checker_ && method != "initialize") {
            refuse(error_code::not_initialized, "send 'initialize' first");
        } else if (!is_request) {
            notice(method, params);
        } else if (std::optional<Message> result = answer(method, params)) {
            reply["result"] = std::move(*result);
        } else {
            refuse(error_code::no_method, "no method named " + method.dump());
        }
    } catch (const Message::exception& error) {
        refuse(error_code::invalid_params, error.what());
    } catch (const std::runtime_error& error) {
        refuse(error_code::request_failed, error.what());
    } catch (const std::exception& error) {
        refuse(error_code::internal, error.what());
    }
    if (is_request) send_(reply);
}

Message Server::initialize(const Message& params) {
    client_ = params;
    std::string encoding = "utf-16";
    for (const Message& offered : setting(client_, "/capabilities/general/positionEncodings")) {
        if (!lists({"utf-8", "utf-16", "utf-32"}, offered.get<std::string>())) continue;
        encoding = offered;
        break;
    }
    positions_ = Positions(encoding);
    if (const Message root = setting(client_, "/rootUri"); root.is_string())
        root_ = path_of_uri(root.get<std::string>());
    if (const Message game = setting(client_, "/initializationOptions/game");
        game.is_string() && !game.get<std::string>().empty()) {
        const std::filesystem::path folder = std::filesystem::path(root_) / game.get<std::string>() / ".";
        const std::string path = path_of_uri(uri_of_path(std::filesystem::absolute(folder).generic_string()));
        workspace_.game_of_mods = path.substr(0, path.size() - 1);
    }
    checker_.emplace(send_, positions_);
    const bool can_prepare = setting(client_, "/capabilities/textDocument/rename/prepareSupport") == true;
    constexpr int incremental = 2;
    return {{"serverInfo", {{"name", "dogear"}, {"version", DOGEAR_VERSION}}},
            {"capabilities",
             {{"positionEncoding", encoding},
              {"textDocumentSync", {{"openClose", true}, {"change", incremental}, {"save", true}}},
              {"completionProvider", {{"triggerCharacters", {".", "(", "\"", "{", "/"}}}},
              {"signatureHelpProvider", {{"triggerCharacters", Message::array({"(", ","})}}},
              {"hoverProvider", true},
              {"definitionProvider", true},
              {"referencesProvider", true},
              {"documentHighlightProvider", true},
              {"documentSymbolProvider", true},
              {"workspaceSymbolProvider", true},
              {"codeActionProvider", true},
              {"renameProvider", can_prepare ? Message{{"prepareProvider", true}} : Message(true)}}}};
}

std::optional<Message> Server::answer(const std::string& method, const Message& params) {
    if (method == "initialize") return initialize(params);
    if (method == "workspace/symbol") return find_symbols(params.at("query"));
    if (method != "shutdown") return answer_about_document(method, params);
    checker_.reset();
    has_shut_down_ = true;
    return Message();
}

std::optional<Message> Server::answer_about_document(const std::string& method, const Message& params) {
    const auto* plain = std::ranges::find(plain_answers, method, [](const auto& row) { return row.first; });
    const bool renames = method == "textDocument/rename";
    const bool fixes = method == "textDocument/codeAction";
    if (plain == std::end(plain_answers) && !renames && !fixes) return std::nullopt;
    const std::string path = path_of_uri(params.at("textDocument").at("uri").get<std::string>());
    const GameFolders folders = workspace_.folders_of(path);
    if (folders.empty() || file_type(path) == FileType::other) return Message();
    const GameSnapshot game = workspace_.snapshot(folders);
    const auto open = game.documents.find(path);
    const Diagnostics findings =
        fixes && open != game.documents.end() ? checker_->published(path, open->second.version) : Diagnostics();
    if (fixes && findings.empty()) return Message::array();

    if (renames) workspace_.forget_loaded_games();  // a play or a catalogue may have changed unnoticed
    const bool suggests = method == "textDocument/completion" || method == "textDocument/signatureHelp";
    const GameIndex& index = suggests ? workspace_.readable_index(folders) : workspace_.index(folders);
    const LayerFile file = game.file_at(path).value();
    const Source* source = index.source(file);
    if (open != game.documents.end() && (source == nullptr || source->text() != open->second.source->text()))
        source = open->second.source.get();
    if (source == nullptr) return Message();
    const std::uint32_t offset =
        params.contains("position") ? positions_.offset(source->text(), params["position"]) : 0;
    const ObjectId owner = owner_of_file(index.content(), index.layers()[file.layer].prefix + file.file);
    const Query query{params, positions_, game, index, file, *source, owner, offset};
    if (fixes) return quick_fixes(query, findings);
    if (!renames) return plain->second(query);

    const Message operations = setting(client_, "/capabilities/workspace/workspaceEdit/resourceOperations");
    std::vector<std::string> notes;
    Message edit = rename(query, lists(operations, "rename"), notes);
    for (const std::string& note : notes) show_message(message_type::warning, note);
    return edit;
}

Message Server::find_symbols(const std::string& sought) {
    std::set<GameFolders> games = open_games();
    if (games.empty() && !root_.empty()) games.insert(workspace_.folders_of(root_ + "/game"));
    Message symbols = Message::array();
    for (const GameFolders& folders : games) {
        if (folders.empty()) continue;
        const Message found =
            workspace_symbols(workspace_.snapshot(folders), workspace_.index(folders), positions_, sought);
        symbols.insert(symbols.end(), found.begin(), found.end());
    }
    return symbols;
}

void Server::notice(const std::string& method, const Message& params) {
    if (method == "initialized") return watch_files();
    const bool files_changed = method == "workspace/didChangeWatchedFiles" || method == "textDocument/didSave";
    if (!files_changed && method != "textDocument/didOpen" && method != "textDocument/didChange" &&
        method != "textDocument/didClose")
        return;
    std::set<GameFolders> games = open_games();
    if (!files_changed) notice_about_document(method, params);
    games.merge(open_games());
    workspace_.forget_loaded_games();
    for (const GameFolders& folders : games) checker_->check(workspace_.snapshot(folders));
}

void Server::notice_about_document(const std::string& method, const Message& params) {
    const Message& named = params.at("textDocument");
    const std::string path = path_of_uri(named.at("uri").get<std::string>());
    if (method == "textDocument/didClose") {
        workspace_.documents.erase(path);
        return;
    }
    const bool opens = method == "textDocument/didOpen";
    if (path.empty() || file_type(path) == FileType::other || (!opens && !workspace_.documents.contains(path))) return;
    std::string text = opens ? named.at("text").get<std::string>() : workspace_.documents[path].source->text();
    for (const Message& change : params.value("contentChanges", Message::array())) {
        const bool is_whole = !change.contains("range");
        const std::size_t start = is_whole ? 0 : positions_.offset(text, change["range"].at("start"));
        const std::size_t end = is_whole ? text.size() : positions_.offset(text, change["range"].at("end"));
        text.replace(start, std::max(start, end) - start, change.at("text").get<std::string>());
    }
    workspace_.documents[path] = {named["uri"], named.value("version", 0),
                                  std::make_shared<Source>(path, std::move(text))};
    if (opens && file_type(path) != FileType::data && workspace_.folders_of(path).empty()) {
        show_message(message_type::info,
                     "this file is in no folder that has game/game.json, so only its syntax is checked. For a mod, set "
                     "`game` to its game's folder.");
    }
}

void Server::watch_files() {
    if (setting(client_, "/capabilities/workspace/didChangeWatchedFiles/dynamicRegistration") != true) return;
    Message watchers = Message::array();
    for (const char* pattern : {"**/game/**", "**/assets/**", "**/*.play"})
        watchers.push_back({{"globPattern", pattern}});
    const Message registration{
        {"id", "files"}, {"method", "workspace/didChangeWatchedFiles"}, {"registerOptions", {{"watchers", watchers}}}};
    Message request = notification("client/registerCapability", {{"registrations", Message::array({registration})}});
    request["id"] = "watch";
    send_(request);
}

std::set<GameFolders> Server::open_games() const {
    std::set<GameFolders> games;
    for (const auto& document : workspace_.documents) games.insert(workspace_.folders_of(document.first));
    return games;
}

void Server::show_message(int type, const std::string& text) {
    send_(notification("window/showMessage", {{"type", type}, {"message", "Dogear: " + text}}));
}

}  // namespace dogear::lsp

#include "lsp/checker.hpp"

#include "base/text.hpp"
#include "check/check.hpp"
#include "content/screens/built_in_files.hpp"
#include "script/parser.hpp"
#include "sim/step.hpp"
#include "testing/check_play.hpp"

namespace dogear::lsp {
namespace {

using namespace std::chrono_literals;

Diagnostics syntax_errors(const Source& source) {
    Diagnostics errors;
    if (source.path().ends_with(".script")) parse_script(source, errors);
    return errors;
}

// Leaves out any that is in the engine's own files.
void add_by_path(const GameSnapshot& game, const std::vector<Layer>& layers, const Diagnostics& diagnostics,
                 std::map<std::string, Diagnostics>& found) {
    for (const Diagnostic& one : diagnostics) {
        if (one.file.starts_with(built_in_prefix)) continue;
        const bool in_mod = layers.size() > 1 && one.file.starts_with(layers[1].prefix);
        const LayerFile file{in_mod ? 1U : 0U, one.file.substr(in_mod ? layers[1].prefix.size() : 0)};
        Diagnostics& listed = found[game.documents.contains(one.file) ? one.file : game.path_of(file)];
        if (std::ranges::count(listed, one.text(), &Diagnostic::text) == 0) listed.push_back(one);
    }
}

}  // namespace

std::size_t byte_of_column(std::string_view line, int column) {
    const Message position{{"line", 0}, {"character", std::max(column, 1) - 1}};
    return Positions("utf-32").offset(line, position);
}

std::pair<std::size_t, std::size_t> bytes_marked(const Diagnostic& diagnostic) {
    const std::string_view line = diagnostic.source_line;
    const std::size_t start = byte_of_column(line, diagnostic.column);
    const auto end_of = [&](std::size_t found) { return found == std::string_view::npos ? line.size() : found; };
    if (start == line.size()) return {start, start};
    if (line[start] == '"') return {start, std::min(end_of(line.find('"', start + 1)) + 1, line.size())};
    const auto word_end =
        static_cast<std::size_t>(std::find_if_not(line.begin() + start, line.end(), is_id_letter) - line.begin());
    return {start, std::max(word_end, byte_of_column(line, diagnostic.column + 1))};
}

Message diagnostic_message(const Diagnostic& diagnostic, const Positions& positions) {
    const auto position = [&](std::size_t byte) {
        return Message{{"line", std::max(diagnostic.line, 1) - 1},
                       {"character", positions.column(std::string_view(diagnostic.source_line).substr(0, byte))}};
    };
    const auto [start, end] = bytes_marked(diagnostic);
    return {{"range", {{"start", position(start)}, {"end", position(end)}}},
            {"severity", diagnostic.severity == Severity::warning ? 2 : 1},
            {"source", "dogear"},
            {"message", diagnostic.full_message()}};
}

Checker::Checker(Send send, Positions positions)
    : send_(std::move(send)),
      positions_(std::move(positions)),
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

void Checker::check(GameSnapshot game) {
    const std::lock_guard lock(lock_);
    const GameFolders folders = game.folders;
    waiting_[folders] = std::move(game);
    changed_.notify_all();
}

Diagnostics Checker::published(const std::string& path, std::int64_t version) const {
    const std::lock_guard lock(lock_);
    const auto found = published_.find(path);
    return found != published_.end() && found->second.first == version ? found->second.second : Diagnostics();
}

bool Checker::is_stale(const GameSnapshot& game, const std::stop_token& stop) const {
    const std::lock_guard lock(lock_);
    return stop.stop_requested() || waiting_.contains(game.folders);
}

void Checker::run(const std::stop_token& stop) {
    std::unique_lock lock(lock_);
    while (changed_.wait(lock, stop, [&] { return !waiting_.empty(); }) && !stop.stop_requested()) {
        const GameSnapshot game = std::move(waiting_.extract(waiting_.begin()).mapped());
        lock.unlock();
        try {
            check_now(game, stop);
        } catch (const std::exception& error) {
            send_(notification("window/showMessage",
                               {{"type", 1}, {"message", fmt::format("Dogear: {}", error.what())}}));
        }
        lock.lock();
    }
}

void Checker::check_now(const GameSnapshot& game, const std::stop_token& stop) {
    ByPath found;
    if (game.folders.empty() || game.documents.empty()) {
        for (const auto& [path, document] : game.documents) found[path] = syntax_errors(*document.source);
    } else {
        const std::vector<Layer> layers = game.layers();
        const LoadResult loaded = load_content(std::make_shared<GameFiles>(layers), commands());
        // `check` decodes every picture. Where that is slow, errors are shown first, and it waits for a pause in
        // typing.
        if (last_took_ > 200ms) {
            add_by_path(game, layers, loaded.diagnostics, found);
            if (has_errors(loaded.diagnostics) && !is_stale(game, stop)) publish(game, found);
            std::unique_lock lock(lock_);
            changed_.wait_for(lock, stop, 300ms, [&] { return waiting_.contains(game.folders); });
        }
        if (is_stale(game, stop)) return;
        const auto began = std::chrono::steady_clock::now();
        add_by_path(game, layers, check_game(loaded), found = {});
        last_took_ = std::chrono::steady_clock::now() - began;
        const auto stop_if_stale = [&](std::string_view /*step*/) {
            if (is_stale(game, stop)) fail("it has been edited");
        };
        for (const auto& [path, document] : game.documents) {
            if (!path.ends_with(".play") || has_errors(loaded.diagnostics)) continue;
            const PlayResult result = check_play(loaded.content, *document.source, {.on_step = stop_if_stale}, {});
            add_by_path(game, layers, result.diagnostics, found);
        }
    }
    if (is_stale(game, stop)) return;
    std::set<std::string>& had_findings = paths_with_findings_[game.folders];
    for (const std::string& path : std::exchange(had_findings, {})) found.try_emplace(path);
    for (const auto& document : game.documents) found.try_emplace(document.first);
    publish(game, found);
}

void Checker::publish(const GameSnapshot& game, const ByPath& found) {
    for (const auto& [path, diagnostics] : found) {
        Message params{{"uri", game.uri_of(path)}, {"diagnostics", Message::array()}};
        for (const Diagnostic& one : diagnostics) params["diagnostics"].push_back(diagnostic_message(one, positions_));
        if (!diagnostics.empty()) paths_with_findings_[game.folders].insert(path);
        if (const auto open = game.documents.find(path); open != game.documents.end()) {
            params["version"] = open->second.version;
            const std::lock_guard lock(lock_);
            published_[path] = {open->second.version, diagnostics};
        }
        send_(notification("textDocument/publishDiagnostics", std::move(params)));
    }
}

}  // namespace dogear::lsp

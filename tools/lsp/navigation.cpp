// Definitions, references and renaming.
#include "base/text.hpp"
#include "lsp/names.hpp"
#include "refactor/rename.hpp"
#include "script/parser.hpp"

namespace dogear::lsp {
namespace {

// Every place of whatever is at the cursor, each once.
References all_places(const Query& query, bool with_plays) {
    References places;
    if (const std::optional<LocalName> local = local_at(query)) {
        for (const SourceRange& range : local->places)
            places.push_back(
                {{}, places.empty() && local->is_declared ? MentionRole::definition : MentionRole::use, range});
        return places;
    }
    std::set<std::pair<const Source*, std::uint32_t>> seen;
    for (const Reference& here : references_at(query)) {
        for (const Reference& one : query.index.to(here.symbol, with_plays)) {
            if (seen.emplace(one.range.source, one.range.start).second) places.push_back(one);
        }
    }
    return places;
}

Message text_edit(SourceRange range, std::string_view text, const Positions& positions) {
    return {{"range", positions.range(range)}, {"newText", text}};
}

// Replaces whole words, so that an editor's preview is easy to read.
Message smallest_edit(SourceRange old, std::string_view now, const Positions& positions) {
    const std::string_view was = old.text();
    const auto is_inside_word = [](char c) {
        return is_id_letter(c) || static_cast<unsigned char>(c) >= 0x80 || c == '\r';
    };
    auto head = static_cast<std::size_t>(std::ranges::mismatch(was, now).in1 - was.begin());
    while (head > 0 && is_inside_word(was[head - 1])) --head;
    std::size_t tail = 0;
    while (head + tail < std::min(was.size(), now.size()) && was[was.size() - tail - 1] == now[now.size() - tail - 1])
        ++tail;
    while (tail > 0 && was[was.size() - tail] != '\r' && is_inside_word(was[was.size() - tail])) --tail;
    return text_edit(
        {old.source, old.start + static_cast<std::uint32_t>(head), old.end - static_cast<std::uint32_t>(tail)},
        now.substr(head, now.size() - head - tail), positions);
}

Symbol symbol_to_rename(const Query& query) {
    const References here = references_at(query);
    if (here.empty()) fail("there is nothing here that can be renamed");
    require_renamable(query.index, here[0].symbol);
    return here[0].symbol;
}

Message rename_local(const Query& query, const LocalName& local, const std::string& name) {
    const Source written("", name);
    Cursor in(written);
    Diagnostics errors;
    if (!is_id(name) || !collect_errors(errors, [&] { parse_new_name(in, "a name"); }))
        fail("'{}' cannot be a local's name", name);
    if (local.other_names.contains(name)) fail("'{}' already means something else here", name);
    Message edits = Message::array();
    for (const SourceRange& place : local.places) edits.push_back(text_edit(place, name, query.positions));
    return {{"changes", {{query.game.uri_of(query.game.path_of(query.file)), edits}}}};
}

}  // namespace

Message text_edits(const Source& before, std::string_view after, const Positions& positions) {
    const std::vector<std::string_view> was = split(before.text(), '\n');
    const std::vector<std::string_view> now = split(after, '\n');
    const auto size = static_cast<std::uint32_t>(before.text().size());
    if (was.size() != now.size()) return Message::array({smallest_edit({&before, 0, size}, after, positions)});
    Message edits = Message::array();
    for (std::size_t line = 0; line < was.size(); ++line) {
        const auto start = static_cast<std::uint32_t>(was[line].data() - before.text().data());
        const SourceRange old{&before, start, start + static_cast<std::uint32_t>(was[line].size())};
        if (was[line] != now[line]) edits.push_back(smallest_edit(old, now[line], positions));
    }
    return edits;
}

Message definition(const Query& query) {
    Message locations = Message::array();
    for (const Reference& one : all_places(query, false)) {
        if (one.role == MentionRole::definition) locations.push_back(query.location(one.range));
    }
    for (const Reference& here : locations.empty() ? references_at(query) : References()) {
        if (here.symbol.kind < SymbolKind::picture) continue;
        const std::string file = fmt::format("assets/{}", here.symbol.text());
        const Layer* holder = query.content().files->holder(file);
        if (holder == nullptr) continue;
        const LayerFile asset{static_cast<std::size_t>(holder - query.index.layers().data()), file};
        locations.push_back(
            {{"uri", uri_of_path(query.game.path_of(asset))}, {"range", query.positions.range({&query.source})}});
    }
    return locations;
}

Message references(const Query& query) {
    const bool with_definition = query.params.value("/context/includeDeclaration"_json_pointer, true);
    Message locations = Message::array();
    for (const Reference& one : all_places(query, true)) {
        if (with_definition || one.role != MentionRole::definition) locations.push_back(query.location(one.range));
    }
    return locations;
}

Message document_highlights(const Query& query) {
    Message highlights = Message::array();
    for (const Reference& one : query.type() == FileType::play ? references_at(query) : all_places(query, false)) {
        if (one.range.source == &query.source && !one.range.empty())
            highlights.push_back({{"range", query.positions.range(one.range)}});
    }
    return highlights;
}

Message prepare_rename(const Query& query) {
    const std::optional<LocalName> local = local_at(query);
    if (local && !local->is_declared) fail("'{}' is the engine's own name", query.word().text());
    if (!local) symbol_to_rename(query);
    return query.positions.range(query.word());
}

Message rename(const Query& query, bool can_move_files, std::vector<std::string>& notes) {
    prepare_rename(query);
    const std::string name = query.params.at("newName");
    if (const std::optional<LocalName> local = local_at(query)) {
        if (const Diagnostic* error = first_error(query.index.diagnostics())) fail("first mend {}", error->text());
        return rename_local(query, *local, name);
    }
    Renaming renaming = rename_symbol(query.index, symbol_to_rename(query), name);
    const bool makes_files = std::ranges::any_of(renaming.rewritten, [](const FileChange& one) { return !one.before; });
    if (!can_move_files && (makes_files || !renaming.moved.empty()))
        fail("this rename moves or makes files, which this text editor does not offer to do; use `dogear edit`");
    notes = std::move(renaming.notes);

    Message by_uri = Message::object();
    Message steps = Message::array();
    for (const FileChange& change : renaming.rewritten) {
        const std::string path = query.game.path_of({change.layer, change.file});
        const std::string uri = query.game.uri_of(path);
        const auto open = query.game.documents.find(path);
        const Message version = open == query.game.documents.end() ? Message() : Message(open->second.version);
        // Making them Sources drops any byte order mark, as editors do.
        by_uri[uri] = text_edits(Source("", change.before.value_or("")), Source("", change.after.value_or("")).text(),
                                 query.positions);
        if (!change.before) steps.push_back({{"kind", "create"}, {"uri", uri}});
        steps.push_back({{"textDocument", {{"uri", uri}, {"version", version}}}, {"edits", by_uri[uri]}});
    }
    for (const FileMove& move : renaming.moved) {
        steps.push_back({{"kind", "rename"},
                         {"oldUri", query.game.uri_of(query.game.path_of(move.from))},
                         {"newUri", uri_of_path(query.game.path_of({move.from.layer, move.to}))}});
    }
    return can_move_files ? Message{{"documentChanges", steps}} : Message{{"changes", by_uri}};
}

}  // namespace dogear::lsp

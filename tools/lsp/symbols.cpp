// The outline of one file, and the search for a name in a whole game.
#include "base/text.hpp"
#include "content/screens/built_in_files.hpp"
#include "lsp/query.hpp"
#include "lsp/typed_code.hpp"
#include "refactor/play_references.hpp"

namespace dogear::lsp {
namespace {

namespace symbol_kind {
constexpr int class_ = 5, property = 7, function = 12, object = 19, enum_member = 22, event = 24;
}

int kind_of_symbol(const Content& content, const Symbol& symbol) {
    if (symbol.kind != SymbolKind::object)
        return symbol.kind == SymbolKind::function ? symbol_kind::function : symbol_kind::property;
    if (content[symbol.object].kind == Kind::option) return symbol_kind::enum_member;
    return content[symbol.object].parent == ObjectId::none ? symbol_kind::class_ : symbol_kind::object;
}

template <class Visit>
void for_each_definition(const GameIndex& index, Visit visit) {
    for (const SymbolKind kind : {SymbolKind::object, SymbolKind::property, SymbolKind::function}) {
        for (const Reference& one : index.scripts_and_data().all(kind)) {
            const bool has_id =
                kind != SymbolKind::object || among(index.content()[one.symbol.object].kind, kinds::named);
            if (one.role == MentionRole::definition && has_id && !is_built_in(*one.range.source)) visit(one);
        }
    }
}

// It goes by the lines alone, so that the outline stays while a definition is broken.
Message script_outline(const Query& query) {
    Message symbols = Message::array();
    for (const SourceRange& line : lines_of(query.source)) {
        const std::string_view text = without_outer_spaces(line.text());
        if (text.empty() || text.starts_with('#')) continue;
        const Message range =
            query.positions.range({line.source, line.start,
                                   line.start + static_cast<std::uint32_t>(line.text().find_last_not_of(" \t\r") + 1)});
        const std::vector<std::string_view> words = words_in_code(text);
        const bool begins_one = is_id_letter(line.text()[0]) && words.size() > 1 &&
                                (words[0] == "on" || words[0] == "func" || words[0] == "option");
        if (!begins_one) {
            if (!symbols.empty()) symbols.back()["range"]["end"] = range["end"];
            continue;
        }
        const int kind = words[0] == "on"     ? symbol_kind::event
                         : words[0] == "func" ? symbol_kind::function
                                              : symbol_kind::enum_member;
        const std::string_view name = words[0] == "on" ? text.substr(0, text.find(':')) : words[1];
        symbols.push_back({{"name", name}, {"kind", kind}, {"range", range}, {"selectionRange", range}});
    }
    return symbols;
}

// Whether the letters are in the name in that order.
bool fits_search(std::string_view name, std::string_view sought) {
    const std::string letters = lower_case(name);
    std::size_t at = 0;
    return std::ranges::all_of(lower_case(sought), [&](char c) { return (at = letters.find(c, at) + 1) != 0; });
}

}  // namespace

Message document_symbols(const Query& query) {
    if (query.type() == FileType::script) return script_outline(query);
    std::map<std::uint32_t, Message> by_place;
    for_each_definition(query.index, [&](const Reference& one) {
        if (one.range.source != &query.source || one.range.empty()) return;
        const Message range = query.positions.range(one.range);
        by_place[one.range.start] = {{"name", one.range.text()},
                                     {"detail", symbol_path(query.content(), one.symbol)},
                                     {"kind", kind_of_symbol(query.content(), one.symbol)},
                                     {"range", range},
                                     {"selectionRange", range}};
    });
    Message symbols = Message::array();
    for (auto& symbol : by_place) symbols.push_back(std::move(symbol.second));
    return symbols;
}

Message workspace_symbols(const GameSnapshot& game, const GameIndex& index, const Positions& positions,
                          std::string_view sought) {
    constexpr std::size_t most_listed = 500;
    const Content& content = index.content();
    std::vector<const Reference*> found;
    for_each_definition(index, [&](const Reference& one) {
        if (fits_search(symbol_name(content, one.symbol), sought)) found.push_back(&one);
    });
    std::ranges::stable_sort(found, {}, [&](const Reference* one) { return symbol_name(content, one->symbol).size(); });
    found.resize(std::min(found.size(), most_listed));
    Message symbols = Message::array();
    for (const Reference* one : found) {
        const std::string path = symbol_path(content, one->symbol);
        const std::string uri = game.uri_of(game.path_of(index.file_of(one->range.source->path()).value()));
        symbols.push_back({{"name", symbol_name(content, one->symbol)},
                           {"kind", kind_of_symbol(content, one->symbol)},
                           {"containerName", path.substr(0, path.rfind('.'))},
                           {"location", {{"uri", uri}, {"range", positions.range(one->range)}}}});
    }
    return symbols;
}

}  // namespace dogear::lsp

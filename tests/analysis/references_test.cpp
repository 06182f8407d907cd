// The reference index finds every definition and use of each kind of symbol, with its exact range.
#include "analysis/references.hpp"

#include "base/json_stream.hpp"
#include "base/rng.hpp"
#include "base/text.hpp"
#include "solve/solving.hpp"

namespace dogear {
namespace {

struct Indexed {
    explicit Indexed(std::shared_ptr<const Content> game) : content(std::move(game)) {}

    Symbol object(std::string_view path) const { return Symbol::of(content->at_path(path)); }
    Symbol property(std::string_view path, std::string_view name) const {
        return Symbol::of(content->at_path(path), content->property_of(content->at_path(path), name));
    }
    // Each as FILE:LINE:COLUMN, followed by = for a definition, or ? for a possible use.
    std::string places(const Symbol& symbol) const {
        std::vector<std::string> found;
        for (const Reference& one : index.to(symbol)) {
            const Source& source = *one.range.source;
            const bool possible = one.role == MentionRole::possible_use;
            found.push_back(fmt::format("{}:{}:{}{}", source.path().substr(source.path().rfind('/') + 1),
                                        source.line_of(one.range.start), source.column_of(one.range.start),
                                        one.role == MentionRole::definition ? "="
                                        : possible                          ? "?"
                                                                            : ""));
        }
        return join(found, " ");
    }
    std::vector<Reference> all() const {
        std::vector<Reference> found;
        for (int kind = 0; kind <= static_cast<int>(SymbolKind::font); ++kind)
            std::ranges::copy(index.all(static_cast<SymbolKind>(kind)), std::back_inserter(found));
        return found;
    }

    std::shared_ptr<const Content> content;
    State start = new_state(*content, 0);
    ValueFlow flow{*content, start};
    ReferenceIndex index{flow};
};

FilesInMemory yard_game() {
    return small_game({{"game/rooms/yard.json", R"({"background": "caf\u00e9.png",
"state": {"open": false, "clips": ["hum.ogg"]},
"markers": {"gate": [50, 250]},
"props": {"key": {"item": "key", "state": {"open": true}, "cursor": "talk"}},
"characters": {"cat": {}}})"},
                       {"game/rooms/yard.script", R"(on click, look key:
    add_item(key)
    key.open = open
    rooms.yard.props.key.visible = target.open
    goto(yard, gate)
    goto(room, gate)
    ring(room.key)
func ring(what):
    let timer = "bell"
    start_timer(timer, 1)
    stop_timer("bell")
    play_sound(["a.ogg", "hum.ogg"])
    play_sound(pick(clips))
on timeout bell:
    cat "key {what()}" voice "hum.ogg"
func what():
    yard.ring(1)
)"},
                       {"game/dialogs/chat.script", "option hi \"player\":\n    hi.enabled = false\n"}});
}

TEST(References, ThingsOfOneNameAreToldApart) {
    const Indexed game(content_of(yard_game()));
    EXPECT_EQ(game.places(game.object("items.key")), "key.json:1:1= yard.json:4:28 yard.script:2:14");
    EXPECT_EQ(game.places(game.object("rooms.yard.props.key")),
              "yard.json:4:12= yard.script:1:16 yard.script:3:5 yard.script:4:22 yard.script:7:15?");
    EXPECT_EQ(game.places(game.property("rooms.yard", "open")), "yard.json:2:12= yard.script:3:16");
    EXPECT_EQ(game.places(game.property("rooms.yard.props.key", "open")),
              "yard.json:4:45= yard.script:3:9 yard.script:4:43?");
}

TEST(References, EveryKindIsFound) {
    const Indexed game(content_of(yard_game()));
    EXPECT_EQ(game.places(game.object("rooms.yard")),
              "yard.json:1:1= yard.script:4:11 yard.script:5:10 yard.script:17:5");
    EXPECT_EQ(game.places(game.object("rooms.yard.markers.gate")),
              "yard.json:3:14= yard.script:5:16 yard.script:6:16?");
    EXPECT_EQ(game.places(game.object("characters.cat")), "cat.json:1:1= yard.json:5:17 yard.script:15:5");
    EXPECT_EQ(game.places(game.object("dialogs.chat.options.hi")), "chat.script:1:8= chat.script:2:5");
    EXPECT_EQ(game.places(Symbol::of(ObjectId::none, Key::visible)), "yard.script:4:26");
    EXPECT_EQ(game.places(Symbol::of(ObjectId::none, Key::player)), "game.json:1:44");
    EXPECT_EQ(game.places(Symbol::named(SymbolKind::function, "ring", game.content->at_path("rooms.yard"))),
              "yard.script:7:5 yard.script:8:6= yard.script:17:10");
    EXPECT_EQ(game.places(Symbol::named(SymbolKind::timer, "bell")),
              "yard.script:9:18? yard.script:11:17 yard.script:14:12=");
    EXPECT_EQ(game.places(Symbol::named(SymbolKind::sound, "hum.ogg")),
              "yard.json:2:37? yard.script:12:27 yard.script:15:31");
    EXPECT_EQ(game.places(Symbol::named(SymbolKind::verb, "look")), "yard.script:1:11");
    EXPECT_EQ(game.places(Symbol::named(SymbolKind::cursor, "talk")), "yard.json:4:70");
    EXPECT_EQ(game.index.to(Symbol::named(SymbolKind::picture, "café.png")).front().range.text(), R"(caf\u00e9.png)");
}

std::vector<FilesInMemory> games_to_index() {
    std::vector<FilesInMemory> games{example_game()};
    for (std::uint64_t seed = 0; seed < 60; ++seed) games.push_back(random_game(seed));
    for (std::uint64_t seed = 0; seed < 20; ++seed) games.push_back(random_game(seed, true));
    return games;
}

std::string_view name_of(const Content& content, const Symbol& symbol) {
    if (symbol.kind == SymbolKind::object) return content[symbol.object].id;
    return symbol.kind == SymbolKind::property ? content.name_of(symbol.key) : symbol.text();
}

TEST(References, TheTextAtEachRangeIsTheName) {
    std::vector<std::shared_ptr<const Content>> games{open_game(source_path(".")).content,
                                                      open_game(source_path("tests/games/showcase")).content};
    for (const FilesInMemory& files : games_to_index()) games.push_back(content_of(files));
    std::set<SymbolKind> kinds_seen;
    for (const auto& content : games) {
        for (const Reference& one : Indexed(content).all()) {
            kinds_seen.insert(one.symbol.kind);
            const bool named_by_its_file = one.symbol.kind == SymbolKind::object &&
                                           one.role == MentionRole::definition &&
                                           (*content)[one.symbol.object].parent == ObjectId::none;
            const Source quoted("", fmt::format("\"{}\"", one.range.text()));  // so that escapes are read
            ASSERT_EQ(read_json_value(quoted).text(), named_by_its_file ? "" : name_of(*content, one.symbol))
                << Diagnostic(one.where, "here").text();
        }
    }
    EXPECT_GE(kinds_seen.size(), 9);
}

TEST(References, FindsNamesInScreensWhereTheirFilesHaveThem) {
    const Indexed game(
        content_of(small_game({{"game/screens/desk.json", R"({"controls": {
"one": {"type": "field", "binds": "word"},
"two": {"type": "label", "if": "\"a\" != word and word != \"\"", "let": {"x": "word"}},
"art": {"type": "list", "each": "[\"a.png\"]", "picture": "{value}", "cursor": "talk"}}})"},
                               {"game/screens/desk.script", "on change one:\n    hide_screen(desk)\n"}})));
    const Symbol word = Symbol::of(ObjectId::globals, game.content->custom_key("word"));
    EXPECT_THAT(game.places(word), HasSubstr("desk.json:2:36 desk.json:3:42 desk.json:3:51 desk.json:3:80"));
    for (const Reference& one : game.index.to(word)) EXPECT_EQ(one.range.source->text()[0], '{');
    EXPECT_EQ(game.places(game.object("screens.desk")), "desk.json:1:1= desk.script:2:17");
    EXPECT_EQ(game.places(game.object("screens.desk.controls.one")), "desk.json:2:2= desk.script:1:11");
    EXPECT_EQ(game.places(Symbol::named(SymbolKind::picture, "a.png")), "desk.json:4:37?");
    EXPECT_EQ(game.places(Symbol::named(SymbolKind::cursor, "talk")), "desk.json:4:81");
}

// A missed reference would be left with a name that no longer exists, and a wrong one would get a name that does not
// fit.
TEST(References, RenamingEveryReferenceLeavesAGameThatLoads) {
    int renamed = 0;
    Rng dice{1};
    for (const FilesInMemory& files : games_to_index()) {
        const Indexed game(content_of(files));
        std::vector<Reference> references = game.all();
        std::erase_if(references, [](const Reference& one) {
            const bool built_in = one.symbol.kind == SymbolKind::property && !is_custom(one.symbol.key);
            return one.symbol.kind > SymbolKind::function || built_in ||
                   (one.symbol.kind == SymbolKind::object && one.symbol.object == ObjectId::game);
        });
        for (int round = 0; round < 5; ++round) {
            const std::string name(name_of(*game.content, dice.pick(references).symbol));
            std::map<std::string, std::set<std::uint32_t, std::greater<>>> starts;
            for (const Reference& one : references) {
                if (!one.range.empty() && one.range.text() == name)
                    starts[one.range.source->path()].insert(one.range.start);
            }
            FilesInMemory changed;
            for (const auto& [path, text] : files) {
                const std::size_t file = path.find("/" + name + ".");
                const bool moves = path.starts_with("game/") && file != std::string::npos;
                std::string& written = changed[moves ? std::string(path).insert(file + 1, "new_") : path] = text;
                for (const std::uint32_t start : starts[path]) written.insert(start, "new_");
            }
            const LoadResult loaded = load_files(changed);
            ASSERT_EQ(text_of(loaded.diagnostics), "") << name << "\n" << listing_of(changed);
            ASSERT_EQ(Indexed(loaded.content).all().size(), game.all().size()) << name;
            renamed += changed == files ? 0 : 1;
        }
    }
    EXPECT_EQ(renamed, 5 * std::ssize(games_to_index()));
}

}  // namespace
}  // namespace dogear

// A list of completions, and the ways to add each kind of name to it.
#pragma once

#include "lsp/query.hpp"
#include "lsp/vocabulary.hpp"

namespace dogear::lsp {

// The protocol's CompletionItemKind.
enum class ItemKind : std::uint8_t {
    function = 3,
    field = 5,
    variable = 6,
    object = 7,
    group = 9,
    property = 10,
    value = 12,
    keyword = 14,
    file = 17,
    event = 23,
};

// Editors list them in the order in which they were added, until typing narrows them down.
class Suggestions {
public:
    explicit Suggestions(const Query& asked) : query(asked), content(asked.content()), start(asked.word().start) {}

    void add(std::string_view label, ItemKind kind, std::string detail = "", std::string help = "");
    void add_terms(std::span<const Term> terms, ItemKind kind = ItemKind::keyword);
    void add_object(ObjectId id);
    void add_objects(std::span<const ObjectId> objects, Kinds kinds = kinds::all);
    // The children of the file's object, and then those with files of their own.
    void add_objects_in_scope(Kinds kinds);
    void add_property(ObjectId owner, Key key);
    void add_functions(ObjectId owner);
    void add_command(const Command& command);
    // What may be inside the quotes of a value of this type: an asset's path, or one of a few words.
    void add_texts(const Type& type);
    // Every name of that kind which the game defines, or with `used`, which it uses.
    void add_names(SymbolKind kind, bool used = false);

    Message list() const;

    const Query& query;
    const Content& content;
    std::uint32_t start;     // of what a suggestion replaces
    bool in_quotes = false;  // put each suggestion in quotes

private:
    struct Item {
        std::string label;
        ItemKind kind;
        std::string detail;
        std::string help;
    };
    std::vector<Item> items_;
    std::set<std::string, std::less<>> labels_;
};

// `typed` is the code before the cursor, from the start of its definition, its step or its text.
enum class CodePlace : std::uint8_t { script, statement, expression };
void suggest_code(Suggestions& suggestions, std::string_view typed, CodePlace place);  // complete_code.cpp
void suggest_first_line(Suggestions& suggestions, std::string_view line);              // complete_first_line.cpp
void suggest_step(Suggestions& suggestions);                                           // complete_play.cpp
void suggest_data(Suggestions& suggestions);                                           // complete_data.cpp

}  // namespace dogear::lsp

// The syntax tree of a script. Its names are still only text: the compiler in content/ resolves them.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/value.hpp"

namespace dogear {

// The parser takes each level of precedence as a range of these.
enum class Operator : std::uint8_t {
    set,
    add,
    subtract,
    multiply,
    divide,
    remainder,
    equal,
    unequal,
    less,
    at_most,
    greater,
    at_least,
    in,
    not_in,
    and_,
    or_,
};

std::string_view spelling(Operator op);

namespace syntax {

// What a node is, and its parts. The order goes into saved fingerprints: add new ones at the end of their group.
enum class Form : std::uint8_t {
    literal,   // no parts; written() is a number, true, false or none
    text,      // see piece() and placeholder()
    path,      // see words()
    field,     // holder, name
    index,     // holder, index
    call,      // a path, then the arguments
    list,      // the entries
    record,    // name, value, name, value...
    negative,  // operand
    not_,      // operand
    chain,     // operands, each but the first with its op; flat, so that a long sum is not a deep tree

    say,       // who, text, perhaps a voice clip, and last perhaps an emotion, which is a name
    assign,    // target, value; with op
    let,       // name, value
    run,       // a call
    spawn,     // a call
    if_,       // condition, block, condition, block..., and perhaps a block for `else`
    while_,    // condition, block
    for_,      // name, list, block
    cutscene,  // block
    return_,   // perhaps a value
    break_,
    continue_,

    block,  // statements
    // A form's number is part of the fingerprints that saves hold, so new ones go last.
    together,  // block
};

// An expression, statement or block. It points into its Source, which must outlive it.
class Node {
public:
    Node() = default;
    Node(Form kind, std::uint32_t at, std::string_view written) : offset(at), form(kind), written_(written) {}
    Node(Form kind, std::uint32_t at, std::same_as<Node> auto... parts) : offset(at), form(kind) {
        parts_.reserve(sizeof...(parts));
        (add(std::move(parts)), ...);
    }

    void add(Node part) { parts_.push_back(std::move(part)); }
    std::span<const Node> parts() const { return parts_; }
    const Node& operator[](std::size_t part) const { return parts_[part]; }
    // The source text of a node that has no parts, such as a name, which is a path of one word.
    std::string_view written() const { return written_; }

    // The value of a literal.
    Value value() const;
    // A path's names, which had dots between them.
    std::span<const Node> words() const { return parts_.empty() ? std::span(this, 1) : parts(); }
    bool is_word(std::string_view word) const { return form == Form::path && written() == word; }

    // Text is piece(0) {placeholder(0)} piece(1) ... piece(placeholders()).
    std::size_t placeholders() const { return parts().size() / 2; }
    std::string piece(std::size_t i) const;
    const Node& placeholder(std::size_t i) const { return parts()[2 * i + 1]; }
    std::string_view placeholder_as_written(std::size_t i) const;

    std::uint32_t offset = 0;
    Form form = Form::block;
    Operator op = Operator::set;

private:
    std::string_view written_;
    std::vector<Node> parts_;
};

// A word in a play file, with its position.
struct Word {
    std::string text;
    std::uint32_t offset = 0;
};

// A handler, function or dialog option.
struct Definition {
    enum class Form : std::uint8_t { handler, function, option, attribute };
    Form form = Form::handler;
    std::uint32_t offset = 0;
    Node name;  // a handler's verb or event. `on click, look:` gives a definition for each
    Node body;

    std::optional<Node> item;
    std::optional<Node> target;

    std::vector<Node> parameters;

    std::optional<Node> text;  // an option's, or the key of `on press`
    std::optional<Node> voice;
    std::optional<Node> condition;

    bool nowalk = false;
    bool off = false;
    bool once = false;
    bool silent = false;
};

}  // namespace syntax
}  // namespace dogear

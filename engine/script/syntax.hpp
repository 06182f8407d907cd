// A script as it was written. Names are still just names: content/ resolves them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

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
    both,
    either,
};

std::string_view spelling(Operator op);

namespace syntax {

// What a node is, and its parts. The order goes into saved fingerprints: add new ones at the end of their group.
enum class Form : std::uint8_t {
    literal,   // no parts; written() is a number, true, false or none
    text,      // see piece() and blank()
    path,      // see words()
    field,     // holder, name
    index,     // holder, index
    call,      // a path, then the arguments
    list,      // the entries
    record,    // name, value, name, value...
    negative,  // operand
    opposite,  // operand
    chain,     // operands, each but the first with its op; flat, so that a long sum is not a deep tree

    say,        // who, text, and perhaps a voice clip
    assign,     // place, value; with op
    let,        // name, value
    run,        // a call
    spawn,      // a call
    branch,     // condition, block, condition, block..., and perhaps a block for `else`
    repeat,     // condition, block
    each,       // name, list, block
    cutscene,   // block
    give_back,  // perhaps a value
    leave_loop,
    next_round,

    block,  // statements
};

// It points into its Source and its Tree, and is small because a script can have tens of millions.
class Node {
public:
    Node() = default;
    Node(Form kind, std::uint32_t at, std::string_view written)
        : offset(at), form(kind), start_(written.data()), size_(static_cast<std::uint32_t>(written.size())) {}
    Node(Form kind, std::uint32_t at, std::span<const Node> parts)
        : offset(at),
          form(kind),
          start_(parts.data()),
          size_(static_cast<std::uint32_t>(parts.size())),
          has_parts_(true) {}

    std::span<const Node> parts() const {
        return has_parts_ ? std::span(static_cast<const Node*>(start_), size_) : std::span<const Node>();
    }
    const Node& operator[](std::size_t part) const { return parts()[part]; }
    // Of a node with no parts, such as a name, which is a path of one word.
    std::string_view written() const {
        return has_parts_ ? std::string_view() : std::string_view(static_cast<const char*>(start_), size_);
    }

    // A literal's.
    Value value() const;
    // A path's names, which had dots between them.
    std::span<const Node> words() const { return has_parts_ ? parts() : std::span(this, 1); }
    bool is_word(std::string_view word) const { return form == Form::path && written() == word; }

    // Text is piece(0) {blank(0)} piece(1) ... piece(blanks()).
    std::size_t blanks() const { return parts().size() / 2; }
    std::string piece(std::size_t i) const;
    const Node& blank(std::size_t i) const { return parts()[2 * i + 1]; }
    std::string_view blank_as_written(std::size_t i) const;

    std::uint32_t offset = 0;
    Form form = Form::block;
    Operator op = Operator::set;

private:
    const void* start_ = nullptr;  // of its parts, or of its text in the source
    std::uint32_t size_ = 0;
    bool has_parts_ = false;
};

// A word of a play.
struct Word {
    std::string text;
    std::uint32_t offset = 0;
};

// The parts that it has not got are null.
struct Definition {
    enum class Form : std::uint8_t { handler, function, option };
    Form form = Form::handler;
    std::uint32_t offset = 0;
    Node name;  // a handler's verb or event. `on click, look:` gives a definition for each
    Node body;

    const Node* item = nullptr;
    const Node* target = nullptr;

    std::span<const Node> parameters;

    const Node* text = nullptr;
    const Node* voice = nullptr;
    const Node* condition = nullptr;

    bool nowalk = false;
    bool off = false;
    bool once = false;
    bool silent = false;
};

}  // namespace syntax
}  // namespace dogear

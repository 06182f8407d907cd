// A script as it was written. Names are still just names: content/ resolves them.
// The order of each Form goes into saved fingerprints: add new ones at the end.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/value.hpp"

namespace dogear {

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

struct Word {
    std::string text;
    std::uint32_t offset = 0;
};

struct Expression {
    enum class Form : std::uint8_t {
        literal,   // value
        text,      // words[0] parts[0] words[1] parts[1] ... words[n]; each part's `written` is its source
        path,      // words, with dots between
        field,     // parts[0].words[0]
        index,     // parts[0][parts[1]]
        call,      // words(parts...)
        list,      // [parts...]
        record,    // {words: parts...}
        negative,  // -parts[0]
        opposite,  // not parts[0]
        chain,     // parts[0] operators[0] parts[1] ..., flat so that a long sum is not a deep tree
    };
    Form form = Form::literal;
    std::uint32_t offset = 0;
    Value value;
    std::vector<Word> words;
    std::vector<Expression> parts;
    std::vector<Operator> operators;
    std::string written;
};

struct Statement;
using Block = std::vector<Statement>;

struct Statement {
    enum class Form : std::uint8_t {
        say,        // parts: who, text, and perhaps a voice clip
        assign,     // parts[0] op parts[1]
        let,        // name = parts[0]
        call,       // parts[0]
        spawn,      // parts[0]
        branch,     // a block for each condition in parts, then perhaps one for `else`
        repeat,     // while parts[0]
        each,       // for name in parts[0]
        cutscene,   // blocks[0]
        give_back,  // return, perhaps with parts[0]
        leave_loop,
        next_round,
    };
    Form form = Form::call;
    std::uint32_t offset = 0;
    Operator op = Operator::set;
    Word name;
    std::vector<Expression> parts;
    std::vector<Block> blocks;
};

struct Definition {
    enum class Form : std::uint8_t { handler, function, option };
    Form form = Form::handler;
    std::uint32_t offset = 0;
    Word name;                      // a handler's verb or event
    std::vector<Word> other_verbs;  // of `on click, look:`; the parser gives a definition for each
    Block body;

    std::optional<Expression> item;
    std::optional<Expression> target;
    bool nowalk = false;

    std::vector<Word> parameters;

    Expression text;
    std::optional<Expression> voice;
    std::optional<Expression> condition;
    bool off = false;
    bool once = false;
    bool silent = false;
};

}  // namespace syntax
}  // namespace dogear

// The hint table: what the solver has learnt about a game, in a form that a player's program can read.
//
// A state is a set of facts, such as "the key is held" or "Nell is in the cove". Rules say which facts each move needs
// and gives. They only steer the search for a hint, which makes every move in the real game; so a table that no longer
// fits the game can make hints absent, but not wrong. tools/puzzles writes it.
#pragma once

#include <algorithm>

#include "sim/input.hpp"

namespace dogear::hints {

using Fact = std::uint32_t;
using Facts = std::vector<Fact>;  // sorted

constexpr Fact won = 0;
constexpr Fact always = 1;  // in a diagram, it stands for any value of something that hints do not read

// Where an exported game keeps its table, under assets/. No game or mod has such a file, since it is hidden.
constexpr std::string_view packed_table = ".hints/table";

// Something that is read from a State. Each of its values is a fact.
struct Variable {
    enum class Form : std::uint8_t {
        menu,    // the scripts that wait for a choice: for each frame its name, its position, and its values or none
        whole,   // a property
        stacks,  // each holder of an item, with how many
        field,   // one entry of a list or record
        entry,   // how often a value is in a list
        length,  // of a list
    };
    Form form = Form::whole;
    ObjectId object = ObjectId::none;
    Key key = Key::none;
    Value part{};  // which field or entry
    List values{};
    // By value. Play can go back and forth between values of one stage, but never returns to a stage that it has left.
    std::vector<std::uint32_t> stages{};

    // Numbers beyond `bound` in this direction behave alike if they have the same remainder by `period`.
    double direction = 0;
    double bound = 0;
    double period = 1;
    // The values that stand for every wrong code of their length.
    std::vector<std::uint32_t> wrong_codes{};

    Fact first = 0;  // the fact for its first value
};

// Something that a player can do. A Tick stands for waiting until something happens. A Click or a Drop names no entry
// of a list, and stands for each of them.
struct Move {
    std::vector<Input> inputs;
    bool by_chance = false;
    ObjectId option = ObjectId::none;  // if it chooses one in a dialog
    std::string ending{};              // if it wins
};

constexpr std::uint32_t no_move = UINT32_MAX;

// A rule with no move defines a fact that follows from others, for a condition too involved to be a list of needs.
struct Rule {
    std::uint32_t move = no_move;
    Facts needs{};
    Facts gives{};
};

// A node of the decision diagrams is its offset in Table::nodes, where there is a count and then that many pairs of a
// fact and a node. A set holds a state if some path of the state's facts leads to `everything`.
using Node = std::uint32_t;
constexpr Node nothing = 0;
constexpr Node everything = 1;

struct Table {
    std::string fingerprint;  // of the game that it was made for
    std::vector<Variable> variables;
    Fact facts = always + 1;  // how many there are, with those that rules define
    std::vector<Move> moves;
    std::vector<Rule> rules;
    bool has_waits = false;

    // The rest holds only for the same fingerprint, and while the `constants` keep their defaults.
    bool facts_suffice = false;  // two states with the same facts can both be won, or neither can
    // If the search was finished and exact, each state that play can reach is in one of the three sets. If not, they
    // are empty or a guess.
    bool proved = false;
    std::vector<std::uint32_t> nodes{0, 0};
    Node safe = nothing;
    Node doubtful = nothing;
    Node lost = nothing;
    std::vector<std::pair<ObjectId, Key>> constants;

    // These follow from the rest.
    std::vector<std::uint32_t> variable_of;          // by fact; past the last variable for a fact that is not a value
    std::vector<std::vector<std::uint32_t>> givers;  // by fact, the rules

    // Numbers a variable's facts, and adds it.
    void add(Variable variable);
    // Call this when all else is in place. It throws an Error if a number is out of range.
    void index();

    const Variable* variable_for(Fact fact) const {
        return variable_of[fact] < variables.size() ? &variables[variable_of[fact]] : nullptr;
    }
    // Whether coming to this fact from such a state is a step that cannot be taken back.
    bool is_ahead(Fact fact, const Facts& from) const;
    Facts after(const Rule& rule, const Facts& before) const;
};

inline bool holds(const Facts& facts, Fact fact) { return std::binary_search(facts.begin(), facts.end(), fact); }

// It changes with any data file or script, and with any picture, since pictures decide what a click hits.
std::string fingerprint_of(const Content& content);

// table_file.cpp. The file is JSON, and names everything by its path.
std::string encode_table(const Content& content, const Table& table);
// Throws an Error or a LocatedError if it is damaged, or names something that the game lacks.
Table decode_table(const Content& content, std::string text);

}  // namespace dogear::hints

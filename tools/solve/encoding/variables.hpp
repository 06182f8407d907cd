// How the search encodes a game state. Each property in the slice becomes one variable, or several. A variable numbers
// its values in the order that they are met, so a state is one small number for each variable.
//
// Values that no script can tell apart get the same number. A counter or a typed code is clamped, a list may lose its
// order, and so may the inventory. The position of a hero or follower is a zone of the floor.
#pragma once

#include <unordered_map>

#include "solve/encoding/sequence_clamp.hpp"
#include "solve/positions/floor_cache.hpp"
#include "solve/solve.hpp"

namespace dogear::solver {

using VarId = std::uint32_t;
using ValueIndex = std::uint32_t;
using Valuation = std::vector<ValueIndex>;  // a whole state, by variable

// Bounds a number that only grows or only shrinks. Past the last constant that it is compared with, any two values with
// the same remainder behave alike, so the first of them stands for all.
struct Clamp {
    double direction = 0;  // 1 if it only grows, -1 if it only shrinks, 0 if it is kept exactly
    double bound = 0;
    double period = 1;
    // The number also shrinks, so values past the bound do not behave quite alike. See search/large_numbers.cpp.
    bool saturates = false;
    double operator()(double number) const;
};

struct Variable {
    enum class Form : std::uint8_t {
        menu,      // the scripts that are waiting for a choice, or at a called screen
        process,   // where a timer or background script is waiting
        whole,     // a property
        stacks,    // who holds how many of an item
        location,  // where a hero or follower stands
        field,     // one entry of a list or record whose shape never changes
        entry,     // how often a value is in a list whose order is never read
        length,    // of such a list
    };
    Form form = Form::whole;
    PropertyRef ref;
    Value part;  // which field or entry
    Clamp clamp;
    std::vector<Value> values;
    std::map<Value, ValueIndex, ValueOrder> indices;  // the inverse of `values`
    std::optional<SequenceClamp> sequence{};
    Clamp last_resort{};  // for a number that goes both ways, if it turns out to take too many values

    bool is_part() const { return form >= Form::field; }
};

// For a list or record that is split into several variables, says which of them an expression uses: all, the length,
// the one that the expression's value names (as an index, or as a value that is sought), or the one named by `part`.
struct PartUse {
    enum class Which : std::uint8_t { all, length, by_value, fixed, sought };
    PropertyRef ref;
    Which which = Which::all;
    Value part{};
};

// The variables for a slice, which layout.cpp chooses from how the scripts use each property.
struct Layout {
    std::vector<Variable> vars;
    std::unordered_multimap<const Expr*, PartUse> part_uses;
    // For each `prompt` whose result matters: one answer of each kind, or none if they cannot be listed.
    std::map<const Instruction*, List> answers;
};
Layout choose_layout(const Slice& slice, const State& start);

class Variables {
public:
    static constexpr VarId menu = 0;
    // The menu variable's first two values. `unsettled` means that the hero may be in any of several patches, and then
    // the only possible action is the one that finds out which.
    static constexpr std::uint32_t no_menu = 0;
    static constexpr std::uint32_t unsettled = 1;
    // The processes' variables come next, and this is their first value.
    static constexpr VarId of_process(std::size_t process) { return static_cast<VarId>(menu + 1 + process); }
    static constexpr ValueIndex idle = 0;

    // `saturating` gives each variable its `last_resort` clamp.
    Variables(const Slice& slice, const State& start, FloorCache& floors, bool saturating);

    const Slice& slice() const { return slice_; }
    // For messages.
    std::string name(VarId id) const;
    // Whether this value of the menu variable is an action that has paused, rather than a wait for the player.
    bool is_pause(ValueIndex menu_index) const { return pauses_.contains(menu_index); }
    const std::set<ValueIndex>& pauses() const { return pauses_; }
    List answers_to(const Instruction& prompt) const {
        return answers_.contains(&prompt) ? answers_.at(&prompt) : List{""};
    }

    std::size_t size() const { return vars_.size(); }
    const Variable& operator[](VarId id) const { return vars_[id]; }
    // A property's variables. It has none if it is outside the slice, or never changes.
    std::span<const VarId> of(PropertyRef ref) const;
    std::optional<VarId> part_of(PropertyRef ref, Variable::Form form, const Value& part = {}) const;
    std::optional<VarId> location_of(ObjectId who) const {
        return part_of({who, Key::position}, Variable::Form::location);
    }
    Location location(VarId location, const Valuation& valuation) const {
        return floors_.location_in(vars_[location].values[valuation[location]]);
    }
    // The heroes and followers whose positions are tracked.
    const std::vector<ObjectId>& party() const { return party_; }
    // If the order is kept, a change to one item's stacks can change every other item's variable.
    bool keeps_inventory_order() const { return keeps_inventory_order_; }
    const auto& part_uses() const { return part_uses_; }

    // With several heroes, the room on screen is nearly always the player's. Its variable then just says so, with the
    // value `with_player`, and the heroes' rooms stay independent of each other.
    static constexpr ValueIndex with_player = 0;
    bool room_follows_player() const { return room_follows_player_; }
    std::optional<VarId> whole(PropertyRef ref) const { return part_of(ref, Variable::Form::whole); }
    // The object that a property holds in this state, whether or not it has a variable.
    ObjectId object_in(const Valuation& valuation, PropertyRef ref) const;

    Value value(const World& world, VarId id) const;
    // Gives the value's index, adding it if it is new. The state is needed only for the frames of a new menu or
    // process.
    ValueIndex intern(const State& state, VarId id, const Value& value);
    Valuation encode(const State& state);
    // Builds a real state. Everything outside the slice is as it was at the start.
    State decode(const Valuation& valuation);

private:
    Value assemble(std::span<const VarId> ids, const Valuation& valuation) const;
    List frames_value(const Script& script) const;
    std::optional<Script> script_of(const State& state, VarId id) const;
    VarId first_property() const { return of_process(slice_.processes.size()); }

    const Slice& slice_;
    FloorCache& floors_;
    bool keeps_inventory_order_;
    bool room_follows_player_ = false;
    std::vector<Variable> vars_;
    std::vector<ObjectId> party_;
    std::unordered_multimap<const Expr*, PartUse> part_uses_;
    std::vector<std::vector<std::pair<Key, std::vector<VarId>>>> by_object_;
    std::vector<std::vector<Frame>> menus_;  // the waiting scripts, for each value of the menu variable
    std::set<ValueIndex> pauses_;
    std::map<std::pair<VarId, ValueIndex>, Script> scripts_;  // for each value of a process but `idle`
    std::map<const Instruction*, List> answers_;
    std::shared_ptr<const State> start_;
    State latest_;  // the last state decoded, so that the next costs only what differs
    Valuation latest_valuation_;
};

// The problem as the search sees it. The floors and the variables gain entries as the search meets new things.
struct Model {
    const Content& content;
    const SolveOptions& options;
    const State& start;
    const Slice& slice;
    FloorCache& floors;
    Variables& vars;

    // Whether a variable says only who is played, where the heroes and followers are, or which menu is open.
    bool is_navigation(VarId id) const;
};

}  // namespace dogear::solver

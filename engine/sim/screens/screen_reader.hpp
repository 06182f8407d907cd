// Works out what screens show now: which are in view, which controls are there, and what their attributes are.
//
// Nothing about a screen's appearance is stored. Whoever wants to know (the window for each frame, `step` to judge a
// press, a play's `expect shown`) runs the attributes' routines on a copy of the state, so that looking changes
// nothing.
#pragma once

#include "sim/input.hpp"
#include "sim/interpreter/dry_run.hpp"

namespace dogear {

// The screens that have been called and not yet closed, outermost first.
std::vector<ObjectId> called_screens(const World& world);
// The screens that show_screen is keeping over play, from back to front.
std::vector<ObjectId> kept_screens(const World& world);
// Whether a cutscene, a conversation, a question or a called screen has the stage, so that the interface is put away.
bool in_scene(const World& world);

// A text as it is translated, and the values for its placeholders.
struct ShownText {
    Value wording;
    List values;
};

// A control that is there, or one entry of a list.
struct PlacedControl {
    ControlRef ref;
    List locals;
    Value entry;  // of the innermost list; none outside any
    bool enabled = true;
};

// Every function throws a LocatedError if an expression fails, or gives a value that its attribute cannot have.
class ScreenReader {
public:
    ScreenReader(const World& world, SimContext& context) : dry_run_(world, context) {}

    const Content& content() const { return dry_run_.sim.content; }
    Value read(const Attribute& attribute, const List& locals);
    Value read_or(ObjectId control, Attr attr, const List& locals, const Value& otherwise);
    ShownText read_text(const Attribute& attribute, const List& locals);

    // A screen, or a control within `parent`, if its `if` holds. A list is given whole, and not yet as an entry.
    std::optional<PlacedControl> place(ObjectId id, const PlacedControl& parent = {});
    Value entries_of(const PlacedControl& list);
    PlacedControl place_entry(const PlacedControl& list, const Value& entries, std::size_t index);
    // Visits all that is there in a screen, parents first: each control but lists, and each entry of those.
    void for_each_control(ObjectId screen, const std::function<void(const PlacedControl&)>& visit);

private:
    Value run(RoutineId routine, const List& locals, bool for_wording);
    void add_own_locals(PlacedControl& placed);
    void visit_placed(const PlacedControl& placed, const std::function<void(const PlacedControl&)>& visit);

    DryRun dry_run_;
};

// The text of each control and entry that is on screen, untranslated and without markup. For a field, it is what has
// been typed.
std::vector<std::string> shown_texts(const World& world, SimContext& context);

}  // namespace dogear

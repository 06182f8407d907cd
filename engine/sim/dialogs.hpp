// Speech and menus, and the layout of their commands' frames for the code that inspects a waiting script.
#pragma once

#include "sim/interpreter/dry_run.hpp"
#include "sim/interpreter/script_runner.hpp"

namespace dogear {

namespace say_frame {
enum Slot : std::size_t { speaker, wording, values, voice, emotion, began };
enum Phase : std::uint32_t { starting, timed, held };
}  // namespace say_frame

namespace dialog_frame {
enum Slot : std::size_t { dialog, stopping };
enum Phase : std::uint32_t { starting, between, at_menu };
}  // namespace dialog_frame

namespace screen_frame {
enum Slot : std::size_t { screen, closing, result };
enum Phase : std::uint32_t { starting, between, waiting, hiding };
}  // namespace screen_frame

// For `choose` and `prompt`, whose last value is the answer.
namespace question_frame {
enum Phase : std::uint32_t { starting, asking, answered };
}

// speech.cpp
Line line_of(const Frame& say, bool foreground);
void add_to_history(Sim& sim, ObjectId speaker, const Value& wording, const Value& values, bool is_choice);

// The texts that a `choose` offers, given the values of its frame.
List answers_in(const List& values);

// dialogs.cpp: these throw a LocatedError if a condition fails.
std::vector<Choice> offered(const Sim& sim, std::span<const ObjectId> options, Observer* observer);
std::vector<Choice> options_of(DryRun&& dry_run, ObjectId dialog);
// The situation must be `menu`.
std::vector<Choice> current_choices(DryRun&& dry_run);
// Evaluates expressions of the caller's top frame without changing the game. Throws an Error or a LocatedError.
List evaluate_in_dry_run(const World& world, SimContext& context, Script caller, std::span<const Expr> exprs);

}  // namespace dogear

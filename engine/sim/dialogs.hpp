// Speech and menus: where their commands keep things, for the code that reads them from outside.
#pragma once

#include "sim/rehearsal.hpp"
#include "sim/runner.hpp"

namespace dogear {

namespace say_frame {
enum Slot : std::size_t { speaker, wording, values, voice, began };
enum Phase : std::uint32_t { starting, timed, held };
}  // namespace say_frame

namespace dialog_frame {
enum Slot : std::size_t { dialog, stopping };
enum Phase : std::uint32_t { starting, between, at_menu };
}  // namespace dialog_frame

// For `choose` and `prompt`, whose last value is the answer.
namespace question_frame {
enum Phase : std::uint32_t { starting, asking, answered };
}

// speech.cpp
Line line_of(const Frame& say, bool foreground);
void remember(Sim& sim, ObjectId speaker, const Value& wording, const Value& values, bool is_choice);

// dialogs.cpp: these throw a Refusal if a condition fails.
std::vector<Choice> offered(const Sim& sim, std::span<const ObjectId> options, Observer* observer);
std::vector<Choice> options_of(Rehearsal&& rehearsal, ObjectId dialog);
// The situation must be `menu`.
std::vector<Choice> current_choices(Rehearsal&& rehearsal);

}  // namespace dogear

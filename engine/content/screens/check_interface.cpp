// The checks of screens that need the interface and the styles to have been loaded.
#include <algorithm>

#include "base/text.hpp"
#include "content/screens/screen_loader.hpp"

namespace dogear {
namespace {

void check_style_names(const Content& content, const Attribute& attribute, Diagnostics& diagnostics) {
    // There are no styles at all if their file could not be read, and that one error is enough.
    if (content.styles.empty()) return;
    // An expression that did not compile has no routine either.
    if (attribute.routine != RoutineId::none || attribute.constant.text().find('{') != std::string::npos) return;
    for (const std::string_view name : split(attribute.constant.text(), ' ')) {
        if (name.empty() || content.styles.contains(name)) continue;
        std::vector<std::string_view> known;
        for (const auto& style : content.styles) known.emplace_back(style.first);
        std::ranges::sort(known);
        diagnostics
            .emplace_back(attribute.where, fmt::format("there is no style named '{}' in game/styles.json", name),
                          Severity::recoverable_error)
            .suggest(closest_name(name, known), range_of_name(attribute.where, name));
    }
}

void check_control(const Content& content, ObjectId id, Diagnostics& diagnostics) {
    for (const Attribute& attribute : content.control(id).own[Mood::normal]) {
        if (attribute.attr == Attr::style || attribute.attr == Attr::entry_style)
            check_style_names(content, attribute, diagnostics);
        if ((attribute.attr >= Attr::during || attribute.attr == Attr::always) && !content.in_interface(id))
            report(diagnostics, attribute.where,
                   fmt::format("'{}' has an effect only in game/interface", row_of(attribute.attr).key),
                   Severity::warning);
    }
}

void check_interface_routine(const Content& content, const Routine& routine, Diagnostics& diagnostics) {
    for (const Instruction& instruction : routine.code) {
        const Command* command =
            instruction.value.op == Expr::Op::command ? &content.commands[instruction.value.index] : nullptr;
        const bool asks = command != nullptr && command->role != CommandRole::call_screen &&
                          (command->waits == Command::Wait::player || command->waits == Command::Wait::storage);
        if (instruction.op == Instruction::Op::say || asks) {
            report(diagnostics, routine.where(instruction.offset),
                   fmt::format(
                       "{} is part of the game, so the interface cannot use it; move this screen to game/screens, or "
                       "let a handler of the game do it",
                       asks ? fmt::format("{}()", command->name) : "speech"));
        }
    }
}

}  // namespace

void check_interface(const Content& content, Diagnostics& diagnostics) {
    for (std::size_t index = 0; index < content.objects.size(); ++index) {
        if (among(content.objects[index].kind, kinds::widget))
            check_control(content, static_cast<ObjectId>(index), diagnostics);
    }
    for (const Routine& routine : content.routines) {
        if (content.in_interface(routine.owner)) check_interface_routine(content, routine, diagnostics);
    }
}

}  // namespace dogear

#include "saves/format/read_frames.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "content/loader/load.hpp"
#include "saves/format/saved_values.hpp"
#include "saves/matching/resume_point.hpp"
#include "saves/matching/speech_position.hpp"

namespace dogear {
namespace {

RoutineId routine_now(const SaveMatcher& matcher, const std::string& old_name) {
    const RoutineId same = matcher.content.routine_named(old_name);
    if (same != RoutineId::none && !matcher.has_renames()) return same;
    std::vector<std::string> words;
    for (const std::string_view word : split(old_name, ' ')) {
        const ObjectId id = word.find('.') == std::string_view::npos ? ObjectId::none : matcher.object_at(word);
        words.push_back(id == ObjectId::none ? matcher.current_path(word) : matcher.content.path(id));
    }
    const RoutineId renamed = matcher.content.routine_named(join(words, " "));
    if (renamed == RoutineId::none) fail("'{}' is no longer in this game", old_name);
    return renamed;
}

std::optional<FrameEffects> saved_effects(const Value& frame) {
    const Value* written = frame.find("effects");
    if (written == nullptr) return std::nullopt;
    FrameEffects effects;
    for (const Value& hash : required_key(*written, "behind").list()) effects.behind.push_back(hash.text());
    for (const Value& hash : required_key(*written, "ahead").list()) effects.ahead.push_back(hash.text());
    effects.repeats = required_key(*written, "repeats").truth();
    return effects;
}

class FrameReader {
public:
    FrameReader(const SaveMatcher& matcher, const List& written, bool in_background)
        : matcher_(matcher), content_(matcher.content), written_(written), in_background_(in_background) {}

    std::vector<Frame> read() {
        if (written_.size() > 4 * limit::calls) fail("it is past the limit of {} nested calls", limit::calls);
        for (next_ = 0; next_ < written_.size();) {
            const Value& written = written_[next_++];
            Frame frame = written.find("command") != nullptr ? command(written) : routine(written);
            frames_.push_back(std::move(frame));
        }
        if (an_effect_crossed(effects_before_, effects_now_))
            fail("an effect has moved from one side of its place to the other");
        if (edited_routine.empty() && !std::ranges::includes(effects_before_.ahead, effects_now_.ahead))
            edited_routine = frames_[0].is_command() ? "a function that it calls" : frames_[0].code(content_).name;
        return std::move(frames_);
    }

    std::string edited_routine;

private:
    // What the frame below is in the middle of, if it is a routine that is waiting for this one.
    const Instruction* caller() const {
        if (frames_.empty() || frames_.back().is_command()) return nullptr;
        const Instruction& instruction = frames_.back().code(content_).code[frames_.back().at];
        if (instruction.op != Instruction::Op::call && instruction.op != Instruction::Op::say)
            fail("a frame waits at a statement that calls nothing");
        return &instruction;
    }

    Frame command(const Value& written) {
        const std::string& name = required_key(written, "command").text();
        const auto found = std::ranges::find(content_.commands, name, &Command::name);
        if (found == content_.commands.end() || found->is_instant()) fail("there is no command '{}' that waits", name);
        Frame frame;
        frame.command = static_cast<std::uint32_t>(found - content_.commands.begin());
        frame.role = found->role;
        const bool speaks = frame.role == CommandRole::say;
        const Instruction* call = caller();
        const bool is_called =
            call == nullptr || (call->op == Instruction::Op::say
                                    ? speaks
                                    : call->value.op == Expr::Op::command && call->value.index == frame.command);
        if (!is_called) fail("'{}' is not what the frame below it calls", name);
        const std::int64_t phase = required_key(written, "phase").whole();
        if (phase < 0 || phase > found->last_phase) fail("'{}' has no phase {}", name, phase);
        frame.at = static_cast<std::uint32_t>(phase);
        frame.until = read_ticks(required_key(written, "until"));
        for (std::size_t i = 0; i < found->slots(); ++i) {
            const Value* value = required_key(written, "values").find(found->slot(i).name);
            // Who speaks is part of the speech, which may change freely, so a speaker that is gone is no obstacle.
            const Value* path =
                value != nullptr && speaks && value->is(Value::Type::record) ? value->find("$ref") : nullptr;
            const bool gone = path != nullptr && matcher_.object_at(path->text()) == ObjectId::none;
            frame.values.push_back(value == nullptr || gone ? Value() : local(*value));
        }
        check_arguments(content_, *found, frame.values);
        return frame;
    }

    Value local(const Value& written) const {
        if (written.depth() > limit::value_depth + 1)
            fail("a value is past the nesting limit of {} levels", limit::value_depth);
        try {
            return matcher_.decode_value(written);
        } catch (const Error& error) {
            fail("it {}", error.what());
        }
    }

    Frame routine(const Value& written) {
        const std::string& name = required_key(written, "routine").text();
        const Instruction* call = caller();
        Frame frame;
        if (name.starts_with("do ") && call == nullptr) {
            try {
                frame.typed = compile_statement(content_, std::make_shared<Source>("(a typed line)", name.substr(3)));
            } catch (const LocatedError& error) {
                fail("'{}': {}", name, error.diagnostic.full_message());
            }
        } else {
            frame.routine = routine_now(matcher_, name);
        }
        if (call != nullptr) {
            const bool calls_routine = call->op == Instruction::Op::call && call->value.op != Expr::Op::command;
            if (!calls_routine || content_.routines[call->value.index].name != content_[frame.routine].name)
                fail("'{}' is not what the frame below it calls", name);
            frame.routine = static_cast<RoutineId>(call->value.index);  // which may be the original under a mod's
        }
        const Routine& code = frame.code(content_);
        const bool edited = read_bits(required_key(written, "fingerprint")) != code.fingerprint;
        if (edited && !in_background_) fail("the logic of '{}' has changed", name);
        frame.values.resize(code.locals.size());
        for (const auto& [local_name, field] : required_key(written, "locals").record()) {
            const auto slot = std::ranges::find(code.locals, local_name);
            if (slot != code.locals.end()) {
                frame.values[static_cast<std::size_t>(slot - code.locals.begin())] = local(field.value);
            } else if (!edited) {
                fail("'{}' has no local named '{}'", name, local_name);
            }
        }
        frame.at = edited ? edited_position(written, code, frame.values) : position(written, code);
        const std::optional<FrameEffects> before = matcher_.may_be_outdated ? saved_effects(written) : std::nullopt;
        if (before) {
            effects_before_.add(*before);
            effects_now_.add(effects_around(content_, code, frame.at));
        }
        return frame;
    }

    std::uint32_t edited_position(const Value& written, const Routine& code, const List& locals) {
        std::optional<std::uint32_t> found;
        if (next_ < written_.size()) {
            const Value& above = written_[next_];
            const Value* command = above.find("command");
            SavedPosition place{required_key(written, "position").whole(), saved_effects(written), "", {}, locals};
            place.callee = command != nullptr
                               ? command->text()
                               : content_[routine_now(matcher_, required_key(above, "routine").text())].name;
            if (written.find("speech") != nullptr)
                place.wording = required_key(required_key(above, "values"), "wording");
            found = find_resume_point(content_, code, place);
        }
        if (!found) fail("the logic of '{}' has changed", code.name);
        edited_routine = code.name;
        return *found;
    }

    std::uint32_t position(const Value& written, const Routine& code) {
        const Value* logic = written.find("position");
        const Value* speech = written.find("speech");
        if (logic == nullptr) return 0;
        if (speech == nullptr) return speech_run(code, logic->whole()).second;
        SpeechPosition place{required_key(*speech, "line").whole(), required_key(*speech, "first").whole(), {}};
        for (const Value& hash : required_key(*speech, "around").list()) place.around.push_back(hash.text());
        const Value* command = next_ < written_.size() ? written_[next_].find("command") : nullptr;
        const auto say = std::ranges::find(content_.commands, CommandRole::say, &Command::role);
        const bool speaking = command != nullptr && *command == Value(say->name);
        const FoundLine line =
            find_line(code, logic->whole(), place,
                      speaking ? required_key(required_key(written_[next_], "values"), "wording").text() : "");
        if (line.removed && speaking) {
            if (++next_ < written_.size()) fail("a line that was interrupted has been removed");
        }
        return line.instruction;
    }

    const SaveMatcher& matcher_;
    const Content& content_;
    const List& written_;
    bool in_background_;
    FrameEffects effects_before_;
    FrameEffects effects_now_;
    std::size_t next_ = 0;
    std::vector<Frame> frames_;
};

}  // namespace

std::uint64_t read_bits(const Value& hex) {
    const std::string_view digits = hex.text();
    std::uint64_t bits = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), bits, 16);
    if (read.ec != std::errc() || read.ptr != digits.data() + digits.size())
        fail("expected up to 16 hexadecimal digits");
    return bits;
}

Ticks read_ticks(const Value& number) {
    if (number.whole() < 0 || number.whole() > last_tick) fail("{} is not a possible time or count", number.whole());
    return number.whole();
}

std::vector<Frame> resume_frames(const SaveMatcher& matcher, const Value& written) {
    return FrameReader(matcher, written.list(), false).read();
}

std::vector<RoutineId> read_action_routines(const SaveMatcher& matcher, const Value& written) {
    std::vector<RoutineId> routines;
    for (const Value& entry : written.list()) {
        const std::string& name = required_key(entry, "routine").text();
        RoutineId id = routine_now(matcher, name);
        const Value* replaced = entry.find("replaced");
        for (auto times = replaced == nullptr ? 0 : replaced->whole(); times > 0 && id != RoutineId::none; --times)
            id = matcher.content[id].original;
        if (id == RoutineId::none || read_bits(required_key(entry, "fingerprint")) != matcher.content[id].fingerprint)
            fail("the logic of '{}', which this action has run, has changed", name);
        routines.push_back(id);
    }
    std::ranges::sort(routines);
    return routines;
}

BackgroundFrames resume_background_frames(const SaveMatcher& matcher, const Value& written) {
    FrameReader reader(matcher, written.list(), true);
    std::vector<Frame> frames = reader.read();
    return {std::move(frames), reader.edited_routine};
}

bool restart_may_repeat(const Content& content, const Value& written_frames, const Frame& start) {
    return std::ranges::any_of(written_frames.list(), [&](const Value& frame) {
        if (frame.find("position") == nullptr) return false;  // a command, or a routine that has not started
        if (const std::optional<FrameEffects> effects = saved_effects(frame)) return effects->any_happened();
        // An early save does not say what has happened, so any effect in today's code may have.
        const Routine& code = start.code(content);
        return effects_around(content, code, static_cast<std::uint32_t>(code.code.size() - 1)).any_happened();
    });
}

Frame restart_frame(const SaveMatcher& matcher, const Value& written_frames, List arguments) {
    if (written_frames.list().empty() || written_frames.list()[0].find("routine") == nullptr)
        fail("it cannot start again");
    const RoutineId id = routine_now(matcher, required_key(written_frames.list()[0], "routine").text());
    const Routine& routine = matcher.content[id];
    if (routine.parameters != arguments.size()) fail("'{}' now takes other arguments", routine.name);
    arguments.resize(routine.locals.size());
    return {.routine = id, .values = std::move(arguments)};
}

}  // namespace dogear

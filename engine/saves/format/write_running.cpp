// Writes the "running" part of a save.
#include "base/json_stream.hpp"
#include "saves/format/context.hpp"
#include "saves/format/running.hpp"
#include "saves/format/saved_values.hpp"
#include "saves/matching/effects.hpp"
#include "saves/matching/speech_position.hpp"

namespace dogear {
namespace {

class RunningWriter {
public:
    RunningWriter(std::string& out, const Content& content, int indent)
        : out_(out), content_(content), indent_(static_cast<std::size_t>(indent)) {}

    void write(bool truth) { append_json(out_, truth); }
    void write(std::int64_t number) { append_json(out_, number); }
    void write(double number) { append_json(out_, number); }
    void write(std::string_view text) { append_json_text(out_, text); }
    void write(const std::string& text) { append_json_text(out_, text); }
    void write(const Value& value) { append_saved(out_, content_, value); }
    void write(ObjectId id) { write(content_.path(id)); }
    void write(Key key) { write(std::string(is_custom(key) ? custom_key_prefix : "").append(content_.name_of(key))); }
    void write(Easing easing) { write(name_of(easing)); }
    void write(Point point) { write(Value(point)); }
    void write(Rng dice) { write(fmt::format("{:016x}", dice.state)); }  // more bits than a JSON number holds
    void write(Script::ForegroundRequest foreground_request) { write(static_cast<std::int64_t>(foreground_request)); }
    void write(Walk::Reason reason) { write(static_cast<std::int64_t>(reason)); }

    template <std::ranges::range Entries>
    void write(const Entries& entries) {
        out_ += '[';
        for (const auto& entry : entries) {
            if (out_.back() != '[') out_ += ',';
            write(entry);
        }
        out_ += ']';
    }

    template <class Part>
    requires std::is_same_v<Part, Script> || std::is_same_v<Part, Walk> || std::is_same_v<Part, Tween> ||
        std::is_same_v<Part, SpeechPosition> || std::is_same_v<Part, FrameEffects>
    void write(const Part& part) {
        out_ += '{';
        Part::fields(part, [this](std::string_view name, const auto& value) { this->field(name, value); });
        out_ += '}';
    }

    void write(const std::list<Script>& background) {
        in_background_ = true;
        write<std::list<Script>>(background);
    }

    void write(RoutineId id) {
        const Routine& code = content_[id];
        out_.append(1, '\n').append(indent_ + 4, ' ') += '{';
        field("routine", code.name);
        field("fingerprint", Rng{code.fingerprint});
        std::int64_t replaced = 0;
        for (RoutineId top = content_.routine_named(code.name); top != id && top != RoutineId::none;
             top = content_[top].original) {
            ++replaced;
        }
        if (replaced > 0) field("replaced", replaced);
        out_ += '}';
    }

    void write(const std::vector<Frame>& frames) {
        out_ += '[';
        for (const Frame& frame : frames) {
            out_.append(&frame == frames.data() ? "\n" : ",\n").append(indent_ + 4, ' ') += '{';
            if (frame.is_command()) {
                command(frame);
            } else {
                routine(frame, &frame == &frames.back());
            }
            out_ += '}';
        }
        out_ += ']';
    }

private:
    template <class T>
    void field(std::string_view name, const T& value) {
        if (out_.back() != '{') out_ += ", ";
        write(name);
        out_ += ": ";
        write(value);
    }

    template <class NameOf>
    void named_values(std::string_view key, const List& values, NameOf name_of) {
        out_.append(", \"").append(key).append("\": {");
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (!values[i].is_none()) field(name_of(i), values[i]);
        }
        out_ += '}';
    }

    void command(const Frame& frame) {
        const Command& command = content_.commands[frame.command];
        field("command", command.name);
        field("phase", std::int64_t{frame.at});
        field("until", frame.until);
        named_values("values", frame.values, [&](std::size_t i) { return command.slot(i).name; });
    }

    void routine(const Frame& frame, bool on_top) {
        const Routine& code = frame.code(content_);
        field("routine", code.name);
        field("fingerprint", Rng{code.fingerprint});
        // One that has not started has no position, so that it takes in speech added at its very top.
        if (!on_top || frame.at > 0) {
            field("position", std::int64_t{code.code[frame.at].logic});
            if (code.code[frame.at].op == Instruction::Op::say) field("speech", speech_position(code, frame.at));
            if (in_background_) field("effects", effects_at(code, frame.at));
        }
        named_values("locals", frame.values, [&](std::size_t i) { return std::string_view(code.locals[i]); });
    }

    // Worked out once for each place, since many scripts may run the same code.
    const FrameEffects& effects_at(const Routine& code, std::uint32_t at) {
        const auto [known, is_new] = effects_.try_emplace(&code.code[at]);
        if (is_new) known->second = effects_around(content_, code, at);
        return known->second;
    }

    std::string& out_;
    const Content& content_;
    std::size_t indent_;
    bool in_background_ = false;
    std::map<const Instruction*, FrameEffects> effects_;
};

}  // namespace

void append_running(std::string& out, const Content& content, const State& state, int indent) {
    RecordWriter record(out, indent);
    State::fields(state, [&](std::string_view name, const auto& value) {
        RunningWriter(record.key(name), content, indent).write(value);
    });
    if (!state.foreground.frames.empty() && !state.action_routines.empty())
        RunningWriter(record.key("action_routines"), content, indent).write(state.action_routines);
    if (!state.save_context.is_none()) append_context(record.key("context"), content, state.save_context);
}

}  // namespace dogear

// Reads the "running" part of a save. Nothing in it is trusted: whatever would not be safe to run is reported by its
// path and left out.
#include <algorithm>
#include <utility>

#include "saves/format/context.hpp"
#include "saves/format/read_frames.hpp"
#include "saves/format/running.hpp"
#include "saves/format/saved_values.hpp"
#include "state/carried.hpp"
#include "state/tweens.hpp"

namespace dogear {
namespace {

class RunningReader {
public:
    RunningReader(SaveMatcher& matcher, State& state) : matcher_(matcher), content_(matcher.content), state_(state) {}

    std::string read_all(const Value& written, const std::string& path) {
        std::string why_stuck;
        State::fields(state_, [&]<class T>(std::string_view name, T& field) {
            path_ = fmt::format("{}.{}", path, name);
            try {
                read(required_key(written, name), field);
            } catch (const Error& error) {
                if (std::is_same_v<T, Script>) {
                    why_stuck = fmt::format("{}: {}", path_, error.what());
                } else {
                    matcher_.report_unused(path_, fmt::format("cannot be read: {}", error.what()));
                }
            }
        });
        try {
            const Value* routines = written.find("action_routines");
            if (routines != nullptr && why_stuck.empty())
                state_.action_routines = read_action_routines(matcher_, *routines);
        } catch (const Error& error) {
            why_stuck = fmt::format("{}.action_routines: {}", path, error.what());
        }
        try {
            const Value* context = matcher_.may_be_outdated ? written.find("context") : nullptr;
            if (context != nullptr) state_.save_context = read_context(matcher_, *context);
        } catch (const Error& error) {
            matcher_.report_unused(path + ".context", fmt::format("cannot be read: {}", error.what()));
        }
        return why_stuck;
    }

    void read_carried(const Value& entries) {
        const bool outdated = std::exchange(matcher_.may_be_outdated, true);
        for (const std::string_view key : {carried::scripts, carried::room_scripts}) {
            path_ = fmt::format("carried.{}", key);
            std::list<Script> returned;
            try {
                if (const Value* scripts = entries.find(key)) read(*scripts, returned);
            } catch (const Error& error) {
                matcher_.report_unused(path_, fmt::format("cannot be read: {}", error.what()));
            }
            for (Script& script : returned) {
                const auto replaces_it = [&](const Script& other) {
                    return other.is_call(script.frames[0], script.arguments);
                };
                if (std::ranges::none_of(state_.background, replaces_it))
                    state_.background.push_back(std::move(script));
            }
        }
        matcher_.may_be_outdated = outdated;
    }

private:
    static void read(const Value& written, bool& truth) { truth = written.truth(); }
    static void read(const Value& written, std::int64_t& ticks) { ticks = read_ticks(written); }
    static void read(const Value& written, double& number) { number = written.number(); }
    static void read(const Value& written, Polygon& path) { path = written.polygon(); }
    static void read(const Value& written, Rng& dice) { dice.state = read_bits(written); }
    static void read(const Value& written, Easing& easing) { easing = easing_named(written.text()).value_or(Easing{}); }
    void read(const Value& written, Key& key) {
        const std::string_view name = written.text();
        key = name.starts_with(custom_key_prefix) ? content_.custom_key(name.substr(custom_key_prefix.size()))
                                                  : built_in_key(name);
    }
    void read(const Value& written, Value& value) { value = matcher_.decode_value(written); }
    void read(const Value& written, List& list) { list = matcher_.decode_value(written).list(); }
    void read(const Value& written, std::vector<Frame>& frames) { frames = resume_frames(matcher_, written); }

    void read(const Value& written, ObjectId& id) {
        id = matcher_.object_at(written.text());
        if (id == ObjectId::none) fail("{} is not in this game", written.text());
    }

    // Both enumerations have three values.
    template <class Enum>
    requires std::is_same_v<Enum, Script::ForegroundRequest> || std::is_same_v<Enum, Walk::Reason>
    static void read(const Value& written, Enum& value) {
        if (written.whole() < 0 || written.whole() > 2) fail("{} is not 0, 1 or 2", written.whole());
        value = static_cast<Enum>(written.whole());
    }

    void read_field(const Value& written, std::string_view name, auto& field) {
        const bool may_be_absent = name == "group" || name == "pace" || name == "easing";  // from older saves
        if (!may_be_absent || written.find(name) != nullptr) read(required_key(written, name), field);
    }

    template <class Part>
    void read_fields(const Value& written, Part& part) {
        Part::fields(part, [&](std::string_view name, auto& field) { this->read_field(written, name, field); });
    }

    void read(const Value& written, Script& script) { read_fields(written, script); }

    bool keep(const Value& written, Walk& walk) {
        read_fields(written, walk);
        check_type(content_, type::character, walk.who);
        check_type(content_, property(Key::speed).type, walk.speed);
        Point before;
        const auto rises = [&](Point next) {
            const Point last = std::exchange(before, next);
            return next.x > last.x && next.y > last.y && next.y < 1e12;
        };
        if (walk.path.size() < 2 || walk.began > state_.tick || !std::ranges::all_of(walk.pace, rises))
            fail("it is not a possible walk");
        return !matcher_.lost_their_room.contains(walk.who);
    }

    bool keep(const Value& written, Tween& tween) {
        read_fields(written, tween);
        check_tween(content_, tween.object, tween.key, tween.from);
        check_tween(content_, tween.object, tween.key, tween.to);
        if (tween.began > state_.tick || tween.ends <= tween.began) fail("it is not a possible glide");
        return true;
    }

    bool keep(const Value& written, Script& script) {
        const bool of_the_room = required_key(written, "ends_with_room").truth();
        if (of_the_room && matcher_.lost_their_room.contains(ObjectId::game)) return false;
        try {
            resume_or_restart(written, script);
        } catch (const Error& error) {
            matcher_.report_unused(entry_path_, fmt::format("is set aside: {}", error.what()));
            matcher_.carry(std::string(of_the_room ? carried::room_scripts : carried::scripts), List{written});
        }
        return !script.frames.empty();
    }

    void resume_or_restart(const Value& written, Script& script) {
        read(required_key(written, "arguments"), script.arguments);
        try {
            Script::fields(script, [&]<class T>(std::string_view name, T& field) {
                if constexpr (!std::is_same_v<T, std::vector<Frame>>) read_field(written, name, field);
            });
            BackgroundFrames resumed = resume_background_frames(matcher_, required_key(written, "frames"));
            script.frames = std::move(resumed.frames);
            if (!resumed.edited_routine.empty()) {
                matcher_.warn(entry_path_,
                              fmt::format("{} goes on from the same place in '{}', whose logic has changed",
                                          entry_path_, resumed.edited_routine));
            }
        } catch (const Error& error) {
            Frame start = restart_frame(matcher_, required_key(written, "frames"), script.arguments);
            if (script.foreground_request == Script::ForegroundRequest::made ||
                restart_may_repeat(content_, required_key(written, "frames"), start))
                fail("{}, and starting again would repeat what it did", error.what());
            script.frames = {std::move(start)};
            script.foreground_request = Script::ForegroundRequest::none;
            matcher_.report_unused(entry_path_, fmt::format("starts again, because {}", error.what()));
        }
    }

    template <class Entries>
    requires std::is_same_v<Entries, std::vector<Walk>> || std::is_same_v<Entries, std::vector<Tween>> ||
        std::is_same_v<Entries, std::list<Script>>
    void read(const Value& written, Entries& entries) {
        if (written.list().size() > limit::saved_scripts) fail("it is past the limit of 10,000 entries");
        for (const Value& entry : written.list()) {
            entry_path_ = fmt::format("{}[{}]", path_, &entry - written.list().data());
            try {
                typename Entries::value_type part;
                if (keep(entry, part)) entries.push_back(std::move(part));
            } catch (const Error& error) {
                matcher_.report_unused(entry_path_, fmt::format("is stopped: {}", error.what()));
            }
        }
    }

    SaveMatcher& matcher_;
    const Content& content_;
    State& state_;
    std::string path_;
    std::string entry_path_;
};

}  // namespace

std::string restore_running(SaveMatcher& matcher, const Value& written, const Value& carried, const std::string& path,
                            State& state) {
    RunningReader reader(matcher, state);
    std::string why_stuck = reader.read_all(written, path);
    reader.read_carried(carried);
    return why_stuck;
}

}  // namespace dogear

// A script is saved at every waiting point, edited at random, and loaded. It must go on from the right place if its
// logic is unchanged, and return to the checkpoint if not: never anything else.
#include "base/text.hpp"
#include "support/games.hpp"

namespace dogear {
namespace {

struct ScriptLine {
    int depth = 0;
    std::string text;
    int speech = -1;  // which line of speech it is, whatever its words become
};

class EditedScript {
public:
    explicit EditedScript(Rng& dice) : dice_(&dice) {
        for (const char* header : {"on click lamp:", "func helper(k):", "on look lamp:"}) {
            lines.push_back({0, header});
            add_block(1, lines.size() == 1);
        }
    }

    std::string text() const {
        std::string out;
        for (const ScriptLine& line : lines) {
            for (int level = 0; level < line.depth; ++level) out += indent;
            out += line.text + ending;
        }
        return out;
    }

    // Gives the header of the routine whose logic it changed, or "".
    std::string edit() {
        const std::size_t at = pick_simple_line();
        ScriptLine& line = lines[at];
        const bool speech = line.speech >= 0;
        const auto position = lines.begin() + static_cast<std::ptrdiff_t>(at);
        std::string routine = std::find_if(std::reverse_iterator(position), lines.rend(), [](const ScriptLine& one) {
                                  return one.depth == 0;
                              })->text;
        switch (dice_->roll(0, 6)) {
            case 0: lines.insert(position + dice_->roll(0, 1), new_speech(line.depth)); return "";
            case 1: lines.insert(position, new_effect(line.depth)); return routine;
            case 2:
                if (lines[at - 1].depth != line.depth) return "";  // it may be its block's only line
                lines.erase(position);
                return speech ? "" : routine;
            case 3:
                line.text = speech ? line.text.insert(line.text.size() - 1, " indeed") : new_effect(0).text;
                return speech ? "" : routine;
            case 4: {
                ScriptLine& above = lines[at - 1];
                if (above.depth != line.depth || above.text == line.text) return "";
                std::swap(line, above);
                return speech || line.speech >= 0 ? "" : routine;
            }
            case 5:
                indent = dice_->pick(std::vector<std::string>{"\t", " ", "   "});
                ending = dice_->pick(std::vector<std::string>{"\r\n", "\n\n", "  # note\n"});
                return "";
            default:
                std::rotate(
                    lines.begin(),
                    std::find_if(lines.begin() + 1, lines.end(), [](const ScriptLine& one) { return one.depth == 0; }),
                    lines.end());
                return "";
        }
    }

    std::vector<ScriptLine> lines;
    std::string indent = "    ";
    std::string ending = "\n";

private:
    ScriptLine new_speech(int depth) {
        const int number = serial_++;
        return {depth, fmt::format("player \"{:x} #{}#\"", dice_->next(), number), number};
    }
    ScriptLine new_effect(int depth) { return {depth, fmt::format("append(log, {})", serial_++)}; }

    void add_block(int depth, bool may_call) {
        for (auto count = dice_->roll(2, 5); count > 0; --count) {
            const auto kind = dice_->roll(0, depth < 3 ? 9 : 6);
            if (kind <= 2) lines.push_back(new_speech(depth));
            if (kind == 3 || kind == 4) lines.push_back(new_effect(depth));
            if (kind == 5) lines.push_back({depth, fmt::format("wait(0.{})", 100 + serial_++)});
            if (kind == 6)
                lines.push_back(may_call ? ScriptLine{depth, fmt::format("helper({})", serial_++)} : new_speech(depth));
            if (kind < 7) continue;
            lines.push_back({depth, kind == 7   ? "if len(log) % 2 == 0:"
                                    : kind == 8 ? "for i in [1, 2]:"
                                                : "cutscene:"});
            add_block(depth + 1, may_call);
        }
    }

    std::size_t pick_simple_line() {
        while (true) {
            const std::size_t at = dice_->next() % lines.size();
            if (!lines[at].text.ends_with(':')) return at;
        }
    }

    Rng* dice_;
    int serial_ = 0;
};

std::shared_ptr<const Content> content_with(const EditedScript& script) {
    return content_of(small_game({{"game/rooms/hall.script", script.text()}}));
}

std::string log_of(const Session& session) {
    return session.content().json(session.world().get(ObjectId::globals, session.content().custom_key("log")));
}

// The number of the line of speech on screen, or "".
std::string speaking(const Session& session) {
    const auto lines = lines_on_screen(session.world());
    return lines.empty() ? "" : std::string(split(lines[0].text(), '#').at(1));
}

TEST(GeneratedEdits, ResumeRightlyOrReturnToTheCheckpoint) {
    Rng dice{7};
    int resumed = 0;
    int fell_back = 0;
    int same_line = 0;
    for (int round = 0; round < 40; ++round) {
        const EditedScript script(dice);
        const auto content = content_with(script);
        const auto disk = std::make_shared<MemoryDisk>();
        Session before(content, {.disk = disk});
        before.new_game();
        before.send(input::Act{"click", content->at_path("rooms.hall.props.lamp")});
        before.tick(0);
        for (int point = 0; point < 25 && !waits_for_player(before.world()); ++point) {
            ASSERT_TRUE(before.save("1"));
            Session unedited(content, {.disk = disk});
            unedited.load("1");
            unedited.finish();
            const auto in_helper = [&](const Frame& frame) {
                return !frame.is_command() && frame.code(*content).name.ends_with("helper");
            };
            const auto is_helper = [&](RoutineId id) { return (*content)[id].name.ends_with("helper"); };
            const bool helper_runs = std::ranges::any_of(before.state().foreground.frames, in_helper) ||
                                     std::ranges::any_of(before.state().action_routines, is_helper);

            for (int attempt = 0; attempt < 5; ++attempt) {
                EditedScript changed = script;
                const std::string routine = changed.edit();
                SCOPED_TRACE(script.text() + "--- became ---\n" + changed.text() + "--- while saying " +
                             speaking(before));
                Session after(content_with(changed), {.disk = disk});
                ASSERT_TRUE(after.load("1"));
                const bool at_checkpoint =
                    text_of(after.take_events().diagnostics).find("checkpoint") != std::string::npos;
                ASSERT_EQ(at_checkpoint, routine == "on click lamp:" || (routine.starts_with("func") && helper_runs));
                ASSERT_EQ(log_of(after), at_checkpoint ? "[]" : log_of(before));
                ++(at_checkpoint ? fell_back : resumed);
                if (at_checkpoint) continue;

                // A line that is still there is the one on screen, unless logic now stands between it and the old
                // place.
                const auto place_of = [&](const EditedScript& version) {
                    const auto line = std::ranges::find_if(version.lines, [&](const ScriptLine& one) {
                        return std::to_string(one.speech) == speaking(before);
                    });
                    if (line == version.lines.end()) return std::string();
                    return std::find_if(std::reverse_iterator(line), version.lines.rend(),
                                        [](const ScriptLine& one) { return one.speech < 0; })
                        ->text;
                };
                if (!speaking(before).empty() && place_of(script) == place_of(changed)) {
                    ASSERT_EQ(speaking(after), speaking(before));
                    ++same_line;
                }
                after.finish();
                ASSERT_EQ(text_of(after.take_events().diagnostics), "");
                if (!routine.starts_with("func")) {
                    ASSERT_EQ(log_of(after), log_of(unedited));
                }
            }
            before.tick(before.state().foreground.frames.back().until - before.state().tick);
        }
    }
    RecordProperty("loads", resumed + fell_back);
    EXPECT_GT(resumed, 1000);
    EXPECT_GT(fell_back, 100);
    EXPECT_GT(same_line, 500);
}

}  // namespace
}  // namespace dogear

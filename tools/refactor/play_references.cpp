#include "refactor/play_references.hpp"

#include "base/text.hpp"
#include "content/compiler/compiler.hpp"
#include "refactor/step_names.hpp"
#include "refactor/text_references.hpp"
#include "script/parser.hpp"
#include "sim/dialogs.hpp"
#include "sim/screens/screen_inputs.hpp"

namespace dogear {
namespace {

std::vector<ObjectId> objects_in(const Input& input) {
    if (const auto* act = std::get_if<input::Act>(&input)) return {act->target};
    if (const auto* click = std::get_if<input::Click>(&input)) return {click->control.id};
    if (const auto* drop = std::get_if<input::Drop>(&input)) return {drop->dragged.id, drop->onto.id};
    if (const auto* fill = std::get_if<input::Fill>(&input)) return {fill->control.id};
    return {};
}

// Compiles the code of an `expect`, `print` or `do`, for the names that it resolves.
void add_code_references(const GameIndex& index, const StepParts& step, ObjectId dialog, References& found) {
    const Content& content = *index.playable();
    Routine routine{.form = syntax::Definition::Form::function, .source = {std::shared_ptr<void>(), step.verb.source}};
    Diagnostics ignored;
    std::vector<AssetUse> assets;
    std::deque<Mention> mentions;
    collect_errors(ignored, [&] {
        Cursor in(*routine.source);
        in.go_to(*step.code);
        const syntax::Node statement = step.verb.text() == "do"
                                           ? parse_simple_statement(in)
                                           : syntax::Node(syntax::Form::return_, *step.code, parse_expression(in));
        if (in.at_line_end()) Compiler(content, routine, {ignored, assets, mentions}).compile_alone(statement);
    });
    for (const Mention& one : mentions) found.push_back({one.symbol, one.role, one.range, one.range.with_quote()});
    if (content.routines.empty()) return;
    // One statement reads no locals, so it can be analysed as if it were part of any routine.
    constexpr RoutineId any_routine{0};
    std::ranges::move(references_in_texts(index.flow(), routine, any_routine, dialog), std::back_inserter(found));
    for_each_site(routine, [&](Site site) {
        if (site.expr->op != Expr::Op::member) return;
        const SourceRange range = range_of_name(routine.where(site.expr->index), site.expr->value.text());
        for (const Symbol& symbol : symbols_of_member(index.flow(), any_routine, *site.expr))
            found.push_back({symbol, MentionRole::possible_use, range, range.with_quote()});
    });
}

ObjectId object_at_hand(const Content& content, PlayFollower& follower, const StepName& name) {
    if (name.kinds == kinds::option) return option_named(content, follower.dialog(), name.range.text());
    if (const std::optional<World> world = follower.world(); world && among(Kind::control, name.kinds)) {
        for (const ObjectId id : {find_target(*world, name.range.text()), find_control(*world, name.range.text())}) {
            if (id != ObjectId::none && among(content[id].kind, name.kinds)) return id;
        }
    }
    return object_in_step(content, name);
}

}  // namespace

PlayFollower::PlayFollower(const GameIndex& index)
    : runner_(index.playable(), {.on_launch = [this](Session& session) {
                  session.before_action = [this](const Input& input) { acted_on_ = objects_in(input); };
              }}) {
    is_running_ = !has_errors(index.diagnostics()) && runner_.run_step(std::make_shared<Source>("", "finish"));
}

std::vector<ObjectId> PlayFollower::run(SourceRange line) {
    is_running_ = is_running_ && runner_.run_step(std::make_shared<Source>("", std::string(line.text())));
    return std::exchange(acted_on_, {});
}

std::optional<World> PlayFollower::world() {
    if (!is_running_ || !runner_.session().playing()) return std::nullopt;
    return runner_.session().world();
}

ObjectId PlayFollower::dialog() {
    if (!world()) return ObjectId::none;
    const std::vector<Frame>& frames = runner_.session().state().foreground.frames;
    const auto frame = std::ranges::find(frames.rbegin(), frames.rend(), CommandRole::start_dialog, &Frame::role);
    return frame == frames.rend() ? ObjectId::none : frame->values[dialog_frame::dialog].object();
}

std::vector<Choice> PlayFollower::choices() {
    return world() ? menu(*world(), runner_.session().context()) : std::vector<Choice>();
}

std::vector<SourceRange> lines_of(const Source& source) {
    std::vector<SourceRange> lines;
    for (const std::string_view line : split(source.text(), '\n')) {
        const auto start = static_cast<std::uint32_t>(line.data() - source.text().data());
        lines.push_back({&source, start, start + static_cast<std::uint32_t>(line.size())});
    }
    return lines;
}

References references_in_play(const GameIndex& index, const Source& play, std::optional<std::uint32_t> only_at) {
    const Content& content = *index.playable();
    References found;
    if (!is_utf8(play.text())) return found;
    PlayFollower follower(index);
    for (const SourceRange& line : lines_of(play)) {
        if (only_at && line.start > *only_at) break;
        const StepParts step = only_at && line.end < *only_at ? StepParts() : parts_of_step(content, line);
        if (step.code) add_code_references(index, step, follower.dialog(), found);
        std::vector<ObjectId> objects(step.names.size());
        for (std::size_t i = 0; i < objects.size(); ++i) objects[i] = object_at_hand(content, follower, step.names[i]);
        // What the step really acted on is surer. Those are its last names, after any item.
        const std::vector<ObjectId> acted_on = follower.run(line);
        if (acted_on.size() <= objects.size()) std::ranges::copy_backward(acted_on, objects.end());
        for (std::size_t i = 0; i < objects.size(); ++i) add_step_references(content, step.names[i], objects[i], found);
    }
    return found;
}

}  // namespace dogear

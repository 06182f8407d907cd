// Compiles statements to instructions. Saves hold a position as a count of these instructions, and hold locals by the
// names given here, so what each statement compiles to is part of the save format.
#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "content/compiler/compiler.hpp"
#include "content/text/wording.hpp"

namespace dogear {

namespace {

using syntax::Node;

bool same_path(const Node& a, const Node& b) {
    return a.form == syntax::Form::path && b.form == syntax::Form::path &&
           std::ranges::equal(a.words(), b.words(), {}, &Node::written, &Node::written);
}

// `log = log + "x"` can become `log += "x"`, which grows in place instead of copying.
bool adds_to_itself(const Node& assignment, const Expr& value) {
    const Node& sum = assignment[1];
    if (assignment.op != Operator::set || sum.form != syntax::Form::chain || sum.parts().size() != 2 ||
        sum[1].op != Operator::add || !same_path(assignment[0], sum[0]))
        return false;
    bool calls = false;
    for_each_expr(value, [&](const Expr& part) { calls = calls || part.op == Expr::Op::routine; });
    return !calls;
}

}  // namespace

Compiler::Compiler(const Content& content, Routine& routine, CompilerOutput output)
    : content_(content),
      routine_(routine),
      output_(output),
      scope_{content, routine.owner, *routine.source, output.mentions} {
    for (const std::string& parameter : std::exchange(routine_.locals, {})) declare(parameter);
}

void Compiler::compile(const syntax::Definition& definition) {
    if (definition.text && definition.form == syntax::Definition::Form::option) {
        collect_errors(output_.diagnostics, [&] {
            if (definition.condition) routine_.condition = std::make_unique<Expr>(condition(*definition.condition));
            routine_.offer = speech(*definition.text, nullptr);
            if (definition.silent) return;
            say(expression(Node(syntax::Form::path, definition.text->offset, "player")), *definition.text,
                definition.voice ? &*definition.voice : nullptr);
        });
        routine_.body_start = static_cast<std::uint32_t>(routine_.code.size());
    }
    block(definition.body);
    emit(Instruction::Op::return_, definition.offset);
}

void Compiler::compile_alone(const Node& statement) {
    block(Node(syntax::Form::block, statement.offset, statement));
    emit(Instruction::Op::return_, statement.offset);
}

void Compiler::compile_value(const Node& written, const Type& type, std::string_view subject) {
    Expr value = expression(written, Wanted::for_type(type));
    if (type.form != Type::Form::any) expect_type(type, value, subject);
    emit(Instruction::Op::return_, written.offset, std::move(value));
}

void Compiler::compile_wording(const Node& written) {
    routine_.offer = speech(written, nullptr);
    emit(Instruction::Op::return_, written.offset);
}

std::uint32_t Compiler::emit(Instruction::Op op, std::uint32_t offset, Expr value) {
    Instruction& made = routine_.code.emplace_back();
    made.op = op;
    made.offset = offset;
    made.in_cutscene = in_cutscene_;
    made.logic = op == Instruction::Op::say ? logic_ : logic_++;
    made.value = std::move(value);
    return static_cast<std::uint32_t>(routine_.code.size() - 1);
}

void Compiler::patch_jump(std::uint32_t jump) {
    routine_.code[jump].jump = static_cast<std::uint32_t>(routine_.code.size());
}

Expr Compiler::declare(std::string_view name) {
    // A local that shadows another of its name has a slot of its own, such as "count#2".
    const auto depth = std::ranges::count(visible_, name, &Local::name) + 1;
    const std::string saved_name = depth == 1 ? std::string(name) : fmt::format("{}#{}", name, depth);
    std::vector<std::string>& locals = routine_.locals;
    const auto slot = static_cast<std::uint32_t>(std::ranges::find(locals, saved_name) - locals.begin());
    if (slot == locals.size()) locals.push_back(saved_name);
    visible_.push_back({std::string(name), slot});
    return {.op = Expr::Op::local, .index = slot};
}

void Compiler::block(const Node& statements) {
    const std::size_t outer_locals = visible_.size();
    const std::span<const Node> lines = statements.parts();
    for (const Node& written : lines) collect_errors(output_.diagnostics, [&] { statement(written); });
    visible_.resize(outer_locals);
    emit(Instruction::Op::block_end, lines.empty() ? routine_.offset : lines.back().offset);
}

void Compiler::statement(const Node& written) {
    using Op = Instruction::Op;
    switch (written.form) {
        case syntax::Form::say: return spoken_line(written);
        case syntax::Form::assign: return assignment(written);
        case syntax::Form::let: {
            // Declared even if its value is wrong, so that each use of it is not one more error.
            Expr value;
            collect_errors(output_.diagnostics, [&] { value = expression(written[1]); });
            return store(declare(written[0].written()), Operator::set, std::move(value), written.offset);
        }
        case syntax::Form::run: emit(Op::call, written.offset, call(written[0])); return;
        case syntax::Form::spawn: {
            const std::uint32_t made = emit(Op::spawn, written.offset, call(written[0]));
            routine_.code[made].slot = group_slot_;
            return;
        }
        case syntax::Form::together: return together(written);
        case syntax::Form::if_: return branches(written);
        case syntax::Form::while_:
        case syntax::Form::for_: return loop(written);
        case syntax::Form::cutscene: {
            emit(Op::cutscene, written.offset);
            const bool outer = std::exchange(in_cutscene_, true);
            block(written[0]);
            in_cutscene_ = outer;
            return;
        }
        case syntax::Form::return_:
            emit(Op::return_, written.offset, written.parts().empty() ? Expr() : expression(written[0]));
            return;
        default: return break_or_continue(written);
    }
}

// A hidden local holds the block's number. Each script that the block spawns carries it, and the block's end waits for
// those.
void Compiler::together(const Node& written) {
    const auto call_of = [&](CommandRole role, std::vector<Expr> operands) {
        const auto row = std::ranges::find(content_.commands, role, &Command::role);
        return Expr{.op = Expr::Op::command,
                    .offset = written.offset,
                    .index = static_cast<std::uint32_t>(row - content_.commands.begin()),
                    .operands = std::move(operands)};
    };
    const Expr group = declare("#together");
    store(group, Operator::set, call_of(CommandRole::begin_group, {}), written.offset);
    const std::uint32_t outer = std::exchange(group_slot_, group.index + 1);
    block(written[0]);
    group_slot_ = outer;
    emit(Instruction::Op::call, written.offset, call_of(CommandRole::join_group, {group}));
}

Speech Compiler::speech(const Node& text, const Node* voice) {
    static const Value no_voice = "";  // shared by all such lines
    Speech made{wording_of(text), placeholders(text), no_voice, text.offset};
    if (voice != nullptr) {
        if (voice->placeholders() > 0)
            fail_at(scope_.where(voice->offset), "a voice clip's path cannot hold an expression");
        made.voice = voice->piece(0);
        const SourceLocation where = scope_.where(voice->offset);
        output_.asset_uses.push_back(
            {made.voice.text(), Type::Form::sound, where, range_of_name(where, made.voice.text())});
    }
    return made;
}

// A character comes before a prop or hotspot of the same name.
Expr Compiler::speaker_named(const Node& who) {
    if (who.is_word("narrator") && !local(who) && content_.find(Kind::character, "narrator") == ObjectId::none &&
        content_.custom_key("narrator") == Key::none)
        return {};
    try {
        return expression(who, Wanted::object(kinds::character));
    } catch (const LocatedError& not_a_character) {
        try {
            return expression(who, Wanted::object(kinds::thing));
        } catch (const LocatedError& not_a_thing) {
            // The second error is the better one if it can suggest a name and the first cannot.
            if (contains_text(not_a_thing.diagnostic.full_message(), "did you mean") &&
                !contains_text(not_a_character.diagnostic.full_message(), "did you mean"))
                throw;
            throw LocatedError(not_a_character.diagnostic);
        }
    }
}

void Compiler::spoken_line(const Node& written) {
    Expr speaker = speaker_named(written[0]);
    speaker.offset = written[0].offset;
    const bool has_voice = written.parts().size() > 2 && written[2].form == syntax::Form::text;
    say(std::move(speaker), written[1], has_voice ? &written[2] : nullptr);
    if (const Node& last = written.parts().back(); last.form == syntax::Form::path) {
        routine_.code.back().speech->emotion = last.written();
        routine_.code.back().speech->emotion_offset = last.offset;
    }
}

void Compiler::say(Expr speaker, const Node& text, const Node* voice) {
    auto said = std::make_unique<Speech>(speech(text, voice));
    const std::uint32_t offset = speaker.offset;
    routine_.code[emit(Instruction::Op::say, offset, std::move(speaker))].speech = std::move(said);
}

void Compiler::assignment(const Node& written) {
    Expr target = assignment_target(written[0]);
    Wanted wanted = Wanted::anything();
    if (target.kinds != 0 && target.op != Expr::Op::local) {
        wanted = Wanted::object(target.kinds);
    } else if (written.op != Operator::set || (target.op == Expr::Op::property && !is_custom(target.key))) {
        wanted = Wanted::plain_value();
    }
    Expr value = expression(written[1], wanted);
    Operator op = written.op;
    if (adds_to_itself(written, value)) {
        op = Operator::add;
        value = Expr(std::move(value.operands[1]));
    }
    expect_assignable(target, op, value);
    store(std::move(target), op, std::move(value), written.offset);
}

void Compiler::store(Expr target, Operator op, Expr value, std::uint32_t offset) {
    const bool whole_call = op == Operator::set && value.is_call();
    Instruction& made =
        routine_.code[emit(whole_call ? Instruction::Op::call : Instruction::Op::assign, offset, std::move(value))];
    made.target = std::make_unique<Expr>(std::move(target));
    made.assignment = op;
}

Expr Compiler::condition(const Node& written) {
    Expr test;
    collect_errors(output_.diagnostics, [&] {
        test = expression(written, Wanted::plain_value());
        expect_type(type::boolean, test, "a condition");
    });
    return test;
}

void Compiler::branches(const Node& written) {
    std::vector<std::uint32_t> to_end;
    std::span<const Node> rest = written.parts();
    for (; rest.size() >= 2; rest = rest.subspan(2)) {
        const std::uint32_t test = emit(Instruction::Op::branch, rest[0].offset, condition(rest[0]));
        block(rest[1]);
        if (rest.size() > 2) to_end.push_back(emit(Instruction::Op::jump, written.offset));
        patch_jump(test);
    }
    if (!rest.empty()) block(rest[0]);
    for (const std::uint32_t jump : to_end) patch_jump(jump);
}

void Compiler::loop(const Node& written) {
    const std::size_t outer_locals = visible_.size();
    std::uint32_t start = 0;
    if (written.form == syntax::Form::while_) {
        start = emit(Instruction::Op::branch, written.offset, condition(written[0]));
    } else {
        Expr entries;
        collect_errors(output_.diagnostics, [&] {
            entries = expression(written[1]);
            if (type_of(entries) != Value::Type::text)
                expect_type(type::list_of(type::any), entries, "what 'for' goes through");
        });
        const Expr held = declare("for#list");
        routine_.code[emit(Instruction::Op::assign, written.offset, std::move(entries))].target =
            std::make_unique<Expr>(held);
        store(declare("for#next"), Operator::set, {.value = 0}, written.offset);
        start = emit(Instruction::Op::each, written.offset);
        routine_.code[start].slot = held.index;
        routine_.code[start].target = std::make_unique<Expr>(declare(written[0].written()));
    }
    loops_.push_back({start, {start}});
    block(written.parts().back());
    routine_.code[emit(Instruction::Op::jump, written.offset)].jump = start;
    for (const std::uint32_t exit : loops_.back().exits) patch_jump(exit);
    loops_.pop_back();
    visible_.resize(outer_locals);
}

void Compiler::break_or_continue(const Node& written) {
    if (loops_.empty()) fail_at(scope_.where(written.offset), "this is not inside a 'while' or a 'for'");
    const std::uint32_t jump = emit(Instruction::Op::jump, written.offset);
    routine_.code[jump].jump = loops_.back().start;
    if (written.form == syntax::Form::break_) loops_.back().exits.push_back(jump);
}

}  // namespace dogear

// Saves hold a position as a count of the instructions made here, and locals by the names given here.
// So what each statement becomes is part of the save format.
#include <utility>

#include "content/compiler.hpp"
#include "content/wording.hpp"
#include "script/fingerprint.hpp"

namespace dogear {

using syntax::Statement;

Compiler::Compiler(const Content& content, Routine& routine, Findings findings)
    : content_(content), routine_(routine), findings_(findings), scope_{content, routine.owner, *routine.source} {
    for (const std::string& parameter : std::exchange(routine_.locals, {})) declare(parameter);
}

void Compiler::compile(const syntax::Definition& definition) {
    if (definition.form == syntax::Definition::Form::option) {
        collect(findings_.diagnostics, [&] {
            if (definition.condition) routine_.condition = condition(*definition.condition);
            routine_.offer = speech(definition.text, nullptr);
            if (definition.silent) return;
            const std::array<syntax::Word, 1> player{{{"player", definition.text.offset}}};
            say(path(player, Wanted::anything()), definition.text, definition.voice ? &*definition.voice : nullptr);
        });
        routine_.body_start = static_cast<std::uint32_t>(routine_.code.size());
    }
    block(definition.body);
    emit(Instruction::Op::give_back, definition.offset);
}

void Compiler::compile_alone(const Statement& statement) {
    block({statement});
    emit(Instruction::Op::give_back, statement.offset);
}

std::uint32_t Compiler::emit(Instruction::Op op, std::uint32_t offset, Expr value) {
    Instruction& made = routine_.code.emplace_back();
    made.op = op;
    made.offset = offset;
    made.in_scene = in_scene_;
    made.logic = op == Instruction::Op::say ? logic_ : logic_++;
    made.value = std::move(value);
    return static_cast<std::uint32_t>(routine_.code.size() - 1);
}

void Compiler::land(std::uint32_t jump) { routine_.code[jump].jump = static_cast<std::uint32_t>(routine_.code.size()); }

Expr Compiler::declare(const std::string& name) {
    Expr made;
    made.op = Expr::Op::local;
    Local& local = locals_[name];
    if (++local.visible > local.slots.size()) {
        local.slots.push_back(static_cast<std::uint32_t>(routine_.locals.size()));
        routine_.locals.push_back(local.visible == 1 ? name : fmt::format("{}#{}", name, local.visible));
    }
    made.index = local.slots[local.visible - 1];
    visible_.push_back(&local);
    return made;
}

void Compiler::hide_locals_after(std::size_t count) {
    for (; visible_.size() > count; visible_.pop_back()) --visible_.back()->visible;
}

void Compiler::block(const syntax::Block& statements) {
    const std::size_t outer_locals = visible_.size();
    for (const Statement& written : statements) collect(findings_.diagnostics, [&] { statement(written); });
    hide_locals_after(outer_locals);
    emit(Instruction::Op::mark, statements.empty() ? routine_.offset : statements.back().offset);
}

void Compiler::statement(const Statement& written) {
    using Op = Instruction::Op;
    switch (written.form) {
        case Statement::Form::say: {
            const syntax::Expression& who = written.parts[0];
            const bool narrated = who.form == syntax::Expression::Form::path && who.words.size() == 1 &&
                                  who.words[0].text == "narrator" && !local(who.words[0]) &&
                                  content_.find(Kind::character, "narrator") == ObjectId::none &&
                                  content_.custom_key("narrator") == Key::none;
            Expr speaker = narrated ? Expr() : expression(who, Wanted::object(kinds::character));
            speaker.offset = who.offset;
            return say(std::move(speaker), written.parts[1], written.parts.size() > 2 ? &written.parts[2] : nullptr);
        }
        case Statement::Form::assign: return assignment(written);
        case Statement::Form::let: {
            // Declared even if its value is wrong, so that each use of it is not one more error.
            Expr value;
            collect(findings_.diagnostics, [&] { value = expression(written.parts[0]); });
            return store(declare(written.name.text), Operator::set, std::move(value), written.offset);
        }
        case Statement::Form::call: emit(Op::call, written.offset, call(written.parts[0])); return;
        case Statement::Form::spawn: emit(Op::spawn, written.offset, call(written.parts[0])); return;
        case Statement::Form::branch: return branches(written);
        case Statement::Form::repeat:
        case Statement::Form::each: return loop(written);
        case Statement::Form::cutscene: {
            emit(Op::scene, written.offset);
            const bool outer = std::exchange(in_scene_, true);
            block(written.blocks[0]);
            in_scene_ = outer;
            return;
        }
        case Statement::Form::give_back:
            emit(Op::give_back, written.offset, written.parts.empty() ? Expr() : expression(written.parts[0]));
            return;
        case Statement::Form::leave_loop:
        case Statement::Form::next_round: return leave_round(written);
    }
}

Speech Compiler::speech(const syntax::Expression& text, const syntax::Expression* voice) {
    Speech made{wording_of(text), {}, "", text.offset};
    for (const syntax::Expression& part : text.parts) made.values.push_back(expression(part));
    if (voice != nullptr) {
        if (!voice->parts.empty()) refuse(scope_.where(voice->offset), "a voice clip's path cannot hold an expression");
        made.voice = voice->words[0].text;
        findings_.asset_uses.push_back({voice->words[0].text, Type::Form::sound, scope_.where(voice->offset)});
    }
    return made;
}

void Compiler::say(Expr speaker, const syntax::Expression& text, const syntax::Expression* voice) {
    auto said = std::make_unique<Speech>(speech(text, voice));
    const std::uint32_t offset = speaker.offset;
    routine_.code[emit(Instruction::Op::say, offset, std::move(speaker))].speech = std::move(said);
}

void Compiler::assignment(const Statement& written) {
    Expr target = place(written.parts[0]);
    const Value* standard = standard_of(content_, target);
    const bool built_in = target.op == Expr::Op::property && !is_custom(target.key);
    Wanted wanted = Wanted::anything();
    if (target.kinds != 0 && target.op != Expr::Op::local) {
        wanted = Wanted::object(target.kinds);
    } else if (written.op != Operator::set || built_in) {
        wanted = Wanted::plain_value();
    }
    Expr value = expression(written.parts[1], wanted);
    Operator op = written.op;

    // `log = log + "x"` becomes `log += "x"`, which grows in place instead of copying.
    const auto& sum = written.parts[1];
    if (op == Operator::set && sum.operators == std::vector{Operator::add} &&
        written.parts[0].form == syntax::Expression::Form::path && same_logic(written.parts[0], sum.parts[0])) {
        bool calls = false;
        for_each_expr(value, [&](const Expr& part) { calls = calls || part.op == Expr::Op::routine; });
        if (!calls) {
            op = Operator::add;
            value = Expr(std::move(value.operands[1]));
        }
    }

    const auto type = type_of(value);
    if (built_in && op == Operator::set) {
        expect_type(property(target.key).type, value, content_.name_of(target.key));
    } else if (target.op == Expr::Op::member && target.key != Key::none && target.custom == Key::none &&
               target.operands[0].kinds != 0 && op == Operator::set) {
        expect_type(property(target.key).type, value, target.value.text());
    } else if (standard != nullptr && type && !built_in && *type != standard->type() &&
               !(standard->is_none() && type == Value::Type::object)) {
        flaw(value.offset,
             fmt::format("this holds {}, so it cannot be given {}",
                         standard->is_none() ? "an object or none" : describe(standard->type()), describe(*type)));
    }
    store(std::move(target), op, std::move(value), written.offset);
}

void Compiler::store(Expr target, Operator op, Expr value, std::uint32_t offset) {
    const bool whole_call = op == Operator::set && value.is_call();
    Instruction& made =
        routine_.code[emit(whole_call ? Instruction::Op::call : Instruction::Op::assign, offset, std::move(value))];
    made.target = std::move(target);
    made.assignment = op;
}

Expr Compiler::condition(const syntax::Expression& written) {
    Expr test;
    collect(findings_.diagnostics, [&] {
        test = expression(written, Wanted::plain_value());
        expect_type(type::boolean, test, "a condition");
    });
    return test;
}

void Compiler::branches(const Statement& written) {
    std::vector<std::uint32_t> to_end;
    for (std::size_t i = 0; i < written.parts.size(); ++i) {
        const std::uint32_t test = emit(Instruction::Op::branch, written.parts[i].offset, condition(written.parts[i]));
        block(written.blocks[i]);
        if (i + 1 < written.blocks.size()) to_end.push_back(emit(Instruction::Op::jump, written.offset));
        land(test);
    }
    if (written.blocks.size() > written.parts.size()) block(written.blocks.back());
    for (const std::uint32_t jump : to_end) land(jump);
}

void Compiler::loop(const Statement& written) {
    const std::size_t outer_locals = visible_.size();
    std::uint32_t start = 0;
    if (written.form == Statement::Form::repeat) {
        start = emit(Instruction::Op::branch, written.offset, condition(written.parts[0]));
    } else {
        Expr list;
        collect(findings_.diagnostics, [&] {
            list = expression(written.parts[0]);
            expect_type(type::list_of(type::any), list, "what 'for' goes through");
        });
        const Expr held = declare("for#list");
        Expr zero;
        zero.value = 0;
        routine_.code[emit(Instruction::Op::assign, written.offset, std::move(list))].target = held;
        store(declare("for#next"), Operator::set, std::move(zero), written.offset);
        start = emit(Instruction::Op::each, written.offset);
        routine_.code[start].slot = held.index;
        routine_.code[start].target = declare(written.name.text);
    }
    loops_.push_back({start, {start}});
    block(written.blocks[0]);
    routine_.code[emit(Instruction::Op::jump, written.offset)].jump = start;
    for (const std::uint32_t exit : loops_.back().exits) land(exit);
    loops_.pop_back();
    hide_locals_after(outer_locals);
}

void Compiler::leave_round(const Statement& written) {
    if (loops_.empty()) refuse(scope_.where(written.offset), "this is not inside a 'while' or a 'for'");
    const std::uint32_t jump = emit(Instruction::Op::jump, written.offset);
    routine_.code[jump].jump = loops_.back().start;
    if (written.form == Statement::Form::leave_loop) loops_.back().exits.push_back(jump);
}

}  // namespace dogear

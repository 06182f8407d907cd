// Syntax → code, for one routine.
#pragma once

#include <optional>

#include "content/names.hpp"

namespace dogear {

// What compiling finds out besides code.
struct Findings {
    Diagnostics& diagnostics;
    std::vector<AssetUse>& asset_uses;
    std::deque<Mention>& mentions;
};

class Compiler {
public:
    // The routine comes with its name, owner, source and parameters, and gains its code.
    Compiler(const Content& content, Routine& routine, Findings findings);

    void compile(const syntax::Definition& definition);
    // One statement that stands alone, such as a play's `do`.
    void compile_alone(const syntax::Node& statement);

private:
    // compile_statements.cpp
    void block(const syntax::Node& statements);
    void statement(const syntax::Node& written);
    void say(Expr speaker, const syntax::Node& text, const syntax::Node* voice);
    void assignment(const syntax::Node& written);
    void store(Expr target, Operator op, Expr value, std::uint32_t offset);
    void branches(const syntax::Node& written);
    void loop(const syntax::Node& written);
    void leave_round(const syntax::Node& written);
    std::uint32_t emit(Instruction::Op op, std::uint32_t offset, Expr value = {});
    void land(std::uint32_t jump);
    Expr declare(std::string_view name);
    void hide_locals_after(std::size_t count);
    Speech speech(const syntax::Node& text, const syntax::Node* voice);
    Expr condition(const syntax::Node& written);

    // compile_expressions.cpp
    Expr expression(const syntax::Node& written, Wanted wanted = Wanted::anything());
    Expr path(std::span<const syntax::Node> words, Wanted wanted);
    Expr fields(const syntax::Node& written);
    Expr text(const syntax::Node& written);
    Expr list(const syntax::Node& written, Wanted wanted);
    Expr record(const syntax::Node& written);
    Expr chain(const syntax::Node& written);
    void compare(const syntax::Node& written, Expr& made);
    std::vector<Expr> expressions(std::span<const syntax::Node> written, Wanted wanted);
    std::vector<Expr> blanks(const syntax::Node& written);
    std::optional<Expr> local(const syntax::Node& name, bool even_if_ended = false) const;
    Expr place(const syntax::Node& written);

    // compile_types.cpp
    std::optional<Value::Type> type_of(const Expr& expr) const;
    void expect_type(const Type& type, const Expr& expr, std::string_view subject);
    void expect_assignable(const Expr& target, Operator op, const Expr& value);
    void flaw(std::uint32_t offset, std::string message);

    // compile_calls.cpp
    Expr call(const syntax::Node& written);
    Expr call_routine(const syntax::Node& written, RoutineId id, Expr::Op op);
    Expr call_command(const syntax::Node& written, const Command& command);
    Expr marker(const syntax::Node& written, const Expr& room);

    struct Loop {
        std::uint32_t start = 0;
        std::vector<std::uint32_t> exits;
    };

    const Content& content_;
    Routine& routine_;
    Findings findings_;
    Scope scope_;
    struct Local {
        std::vector<std::uint32_t> slots;  // one for each depth to which the name hides itself
        std::size_t visible = 0;
    };
    ByName<Local> locals_;
    std::vector<Local*> visible_;  // in the order of their declarations
    std::vector<Loop> loops_;
    std::uint32_t logic_ = 0;
    bool in_scene_ = false;
};

// "func solve", or "func rooms.hall.chime".
std::string function_name(const Content& content, ObjectId owner, std::string_view name);

// Works out which routines can wait, and refuses a wait where a save could not hold it.
void find_waits(Content& content, Diagnostics& diagnostics);
// The same for a routine that is not part of the content.
void check_waits(const Content& content, Routine& routine, Diagnostics& diagnostics);

}  // namespace dogear

// The script compiler. The loader first declares every routine (declare_routine), so that any can call any other. A
// Compiler then turns each routine's syntax tree into instructions, resolving names and checking types as it goes.
// Last, find_waits works out which routines can wait. After an error, compiling resumes at the next line.
#pragma once

#include <optional>

#include "content/compiler/resolve_names.hpp"

namespace dogear {

// The lists that the compiler adds to, besides the code.
struct CompilerOutput {
    Diagnostics& diagnostics;
    std::vector<AssetUse>& asset_uses;
    std::deque<Mention>& mentions;
};

class Compiler {
public:
    // The routine must already have its name, owner, source and parameters. Compiling fills in its code.
    Compiler(const Content& content, Routine& routine, CompilerOutput output);

    void compile(const syntax::Definition& definition);
    // Compiles a single statement as the whole routine, such as a play's `do`.
    void compile_alone(const syntax::Node& statement);
    // These compile an attribute of a screen: a routine that returns a value, and one whose `offer` is a text.
    void compile_value(const syntax::Node& written, const Type& type, std::string_view subject);
    void compile_wording(const syntax::Node& written);

private:
    // compile_statements.cpp
    void block(const syntax::Node& statements);
    void statement(const syntax::Node& written);
    Expr speaker_named(const syntax::Node& who);
    void spoken_line(const syntax::Node& written);
    void say(Expr speaker, const syntax::Node& text, const syntax::Node* voice);
    void assignment(const syntax::Node& written);
    void store(Expr target, Operator op, Expr value, std::uint32_t offset);
    void branches(const syntax::Node& written);
    void together(const syntax::Node& written);
    void loop(const syntax::Node& written);
    void break_or_continue(const syntax::Node& written);
    std::uint32_t emit(Instruction::Op op, std::uint32_t offset, Expr value = {});
    void patch_jump(std::uint32_t jump);
    Expr declare(std::string_view name);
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
    std::vector<Expr> placeholders(const syntax::Node& written);
    std::optional<Expr> local(const syntax::Node& name, bool even_if_ended = false) const;
    Expr assignment_target(const syntax::Node& written);

    // compile_types.cpp
    std::optional<Value::Type> type_of(const Expr& expr) const;
    void expect_type(const Type& type, const Expr& expr, std::string_view subject);
    void expect_assignable(const Expr& target, Operator op, const Expr& value);
    void recoverable_error(std::uint32_t offset, std::string message);

    // compile_calls.cpp
    Expr call(const syntax::Node& written);
    Expr call_routine(const syntax::Node& written, RoutineId id, Expr::Op op);
    Expr call_command(const syntax::Node& written, const Command& command);
    Expr marker(const syntax::Node& written, const Expr& room);

    struct Local {
        std::string name;
        std::uint32_t slot = 0;
    };
    struct Loop {
        std::uint32_t start = 0;
        std::vector<std::uint32_t> exits;
    };

    const Content& content_;
    Routine& routine_;
    CompilerOutput output_;
    Scope scope_;
    std::vector<Local> visible_;  // the locals that are in scope, in the order of their declarations
    std::vector<Loop> loops_;
    std::uint32_t logic_ = 0;
    std::uint32_t group_slot_ = 0;  // for a spawn instruction
    bool in_cutscene_ = false;
};

// Adds a routine that has no code yet, replacing any of the same name from an earlier layer. Throws a LocatedError.
RoutineId declare_routine(Content& content, ObjectId owner, std::size_t layer,
                          const std::shared_ptr<const Source>& source, const syntax::Definition& definition);

// The name by which saves know a function: "func solve", or "func rooms.hall.chime".
std::string function_name(const Content& content, ObjectId owner, std::string_view name);

// Works out which routines can wait, and reports any wait where a save could not hold it.
void find_waits(Content& content, Diagnostics& diagnostics);
// Does the same for one routine that is not part of the content.
void check_waits(const Content& content, Routine& routine, Diagnostics& diagnostics);

}  // namespace dogear

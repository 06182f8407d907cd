#include "lsp/names.hpp"

#include "base/text.hpp"
#include "content/compiler/compiler.hpp"
#include "lsp/typed_code.hpp"
#include "script/parser.hpp"

namespace dogear::lsp {
namespace {

using syntax::Form;
using syntax::Node;

// Gathers the words that could be a local: declarations, and the first word of each path that is not being called.
struct WordFinder {
    void visit(const Node& node) {
        std::span<const Node> parts = node.parts();
        if (node.form == Form::path) return words.push_back(node.words().data());
        if (node.form == Form::let || node.form == Form::for_) declared.insert(parts[0].written());
        if (node.form == Form::call && parts[0].words().size() == 1) parts = parts.subspan(1);
        if (node.form == Form::field) parts = parts.first(1);
        if (node.form == Form::say && parts.size() > 2) parts = parts.first(2);
        const bool every_other = node.form == Form::record || node.form == Form::text;
        for (std::size_t i = every_other ? 1 : 0; i < parts.size(); i += every_other ? 2 : 1) visit(parts[i]);
    }

    std::vector<const Node*> words;
    std::set<std::string_view> declared;
};

}  // namespace

std::vector<Reading> readings_of(const Content& content, ObjectId owner, std::string_view path) {
    const Source source("", std::string(path));
    std::vector<Reading> readings;
    const auto read = [&](Wanted wanted) {
        Diagnostics ignored;
        return collect_errors(ignored, [&] {
            Cursor in(source);
            const Node written = parse_path(in, "a name");
            std::deque<Mention> mentions;
            Reading reading{resolve_path({content, owner, source, mentions}, written.words(), wanted)};
            for (const Mention& one : mentions) {
                if (one.range.end == path.size()) reading.last_word = one.symbol;
            }
            const auto is_same = [&](const Reading& other) {
                return other.expr.value == reading.expr.value && other.expr.object == reading.expr.object &&
                       other.expr.key == reading.expr.key;
            };
            if (std::ranges::none_of(readings, is_same)) readings.push_back(std::move(reading));
        });
    };
    if (read(Wanted::anything())) return readings;
    for (const Kinds kinds :
         {kinds::room, kinds::character, kinds::item, kinds::dialog, kinds::placed & ~kinds::character})
        read(Wanted::object(kinds));
    read(Wanted::plain_value());
    return readings;
}

Callee callee_named(const Content& content, ObjectId owner, std::string_view path) {
    const std::size_t dot = path.rfind('.');
    const std::string_view name = path.substr(dot + 1);
    std::vector<ObjectId> owners;
    if (dot == std::string_view::npos) {
        owners = {owner, ObjectId::game};
    } else {
        for (const Reading& holder : readings_of(content, owner, path.substr(0, dot))) {
            if (holder.expr.value.is(Value::Type::object)) owners.push_back(holder.expr.value.object());
        }
    }
    for (const ObjectId holder : owners) {
        const RoutineId id = content.routine_named(function_name(content, holder, name));
        if (id != RoutineId::none) return {.function = &content[id]};
    }
    for (const Command& command : content.commands) {
        if (command.name == path && command.visibility != Command::Visibility::inner) return {.command = &command};
    }
    return {};
}

std::string_view short_name(const Routine& function) {
    return std::string_view(function.name).substr(function.name.find_last_of(" .") + 1);
}

References references_at(const Query& query) {
    References found = query.index.at(query.source, query.offset);
    const SourceRange word = query.word();
    if (!found.empty() || word.empty() || query.type() != FileType::script || local_at(query)) return found;
    const std::string_view typed = std::string_view(query.source.text()).substr(0, word.end);
    const TypedCode code = read_typed_code(current_definition(typed));
    if (code.in_comment || code.in_text()) return found;
    const std::string_view path = trailing_path(typed);
    const auto add = [&](Symbol symbol) { found.push_back({std::move(symbol), MentionRole::possible_use, word}); };
    if (query.source.text()[word.end] == '(') {
        if (const Routine* function = callee_named(query.content(), query.owner, path).function)
            add(Symbol::named(SymbolKind::function, short_name(*function), function->owner));
        return found;
    }
    for (const Reading& reading : readings_of(query.content(), query.owner, path)) {
        if (reading.last_word) add(*reading.last_word);
        if (!reading.last_word && reading.expr.op == Expr::Op::property && path == word.text())
            add(Symbol::of(reading.expr.object, reading.expr.key));
    }
    return found;
}

std::optional<LocalName> local_at(const Query& query) {
    const SourceRange word = query.word();
    if (query.type() != FileType::script || word.empty()) return std::nullopt;
    Diagnostics ignored;
    const std::vector<syntax::Definition> definitions = parse_script(query.source, ignored);
    const auto around = std::find_if(definitions.rbegin(), definitions.rend(),
                                     [&](const auto& one) { return one.offset <= word.start; });
    if (around == definitions.rend()) return std::nullopt;
    WordFinder finder;
    for (const Node& parameter : around->parameters) {
        finder.words.push_back(&parameter);
        finder.declared.insert(parameter.written());
    }
    finder.visit(around->body);

    // After a local's block has ended, its name may be a global's again.
    std::set<std::uint32_t> resolved;
    for (const Mention& mention : query.content().mentions) {
        if (mention.range.source == &query.source) resolved.insert(mention.range.start);
    }
    LocalName local{.is_declared = finder.declared.contains(word.text())};
    for (const Node* one : finder.words) {
        if (one->written() != word.text()) {
            local.other_names.insert(one->written());
        } else if (!resolved.contains(one->offset)) {
            local.places.push_back(range_of_name({&query.source, one->offset}, word.text()));
        }
    }
    const bool is_given = std::ranges::any_of(query.content().routines, [&](const Routine& routine) {
        return routine.source.get() == &query.source && routine.offset == around->offset &&
               std::ranges::count(routine.locals, word.text()) > 0;
    });
    if ((!local.is_declared && !is_given) || std::ranges::count(local.places, word.start, &SourceRange::start) == 0)
        return std::nullopt;
    return local;
}

}  // namespace dogear::lsp

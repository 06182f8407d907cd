// Hovers and signatures.
#include "authoring/reference.hpp"
#include "base/text.hpp"
#include "lsp/descriptions.hpp"
#include "lsp/json_cursor.hpp"
#include "lsp/names.hpp"
#include "lsp/schema_lookup.hpp"
#include "lsp/typed_code.hpp"
#include "lsp/vocabulary.hpp"

namespace dogear::lsp {
namespace {

// The code up to an offset, whichever kind of file it is in.
std::string code_before(const Query& query, std::uint32_t offset) {
    const std::string_view text = std::string_view(query.source.text()).substr(0, offset);
    if (query.type() == FileType::script) return std::string(current_definition(text));
    if (query.type() == FileType::play) return std::string(text.substr(text.rfind('\n') + 1));
    return read_json_cursor(text).code(query.file.file).value_or("#");
}

std::string help_for_term(std::string_view word, std::initializer_list<std::span<const Term>> lists) {
    for (const std::span<const Term> terms : lists) {
        if (const auto term = std::ranges::find(terms, word, &Term::word); term != terms.end())
            return std::string(term->help);
    }
    return "";
}

std::string help_for_word(const Query& query) {
    const SourceRange word = query.word();
    if (query.type() == FileType::data) {
        JsonCursor cursor = read_json_cursor(std::string_view(query.source.text()).substr(0, word.end));
        if (cursor.at_key) return help_for_key(query.file.file, cursor, cursor.typed);
    }
    const std::string typed = code_before(query, word.end);
    const TypedCode code = read_typed_code(typed);
    if (code.in_comment || code.in_text() || code.follows_dot) return "";
    const bool is_called = query.source.text()[word.end] == '(';
    if (const Command* command = is_called ? callee_named(query.content(), query.owner, word.text()).command : nullptr)
        return command_entry(*command);
    if (query.type() == FileType::play)
        return help_for_term(word.text(), {code.lead == "expect" ? expectation_words() : step_terms(), value_words()});
    if (local_at(query)) return fmt::format("local `{}`", word.text());
    if (code.is_indented || query.type() == FileType::data)
        return help_for_term(word.text(), {statement_words(), value_words()});
    return help_for_term(word.text(), {definition_words(), event_words(), option_words(), value_words()});
}

Message markdown(std::string text) { return {{"kind", "markdown"}, {"value", std::move(text)}}; }

}  // namespace

Message hover(const Query& query) {
    constexpr std::size_t most_shown = 4;
    const References here = references_at(query);
    std::vector<std::string> parts;
    for (const Reference& one : here) {
        std::string text = parts.size() < most_shown ? describe_symbol(query.content(), one.symbol) : "";
        if (!text.empty() && std::ranges::count(parts, text) == 0) parts.push_back(std::move(text));
    }
    const SourceRange range = here.empty() ? query.word() : here[0].range;
    const std::string text = parts.empty() && !range.empty() ? help_for_word(query) : join(parts, "\n\n---\n\n");
    if (text.empty()) return nullptr;
    return {{"contents", markdown(text)}, {"range", query.positions.range(range)}};
}

Message signature_help(const Query& query) {
    const std::string typed = code_before(query, query.offset);
    const TypedCode code = read_typed_code(typed);
    const Opening* call = code.in_comment ? nullptr : code.call();
    const Callee callee = call == nullptr ? Callee() : callee_named(query.content(), query.owner, call->before);
    if (callee.command == nullptr && callee.function == nullptr) return nullptr;

    const std::string label =
        callee.command != nullptr ? signature(*callee.command) : function_signature(*callee.function);
    Message parameters = Message::array();
    std::size_t at = label.find('(');
    // By offsets, since a parameter's name may also be part of the function's, as in add_item(item).
    const auto add = [&](std::string_view name, const std::string& help) {
        const std::size_t start = label.find(name, at);
        at = start + name.size();
        parameters.push_back({{"label", {start, at}}, {"documentation", help}});
    };
    if (callee.command != nullptr) {
        for (const Parameter& parameter : callee.command->parameters) {
            if (label.find(parameter.name, at) != std::string::npos) add(parameter.name, describe(parameter.type));
        }
    } else {
        for (std::size_t i = 0; i < callee.function->parameters; ++i) add(callee.function->locals[i], "");
    }
    const std::string help =
        callee.command != nullptr ? std::string(callee.command->help) : function_comment(*callee.function);
    const Message only{{"label", label}, {"documentation", markdown(help)}, {"parameters", parameters}};
    return {
        {"signatures", Message::array({only})}, {"activeSignature", 0}, {"activeParameter", call->arguments.size()}};
}

}  // namespace dogear::lsp

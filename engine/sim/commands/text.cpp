// Commands that make, take apart and compare text. Positions and lengths count characters, as `len` does.
#include "base/text.hpp"

#include "base/numbers.hpp"
#include "base/unicode.hpp"
#include "content/text/all_catalogues.hpp"
#include "sim/commands/table.hpp"

namespace dogear {
namespace {

// Looking up each character in Unicode's tables is far more work than copying it.
void run_by_characters(Call& call) {
    for (const Value& argument : call.frame.values) call.sim.work.spend(8 * argument.size());
    run_computed(call);
}

// Calls visit(piece) for the text before, between and after the separators.
void for_each_piece(std::string_view text, std::string_view separator, const auto& visit) {
    for (auto end = find_text(text, separator); end != std::string_view::npos; end = find_text(text, separator)) {
        visit(text.substr(0, end));
        text.remove_prefix(end + separator.size());
    }
    visit(text);
}

void check_replaced(const Content& /*content*/, const List& given) {
    if (given[1].text().empty()) fail("replace's old cannot be empty");
}

Value replace_text(const Content& /*content*/, const List& given) {
    std::string made;
    std::string_view before;
    for_each_piece(given[0].text(), given[1].text(), [&](std::string_view piece) {
        made.append(std::exchange(before, given[2].text())).append(piece);
        check_text_size(made.size());
    });
    return made;
}

Value split_text(const Content& /*content*/, const List& given) {
    if (given[1].text().empty()) return characters_of(given[0]);
    List pieces;
    for_each_piece(given[0].text(), given[1].text(), [&](std::string_view piece) { pieces.emplace_back(piece); });
    return pieces;
}

void join_entries(Call& call) {
    call.sim.work.spend(8 * call[0].size());
    std::string made;
    std::string_view before;
    for (const Value& entry : call[0].list()) {
        made.append(std::exchange(before, call[1].text())).append(display_text(call.sim, entry));
        check_text_size(made.size());
    }
    call.sim.work.spend(size_of_text(made));
    call.give(std::move(made));
}

Value typed_matches(const Content& content, const List& given) {
    const std::string typed = loose_key(given[0].text());
    const auto is_typed = [&](const std::string& answer) { return loose_key(answer) == typed; };
    return is_typed(given[1].text()) ||
           std::ranges::any_of(content.catalogues->translations_of(given[1].text()), is_typed);
}

void run_matches(Call& call) {
    call.sim.work.spend(16 * call[1].size() * call.sim.content.catalogues->get().size());
    run_by_characters(call);
}

Value number_in_text(const Content& /*content*/, const List& given) {
    const std::optional<double> number = typed_number(given[0].text());
    return number ? Value(*number) : Value();
}

Value format_number(const Content& /*content*/, const List& given) {
    const auto decimals = given[1].is_none() ? std::nullopt : std::optional(static_cast<int>(given[1].whole()));
    return grouped_digits(given[0].number(), decimals, given[2].is_none() ? "," : given[2].text());
}

void check_separator(const Content& /*content*/, const List& given) {
    if (!given[2].is_none() && given[2].characters() > 1)
        fail("format_number's separator must be one character, or \"\"");
}

void check_padding(const Content& content, const List& given) {
    if (!given[0].is(Value::Type::text) && !given[0].is(Value::Type::number))
        fail("pad's value must be text or a number, not {}", describe(content, given[0]));
    if (!given[2].is_none() && given[2].characters() != 1) fail("pad's with must be one character");
}

Value pad_text(const Content& /*content*/, const List& given) {
    const bool is_number = given[0].is(Value::Type::number);
    std::string text = is_number ? "" : given[0].text();
    if (is_number) append_number(text, without_float_noise(given[0].number()));
    const std::string with = !given[2].is_none() ? given[2].text() : is_number ? "0" : " ";
    std::string padding;
    for (auto width = static_cast<std::int64_t>(count_characters(text)); width < given[1].whole(); ++width)
        padding += with;
    const bool after_sign = is_number && with == "0" && text.starts_with('-');
    return text.insert(after_sign ? 1 : 0, padding);
}

}  // namespace

CommandTable text_commands() {
    using namespace declare;
    const Parameter text{"text", type::text};
    return {
        {.name = "lower",
         .parameters = {text},
         .result = type::text,
         .compute = [](const Content&, const List& given) -> Value { return to_lower(given[0].text()); },
         .help = "The text in small letters.",
         .example = R"(let quiet = lower("HELLO"))",
         .run = run_by_characters},
        {.name = "upper",
         .parameters = {text},
         .result = type::text,
         .compute = [](const Content&, const List& given) -> Value { return to_upper(given[0].text()); },
         .help = "The text in capitals.",
         .example = R"(let loud = upper("hello"))",
         .run = run_by_characters},
        {.name = "trim",
         .parameters = {text},
         .result = type::text,
         .compute = [](const Content&, const List& given) -> Value { return trim_spaces(given[0].text()); },
         .help = "The text without spaces or line breaks at either end.",
         .example = R"(let word = trim(" hello "))",
         .run = run_by_characters},
        {.name = "replace",
         .parameters = {text, {"old", type::text}, {"new", type::text}},
         .result = type::text,
         .compute = replace_text,
         .check = check_replaced,
         .help = "The text with every `old` changed to `new`.",
         .example = R"(let lisped = replace("seashells", "s", "th"))",
         .run = run_by_characters},
        {.name = "split",
         .parameters = {text, {"separator", type::text}},
         .result = type::list_of(type::text),
         .compute = split_text,
         .help = "The pieces between the separators. An empty separator gives the characters.",
         .example = R"(let words = split("open the door", " "))",
         .run = run_by_characters},
        {.name = "join",
         .parameters = {{"list", type::list_of(type::any)}, {"separator", type::text}},
         .result = type::text,
         .formula = Formula::built_text,
         .reads = {{first, {Key::name}}},
         .help = "The values as they would appear inside text, with the separator between them.",
         .example = R"(let done = join(solved, ", "))",
         .run = join_entries},
        {.name = "starts_with",
         .parameters = {text, {"start", type::text}},
         .result = type::boolean,
         .compute = [](const Content&, const List& given) -> Value {
             return given[0].text().starts_with(given[1].text());
         },
         .help = "Whether the text begins that way.",
         .example = R"(let polite = starts_with("please go", "please"))",
         .run = run_computed},
        {.name = "ends_with",
         .parameters = {text, {"end", type::text}},
         .result = type::boolean,
         .compute = [](const Content&, const List& given) -> Value {
             return given[0].text().ends_with(given[1].text());
         },
         .help = "Whether the text ends that way.",
         .example = R"(let asks = ends_with("Why?", "?"))",
         .run = run_computed},
        {.name = "matches",
         .parameters = {{"typed", type::text}, {.name = "answer", .type = type::text, .shown = true}},
         .result = type::boolean,
         .compute = typed_matches,
         .uses = {.translations = true},
         .help = "Whether the typed text is the answer, or any of its translations, but for case, accents and outer "
                 "spaces.",
         .example = R"(let right = matches(" Herring", "herring"))",
         .run = run_matches},
        {.name = "number",
         .parameters = {text},
         .result = type::or_none(type::number),
         .compute = number_in_text,
         .help = "The number that is written in the text, or none if it is not just a number.",
         .example = R"(let guess = number("42"))",
         .run = run_by_characters},
        {.name = "format_number",
         .parameters = {{"number", type::number},
                        {"decimals", type::whole(0, 12), optional},
                        {"separator", type::text, optional}},
         .result = type::text,
         .compute = format_number,
         .check = check_separator,
         .help = "The number as text, rounded to that many decimals, with commas or the separator between the "
                 "thousands. With \".\" the decimal mark is a comma.",
         .example = "let price = format_number(1234.5, 2)",
         .run = run_by_characters},
        {.name = "pad",
         .parameters = {{"value", type::any}, {"width", type::whole(0, 10'000)}, {"with", type::text, optional}},
         .result = type::text,
         .compute = pad_text,
         .check = check_padding,
         .help = "Text or a number, filled on the left to that many characters. The default is zeros for a number, and "
                 "spaces for text.",
         .example = R"(let time = "{pad(9, 2)}:{pad(5, 2)}")",
         .run = run_by_characters},
    };
}

}  // namespace dogear

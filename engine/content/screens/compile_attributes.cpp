// Compiles the expressions that a screen's file holds inside JSON texts.
#include <algorithm>

#include "base/text.hpp"
#include "content/compiler/compiler.hpp"
#include "content/screens/screen_loader.hpp"
#include "content/text/wording.hpp"
#include "script/parser.hpp"

namespace dogear {
namespace {

// Text with {placeholders} as a script would write it, from after its opening quote.
std::string as_script_text(std::string_view text) {
    std::string out;
    std::string open;  // the braces and quotes that are open, from the placeholder's own brace inward
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        const bool escapes =
            c == '\\' && i + 1 < text.size() && (!open.empty() || text[i + 1] == '{' || text[i + 1] == '}');
        if (escapes) {
            out.append(text.substr(i++, 2));
        } else if (open.empty() && (c == '\\' || c == '"' || c == '\n')) {
            out.append({'\\', c == '\n' ? 'n' : c});
        } else if (c != '\r') {
            if ((c == '}' && open.ends_with('{')) || (c == '"' && open.ends_with('"'))) {
                open.pop_back();
            } else if (c == '{' || c == '"') {
                open += c;
            }
            out += c;
        }
    }
    return open.empty() ? out + '"' : out;
}

std::string as_code(std::string text, AttributeRow::Form form) {
    if (form != AttributeRow::Form::expression) return as_script_text(text);
    std::ranges::replace(text, '\n', ' ');
    return text;
}

// The code as a file of its own, after what comes before it on its line, so that messages give the right place.
// Sets `start` to the offset of the opening quote.
std::shared_ptr<const Source> source_of_code(SourceLocation quote, std::string_view code, std::uint32_t& start) {
    constexpr std::size_t longest_lead = 400;
    const Source& file = *quote.source;
    const std::string_view line = file.line_at(quote.offset);
    const auto column = static_cast<std::size_t>(file.text().data() + quote.offset - line.data());
    start = static_cast<std::uint32_t>(column <= longest_lead ? column : 0);
    return std::make_shared<Source>(file.path(), fmt::format("{}\"{}", line.substr(0, start), code),
                                    file.line_of(quote.offset));
}

// A value that is all one placeholder is that expression, whatever its type.
syntax::Node parse_attribute(Cursor& cursor, AttributeRow::Form form) {
    if (form != AttributeRow::Form::expression) {
        syntax::Node text = parse_text(cursor);
        const bool alone = text.placeholders() == 1 && text.piece(0).empty() && text.piece(1).empty();
        return alone && form != AttributeRow::Form::wording ? text.placeholder(0) : text;
    }
    cursor.advance(1);
    if (cursor.peek() == '{' && cursor.rest().find(':') == std::string_view::npos)
        fail_at(cursor.where(cursor.offset()), "this key holds an expression already, so leave out the braces");
    if (cursor.at_line_end()) cursor.expected("an expression");
    syntax::Node expression = parse_expression(cursor);
    if (cursor.peek() == '=') fail_at(cursor.where(cursor.offset()), "found '='; to compare, write '=='");
    cursor.expect_line_end();
    return expression;
}

const Type& type_bound_by(ControlType control) {
    return control == ControlType::field ? type::text : control == ControlType::slider ? type::number : type::boolean;
}

}  // namespace

AttributeRow::Form ScreenLoader::form_of(const PendingCode& code) const {
    if (code.role != PendingCode::Role::attribute) return AttributeRow::Form::expression;
    return row_of(content_.control(code.control).own[code.mood][code.attribute].attr).form;
}

void ScreenLoader::for_each_record_holder(const std::function<void(const syntax::Node&)>& visit) const {
    Diagnostics reported_when_compiled;
    for (const PendingCode& code : pending_) {
        collect_errors(reported_when_compiled, [&] {
            if (code.json.text().find(':') == std::string::npos) return;
            std::uint32_t start = 0;
            const auto source = source_of_code(code.json.where, as_code(code.json.text(), form_of(code)), start);
            Cursor cursor(*source);
            cursor.go_to(start);
            visit(parse_attribute(cursor, form_of(code)));
        });
    }
}

void ScreenLoader::compile(const PendingCode& code, Diagnostics& diagnostics) {
    using Role = PendingCode::Role;
    constexpr std::string_view new_value = "new#value";
    Control& control = content_.controls.at(code.control);
    Attribute* attribute = code.role == Role::attribute ? &control.own[code.mood][code.attribute] : nullptr;
    const AttributeRow::Form form = form_of(code);
    const std::string& text = code.json.text();

    const ObjectId screen = control.type == ControlType::screen ? code.control : content_[code.control].parent;
    Routine routine{.form = syntax::Definition::Form::attribute, .owner = screen};
    routine.source = source_of_code(code.json.where, as_code(text, form), routine.offset);
    content_.attribute_sources.push_back(routine.source);
    const std::string_view mood = mood_names.at(static_cast<std::size_t>(code.mood));
    routine.name = fmt::format("{}{} of {}",
                               code.role == Role::setter ? "set "
                               : code.role == Role::let  ? "let "
                               : mood.empty()            ? ""
                                                         : std::string(mood) + " ",
                               code.json.key, content_.path(code.control));
    routine.fingerprint = stable_hash(text);
    for (const std::string& local : code.locals) {
        const bool is_engines = local == "value" || local == "index";
        routine.locals.push_back(is_engines ? unless_hidden(content_, screen, local) : local);
    }
    if (code.role == Role::setter) routine.locals.emplace_back(new_value);
    routine.parameters = routine.locals.size();

    Cursor cursor(*routine.source);
    cursor.go_to(routine.offset);
    const syntax::Node written = parse_attribute(cursor, form);
    const std::uint32_t offset = written.offset;
    Compiler compiler(content_, routine, {diagnostics, content_.asset_uses, content_.mentions});
    if (code.role == Role::setter) {
        compiler.compile_alone(
            {syntax::Form::assign, offset, written, syntax::Node(syntax::Form::path, offset, new_value)});
    } else if (form == AttributeRow::Form::wording) {
        compiler.compile_wording(written);
        attribute->constant = routine.offer.wording;
    } else if (attribute != nullptr && attribute->attr == Attr::binds) {
        compiler.compile_value(written, type_bound_by(control.type),
                               fmt::format("what {} binds", with_article(name_of(control.type))));
        if (routine.code[0].value.op == Expr::Op::local) {
            report(diagnostics, routine.where(offset),
                   "this is only a copy, so a change would be lost; bind where it is kept, as in names[index]");
        }
    } else {
        compiler.compile_value(written, attribute != nullptr ? row_of(attribute->attr).type : type::any,
                               fmt::format("'{}'", code.json.key));
    }

    const auto id = static_cast<RoutineId>(content_.routines.size());
    (attribute != nullptr     ? attribute->routine
     : code.role == Role::let ? control.lets.emplace_back()
                              : control.setter) = id;
    content_.routines_by_name[routine.name] = id;
    content_.routines.push_back(std::move(routine));
}

}  // namespace dogear

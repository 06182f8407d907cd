#include "analysis/attribute_places.hpp"

namespace dogear {
namespace {

// The copy begins with what comes before the quote on its line, unless that is very long.
SourceLocation quote_of_let(const Content& content, const Routine& let) {
    const Source& copy = *let.source;
    const std::string_view lead = std::string_view(copy.text()).substr(0, let.offset + 1);
    for (const auto& file : content.sources) {
        if (file->path() != copy.path() || let.offset == 0) continue;
        for (std::size_t at = file->text().find(lead); at != std::string::npos; at = file->text().find(lead, at + 1)) {
            if (file->line_of(at) == copy.line_of(0)) return {file.get(), static_cast<std::uint32_t>(at + let.offset)};
        }
    }
    return {};
}

}  // namespace

AttributePlaces::AttributePlaces(const Content& content) {
    const auto add = [&](RoutineId id, SourceLocation quote) {
        if (id != RoutineId::none && quote.source != nullptr)
            quotes_[content[id].source.get()] = {content[id].offset, quote};
    };
    for (const auto& [id, control] : content.controls) {
        for (const RoutineId let : control.lets) add(let, quote_of_let(content, content[let]));
        for (const Attributes& look : control.own.moods) {
            for (const Attribute& attribute : look) {
                add(attribute.routine, attribute.where);
                if (attribute.attr == Attr::binds) add(control.setter, attribute.where);
            }
        }
    }
}

// Escapes shift a name, but it is still the same occurrence of that name after the quote.
SourceRange AttributePlaces::in_file(SourceRange range) const {
    const auto found = quotes_.find(range.source);
    if (found == quotes_.end() || range.empty()) return range;
    const Quote& quote = found->second;
    const std::string_view name = range.text();
    std::size_t in_copy = quote.in_copy;
    std::size_t in_file = quote.in_file.offset;
    while (in_copy < range.start) {
        in_copy = range.source->text().find(name, in_copy + 1);
        in_file = quote.in_file.source->text().find(name, in_file + 1);
        if (in_file == std::string::npos) return range;
    }
    return {quote.in_file.source, static_cast<std::uint32_t>(in_file),
            static_cast<std::uint32_t>(in_file + name.size())};
}

}  // namespace dogear

// Writes an actor's script as one HTML page that is made to be printed. It has each scene in which the actor has
// something to record, with everyone else's lines in grey.
#include "authoring/actor_lines.hpp"
#include "base/text.hpp"
#include "content/text/language_assets.hpp"

namespace dogear {
namespace {

constexpr std::string_view actor_page_style = R"(
body { font: 12pt/1.4 Georgia, serif; max-width: 48em; margin: 2em auto; padding: 0 1em; color: #000; background: #fff }
h2 { font: bold 10.5pt sans-serif; margin: 2em 0 .4em; border-bottom: 1px solid #888; break-after: avoid }
h2 small { float: right; font-weight: normal; color: #555 }
table { width: 100%; border-collapse: collapse; table-layout: fixed }
tr { break-inside: avoid; color: #666 }
tr.passage td { border-top: 1px dotted #888 }
td { padding: .25em .4em; vertical-align: top; overflow-wrap: anywhere }
td:nth-child(1) { width: 3em; white-space: nowrap }
td:nth-child(2) { width: 7em; font-variant: small-caps }
tr.own { color: #000 }
tr.own .line { font-size: 14pt; font-weight: bold }
.aside { font: 9pt/1.4 sans-serif; color: #444 }
code { font: 8pt monospace; color: #000 }
@page { margin: 2cm }
@media print { body { margin: 0 } }
)";

std::string row_to_record(const ActorLine& one, std::size_t number, const std::string& folder) {
    const std::string& path = one.recording->wanted;
    const bool recorded = one.recording->status == Recording::Status::recorded;
    std::string row = fmt::format(R"(<td>{} {}</td><td>{}</td><td><div class="line" dir="auto">{}</div>)",
                                  recorded ? "☑" : "☐", number, xml_escaped(one.name), xml_escaped(one.text));
    if (one.original != one.text)
        row += fmt::format(R"(<div class="aside" dir="auto">{}</div>)", xml_escaped(one.original));
    const std::string file = path.starts_with(folder) ? path.substr(folder.size()) : "assets/" + path;
    const bool is_old = one.recording->status == Recording::Status::out_of_date;
    return row + fmt::format(R"(<div class="aside"><code>{}</code> {}{}</div></td>)", xml_escaped(file),
                             is_old ? "Changed since it was recorded. " : "", xml_escaped(one.note));
}

std::string scene_for_actor(std::span<const ActorLine> scene, const std::string& speaker, const ScriptOptions& options,
                            const std::string& folder, std::size_t& number) {
    std::string html = fmt::format("<h2>{} <small>{}</small></h2>\n<table>\n", xml_escaped(scene[0].scene),
                                   xml_escaped(scene[0].place));
    std::set<std::uint32_t> own_places;
    for (const ActorLine& one : scene) {
        if (one.is_wanted(speaker, options)) own_places.insert(one.line->speech->offset);
    }
    std::optional<std::uint32_t> last;
    for (const ActorLine& one : scene) {
        const std::uint32_t place = one.line->speech->offset;
        const bool own = one.is_wanted(speaker, options);
        // Of a line that has several versions or speakers, one is enough for context.
        if (!own && (last == place || own_places.contains(place))) continue;
        const bool divides = one.line->starts_passage && last && last != place;
        last = place;
        const std::string cells = own ? row_to_record(one, ++number, folder)
                                      : fmt::format(R"(<td></td><td>{}</td><td dir="auto">{}</td>)",
                                                    xml_escaped(one.name), xml_escaped(one.text));
        html += fmt::format("<tr class=\"{}{}\">{}</tr>\n", own ? "own" : "other", divides ? " passage" : "", cells);
    }
    return html + "</table>\n";
}

}  // namespace

std::string actor_page(std::span<const ActorLine> lines, const std::string& speaker, const ScriptOptions& options,
                       const std::string& game_title) {
    const std::string folder = path_in_language("voices/" + speaker + "/", options.language);
    std::string scenes;
    std::size_t count = 0;
    for (std::size_t first = 0, end = 0; first < lines.size(); first = end) {
        while (end < lines.size() && lines[end].line->routine->source == lines[first].line->routine->source &&
               lines[end].line->routine->offset == lines[first].line->routine->offset)
            ++end;
        const auto scene = lines.subspan(first, end - first);
        if (std::ranges::any_of(scene, [&](const ActorLine& one) { return one.is_wanted(speaker, options); }))
            scenes += scene_for_actor(scene, speaker, options, folder, count);
    }
    const auto own = std::ranges::find_if(lines, [&](const ActorLine& one) { return one.line->speaker == speaker; });
    const std::string title = xml_escaped(fmt::format("{}: {}", game_title, own->name));
    return fmt::format(R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
{0}
<title>{1}</title>
<style>{2}</style>
</head>
<body>
<h1 dir="auto">{1}</h1>
<p>Lines to record: {3}. They are in bold, and the grey ones are for context. A dotted rule marks another branch of the scene.
Save each line under the name below it, in <code>assets/{4}</code>. It may be .ogg, .opus, .wav, .flac or .mp3.</p>
{5}</body>
</html>
)",
                       actor_page_mark, title, actor_page_style, count, xml_escaped(folder), scenes);
}

}  // namespace dogear

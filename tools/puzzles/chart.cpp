// Writes the chart in Graphviz's language, and has its `dot` program lay that out.
#include "puzzles/chart.hpp"

#include <filesystem>

#include "base/files.hpp"
#include "base/text.hpp"
#include "content/text/wording.hpp"
#include "platform/system.hpp"
#include "puzzles/follow.hpp"
#include "puzzles/make_table.hpp"
#include "session/snapshot.hpp"
#include "shell/play/verbs.hpp"
#include "shell/ui/theme.hpp"

namespace dogear::hints {
namespace {

namespace fs = std::filesystem;

struct MoveLabel {
    const Content& content;
    const Move& move;
    bool gives_item;

    std::string name(ObjectId id) const { return content.default_value(id, Key::name).text(); }

    std::string operator()(const input::Act& act) const {
        const shell::Verb verb = shell::verb_named(content, act.verb);
        if (act.item != ObjectId::none)
            return fmt::format("{} {} {} {}", verb.name, name(act.item), verb.joins, name(act.target));
        const bool is_plain = act.verb == "click";
        const Kind kind = content[act.target].kind;
        const bool is_taken =
            gives_item && kind == Kind::prop && !content.default_value(act.target, Key::item).is_none();
        return fmt::format("{} {}",
                           is_plain && kind == Kind::character ? "Talk to"
                           : is_plain && is_taken              ? "Take"
                                                               : verb.name,
                           name(act.target));
    }
    std::string operator()(const input::Choose& choose) const {
        if (move.option == ObjectId::none) return "Choose answer " + choose.id;
        const std::string& wording = content[content[move.option].option].offer.wording.text();
        return fmt::format("“{}”", fill_plain(wording, List(placeholders_in(wording).size(), "…")));
    }
    std::string operator()(const input::Click& click) const {
        return click.item == ObjectId::none ? "Press " + name(click.control.id)
                                            : fmt::format("Use {} on {}", name(click.item), name(click.control.id));
    }
    std::string operator()(const input::Drop& drop) const {
        return fmt::format("Drag {} to {}", name(drop.dragged.id), name(drop.onto.id));
    }
    std::string operator()(const input::Fill& entry) const { return "Fill in " + name(entry.control.id); }
    std::string operator()(const input::Answer& answer) const { return fmt::format("Answer “{}”", answer.text); }
    std::string operator()(const input::KeyPress& press) const { return "Press the key " + press.key; }
    std::string operator()(const input::SwitchHero& change) const { return "Switch to " + name(change.who); }
    std::string operator()(const input::WalkTo& /*walk*/) const { return "Walk to the right spot"; }
    std::string operator()(const auto& /*tick*/) const { return "Wait"; }
};

// Even in a label of HTML, Graphviz takes a backslash to start an escape such as \N.
std::string dot_escaped(std::string_view text) {
    std::string escaped;
    for (const char c : xml_escaped(text)) escaped.append(c == '\\' ? 2 : 1, c);
    return escaped;
}

std::string wrapped_for_dot(const std::string& text) {
    constexpr std::size_t width = 17;
    std::string lines;
    std::size_t length = 0;
    for (const std::string_view word : split(text, ' ')) {
        const bool breaks = length > 0 && length + count_characters(word) > width;
        lines += (breaks ? "<BR/>" : length > 0 ? " " : "") + dot_escaped(word);
        length = (breaks ? 0 : length) + count_characters(word) + 1;
    }
    return lines;
}

std::string puzzle_label(const Content& content, const Table& table, const Puzzle& puzzle) {
    const PuzzleCaption caption = caption_of(content, table, puzzle);
    std::string label = wrapped_for_dot(caption.action);
    if (puzzle.wins) label = fmt::format("<B>Ending: {}</B><BR/>{}", dot_escaped(caption.ending), label);
    if (caption.place.empty()) return label;
    return fmt::format(R"({}<BR/><FONT POINT-SIZE="9" COLOR="{}">{}</FONT>)", label,
                       puzzle.wins ? "#d9d4e8" : "#5d5a66", dot_escaped(caption.place));
}

// Runs in a folder of its own, so that no path has to be quoted for a shell. Gives "" if it fails.
std::string laid_out(const std::string& source) {
    const TemporaryFolder folder;
    write_file(folder.path() + "/chart.dot", source);
    const fs::path before = fs::current_path();
    fs::current_path(folder.path());
    const int status = std::system("dot -Tsvg chart.dot -o chart.svg 2>errors.txt");
    fs::current_path(before);
    const std::string picture = folder.path() + "/chart.svg";
    return status == 0 && fs::exists(picture) ? read_file(picture, limit::asset_file) : "";
}

State first_state(const Content& content, const SolveOptions& options) {
    if (!options.save) return opening_state(content, options.seed);
    DecodedSave save = decode_save(content, *options.save);
    SimContext context;
    Events events;
    finish_loading(content, save, new_state(content, options.seed), context, events);
    take_step(content, save.state, input::Tick{0}, context);
    return save.state;
}

}  // namespace

Chart find_chart(const std::shared_ptr<const Content>& content, const SolveOptions& options) {
    MadeTable made = make_table(content, options);
    if (made.text.empty()) fail("the solver cannot search this game");
    Chart chart{decode_table(*content, std::move(made.text))};
    const State start = first_state(*content, options);
    chart.puzzles = find_puzzles(chart.table, read_facts(chart.table, {*content, start}).facts);
    if (chart.puzzles.empty()) fail("no move wins the game");
    return chart;
}

PuzzleCaption caption_of(const Content& content, const Table& table, const Puzzle& puzzle) {
    const Move& made = table.moves[puzzle.move];
    // The answers of `choose` are worked out as the game runs, so such a puzzle is named by what asks the question.
    const bool is_answer = made.option == ObjectId::none && std::holds_alternative<input::Choose>(made.inputs.back());
    const Move& move = is_answer ? table.moves[puzzle.opener] : made;
    PuzzleCaption caption{.action = std::visit(MoveLabel{content, move, puzzle.gives_item}, move.inputs.back())};
    if (puzzle.wins) {
        const std::string title =
            shell::text_field(content.default_value(ObjectId::game, Key::endings).find(made.ending), "title");
        caption.ending = title.empty() ? made.ending : title;
    }
    std::vector<std::string> names;
    for (const ObjectId id : {puzzle.hero, puzzle.room}) {
        if (id != ObjectId::none) names.push_back(content.default_value(id, Key::name).text());
    }
    caption.place = join(names, " · ");
    return caption;
}

std::string chart_source(const Content& content, const Table& table, const std::vector<Puzzle>& puzzles) {
    constexpr std::array room_colours{"#fde3b8", "#cfe8d5", "#cfe0f5", "#f7d3d6", "#e2d6f2",
                                      "#f6f0b5", "#c9ecec", "#e8d8c6", "#dfe9b8", "#f3d5ec"};
    std::string dot = fmt::format(
        R"(digraph puzzles {{
  graph [label=<<B>{}</B><BR/><FONT POINT-SIZE="11" COLOR="#5d5a66">{}</FONT>>,
         labelloc=t, fontname=Helvetica, fontsize=20, bgcolor=white,
         pad=0.3, nodesep=0.18, ranksep=0.38, mclimit=8];
  node [shape=box, style="rounded,filled", fontname=Helvetica, fontsize=12, margin="0.12,0.07",
        color="#6b6777", fillcolor="#f1f0f4"];
  edge [color="#6b6777", arrowsize=0.7, fontname=Helvetica, fontsize=10];
)",
        dot_escaped(content.default_value(ObjectId::game, Key::title).text()) + " ",
        std::string(
            "A puzzle needs all that its solid arrows come from, and some of its dashed ones. Colours are rooms.") +
            (table.proved
                 ? ""
                 : "<BR/>The solver has no proof for this game, so the chart may lack other ways through it."));
    std::map<std::size_t, std::vector<std::size_t>> stages;
    for (std::size_t id = 0; id < puzzles.size(); ++id) stages[puzzles[id].stage].push_back(id);
    for (const auto& [stage, open] : stages) {
        dot += fmt::format(
            R"(  stage{0} [shape=plaintext, style="", group=stages, fontcolor="#5d5a66", label=<Stage {0}<BR/><B>{1} open</B>>];)"
            "\n",
            stage + 1, open.size());
        if (stage > 0) dot += fmt::format("  stage{} -> stage{} [style=invis, weight=1000];\n", stage, stage + 1);
    }
    std::map<ObjectId, std::size_t> colours;
    for (const auto& [stage, open] : stages) {
        std::string rank = fmt::format("stage{};", stage + 1);
        for (const std::size_t id : open) {
            const Puzzle& puzzle = puzzles[id];
            std::string look;
            if (puzzle.wins) {
                look = R"(, fillcolor="#2a2140", fontcolor=white)";
            } else if (puzzle.room != ObjectId::none) {
                const std::size_t colour = colours.emplace(puzzle.room, colours.size()).first->second;
                look = fmt::format(R"(, fillcolor="{}")", room_colours.at(colour % room_colours.size()));
            }
            dot += fmt::format("  p{} [label=<{}>{}];\n", id, puzzle_label(content, table, puzzle), look);
            for (const std::size_t need : puzzle.needs) dot += fmt::format("  p{} -> p{};\n", need, id);
            for (const std::size_t need : puzzle.needs_some)
                dot += fmt::format("  p{} -> p{} [style=dashed, arrowhead=empty];\n", need, id);
            rank += fmt::format(" p{};", id);
        }
        dot += fmt::format("  {{ rank=same; {} }}\n", rank);
    }
    return dot + "}\n";
}

bool draw_chart(const std::shared_ptr<const Content>& content, const SolveOptions& options, const std::string& file) {
    const auto refuse = [&](const std::string& why) {
        print_diagnostics({Diagnostic(file, "the chart was not drawn: " + why)});
        return false;
    };
    SolveOptions quietly = options;
    quietly.progress = {};
    std::string source;
    try {
        const Chart chart = find_chart(content, quietly);
        source = chart_source(*content, chart.table, chart.puzzles);
    } catch (const Error& error) {
        return refuse(error.what());
    }
    const std::string source_file = fs::path(file).replace_extension(".dot").string();
    const std::string picture = file == source_file ? source : laid_out(source);
    write_file(picture.empty() ? source_file : file, picture.empty() ? source : picture);
    return !picture.empty() ||
           refuse(fmt::format(
               "it needs the program `dot`, from Graphviz (graphviz.org, or Debian's package graphviz). Its "
               "source is in {0}, which `dot -Tsvg {0} -o {1}` or any Graphviz viewer draws",
               source_file, file));
}

}  // namespace dogear::hints

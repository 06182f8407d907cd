#include "authoring/strings.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <filesystem>

#include "analysis/literals.hpp"
#include "analysis/value_flow.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "check/with_interface.hpp"
#include "content/media/subtitles.hpp"
#include "content/screens/built_in_files.hpp"
#include "content/text/catalogue.hpp"
#include "content/text/gettext.hpp"
#include "session/notices.hpp"

namespace dogear {
namespace {

std::string on_one_line(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' '; }, ' ');
    return repair_utf8(text);
}

bool has_a_letter(std::string_view text) {
    utf8proc_int32_t character = 0;
    for (utf8proc_ssize_t size = 0; !text.empty(); text.remove_prefix(static_cast<std::size_t>(size))) {
        size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &character);
        if (size <= 0) break;
        const utf8proc_category_t category = utf8proc_category(character);
        if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) return true;
    }
    return false;
}

// Whatever fills a blank in a shown text is shown too. `own_only` leaves out the defaults of built-in properties.
Literals literals_shown(const ValueFlow& flow, std::vector<Site> sites, bool own_only) {
    std::set<Site> seen;
    AbstractValue shown;
    Literals literals;
    while (!sites.empty()) {
        shown.merge(flow.of(std::exchange(sites, {})));
        if (own_only) {
            for (const Origin& origin : std::exchange(shown.origins, {})) {
                if (origin.site.expr != nullptr || is_custom(origin.property.key)) shown.origins.insert(origin);
            }
        }
        literals = literals_in(flow.content, shown);
        for (const TextPattern& pattern : literals.patterns) {
            const auto is_new = [&](Site blank) { return seen.insert(blank).second; };
            std::ranges::copy_if(pattern.blanks, std::back_inserter(sites), is_new);
        }
    }
    return literals;
}

class StringExtractor {
public:
    explicit StringExtractor(const Content& content)
        : content_(content), start_(new_state(content, 0)), flow_(content, start_) {}

    std::string extract(std::span<const std::string_view> window_words) {
        add_game_text();
        add_hint_lines();
        add_speech();
        add_subtitles();
        add_screens();
        add_names();
        // Sort by source position, so that a translator reads each conversation in order.
        std::ranges::stable_sort(found_, {}, [](const Occurrence& use) {
            const Source& file = *use.where.source;
            // An expression in a screen is a Source of its own, so only its line can be compared.
            return std::tuple(is_built_in(file), std::string_view(file.path()), file.line_of(use.where.offset),
                              use.where.offset);
        });
        for (const std::string_view wording : notice::all) found_.push_back({"", std::string(wording), "the engine"});
        for (const std::string_view wording : window_words) found_.push_back({"", std::string(wording), "the engine"});
        return header() + entries();
    }

private:
    // One occurrence of a translatable string. `note` becomes a comment for the translator.
    struct Occurrence {
        std::string_view context;
        std::string wording;
        std::string note;
        SourceLocation where;
    };

    void add(std::string wording, std::string note, SourceLocation where, std::string_view context = "") {
        const std::string words = fill_plain(wording, List(placeholders_in(wording).size(), ""));
        const bool gettext_can_hold_it = wording.find_first_of(std::string_view("\0\4", 2)) == std::string::npos;
        const bool says_something =
            on_screens_ ? has_a_letter(words) : words.find_first_not_of(" \n") != std::string::npos;
        if (is_built_in(*where.source)) note = note.empty() ? "the engine" : "the engine: " + note;
        if (says_something && gettext_can_hold_it)
            found_.push_back({context, std::move(wording), std::move(note), where});
    }

    void add_text(const Value* text, std::string note, ObjectId owner) {
        if (text != nullptr) add(plain_wording(text->text()), std::move(note), content_[owner].where);
    }

    void add_game_text() {
        const auto given = [&](Key key) -> const Value& { return content_.default_value(ObjectId::game, key); };
        add_text(&given(Key::title), "the game's title", ObjectId::game);
        add_text(&given(Key::credits), "the credits", ObjectId::game);
        for (const auto& [name, ending] : given(Key::endings).record()) {
            for (const char* key : {"title", "text"})
                add_text(ending.value.find(key), fmt::format("the {} of the ending {}", key, name), ObjectId::game);
        }
        for (const auto& [id, verb] : given(Key::verbs).record()) {
            const Value own_id = id;
            add_text(verb.value.find("name") != nullptr ? verb.value.find("name") : &own_id, "a verb", ObjectId::game);
            add_text(verb.value.find("joins"), fmt::format("as in: {} ITEM ... TARGET", id), ObjectId::game);
        }
    }

    void add_hint_lines() {
        for (const ObjectId owner : objects_of(content_, kinds::game | kinds::room)) {
            for (const auto& [step, lines] : content_.default_value(owner, Key::hint_lines).record()) {
                for (const char* grade : {"where", "what", "how"})
                    add_text(lines.value.find(grade), fmt::format("a hint ({}) for: {}", grade, step), owner);
            }
        }
    }

    void add_subtitles() {
        Diagnostics reported_by_check;
        for (const std::string& path : content_.files->list("assets/")) {
            if (!is_video_path(path)) continue;
            const Subtitles subtitles =
                load_subtitles(*content_.files, path.substr(path.find('/') + 1), reported_by_check);
            subtitle_files_.push_back(subtitles.source);
            for (const Subtitle& cue : subtitles.cues)
                add(cue.wording, "a subtitle", {subtitles.source.get(), cue.offset});
        }
    }

    std::string speaker_of(const Expr& who) const {
        if (who.op != Expr::Op::constant) return who.key == Key::player ? "said by the player" : "speech";
        return who.value.is(Value::Type::object) ? "said by " + content_[who.value.object()].id : "narration";
    }

    void add_speech() {
        std::vector<Site> shown = flow_.arguments([](const Parameter& parameter) { return parameter.shown; });
        for (const Site& name : flow_.values_written(Key::name)) shown.push_back(name);
        for (const Routine& routine : content_.routines) {
            const auto add_line = [&](const Speech& speech, std::string note) {
                add(speech.wording.text(), std::move(note), routine.where(speech.offset));
                for (const Expr& value : speech.values) shown.push_back({&routine, &value});
            };
            if (routine.form == syntax::Definition::Form::option) add_line(routine.offer, "a dialog option");
            for (const Instruction& instruction : routine.code) {
                if (!instruction.speech) continue;
                const Value& emotion = instruction.speech->emotion;
                add_line(*instruction.speech,
                         speaker_of(instruction.value) + (emotion.is_none() ? "" : ", " + emotion.text()));
                // A caption and the history show the name of a prop that speaks, even if it cannot be pointed at.
                for (const ObjectId who : flow_.of(Site{&routine, &instruction.value}).objects())
                    named_in_text_.insert(who);
            }
        }
        add_literals(literals_shown(flow_, std::move(shown), false));
    }

    void add_screens() {
        on_screens_ = true;
        std::vector<Site> in_game;
        std::vector<Site> built_in;
        for (const ObjectId id : objects_of(content_, kinds::widget)) {
            const Control& control = content_.control(id);
            const std::string screen = content_[control.type == ControlType::screen ? id : content_[id].parent].id;
            for (const Attribute& attribute : control.own[Mood::normal]) {
                const AttributeRow& row = row_of(attribute.attr);
                if (row.form != AttributeRow::Form::wording) continue;
                add(attribute.constant.text(),
                    fmt::format("the {} of {} on the screen {}", row.key, content_[id].id, screen), attribute.where);
                if (attribute.routine == RoutineId::none || control.fixed(Attr::translate) == Value(false)) continue;
                const Routine& routine = content_[attribute.routine];
                for (const Expr& value : routine.offer.values)
                    (is_built_in(*routine.source) ? built_in : in_game).push_back({&routine, &value});
            }
        }
        add_literals(literals_shown(flow_, std::move(in_game), false));
        // The built-in screens can show the name of anything, but add_names knows which names players will meet.
        add_literals(literals_shown(flow_, std::move(built_in), true));
        on_screens_ = false;
    }

    void add_literals(Literals literals) {
        for (const TextLiteral& literal : literals.texts) add(plain_wording(literal.text.text()), "", literal.where);
        for (const TextPattern& pattern : literals.patterns) {
            if (pattern.pieces.size() == 1) {
                add(plain_wording(pattern.pieces[0]), "", pattern.where);
            } else {
                add(built_wording(pattern.pieces), "", pattern.where, built_text_context);
            }
        }
        named_in_text_.merge(literals.objects);
    }

    void add_names() {
        const std::set<ObjectId> made_clickable = flow_.changeable({Key::clickable});
        for (std::size_t index = 0; index < content_.objects.size(); ++index) {
            const auto id = static_cast<ObjectId>(index);
            const Kind kind = content_[id].kind;
            const bool pointed_at = among(kind, kinds::thing) &&
                                    (content_.default_value(id, Key::clickable).truth() || made_clickable.contains(id));
            const bool listed = among(kind, kinds::room | kinds::character | kinds::item);
            if (pointed_at || listed || (among(kind, kinds::named) && named_in_text_.contains(id)))
                add_text(&content_.default_value(id, Key::name), "the name of " + content_.path(id), id);
        }
    }

    std::string header() const {
        const std::string project =
            fmt::format("{} {}", content_.game_id(), content_.default_value(ObjectId::game, Key::version).text());
        return fmt::format(
            R"(# Leave each {{blank}} as it is, though it may move. [b], [i], [color=#rrggbb], [shake], [wave],
# [pause] and [page] are markup.
# To translate a line differently for one speaker, repeat its entry with that speaker's id as msgctxt.
msgid ""
msgstr ""
{}
"PO-Revision-Date: \n"
"Last-Translator: \n"
"Language-Team: \n"
"Language: \n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
)",
            po_quoted("Project-Id-Version: " + on_one_line(project) + "\n"));
    }

    std::string entries() const {
        struct Entry {
            const Occurrence* first = nullptr;
            std::set<std::string> notes;
            std::set<std::string> places;
        };
        constexpr std::size_t most_comments = 8;
        std::vector<Entry> merged;
        ByName<std::size_t> numbers;
        for (const Occurrence& use : found_) {
            const std::size_t number =
                numbers.emplace(fmt::format("{}\4{}", use.context, use.wording), merged.size()).first->second;
            if (number == merged.size()) merged.push_back({&use});
            Entry& entry = merged[number];
            if (!use.note.empty() && entry.notes.size() < most_comments) entry.notes.insert(use.note);
            const Source* source = use.where.source;
            if (source != nullptr && !is_built_in(*source) && entry.places.size() < most_comments)
                entry.places.insert(fmt::format("{}:{}", source->path(), source->line_of(use.where.offset)));
        }
        // Two wordings that a translator has made one plural entry stay so, or msgmerge would undo that work.
        std::map<std::string, std::string> plurals;
        Diagnostics reported_by_check;
        for (const Language& language : languages_in(*content_.files))
            plurals.merge(Catalogue(*content_.files, language.code, reported_by_check).plural_pairs());
        std::string text;
        std::set<std::string> written;
        for (const Entry& entry : merged) {
            const std::string& wording = entry.first->wording;
            const auto plural = std::ranges::find_if(plurals, [&](const auto& pair) {
                return entry.first->context.empty() && (pair.first == wording || pair.second == wording);
            });
            if (plural != plurals.end() && !written.insert(plural->first).second) continue;
            text += '\n';
            for (const std::string& note : entry.notes) text += fmt::format("#. {}\n", on_one_line(note));
            for (const std::string& place : entry.places) text += fmt::format("#: {}\n", on_one_line(place));
            if (!entry.first->context.empty()) text += fmt::format("msgctxt {}\n", po_quoted(entry.first->context));
            text += plural == plurals.end() ? fmt::format("msgid {}\nmsgstr \"\"\n", po_quoted(wording))
                                            : fmt::format("msgid {}\nmsgid_plural {}\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n",
                                                          po_quoted(plural->first), po_quoted(plural->second));
        }
        return text;
    }

    const Content& content_;
    const State start_;
    const ValueFlow flow_;
    std::vector<Occurrence> found_;
    std::vector<std::shared_ptr<const Source>> subtitle_files_;  // which those point into
    std::set<ObjectId> named_in_text_;
    bool on_screens_ = false;  // there, text with no letter in it is only decoration
};

}  // namespace

std::string gettext_template(const Content& content, std::span<const std::string_view> window_words) {
    return StringExtractor(*with_interface(content).content).extract(window_words);
}

void write_template(const std::string& path, const std::string& text) {
    if (std::error_code absent; std::filesystem::is_regular_file(path, absent)) {
        const Source old = read_source(path);
        Diagnostics broken;
        const auto is_work = [](const Translation& entry) { return !entry.wording.empty() && !entry.shown.empty(); };
        if (std::ranges::any_of(read_translations(old, broken), is_work) || !broken.empty())
            throw LocatedError(Diagnostic(path,
                                          "this file is not a blank template, so it was not overwritten; to update a "
                                          "translation, write the template elsewhere and use msgmerge"));
    }
    write_file(path, text);
}

}  // namespace dogear

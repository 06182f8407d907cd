// Reports markup that will not work, in speech, on screens and in translations, and emotions that no picture has.
#include "base/text.hpp"
#include "check/check_context.hpp"
#include "content/text/catalogue.hpp"
#include "content/text/gettext.hpp"

namespace dogear {
namespace {

void check_markup(CheckContext& context, std::string_view wording, SourceLocation where) {
    for (std::string& slip : markup_slips(wording)) context.warn(where, std::move(slip));
}

void check_translated_markup(CheckContext& context) {
    const GameFiles& files = *context.content.files;
    Diagnostics reported_already;
    for (const Language& language : languages_in(files)) {
        const std::string path = fmt::format("game/languages/{}.po", language.code);
        for (const Layer& layer : files.layers()) {
            if (!layer.sizes.contains(path)) continue;
            collect_errors(reported_already, [&] {
                const std::shared_ptr<const Source> source = layer.source(path);
                for (const Translation& entry : read_translations(*source, reported_already)) {
                    if (entry.fuzzy || entry.wording.empty() || !markup_slips(entry.wording).empty()) continue;
                    check_markup(context, entry.shown, entry.where);
                    for (const std::string& form : entry.forms) check_markup(context, form, entry.where);
                }
            });
        }
    }
}

// An emotion is the second word of an animation, as in talk_angry_left. A speaker with no sheet yet may have any.
void check_emotion(CheckContext& context, const Routine& routine, const Instruction& line) {
    const std::string& emotion = line.speech->emotion.text();
    std::vector<std::string> looked_in;
    std::vector<std::string_view> known;
    for (const ObjectId who : context.flow.of(Site{&routine, &line.value}).objects()) {
        for (const Key key : {Key::picture, Key::portrait}) {
            if (!property(key).belongs_to(context.content[who].kind)) continue;
            const AbstractValue pictures = context.flow.of({who, key});
            if (pictures.loose != 0 || !pictures.only(any_text)) return;
            for (const Value& path : pictures.known) {
                const Sheet* sheet = context.content.sheet(path.text());
                if (sheet == nullptr) continue;
                if (std::ranges::count(looked_in, path.text()) == 0) looked_in.push_back(path.text());
                for (const auto& entry : sheet->animations) {
                    if (contains_text(entry.first + "_", "_" + plain_animation_name(emotion) + "_")) return;
                    if (const auto words = split(entry.first, '_'); words.size() > 1) known.push_back(words[1]);
                }
            }
        }
    }
    if (looked_in.empty()) return;
    const SourceLocation where = routine.where(line.speech->emotion_offset);
    context.warn(where, fmt::format("no animation such as 'talk_{}' in {}", emotion, join(looked_in, " or ")))
        .suggest(context.suggestion_for(emotion, known), range_of_name(where, emotion));
}

}  // namespace

void check_speech(CheckContext& context) {
    const Content& content = context.content;
    for (const Routine& routine : content.routines) {
        if (routine.form == syntax::Definition::Form::option && routine.offer.wording.is(Value::Type::text))
            check_markup(context, routine.offer.wording.text(), routine.where(routine.offer.offset));
        for (const Instruction& line : routine.code) {
            if (!line.speech) continue;
            check_markup(context, line.speech->wording.text(), routine.where(line.speech->offset));
            if (!line.speech->emotion.is_none()) check_emotion(context, routine, line);
        }
    }
    for (const auto& [id, control] : content.controls) {
        for (const Attribute& attribute : control.own[Mood::normal]) {
            if (row_of(attribute.attr).form == AttributeRow::Form::wording && attribute.constant.is(Value::Type::text))
                check_markup(context, attribute.constant.text(), attribute.where);
        }
    }
    check_translated_markup(context);
}

}  // namespace dogear

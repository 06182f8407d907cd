// What each step of a play means. A step that cannot be taken throws.
#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "content/loader/data_reader.hpp"
#include "content/loader/load.hpp"
#include "script/parser.hpp"
#include "session/open_game.hpp"
#include "sim/interaction/verbs.hpp"
#include "sim/screens/screen_inputs.hpp"
#include "testing/play_runner.hpp"
#include "testing/screen_steps.hpp"

namespace dogear {
namespace {

constexpr std::array<std::string_view, 40> step_words{
    "walk",    "choose",  "start",    "tick",      "finish", "skip",         "expect",       "do",
    "print",   "save",    "load",     "undo",      "seed",   "roll",         "screenshot",   "answer",
    "hero",    "hurry",   "relaunch", "hold",      "erase",  "given",        "sandbox",      "new_game",
    "advance", "release", "retry",    "undo_load", "resume", "slots",        "outcome",      "saving",
    "saved",   "drag",    "fill",     "press",     "hover",  "pointer_move", "pointer_down", "pointer_up"};

// Reads up to the next space or comment.
std::string_view token(Cursor& in, std::string_view what) {
    if (in.at_line_end()) in.expected(what);
    const std::string_view read = in.rest().substr(0, in.rest().find_first_of(" \t\r#"));
    in.advance(read.size());
    return read;
}

template <class Whole>
Whole whole_number(Cursor& in) {
    const std::string_view digits = token(in, "a whole number");
    Whole number = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (read.ec != std::errc() || read.ptr != digits.data() + digits.size())
        fail("expected a whole number{}, but found '{}'", std::is_signed_v<Whole> ? "" : " from 0", digits);
    in.expect_line_end();
    return number;
}

double coordinate(Cursor& in) { return in.take("-") ? -in.number() : in.number(); }

// A game's own verb wins over a step of the same name when a target follows, as in `load cannon`.
bool is_games_verb(const World& world, std::string_view word, Cursor& in) {
    const bool takes_code = word == "expect" || word == "print" || word == "do" || word == "choose";
    return !takes_code && world.content.verbs.contains(word) && find_target(world, in.peek_word()) != ObjectId::none;
}

}  // namespace

std::span<const std::string_view> play_step_words() { return step_words; }

void PlayRunner::step(Cursor& in) {
    syntax::Word word = in.word("a step");
    if (word.text == "sandbox" && in.at_line_end()) {
        options_.disk = std::make_shared<MemoryDisk>();
        return launch();
    }
    if (!session_) begin_game();
    const bool waits = word.text != "start" || is_games_verb(session_->world(), word.text, in);
    if (!waits) word = in.word("an action");
    if (!is_games_verb(session_->world(), word.text, in)) {
        if (timing_step(in, word.text, waits)) return;
        if (waits && (storage_step(in, word.text) || report_step(in, word.text))) return;
        if (waits && word.text == "expect") return expect(in);
        if (waits && word.text == "print") {
            result.printed +=
                content_->json(session_->evaluate(compile_expression(*content_, line_, in.offset()))) + "\n";
            return;
        }
        if (waits && word.text == "screenshot") {
            const std::string file = in.peek() == '"' ? parse_plain_text(in) : std::string(token(in, "a file's name"));
            in.expect_line_end();
            if (!lower_case(file).ends_with(".png")) fail("a screenshot's name must end in .png");
            if (options_.screenshot) options_.screenshot(*session_, file);
            return;
        }
    }
    // The pointer's steps neither wait nor run scripts that are ready, as they do not in a window.
    if ((word.text == "hover" || is_pointer_event(word.text)) && !content_->verbs.contains(word.text)) {
        const Input input = action(in, word);
        in.expect_line_end();
        return send(input);
    }
    session_->tick(0);  // scripts that are ready may change what the target's name means
    Input input = action(in, word);
    in.expect_line_end();
    if (auto* act = std::get_if<input::Act>(&input)) *act = after_fallback(session_->world(), *act);
    begin_action();
    for (const Line& line : lines_on_screen(session_->world())) said_.try_emplace(line.text(), said_.size());
    send(input);
    if (waits) finish();
}

bool PlayRunner::timing_step(Cursor& in, std::string_view word, bool waits) {
    const auto alone = [&](std::string_view name) {
        if (word == name) in.expect_line_end();
        return word == name;
    };
    if (word == "do") {
        run_statement(in, waits);
    } else if (alone("skip")) {
        if (!session_->skip()) fail("this cutscene never ends");
        if (waits) finish();
    } else if (alone("new_game")) {
        begin_action();
        session_->new_game();
        if (waits) finish();
    } else if (!waits) {
        return false;
    } else if (alone("finish")) {
        finish();
    } else if (word == "tick") {
        session_->tick(whole_number<std::uint32_t>(in));
    } else if (word == "seed") {
        send(input::Seed{whole_number<std::uint64_t>(in)});
    } else if (word == "roll") {
        send(input::Roll{Value(whole_number<std::int64_t>(in)).whole()});
    } else if (word == "hurry") {
        const ObjectId clicked = in.at_line_end() ? ObjectId::none : target(in);
        in.expect_line_end();
        send(input::DoubleClick{clicked});
    } else if (alone("hold")) {
        send(input::Hold{});
    } else if (alone("release")) {
        send(input::Release{});
    } else if (alone("advance")) {
        send(input::Advance{});
    } else if (alone("undo")) {
        if (!session_->undo()) fail("there is nothing to undo, or this game has undo turned off");
    } else if (alone("undo_load")) {
        if (!session_->undo_jump()) fail("there is no load or New game to undo");
    } else if (alone("retry")) {
        if (!session_->retry()) fail("the game has not ended, or there is no earlier moment to try again from");
    } else if (alone("relaunch")) {
        begin_action();
        begin_game();
    } else {
        return false;
    }
    return true;
}

bool PlayRunner::storage_step(Cursor& in, std::string_view word) {
    if (word == "given") {
        const std::string name = parse_plain_text(in);
        const std::string bytes = parse_plain_text(in);
        in.expect_line_end();
        if (dynamic_cast<MemoryDisk*>(options_.disk.get()) == nullptr) fail("'given' needs 'sandbox' before it");
        options_.disk->remove(name);
        options_.disk->create(name, bytes);
        if (!session_->playing() && !session_->replaying()) launch();
        return true;
    }
    if (word != "save" && word != "load" && word != "erase") return false;
    const std::string written(in.peek() == '"' ? parse_plain_text(in) : token(in, "a slot"));
    if (word == "load") session_->flush();
    const std::string slot =
        word == "load" ? slot_to_load(*content_, *options_.disk, written) : slot_name(*content_, written);
    const std::string description = word == "save" && !in.at_line_end() ? parse_plain_text(in) : "";
    in.expect_line_end();
    if (word == "save") {
        if (!session_->playing() || !session_->save(slot, description)) fail("slot {} was not saved", slot);
    } else if (word == "erase") {
        if (!session_->erase(slot)) fail("slot {} was not erased", slot);
    } else {
        begin_action();
        if (session_->load(slot)) return true;
        const bool empty = !options_.disk->stamp(slot_file(slot));
        fail("slot {} {}", slot, empty ? fmt::format("is empty: there is no {}", slot_file(slot)) : "was not loaded");
    }
    return true;
}

void PlayRunner::run_statement(Cursor& in, bool waits) {
    const auto statement = compile_statement(*content_, line_, in.offset());
    send(input::Run{statement});
    // Wait only for the statement's own end. Inside a cutscene, that comes before the game waits for the player.
    const auto running = [&] {
        const auto& frames = session_->state().foreground.frames;
        const auto its_own = [&](const Frame& frame) { return frame.typed && frame.typed->name == statement->name; };
        return std::ranges::any_of(frames, its_own) && !waits_for_player(session_->world());
    };
    if (waits && running() && !session_->run_while(running)) fail("this statement never ends");
}

Input PlayRunner::action(Cursor& in, const syntax::Word& verb) {
    if (std::optional<Input> on_a_screen = screen_step(session_->world(), in, verb.text))
        return std::move(*on_a_screen);
    if (!is_games_verb(session_->world(), verb.text, in)) {
        if (verb.text == "walk") return input::WalkTo{{coordinate(in), coordinate(in)}, in.take_word("continuing")};
        if (is_pointer_event(verb.text)) return input::PointerEvent{verb.text, {coordinate(in), coordinate(in)}};
        if (verb.text == "hover") return input::Hover{{in.at_line_end() ? ObjectId::none : target(in)}};
        if (verb.text == "choose") return input::Choose{std::string(token(in, "an option's id"))};
        if (verb.text == "answer") return input::Answer{parse_plain_text(in)};
        if (verb.text == "hero") {
            const std::string id = in.word("a character").text;
            if (content_->find(Kind::character, id) == ObjectId::none)
                fail("{}", no_such(*content_, kinds::character, id).full_message());
            return input::SwitchHero{content_->find(Kind::character, id)};
        }
    }
    const std::uint32_t start = in.offset();
    const std::string_view first = in.at_line_end() ? "" : token(in, "a target");
    const bool with_item = in.take_word("on");
    if (!content_->verbs.contains(verb.text) && std::ranges::count(verb_buttons(*content_), verb.text) == 0 &&
        !(with_item && verb.text == "give")) {
        std::vector<std::string_view> known(step_words.begin(), step_words.end());
        if (std::ranges::count(known, std::string_view(verb.text)) > 0)
            fail_at(in.where(verb.offset), "'{}' cannot be used here; it is not an action", verb.text);
        known.insert(known.end(), content_->verbs.begin(), content_->verbs.end());
        fail_unknown_name(in.where(verb.offset), fmt::format("no step or verb named '{}'", verb.text), verb.text,
                          known);
    }
    if (!with_item) {
        in.go_to(start);
        return input::Act{verb.text, target(in)};
    }
    const ObjectId item = content_->find(Kind::item, first.starts_with("items.") ? first.substr(6) : first);
    if (item == ObjectId::none) throw LocatedError(no_such(*content_, kinds::item, first, in.where(start)));
    return input::Act{verb.text, target(in), item};
}

ObjectId PlayRunner::target(Cursor& in) {
    const SourceLocation where = in.where(in.offset());
    const std::string_view name = token(in, "a target");
    const ObjectId found = find_target(session_->world(), name);
    if (found != ObjectId::none) return found;
    std::vector<std::string_view> known;
    for (const ObjectId id : targets(session_->world())) known.emplace_back((*content_)[id].id);
    for (const ObjectId screen : screens_taking_input(session_->world())) {
        for (const ObjectId id : (*content_)[screen].children) known.emplace_back((*content_)[id].id);
    }
    fail_unknown_name(
        where, fmt::format("there is no '{}' in {} or the inventory", name, content_->path(session_->world().room())),
        name, known);
}

void PlayRunner::send(const Input& input) {
    if (!session_->playing() && !std::holds_alternative<input::Seed>(input))
        fail("no game has begun; add new_game or load");
    if (const std::string error = session_->send_at_once(input); !error.empty()) throw Error(error);
}

}  // namespace dogear

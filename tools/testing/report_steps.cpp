// The steps that a problem report has in place of the player's folder of saves. session/journal.hpp explains them.
#include "script/parser.hpp"
#include "session/open_game.hpp"
#include "testing/play_runner.hpp"

namespace dogear {
namespace {

List texts_to_line_end(Cursor& in) {
    List texts;
    while (!in.at_line_end()) texts.emplace_back(parse_plain_text(in));
    return texts;
}

StorageOutcome read_outcome(Cursor& in) {
    if (in.take_word("saved")) return {StorageOutcome::Kind::saved, texts_to_line_end(in)};
    if (in.take_word("loaded")) return {.kind = StorageOutcome::Kind::loaded, .file = parse_plain_text(in)};
    if (!in.take_word("failed")) in.expected("saved, loaded or failed");
    return {};
}

}  // namespace

bool PlayRunner::report_step(Cursor& in, std::string_view word) {
    if (word == "resume") {
        const std::string written = parse_plain_text(in);
        in.expect_line_end();
        begin_action();
        session_->resume(slot_to_load(*content_, *options_.disk, written));
    } else if (word == "slots") {
        session_->describe_slots(texts_to_line_end(in));
    } else if (word == "outcome") {
        StorageOutcome outcome = read_outcome(in);
        in.expect_line_end();
        session_->fix_outcome(std::move(outcome));
    } else if (word == "saving" || word == "saved") {
        in.expect_line_end();
        word == "saving" ? session_->run_save_handlers() : session_->announce_saved();
    } else {
        return false;
    }
    return true;
}

}  // namespace dogear

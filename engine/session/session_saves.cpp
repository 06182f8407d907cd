// Slots, the profile, and reloading.
#include <algorithm>
#include <ctime>
#include <utility>

#include "base/text.hpp"
#include "session/edit_notices.hpp"
#include "session/notices.hpp"
#include "session/session.hpp"
#include "session/snapshot.hpp"

namespace dogear {
namespace {

Store profile_only(const Content& content, const State& state) {
    State lasting;
    keep_lasting(content, state, lasting);
    return lasting.store;
}

}  // namespace

bool Session::store(Chore chore, bool in_background, std::string_view failure, std::function<void()> work,
                    std::function<void()> if_done) {
    const auto errors = std::make_shared<Diagnostics>();
    auto attempt = [errors, work = std::move(work)] {
        try {
            collect(*errors, work);
        } catch (const std::bad_alloc&) {  // on the other thread, nothing else would catch it
            errors->emplace_back(Where{}, "there is not enough memory");
        }
    };
    auto conclude = [this, errors, failure, chore, if_done = std::move(if_done)] {
        if (errors->empty()) return if_done();
        tell(failure, {errors->front().message});
        if (chore == Chore::autosave) errors->front().severity = Severity::warning;  // nobody asked for it
        report_.diagnostics.push_back(errors->front());
    };
    if (in_background) {
        errands_.add(chore == Chore::asked_for  ? ""
                     : chore == Chore::autosave ? "autosave"
                                                : "profile",
                     std::move(attempt), std::move(conclude));
        return true;
    }
    errands_.wait();
    attempt();
    conclude();
    return errors->empty();
}

bool Session::write_slot(Chore chore, const std::string& slot, const std::string& description, bool may_replace,
                         bool in_background) {
    const bool announced = chore == Chore::asked_for;
    State copy = ready_to_save(*content_, state_, bench_, report_.diagnostics);
    if (announced) patience_.count_file(weight_of(copy));
    SaveHeader header = header_for(*content_, copy);
    header.description = mend_utf8(description);
    header.saved_at = std::time(nullptr);
    header.save_count = announced ? ++save_count_ : save_count_;
    auto work = [this, content = content_, slot, may_replace, copy = std::move(copy), header = std::move(header),
                 picture = options_.thumbnail ? options_.thumbnail() : nullptr] {
        storage_.save(*content, slot, copy, header, picture ? picture() : "", may_replace);
    };
    return store(chore, in_background, notice::not_saved, std::move(work), [this, slot, announced] {
        if (!announced) return;
        report_.saved = true;
        tell(options_.practice ? notice::practice : notice::saved);
        if (is_digit(slot[0])) list_slots();
        apply(input::Announce{"saved"});
    });
}

bool Session::save(const std::string& slot, const std::string& description, bool may_replace) {
    const bool done = write_slot(Chore::asked_for, slot, description, may_replace, options_.saves_in_background);
    if (done) journal(fmt::format("save {} {}", slot, script_text(description)));
    return done;
}

void Session::autosave() {
    if (!options_.autosave || !playing() || world().ended()) return;
    // A disk in memory takes no time, and must not be shared between threads.
    write_slot(Chore::autosave, "auto", "", false, dynamic_cast<MemoryDisk*>(&storage_.disk()) == nullptr);
}

bool Session::read_slot(const std::string& slot) {
    std::optional<DecodedSave> save;
    bool from_backup = false;
    if (!store(
            Chore::asked_for, false, notice::not_loaded, [&] { save = storage_.load(*content_, slot, from_backup); },
            [] {}))
        return false;
    patience_.count_file(save ? weight_of(save->state) : 0);
    if (!save) {
        tell(notice::empty_slot);
        return false;
    }
    if (from_backup) tell(notice::from_backup, {slot_file(slot)});
    save_count_ = std::clamp<std::int64_t>(save->header.save_count, 0, last_tick);
    const bool told_of_edits = adopt(std::move(*save));
    report_.loaded = true;
    if (!told_of_edits) tell(notice::loaded);
    apply(input::Announce{"loaded"});
    return true;
}

bool Session::load(const std::string& slot) {
    flush();
    const bool done = read_slot(slot);
    if (done) journal("load " + slot);
    return done;
}

bool Session::adopt(DecodedSave save) {
    Events events;
    wake(*content_, save, state_, bench_, events);
    const std::string_view about_edits = edit_notice(save);
    if (!about_edits.empty()) tell(about_edits);
    report_.diagnostics.insert(report_.diagnostics.end(), save.notes.begin(), save.notes.end());
    undo_.clear();
    jump_to(std::move(save.state));
    absorb(events);
    // The checkpoint of an opening scene is the moment before the game began.
    if (!state_.begun) apply(input::Begin{});
    // An edit may have left nothing on the menu.
    if (situation(world()) == Situation::menu && menu(world(), bench_).empty()) apply(input::Tick{0});
    return !about_edits.empty();
}

bool Session::erase(const std::string& slot) {
    journal("erase " + slot);
    return store(
        Chore::asked_for, false, notice::not_deleted, [&] { storage_.erase(slot); }, [this] { list_slots(); });
}

void Session::read_lasting() {
    Diagnostics trouble;
    state_.store = storage_.load_profile(*content_, trouble, report_.diagnostics);
    if (!trouble.empty()) tell(notice::profile_trouble, {trouble.front().message});
    report_.diagnostics.insert(report_.diagnostics.end(), trouble.begin(), trouble.end());
    list_slots();
}

void Session::write_profile() {
    if (!std::exchange(profile_due_, false)) return;
    Store changed = profile_only(*content_, state_);
    patience_.count_file(changed.weight());
    auto work = [this, content = content_, profile = std::move(changed)] { storage_.save_profile(*content, profile); };
    store(Chore::profile, options_.saves_in_background && !options_.practice, notice::not_saved, std::move(work),
          [] {});
}

std::vector<SlotInfo> Session::slots() {
    errands_.wait();
    std::vector<SlotInfo> all;
    for (const std::string& slot : slot_names(*content_))
        all.push_back(inspect_slot(storage_.disk(), slot, content_->game_id()));
    return all;
}

void Session::list_slots() {
    List descriptions;
    errands_.wait();
    for (const std::string& slot : numbered_slots(*content_)) {
        const SlotInfo info = inspect_slot(storage_.disk(), slot, content_->game_id());
        if (info.loadable()) descriptions.emplace_back(info.header.description);
    }
    state_.slot_descriptions = std::move(descriptions);
}

std::optional<std::string> Session::latest_slot() {
    std::vector<SlotInfo> all = slots();
    std::erase_if(all, [](const SlotInfo& info) { return !info.loadable(); });
    if (all.empty()) return std::nullopt;
    return std::ranges::max(all, {},
                            [](const SlotInfo& info) { return std::pair(info.header.saved_at, info.modified); })
        .slot;
}

std::string Session::thumbnail(const std::string& slot) {
    errands_.wait();
    try {
        return storage_.disk().read(thumbnail_file(slot), 0, limit::mebibyte);
    } catch (const Problem&) {
        return "";
    }
}

void Session::poll() { errands_.collect(); }

void Session::flush() {
    while (errands_.pending()) {
        errands_.wait();
        errands_.collect();
    }
}

void Session::reload(std::shared_ptr<const Content> content) {
    flush();
    const bool was_playing = playing();
    std::optional<DecodedSave> save;
    if (was_playing) {
        const State copy = ready_to_save(*content_, state_, bench_, report_.diagnostics);
        SaveHeader header = header_for(*content_, copy);
        header.game = content->game_id();
        const auto carry_over = [&] {
            const std::string name = "(the running game)";
            std::string text;
            on_file(MemoryDisk(), name, "saved", [&] { text = encode_save(*content_, copy, header); });
            save = decode_save(*content, Source(name, std::move(text)));
        };
        if (!collect(report_.diagnostics, carry_over)) return;
    }
    content_ = std::move(content);
    state_ = new_state(*content_, options_.seed);
    read_lasting();
    // They name the old content's objects.
    report_.said.clear();
    report_.items_gained.clear();
    if (save) adopt(std::move(*save));
}

}  // namespace dogear

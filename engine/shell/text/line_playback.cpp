#include "shell/text/line_playback.hpp"

#include <utf8/unchecked.h>

#include "base/text.hpp"
#include "content/text/reading_time.hpp"

namespace dogear::shell {

LinePlayback::LinePlayback(std::vector<TextRun> text)
    : text_(std::move(text)), length_(static_cast<double>(reading_time(text_))) {
    // Of the time to notice a line or a [page], half goes to the first of its pages and half to the last.
    std::int64_t time = 0;
    std::int64_t owed = time_to_notice / 2;
    double pause = 0;
    for (const TextRun& run : text_) {
        time += time_before(run);
        pause += run.pause * 60;
        if (run.new_page) {
            page_breaks_.push_back(pauses_.size());
            time -= time_to_notice / 2;
            owed += time_to_notice / 2;
        }
        const std::string characters = repair_utf8(run.text);
        for (auto next = characters.begin(); next != characters.end();) {
            read_by_.push_back(static_cast<double>(time));
            pauses_.push_back(std::exchange(pause, 0));
            time += std::exchange(owed, 0) + reading_time_of(utf8::unchecked::next(next));
        }
    }
    read_by_.push_back(length_);
    read_by_[0] = 0;
}

double LinePlayback::age_on_reaching(std::size_t character) const {
    if (character <= turned_to_) return turned_at_;
    if (pace.reading_speed <= 0 || character >= pauses_.size()) return HUGE_VAL;
    return turned_at_ + (read_by_[character] - read_by_[turned_to_]) / pace.reading_speed;
}

LinePlayback::Page LinePlayback::page_in(const TextLayout& layout, std::size_t page_rows) const {
    page_rows = std::min(page_rows, most_rows);
    const std::vector<TextRow>& rows = layout.rows;
    const auto is_due = [&](std::size_t row) { return age_on_reaching(rows[row].first) <= pace.age; };
    std::size_t from = 0;
    std::size_t to = 1;
    for (; to < rows.size(); ++to) {
        if (!std::ranges::binary_search(page_breaks_, rows[to].first)) continue;
        if (!is_due(to)) break;
        from = to;
    }
    // The rows are shared evenly, so that the last page is not one stray row.
    const std::size_t count = to - from;
    const std::size_t pages = (count + page_rows - 1) / page_rows;
    const auto first_row_of = [&](std::size_t page) { return from + (count * page + pages - 1) / pages; };
    std::size_t page = 0;
    while (page + 1 < pages && is_due(first_row_of(page + 1))) ++page;
    const std::size_t first_row = first_row_of(page);
    const std::size_t end_row = first_row_of(page + 1);
    double width = 0;
    for (std::size_t row = from; row < to; ++row) width = std::max(width, rows[row].width);
    return {first_row, end_row - first_row,   (count + pages - 1) / pages,
            width,     rows[first_row].first, end_row < rows.size() ? rows[end_row].first : SIZE_MAX};
}

// Gives the first character that has not appeared, and the ticks until it does.
std::pair<std::size_t, double> LinePlayback::reveal() const {
    const double per_character = pace.types ? 0.8 : 0;
    const double speed = std::max(pace.typing_speed, pace.reading_speed);
    double left = (pace.age - std::min(pace.age, age_on_reaching(shown.first))) * speed;
    for (std::size_t i = std::max(shown.first, hurried_to_); i < std::min(shown.end, pauses_.size()); ++i) {
        // A pause between two pages is spent on the earlier one.
        if (i > shown.first || i == 0) left -= pauses_[i];
        if (left < 0) return {i, -left / speed};
        left -= per_character;
    }
    return {SIZE_MAX, HUGE_VAL};
}

double LinePlayback::next_change_in() const { return std::min(reveal().second, age_on_reaching(shown.end) - pace.age); }

bool LinePlayback::advance() {
    const std::size_t end = std::min(shown.end, pauses_.size());
    for (std::size_t i = revealed(); i < end; ++i) {
        if (pauses_[i] == 0) continue;
        hurried_to_ = end;
        return true;
    }
    if (is_last_page()) return false;
    turned_to_ = end;
    turned_at_ = pace.age;
    return true;
}

}  // namespace dogear::shell

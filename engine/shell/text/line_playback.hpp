// How far the player has got through a spoken line: which page is showing, and how much of it has appeared.
//
// A line's time is shared among its characters, so a page turns when the time of those on it has passed. The line as a
// whole therefore lasts as long in one window as in another, however many pages it has there. All follows from the
// line's age, so a loaded game goes on from the same word. Only the pages that the player has turned are remembered.
#pragma once

#include "shell/text/layout.hpp"

namespace dogear::shell {

class LinePlayback {
public:
    // Times are in ticks, and the speeds multiply the usual ones.
    struct Pace {
        double age = 0;
        double reading_speed = 1;  // with 0, only the player turns pages
        double typing_speed = 1;
        bool types = true;  // if not, all up to the next pause appears at once
    };
    struct Page {
        std::size_t first_row = 0;
        std::size_t rows = 0;
        std::size_t height = 0;  // in rows. Pages that follow each other without a [page] are equally high
        double width = 0;        // in pixels, likewise
        std::size_t first = 0;   // its characters
        std::size_t end = SIZE_MAX;
    };

    explicit LinePlayback(std::vector<TextRun> text);

    const std::vector<TextRun>& text() const { return text_; }
    // The reading time of the whole line.
    double length() const { return length_; }
    // The age at which it has been read, at this speed.
    double finished_at(double speed) const { return turned_at_ + (length_ - read_by_[turned_to_]) / speed; }

    // The page that is due, if the layout is cut into pages of at most this many rows.
    Page page_in(const TextLayout& layout, std::size_t page_rows) const;
    // The index of the first character of `shown` that has not appeared yet, or SIZE_MAX.
    std::size_t revealed() const { return reveal().first; }
    // The ticks until more appears, or the page turns.
    double next_change_in() const;
    // For a click. Ends any pause on this page, or else turns it. Returns false if there is nothing more to show.
    bool advance();

    Pace pace;
    double most_height = HUGE_VAL;  // of a page, in layout units
    std::size_t most_rows = SIZE_MAX;
    Page shown;  // as it was last drawn

private:
    std::pair<std::size_t, double> reveal() const;
    bool is_last_page() const { return shown.end >= pauses_.size(); }
    double age_on_reaching(std::size_t character) const;

    std::vector<TextRun> text_;
    double length_;
    std::vector<double> read_by_;  // for each character, the reading time after which a page may begin with it
    std::vector<double> pauses_;   // before each character
    std::vector<std::size_t> page_breaks_;
    std::size_t turned_to_ = 0;  // the character to which the player last turned, and when
    double turned_at_ = 0;
    std::size_t hurried_to_ = 0;  // the player has ended the pauses before this character
};

}  // namespace dogear::shell

// What the rest of the program needs from the operating system, besides files (disk.hpp) and background work
// (work_queue.hpp). posix/, windows/ and web/ each implement it, and desktop/ holds what the first two share. No code
// outside this folder knows which system it runs on.
//
// Paths are UTF-8 everywhere. On Windows the programs' manifest makes that the meaning of narrow text.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace dogear {

// Where a game keeps its files for this user. Throws an Error if the user has no home.
std::string user_data_folder(const std::string& game_id);
// The running program's own file.
std::string program_file();

// "2027-01-04 18:05", in the user's time zone, for a count of seconds since 1970. Only the main thread may call it.
std::string local_date_text(std::int64_t seconds);

// Makes the standard streams carry bytes unchanged, and makes a closed pipe or a full quota an error and not a signal.
void prepare_standard_streams();
// So that closing the terminal ends the program as SIGTERM does, unless nohup has said to go on.
void treat_hangup_as_terminate();
// Runs the work if a library calls exit() while the result is still held, as Xlib does when its server goes.
std::shared_ptr<void> if_forced_to_exit(std::function<void()> work);
bool standard_error_is_terminal();
// Whether anyone is likely to read what a program with a window writes to standard error.
bool has_console(int argument_count);
// A quick check that loads no graphics driver. False means that there is no GPU, or only an imitation of one.
bool may_have_gpu();

// Addresses, with no memory behind them, that nothing else can use while the result is held.
std::shared_ptr<void> reserve_memory(std::size_t bytes);
// Memory that goes back to the system as soon as it is freed, for what is large. Throws std::bad_alloc.
void* take_pages(std::size_t bytes);
void give_back_pages(void* pages, std::size_t bytes);

struct FontFile {
    std::string path;
    unsigned index = 0;  // within a collection
};
// The system's fonts that may have this character, the best first. The language is a tag such as "zh-tw", or "".
// The first call can be slow.
std::vector<FontFile> system_fonts_for(char32_t character, const std::string& language);

// Gives the player a file: a browser downloads it, and a desktop writes it to the user's Downloads (or else home)
// folder under a name that is not taken. Returns its path or name, to show. Throws an Error.
std::string give_file_to_user(const std::string& name, std::string_view bytes);
// Shows a file chooser, whose choice arrives later as SDL_DROPFILE. Returns false where there is none (Linux); the
// player is then told to drop the file on the window.
bool ask_user_for_file();

// A new, empty folder that only this user can enter, and that is removed with all that is in it. Not in a browser.
class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();
    const std::string& path() const { return path_; }

private:
    std::string path_;
};

}  // namespace dogear

// The system, as far as a web page has one. It has no signals, terminal or folders, and cannot read the user's fonts.
#include "platform/system.hpp"

#include "base/diagnostic.hpp"
#include "platform/web/page.hpp"

namespace dogear {

std::string user_data_folder(const std::string& /*game_id*/) { fail("a browser has no folders"); }

std::string program_file() { return "/player"; }

void prepare_standard_streams() {}

void treat_hangup_as_terminate() {}

// NOLINTNEXTLINE(performance-unnecessary-value-param): Linux keeps the work
std::shared_ptr<void> if_forced_to_exit(std::function<void()> /*work*/) { return nullptr; }

bool may_have_gpu() { return true; }

void* take_pages(std::size_t bytes) { return ::operator new(bytes); }

void give_back_pages(void* pages, std::size_t /*bytes*/) { ::operator delete(pages); }

std::vector<FontFile> system_fonts_for(char32_t /*character*/, const std::string& /*language*/) { return {}; }

std::string give_file_to_user(const std::string& name, std::string_view bytes) {
    page_give_file(name.c_str(), bytes.data(), bytes.size());
    return name;
}

bool ask_user_for_file() {
    page_ask_for_file();
    return true;
}

}  // namespace dogear

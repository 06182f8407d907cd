#include "base/words.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace dogear {

std::vector<std::string_view> words_in(std::string_view text) {
    std::vector<std::string_view> words;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size();) {
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()) + at,
                                                       static_cast<utf8proc_ssize_t>(text.size() - at), &character);
        const utf8proc_category_t category = size > 0 ? utf8proc_category(character) : UTF8PROC_CATEGORY_CN;
        const std::size_t next = at + static_cast<std::size_t>(std::max<utf8proc_ssize_t>(size, 1));
        // Letters, marks and numbers are neighbours in the list of categories.
        if (category < UTF8PROC_CATEGORY_LU || category > UTF8PROC_CATEGORY_NO) {
            if (at > start) words.push_back(text.substr(start, at - start));
            start = next;
        }
        at = next;
    }
    return words;
}

}  // namespace dogear

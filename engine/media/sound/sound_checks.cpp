#include "media/sound/sound_checks.hpp"

#include "base/diagnostic.hpp"
#include "media/sound/sound_decoder.hpp"

namespace dogear {

void require_sound(std::string_view bytes) {
    if (open_sound(bytes)->info().cut_short) fail("the file is cut short");
}

}  // namespace dogear

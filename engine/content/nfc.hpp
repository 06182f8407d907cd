#pragma once

#include <string>

namespace dogear {

// The text in Unicode's composed form (NFC). macOS spells "é" in a file's name as "e" and an accent, where keyboards
// type one character. Bytes that are not UTF-8 come back unchanged.
std::string to_nfc(std::string text);

}  // namespace dogear

// Takes the place of ICU's ubidiwrt.cpp in the browser's player, where that would link 46 KB of character properties.
// Dogear asks only for embedding levels, and ICU itself writes reordered text only in UBIDI_REORDER_RUNS_ONLY mode.
#include <unicode/ubidi.h>

int32_t ubidi_writeReordered(UBiDi* /*bidi*/, UChar* /*out*/, int32_t /*size*/, uint16_t /*options*/,
                             UErrorCode* error) {
    *error = U_UNSUPPORTED_ERROR;
    return 0;
}

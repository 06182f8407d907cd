# What the browser's player leaves out of its libraries, to keep the download small.
#
# The linker drops what nothing refers to. But these libraries reach their parts through tables of functions, so an
# encoder or a pixel format that Dogear never asks for is linked all the same. Each trim cuts such a reference in a copy
# of the source. One whose pattern no longer matches stops the build.

# trim(FILE PATTERN REPLACEMENT...): replaces every match of each regular expression.
function(trim file)
    file(READ ${source}/${file} text)
    math(EXPR last "${ARGC} - 1")
    foreach(at RANGE 1 ${last} 2)
        math(EXPR next "${at} + 1")
        string(REGEX REPLACE "${ARGV${at}}" "${ARGV${next}}" trimmed "${text}")
        if(trimmed STREQUAL text)
            message(FATAL_ERROR "${file} no longer has ${ARGV${at}}; update web_trims.cmake")
        endif()
        set(text "${trimmed}")
    endforeach()
    file(WRITE ${source}/${file} "${text}")
endfunction()

# For the browser, points `source` at a copy on which the function trim_NAME has been run.
function(use_trimmed name)
    if(NOT EMSCRIPTEN)
        return()
    endif()
    file(READ ${CMAKE_CURRENT_FUNCTION_LIST_FILE} recipes)
    string(SHA256 key "${source}${recipes}")
    string(SUBSTRING ${key} 0 12 key)
    set(copy ${CMAKE_BINARY_DIR}/trimmed/${name}-${key})
    if(NOT EXISTS ${copy})
        file(REMOVE_RECURSE ${copy}.new)
        file(COPY ${source}/ DESTINATION ${copy}.new)
        set(source ${copy}.new)
        cmake_language(CALL trim_${name})
        file(RENAME ${copy}.new ${copy})
    endif()
    set(source ${copy} PARENT_SCOPE)
endfunction()

# Dogear has libpng skip every optional chunk but tRNS, and asks for no change of gamma or of the order of channels.
function(trim_png)
    set(chunks "bKGD|cHRM|eXIf|gAMA|hIST|iCCP|iTXt|oFFs|pCAL|pHYs|sBIT|sCAL|sPLT|sRGB|tEXt|tIME|zTXt")
    set(text "TEXT|COMPRESSED_TEXT|CUSTOMIZE_ZTXT_COMPRESSION|CONVERT_tIME|TIME_RFC1123")
    set(colour "COLORSPACE|GAMMA|ALPHA_MODE|BACKGROUND|RGB_TO_GRAY|QUANTIZE")
    set(channels "BGR|FILLER|SHIFT|INVERT|INVERT_ALPHA|SWAP|SWAP_ALPHA|PACKSWAP|STRIP_ALPHA|EXPAND_16")
    set(interfaces "SIMPLIFIED_[A-Z_]+|PROGRESSIVE_READ|MNG_FEATURES")
    trim(scripts/pnglibconf.h.prebuilt
        "#define PNG_(READ_|WRITE_)?(${chunks}|${text}|${colour}|${channels}|${interfaces})_SUPPORTED" "")
endfunction()

# Reducing a picture to a palette, and the less accurate ways of decoding.
function(trim_jpeg)
    trim(jmorecfg.h "#define (QUANT_[12]PASS|DCT_FLOAT|UPSAMPLE_MERGING)_SUPPORTED" "")
endfunction()

# 16-bit pixels, convolution, dithering, accessor callbacks, and blending in floating point. The last is needed only by
# formats of more than 8 bits a channel and by the operators that divide, such as COLOR_DODGE and the HSL ones.
function(trim_pixman)
    trim(pixman/pixman-fast-path.c
        "\n +(PIXMAN_STD|SIMPLE_NEAREST|SIMPLE_ROTATE|AFFINE)_FAST_PATH[A-Z_]* \\([^\n]*(r5g6b5|b5g6r5)[^\n]*" ""
        "\\\\\n +SEPARABLE_CONVOLUTION_AFFINE_FAST_PATH\\(name, format, repeat\\)\n" "\n")
    trim(pixman/pixman-bits-image.c "dither_blue_noise_64x64\\[[^]]*\\]" "0")
    trim(pixman/pixman-access.c "\t_pixman_bits_image_setup_accessors_accessors \\(image\\)" "\tabort ()")
    trim(pixman/pixman-general.c "_pixman_setup_combiner_functions_float \\(imp\\)" "")
endfunction()

# The encoder, and 32 KB of window tables. Those are worked out when they are first needed.
function(trim_vorbis)
    trim(lib/block.c "if\\(encp\\)" "if(0)")
    trim(lib/mapping0.c "&mapping0_forward" "0")
    trim(lib/res0.c "&res[12]_(class|forward)" "0")
    file(WRITE ${source}/lib/window.c [[
#include <math.h>
#include <stdlib.h>

/* The rising half of the window for blocks of 64 << size samples. */
const float *_vorbis_window_get(int size) {
    static float *windows[8];
    if (windows[size] == NULL) {
        const int length = 32 << size;
        float *window = windows[size] = malloc(length * sizeof(float));
        if (window == NULL) abort();
        for (int i = 0; i < length; ++i) {
            const double sine = sin((i + 0.5) / length * M_PI_2);
            window[i] = (float)sin(M_PI_2 * sine * sine);
        }
    }
    return windows[size];
}
]])
endfunction()

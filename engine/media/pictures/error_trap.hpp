// Turns the errors of libpng and libjpeg into exceptions.
//
// Both libraries report an error by calling a function that must not return, and an exception cannot safely pass
// through their C code. So that function jumps out with longjmp. A jump runs no destructors, and in WebAssembly a
// function cannot mix setjmp with exceptions, so all use of the two is kept to this class.
#pragma once

#include <array>
#include <csetjmp>

namespace dogear {

class ErrorTrap {
public:
    // Runs calls into the library, and throws an Error if they end in `escape`. The calls must not throw, and must
    // hold no object that has a destructor.
    template <class Calls>
    void run(Calls calls) {
        if (!completes([](void* erased) { (*static_cast<Calls*>(erased))(); }, &calls)) throw_cause();
    }

    // For the library's callbacks. The Error's message is the cause, followed by any detail in the library's words.
    [[noreturn]] void escape(const char* cause, const char* detail = "");

private:
    bool completes(void (*function)(void*), void* argument);
    [[noreturn]] void throw_cause() const;

    std::jmp_buf return_point_{};
    const char* cause_ = "";
    std::array<char, 200> detail_{};  // a copy, since the library's own is on the stack that the jump abandons
};

}  // namespace dogear

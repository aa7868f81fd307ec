// simpan-style LANGUAGES: reads a Request on standard input and writes a Review.

#include <fmt/core.h>

#include <cstdlib>
#include <iostream>
#include <sstream>

#include "judge/style/json.hpp"
#include "judge/style/syntax/inspection.hpp"

#ifdef __SANITIZE_ADDRESS__
// LeakSanitizer needs ptrace, which the sandbox forbids. syntax_test looks for leaks instead.
extern "C" int __lsan_is_turned_off() { return 1; }
#endif

int main(int count, char** arguments) {
  using namespace simpan::style;
  try {
    if (count != 2) throw std::invalid_argument("this program is run by `judge`");
    std::ios::sync_with_stdio(false);
    std::ostringstream input;
    input << std::cin.rdbuf();
    std::cout << encode(inspect(decode_request(input.view()), load_languages(arguments[1])));
    return std::cout.flush() ? 0 : 1;
  } catch (const std::bad_alloc&) {
    std::abort();  // as tree-sitter does: an exit status would blame the judge
  } catch (const std::exception& error) {
    fmt::print(stderr, "simpan-style: {}\n", error.what());
    return 1;
  }
}

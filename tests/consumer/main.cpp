#include <iostream>

#include "engine/baseball/rules.hpp"
#include "engine/catalog.hpp"

int main() {
  namespace engine = simpan::engine;
  const auto game = engine::find_exercise("stack-calculator")->start({});
  std::cout << engine::play(*game, "PUSH2\nPRINT\n");
  std::cout << engine::baseball::all_numbers().size() << '\n';
}

#include <iostream>
#include <optional>
#include <string>
#include <vector>

struct Calculator {
  std::vector<long long> stack;
  std::optional<long long> a, b;

  std::string push(long long value) {
    if (stack.size() == 8) return "OVERFLOW\n";
    stack.push_back(value);
    return "";
  }

  std::string run(const std::string& command) {
    if (command == "PUSH0" || command == "PUSH1" || command == "PUSH2") {
      return push(command[4] - '0');
    }
    if (command == "POPA" || command == "POPB" || command == "PRINT") {
      if (stack.empty()) return "EMPTY\n";
      const long long top = stack.back();
      stack.pop_back();
      if (command == "PRINT") return std::to_string(top) + "\n";
      (command == "POPA" ? a : b) = top;
      return "";
    }
    if (command != "ADD" && command != "SUB" && command != "SWAP") return "UNKNOWN\n";
    if (!a || !b) return "ERROR\n";
    if (command != "SWAP") return push(command == "ADD" ? *a + *b : *a - *b);
    a.swap(b);
    return "";
  }
};

int main() {
  Calculator calculator;
  std::string output;
  int count = 0;
  for (std::string line; std::getline(std::cin, line);) {
    line.erase(line.find_last_not_of(" \t\r") + 1);
    if (line.empty()) continue;
    ++count;
    output += calculator.run(line.substr(line.find_first_not_of(" \t\r")));
  }
  std::cout << (count > 100 ? "TOO MANY COMMANDS\n" : output);
}

#include <cstdio>

int main() {
  for (int byte = std::getchar(); byte != EOF; byte = std::getchar()) std::putchar(byte);
}

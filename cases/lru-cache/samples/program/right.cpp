#include <algorithm>
#include <iostream>
#include <list>
#include <string>

namespace {

// The most recently used entry is at the front.
using Cache = std::list<std::pair<std::string, int>>;

void print_keys(const Cache& cache) {
  std::string keys;
  for (const auto& entry : cache) keys += (keys.empty() ? "" : " ") + entry.first;
  std::cout << (keys.empty() ? "empty" : keys) << '\n';
}

void run(Cache& cache, const std::string& command, const std::string& key) {
  const auto found = std::find_if(cache.begin(), cache.end(),
                                  [&](const auto& entry) { return entry.first == key; });
  if (command == "put") {
    if (found != cache.end()) cache.erase(found);
    std::cin >> cache.emplace_front(key, 0).second;
    if (cache.size() <= 3) return;
    std::cout << "evicted " << cache.back().first << '\n';
    cache.pop_back();
  } else if (found == cache.end()) {
    std::cout << "miss\n";
  } else if (command == "drop") {
    cache.erase(found);
  } else {
    std::cout << found->second << '\n';
    if (command == "get") cache.splice(cache.begin(), cache, found);
  }
}

}  // namespace

int main() {
  Cache cache;
  for (std::string command, key; std::cin >> command;) {
    if (command == "keys") {
      print_keys(cache);
    } else if (std::cin >> key) {
      run(cache, command, key);
    }
  }
}

#include "judge/search/shrink.hpp"

#include <algorithm>
#include <string>
#include <unordered_set>

#include "judge/model/text.hpp"

namespace simpan::search {
namespace {

using engine::Lines;

class Shrinker {
 public:
  Shrinker(Lines failing, const std::function<Trial(const Lines&)>& attempt,
           const std::function<Lines(std::string_view)>& simplify)
      : best_(std::move(failing)), attempt_(attempt), simplify_(simplify) {
    is_new(best_);
  }

  Shrunk run() && {
    while (!spent_ && (drop_runs() || simplify_commands() || drop_pairs())) {
    }
    return {std::move(best_), !spent_};
  }

 private:
  bool is_new(const Lines& commands) {
    return tried_.insert(std::hash<std::string>()(model::join_lines(commands))).second;
  }

  /// Takes `candidate` as the best so far if it still fails.
  bool adopt(Lines candidate) {
    if (spent_ || !is_new(candidate)) return false;
    const Trial trial = attempt_(candidate);
    spent_ = trial == Trial::out_of_budget;
    if (trial == Trial::fails) best_ = std::move(candidate);
    return trial == Trial::fails;
  }

  static Lines without(Lines commands, std::size_t first, std::size_t count) {
    const auto start = commands.begin() + static_cast<std::ptrdiff_t>(first);
    commands.erase(start, start + static_cast<std::ptrdiff_t>(count));
    return commands;
  }

  /// From the end, since later commands depend on earlier ones. Short runs are tried at every
  /// offset: two players' turns, or a push and its pops, can only go together.
  bool drop_runs() {
    bool progress = false;
    for (std::size_t run = std::max<std::size_t>(best_.size() / 2, 1); run > 0 && !spent_;
         run = run > 4 ? run / 2 : run - 1) {
      for (std::size_t end = best_.size(); end >= run && !spent_;) {
        const bool dropped = adopt(without(best_, end - run, run));
        progress |= dropped;
        end -= dropped || run > 3 ? run : 1;
      }
    }
    return progress;
  }

  /// All copies of a command at once, then each alone.
  bool simplify_commands() {
    bool progress = false;
    for (std::size_t index = 0; index < best_.size() && !spent_; ++index) {
      while (simplify_at(index)) progress = true;
    }
    return progress;
  }

  bool simplify_at(std::size_t index) {
    const std::string command = best_[index];
    for (const std::string& simpler : simplify_(command)) {
      Lines everywhere = best_;
      std::replace(everywhere.begin(), everywhere.end(), command, simpler);
      Lines here = best_;
      here[index] = simpler;
      if (adopt(std::move(everywhere)) || adopt(std::move(here))) return true;
    }
    return false;
  }

  /// Quadratic, so only once the case is short.
  bool drop_pairs() {
    constexpr std::size_t longest = 16;
    for (std::size_t second = 1; second < best_.size() && best_.size() <= longest; ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        if (adopt(without(without(best_, second, 1), first, 1))) return true;
      }
    }
    return false;
  }

  Lines best_;
  const std::function<Trial(const Lines&)>& attempt_;
  const std::function<Lines(std::string_view)>& simplify_;
  std::unordered_set<std::size_t> tried_;
  bool spent_ = false;
};

}  // namespace

Shrunk shrink(Lines failing, const std::function<Trial(const Lines&)>& attempt,
              const std::function<Lines(std::string_view)>& simplify) {
  return Shrinker(std::move(failing), attempt, simplify).run();
}

}  // namespace simpan::search

// The laws of the stack calculator, baseball and falling stones, on their typed rules.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <set>

#include "engine/baseball/exercise.hpp"
#include "engine/baseball/protocol.hpp"
#include "engine/falling_stones/maps.hpp"
#include "engine/falling_stones/protocol.hpp"
#include "engine/stack_calculator/rules.hpp"

namespace simpan::engine {
namespace {

/// From 0 to `count` - 1, whatever size RapidCheck has reached.
rc::Gen<int> below(int count) {
  return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, count));
}

std::vector<int> choices(int count) { return *rc::gen::container<std::vector<int>>(below(count)); }

}  // namespace

namespace stack_calculator {
namespace {

/// Runs any program, and calls `check(before, outcome, after)` at each step.
template <typename Check>
void for_any_program(Check check) {
  Calculator calculator;
  for (const int choice : choices(static_cast<int>(Operation::print) + 1)) {
    const Calculator before = calculator;
    const Outcome outcome = perform(calculator, static_cast<Operation>(choice));
    check(before, outcome, calculator);
  }
}

RC_GTEST_PROP(StackCalculatorLaws, TheStackNeverHoldsMoreThanEight, ()) {
  for_any_program([](const Calculator&, const Outcome&, const Calculator& after) {
    RC_ASSERT(after.stack.size() <= 8U);
  });
}

RC_GTEST_PROP(StackCalculatorLaws, TwoSwapsAreTheIdentity, ()) {
  for_any_program([](const Calculator& before, const Outcome&, const Calculator&) {
    Calculator swapped = before;
    perform(swapped, Operation::swap);
    perform(swapped, Operation::swap);
    RC_ASSERT((swapped == before));
  });
}

RC_GTEST_PROP(StackCalculatorLaws, ARefusalChangesNothing, ()) {
  for_any_program([](const Calculator& before, const Outcome& outcome, const Calculator& after) {
    if (outcome.refusal) RC_ASSERT((after == before && !outcome.printed));
  });
}

}  // namespace
}  // namespace stack_calculator

namespace baseball {
namespace {

/// Calls `check(secret, guess)` for any secret and every guess.
template <typename Check>
void for_any_secret(Check check) {
  const Number secret = all_numbers().at(*below(504));
  for (const Number& guess : all_numbers()) check(secret, guess);
}

RC_GTEST_PROP(BaseballLaws, AHintIsSymmetric, ()) {
  for_any_secret([](const Number& secret, const Number& guess) {
    RC_ASSERT((compare(secret, guess) == compare(guess, secret)));
  });
}

RC_GTEST_PROP(BaseballLaws, BallsAndStrikesAddUpToAtMostThree, ()) {
  for_any_secret([](const Number& secret, const Number& guess) {
    const Hint hint = compare(secret, guess);
    RC_ASSERT((hint.balls + hint.strikes) <= 3);
  });
}

RC_GTEST_PROP(BaseballLaws, OneBallAndTwoStrikesNeverOccur, ()) {
  for_any_secret([](const Number& secret, const Number& guess) {
    RC_ASSERT(spell(compare(secret, guess)) != "1볼 2스트라이크");
  });
}

TEST(BaseballLaws, EachOfThe504NumbersCanBeDealt) {
  std::set<Lines> deals;
  for (std::uint64_t seed = 0; seed < 10'000; ++seed) deals.insert(exercise().deal(seed));
  EXPECT_EQ(deals.size(), 504);
}

}  // namespace
}  // namespace baseball

namespace falling_stones {
namespace {

/// Plays any inputs on any level, and calls `check(start, now)` with their texts after each frame.
template <typename Check>
void for_any_play(Check check) {
  Random random(*rc::gen::arbitrary<std::uint64_t>());
  const int height = 3 + *below(7);
  const std::string start = join_rows(random_map(random, height, 3 + *below(7)));
  RC_LOG() << start << '\n';
  Puzzle puzzle{read_level(start).value()};
  for (const int choice : choices(7)) {
    if (choice < 4) {
      puzzle.inputs.push_back(static_cast<Direction>(choice));
    } else {
      puzzle.tick();
      check(start, spell(puzzle.level));
    }
  }
}

int count_of(const std::string& text, std::string_view symbols) {
  return static_cast<int>(std::count_if(text.begin(), text.end(),
                                        [&](char c) { return symbols.find(c) != symbols.npos; }));
}

RC_GTEST_PROP(FallingStonesLaws, ThereIsExactlyOnePlayer, ()) {
  for_any_play(
      [](const std::string&, const std::string& now) { RC_ASSERT(count_of(now, "P") == 1); });
}

RC_GTEST_PROP(FallingStonesLaws, StonesAndBoxesAreConserved, ()) {
  for_any_play([](const std::string& start, const std::string& now) {
    RC_ASSERT(count_of(now, "sS") == count_of(start, "sS"));
    RC_ASSERT(count_of(now, "bB") == count_of(start, "bB"));
  });
}

RC_GTEST_PROP(FallingStonesLaws, WallsNeverChange, ()) {
  for_any_play([](const std::string& start, const std::string& now) {
    RC_ASSERT(std::equal(start.begin(), start.end(), now.begin(), now.end(),
                         [](char then, char later) { return (then == 'X') == (later == 'X'); }));
  });
}

RC_GTEST_PROP(FallingStonesLaws, LeftAloneALevelComesToRest, ()) {
  for_any_play([](const std::string&, const std::string& now) {
    Level level = read_level(now).value();
    for (int frame = 0; frame < level.height(); ++frame) level.fall();
    const std::string settled = spell(level);
    level.fall();
    RC_ASSERT(spell(level) == settled);
    RC_ASSERT(count_of(settled, "SB") == 0);
  });
}

/// `tick` stops early on a level at rest, which must not show.
RC_GTEST_PROP(FallingStonesLaws, ManyFramesAtOnceAreAsManySingleOnes, ()) {
  const int frames = 1 + *below(8);
  for_any_play([&](const std::string& start, const std::string&) {
    Puzzle at_once{read_level(start).value()};
    Level singly = at_once.level;
    at_once.tick(frames);
    for (int frame = 0; frame < frames; ++frame) singly.fall();
    RC_ASSERT(spell(at_once.level) == spell(singly));
  });
}

}  // namespace
}  // namespace falling_stones
}  // namespace simpan::engine

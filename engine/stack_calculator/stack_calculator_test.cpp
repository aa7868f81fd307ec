#include <gmock/gmock.h>

#include <set>

#include "engine/answers.hpp"
#include "engine/stack_calculator/exercise.hpp"
#include "engine/stack_calculator/protocol.hpp"
#include "engine/words.hpp"

namespace simpan::engine::stack_calculator {
namespace {

using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Optional;

Lines words(std::string_view text) { return text.empty() ? Lines{} : split(trim(text), ' '); }

std::string times(int count, std::string_view text) {
  std::string all;
  for (; count > 0; --count) (all += text) += ' ';
  return all;
}

Lines run(std::string_view commands, const Options& options = {}) {
  return play_lines(*exercise().start(options), words(commands));
}

std::optional<std::string> law(std::string_view commands, std::string_view output) {
  return exercise().broken_law(words(commands), words(output), {});
}

TEST(StackCalculator, KnownResults) {
  EXPECT_EQ(run("PRINT PUSH0 PRINT POPA"), words("EMPTY 0 EMPTY"));
  EXPECT_EQ(run("PUSH1 PUSH1 PUSH2 POPA POPB SWAP ADD PRINT PRINT"), words("3 1"));
  EXPECT_EQ(run("PUSH2 PUSH2 PUSH1 POPA POPB SWAP SUB POPA POPB ADD PRINT"), words("3"));
  EXPECT_EQ(run("ADD PUSH2 PUSH1 PUSH0 PUSH2 PUSH1 PUSH2 PUSH2 PUSH0 PUSH2 PUSH3"),
            words("ERROR OVERFLOW UNKNOWN"));
  EXPECT_EQ(run("PUSH0"), Lines{});
  EXPECT_EQ(run(times(100, "PUSH1")), Lines(92, "OVERFLOW"));
  EXPECT_EQ(run("PUSH1 PUSH2 PUSH1 POPB POPA ADD PRINT"), words("3"));
  EXPECT_EQ(run("PUSH1 POPA POPB ADD"), words("EMPTY ERROR"));
  EXPECT_EQ(run("ADD PUSH1 POPA ADD"), words("ERROR ERROR"));
}

TEST(StackCalculator, RefusesALongProgramWhole) {
  EXPECT_EQ(run(times(100, "PRINT") + "NOP"), Lines{"TOO MANY COMMANDS"});
}

TEST(StackCalculator, TypedRulesNeedNoText) {
  Calculator calculator{.a = 3'000'000'000, .b = -3'000'000'000};
  EXPECT_EQ(perform(calculator, Operation::sub), Outcome{});
  EXPECT_EQ(perform(calculator, Operation::print).printed, 6'000'000'000);
  EXPECT_EQ(perform(calculator, Operation::pop_a).refusal, Refusal::empty);
}

TEST(StackCalculator, Options) {
  EXPECT_EQ(run("PUSH3 PRINT", {{"push3", "true"}}), words("3"));
  EXPECT_EQ(run("PUSH3 PRINT", {{"push3", "false"}}), words("UNKNOWN EMPTY"));
  const std::string contested = times(8, "PUSH0") + "SUB";
  EXPECT_EQ(run(contested), words("OVERFLOW"));
  EXPECT_EQ(run(contested, {{"precedence", "overflow"}}), words("OVERFLOW"));
  EXPECT_EQ(run(contested, {{"precedence", "error"}}), words("ERROR"));
  EXPECT_FALSE(exercise().allows(words(contested), {}));
  EXPECT_TRUE(exercise().allows(words(contested), {{{"precedence", "error"}}}));
}

TEST(StackCalculator, AFunctionGetsShortTidyProgramsWithin32Bits) {
  const auto fits = [](const Lines& commands) {
    EXPECT_TRUE(exercise().allows(commands, {}));
    return exercise().allows(commands, {.form = Form::function});
  };
  EXPECT_TRUE(fits(Lines(100, "NOP")));
  EXPECT_FALSE(fits(Lines(101, "NOP")));
  EXPECT_FALSE(fits({"PUSH0", ""}));
  EXPECT_FALSE(fits({" PUSH0"}));
  // The 46th Fibonacci number is the last below 2^31.
  const std::string to_46th = "PUSH1 POPA PUSH1 POPB " + times(22, "ADD POPA ADD POPB");
  EXPECT_TRUE(fits(words(to_46th)));
  EXPECT_FALSE(fits(words(to_46th + "ADD")));
}

TEST(StackCalculator, StatesALawOnlyWhenTheOutputShowsIt) {
  EXPECT_THAT(law(times(9, "PUSH0"), ""), Optional(HasSubstr("more than 8")));
  EXPECT_EQ(law(times(9, "PUSH0"), "FULL"), std::nullopt);
  const std::string reading = "PUSH2 POPA PUSH1 POPB SUB PRINT ";
  EXPECT_THAT(law(reading + "SWAP SWAP SUB PRINT", "1 0"), Optional(HasSubstr("Two swaps")));
  EXPECT_EQ(law(reading + "SWAP SWAP SUB PRINT", "-1 -1"), std::nullopt);
  EXPECT_EQ(law(reading + "SWAP SUB PRINT", "1 0"), std::nullopt);
  EXPECT_THAT(law(reading + "POPA SUB PRINT", "1 EMPTY -1"), Optional(HasSubstr("refusal")));
  EXPECT_EQ(law(reading + "POPA SUB PRINT", "1 0 -1"), std::nullopt);
}

TEST(StackCalculator, GeneratedCasesReachTheLimits) {
  std::set<std::size_t> lengths;
  std::set<Value> values;
  for (std::size_t index = 0; index < 200; ++index) {
    Random random = Random::stream(1, index);
    const Lines commands = exercise().generate(random, index, {});
    Protocol game({});
    for (const std::string& line : play_lines(game, commands)) {
      if (line.back() <= '9') values.insert(std::stoll(line));
    }
    lengths.insert(game.progress().commands);
  }
  EXPECT_THAT(lengths, IsSupersetOf({100, 101}));
  EXPECT_GT(*values.rbegin(), Value{1} << 32);
  EXPECT_LT(*values.begin(), -(Value{1} << 32));
}

}  // namespace
}  // namespace simpan::engine::stack_calculator

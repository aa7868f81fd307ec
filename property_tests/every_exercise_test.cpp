// What the judge relies on in an exercise. Each one in the catalog is put through all of it.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include "engine/answers.hpp"
#include "engine/catalog.hpp"
#include "engine/spelling.hpp"
#include "judge/model/text.hpp"
#include "judge/suite/load.hpp"

namespace simpan::engine {
namespace {

class EveryExercise : public testing::TestWithParam<std::string> {
 protected:
  const Exercise& exercise() const { return *find_exercise(GetParam()); }

  Lines run(const Lines& commands, const Options& options = {}) const {
    return play_lines(*exercise().start(options), commands);
  }

  Lines generate(std::uint64_t seed, std::size_t index, const Settings& settings = {}) const {
    Random random = Random::stream(seed, index);
    return exercise().generate(random, index, settings);
  }

  /// Any form, with any value for each option.
  Settings any_settings() const {
    Settings settings{.form = *rc::gen::elementOf(exercise().forms())};
    for (const OptionSpec& option : exercise().options()) {
      settings.options[option.name] = *rc::gen::elementOf(option.values);
    }
    return settings;
  }

  static std::uint64_t any_seed() {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
  }

  static std::size_t any_below(std::size_t count) { return any_seed() % count; }

  Lines any_case(const Settings& settings = {}) const {
    const std::uint64_t seed = any_seed();
    Lines commands = generate(seed, any_below(1000), settings);
    RC_LOG() << model::join_lines(commands);
    return commands;
  }

  /// The name makes the `reproduce` setting that a failure prints apply to this test alone.
  static void holds(const std::function<void()>& property) {
    const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
    EXPECT_TRUE(rc::check(test.name(), [&] { property(); }));
  }
};

TEST_P(EveryExercise, ASeedAlwaysDealsTheSameSilentSetUp) {
  holds([&] {
    const std::uint64_t seed = any_seed();
    const Lines set_up = exercise().deal(seed);
    RC_ASSERT(!set_up.empty());
    RC_ASSERT(set_up == exercise().deal(seed));
    RC_ASSERT(run(set_up, any_settings().options).empty());
    RC_ASSERT(exercise().allows(set_up, {}));
  });
}

TEST_P(EveryExercise, GeneratingAndPlayingAreDeterministic) {
  holds([&] {
    const Settings settings = any_settings();
    const std::uint64_t seed = any_seed();
    const std::size_t index = any_below(1000);
    const Lines commands = generate(seed, index, settings);
    RC_ASSERT(commands == generate(seed, index, settings));
    RC_ASSERT(run(commands, settings.options) == run(commands, settings.options));
  });
}

TEST_P(EveryExercise, GeneratedCasesAreAllowedTextAndBreakNoLaw) {
  holds([&] {
    const Settings settings = any_settings();
    const Lines commands = any_case(settings);
    const std::string text = model::join_lines(commands);
    RC_ASSERT(!commands.empty());
    RC_ASSERT(exercise().allows(commands, settings));
    RC_ASSERT(has_settled_spacing(commands));
    RC_ASSERT(model::valid_utf8(text) == text);
    const Lines output = run(commands, settings.options);
    RC_ASSERT(exercise().broken_law(commands, output, settings.options).value_or("").empty());
  });
}

TEST_P(EveryExercise, DefaultsAreTheFirstValuesOfTheOptions) {
  Options spelt_out;
  for (const OptionSpec& option : exercise().options())
    spelt_out[option.name] = option.values.at(0);
  holds([&] {
    const Lines commands = any_case();
    RC_ASSERT(run(commands) == run(commands, spelt_out));
  });
}

TEST_P(EveryExercise, BlankLinesAndPaddingChangeNothing) {
  holds([&] {
    const Lines commands = any_case();
    Random random(any_seed());
    RC_ASSERT(run(loosen(random, commands)) == run(commands));
  });
}

TEST_P(EveryExercise, JunkIsRefusedInOneLineAndChangesNothing) {
  const Lines refusal = run({"!"});
  ASSERT_EQ(refusal.size(), 1);
  holds([&] {
    Lines commands = any_case();
    // Within any limit on the length of a program.
    commands.resize(std::min<std::size_t>(commands.size(), 99));
    const auto at = static_cast<std::ptrdiff_t>(any_below(commands.size() + 1));
    Lines expected = run(commands);
    const Lines before = run({commands.begin(), commands.begin() + at});
    expected.insert(expected.begin() + std::ssize(before), refusal.front());
    commands.insert(commands.begin() + at, "!" + *rc::gen::arbitrary<std::string>());
    RC_ASSERT(run(commands) == expected);
  });
}

TEST_P(EveryExercise, SimplifyingComesToAnEnd) {
  holds([&] {
    const Lines commands = any_case();
    Random random(any_seed());
    std::string command = random.pick(commands);
    std::set<std::string> seen;
    for (Lines next{command}; !next.empty(); next = exercise().simplify(command)) {
      command = random.pick(next);
      RC_ASSERT(seen.insert(command).second);
      RC_ASSERT(seen.size() < 5000U);
      RC_ASSERT(model::valid_utf8(command) == command);
    }
  });
}

/// Shrinking drops commands anywhere, and a student may print anything.
TEST_P(EveryExercise, MistakesAndLawsCopeWithAnyPartOfACase) {
  holds([&] {
    const Settings settings = any_settings();
    Lines commands = any_case(settings);
    Random random(any_seed());
    std::erase_if(commands, [&](const std::string&) { return random.percent(20); });
    const Mistake mistake = random.pick(exercise().mistakes());
    Lines output = play_lines(*mistake.start(settings.options), commands);
    RC_ASSERT(output == play_lines(*mistake.start(settings.options), commands));
    if (!output.empty() && random.percent(50)) {
      output[random.below(output.size())] = *rc::gen::arbitrary<std::string>();
    }
    if (const auto law = exercise().broken_law(commands, output, settings.options)) {
      RC_ASSERT(output != run(commands, settings.options));
      RC_ASSERT(!law->empty());
    }
  });
}

TEST_P(EveryExercise, HasTenNamedMistakesWithAdvice) {
  std::set<std::string> names;
  for (const Mistake& mistake : exercise().mistakes()) {
    EXPECT_TRUE(names.insert(mistake.name).second) << mistake.name;
    EXPECT_EQ(mistake.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-"),
              std::string::npos);
    EXPECT_TRUE(mistake.advice.ends_with('.')) << mistake.name;
  }
  EXPECT_GE(names.size(), 10);
}

/// The names of the mistakes that print what the rules do on each of `inputs`.
Lines survivors(const Exercise& exercise, const Lines& inputs) {
  Lines outputs;
  for (const std::string& input : inputs) outputs.push_back(play(*exercise.start({}), input));
  Lines names;
  for (const Mistake& mistake : exercise.mistakes()) {
    const auto agrees = [&](const std::string& input, const std::string& output) {
      return play(*mistake.start({}), input) == output;
    };
    if (std::equal(inputs.begin(), inputs.end(), outputs.begin(), agrees)) {
      names.push_back(mistake.name);
    }
  }
  return names;
}

TEST_P(EveryExercise, GeneratedCasesCatchEveryMistake) {
  Lines inputs;
  for (std::size_t index = 0; index < 200; ++index) {
    inputs.push_back(model::join_lines(generate(1, index)));
  }
  EXPECT_EQ(survivors(exercise(), inputs), Lines{});
}

TEST_P(EveryExercise, ItsWrittenCasesAreAllowedAndCatchEveryMistake) {
  const std::string file = SIMPAN_SOURCE_DIR "/cases/" + GetParam() + "/program.yaml";
  const suite::Suite suite = suite::load_suites({file}, SIMPAN_SOURCE_DIR).at(0);
  Lines inputs;
  for (const model::Case& written : suite.cases) {
    inputs.push_back(written.stimulus.input);
    EXPECT_TRUE(exercise().allows(model::split_lines(inputs.back()), {})) << written.name;
  }
  EXPECT_GE(inputs.size(), 25);
  EXPECT_EQ(survivors(exercise(), inputs), Lines{});
}

Lines exercise_names() {
  Lines names;
  for (const Exercise* exercise : catalog()) names.emplace_back(exercise->name());
  return names;
}

INSTANTIATE_TEST_SUITE_P(Catalog, EveryExercise, testing::ValuesIn(exercise_names()),
                         [](const testing::TestParamInfo<std::string>& each) {
                           std::string name = each.param;
                           std::replace(name.begin(), name.end(), '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace simpan::engine

#include <gmock/gmock.h>

#include "engine/answers.hpp"
#include "engine/baseball/exercise.hpp"
#include "engine/baseball/protocol.hpp"

namespace simpan::engine::baseball {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

Lines run(const Lines& commands) { return play_lines(*exercise().start({}), commands); }

Lines hints(const std::string& secret, const Lines& guesses) {
  Lines commands{"secret " + secret};
  for (const std::string& guess : guesses) commands.push_back("guess " + guess);
  return run(commands);
}

/// The initials of the forms that can express `commands`: function, console, page.
std::string forms_of(const Lines& commands) {
  std::string initials;
  for (const Form form : {Form::function, Form::console, Form::page}) {
    if (exercise().allows(commands, {.form = form})) initials += name_of(form).front();
  }
  return initials;
}

TEST(Baseball, KnownResults) {
  EXPECT_THAT(hints("123", {"456", "345", "432", "312", "145", "134", "132", "124", "123"}),
              ElementsAre("낫싱", "1볼", "2볼", "3볼", "1스트라이크", "1볼 1스트라이크",
                          "2볼 1스트라이크", "2스트라이크", "3스트라이크"));
  EXPECT_THAT(hints("425", {"123", "456", "789"}),
              ElementsAre("1스트라이크", "1볼 1스트라이크", "낫싱"));
  EXPECT_EQ(all_numbers().size(), 504);
}

TEST(Baseball, OnlyAProgramIsAskedAboutDigitsThatAreNotAscii) {
  EXPECT_EQ(forms_of({"secret 123", "guess 72x"}), "cp");
  EXPECT_EQ(forms_of({"secret 123", "guess 72９"}), "");
  EXPECT_TRUE(exercise().allows({"secret 123", "guess 72９"}, {}));
}

TEST(Baseball, RefusesWhatIsNotANumberBeforeAnyRule) {
  for (const std::string text :
       {"112", "012", "12", "1234", "1 2", "-12", "1.2", "1e3", "", " 123"}) {
    EXPECT_EQ(run({"guess " + text, "secret " + text}), Lines(2, "ERROR input")) << text;
  }
}

TEST(Baseball, AGameLastsFromASecretToAWin) {
  EXPECT_THAT(run({"guess 123", "secret 456", "secret 123", "secret 1", "guess 123", "guess 123"}),
              ElementsAre("ERROR no-game", "ERROR input", "3스트라이크", "ERROR no-game"));
}

TEST(Baseball, EachFormExpressesWhatItsDriverCan) {
  EXPECT_EQ(forms_of({"secret 123", "guess 123", "secret 456", "guess 123"}), "fcp");
  EXPECT_EQ(forms_of({"secret 123", "secret 456"}), "f");
  EXPECT_EQ(forms_of({"secret 123", "guess 1 2"}), "cp");
  EXPECT_EQ(forms_of({"secret 123", "guess 112", "guess 123"}), "p");
  EXPECT_EQ(forms_of({"secret 123", "guess"}), "p");
  for (const Lines& commands : std::vector<Lines>{{},
                                                  {"guess 123"},
                                                  {"secret 112"},
                                                  {"secret 123", "guess 123", "guess 456"},
                                                  {"secret 123", "guess 123", "guess 1"},
                                                  {"secret 123", "guess  456"},
                                                  {"secret 123", "guess 456 "},
                                                  {"secret 123", ""},
                                                  {"secret 123", "hint"}}) {
    EXPECT_EQ(forms_of(commands), "") << testing::PrintToString(commands);
  }
}

TEST(Baseball, StatesALawOnlyWhenTheOutputShowsIt) {
  const auto law = [](const Lines& output) {
    return exercise().broken_law({"secret 123", "guess 134", "secret 134", "guess 123"}, output,
                                 {});
  };
  EXPECT_THAT(law({"2볼 2스트라이크"}), Optional(HasSubstr("at most 3")));
  EXPECT_THAT(law({"1볼 2스트라이크"}), Optional(HasSubstr("never occurs")));
  EXPECT_THAT(law({"1볼 1스트라이크", "1스트라이크"}), Optional(HasSubstr("symmetric")));
  EXPECT_EQ(law({"1볼", "1볼"}), std::nullopt);
  EXPECT_EQ(law({"1볼", "ERROR input"}), std::nullopt);
}

}  // namespace
}  // namespace simpan::engine::baseball

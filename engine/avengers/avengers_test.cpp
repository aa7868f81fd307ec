#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "engine/answers.hpp"
#include "engine/avengers/protocol.hpp"
#include "engine/catalog.hpp"

namespace simpan::engine::avengers {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

const Exercise& avengers() { return *find_exercise("avengers"); }

/// One game that a test feeds in parts.
class Table {
 public:
  explicit Table(const Options& options = {}) : game_(options) {}

  Lines operator()(const Lines& commands) { return play_lines(game_, commands); }

  void spawn(const std::string& side, const Lines& heroes) {
    for (const std::string& hero : heroes) {
      EXPECT_THAT((*this)({"spawn " + side + " " + hero}), ElementsAre()) << hero;
    }
  }

  /// `P` attacks `count` times, with misses between. Returns the answer to the last.
  Lines barrage(const std::string& attack, int count) {
    for (; count > 1; --count) EXPECT_EQ((*this)({attack, "C HE->B2"}).at(1), "MISS");
    return (*this)({attack});
  }

 private:
  Protocol game_;
};

Table known_boards(const Options& options = {}) {
  Table table(options);
  table.spawn("P", {"BW A1", "IM A2", "HK A5", "UL B1", "BW B4", "TH D1", "CA D3", "UL D4", "UL E4",
                    "HE E6"});
  table.spawn("C", {"UL A5", "TH A6", "BW B5", "UL B6", "HE C3", "CA C4", "UL C6", "HE D2", "IM D4",
                    "BW E6"});
  return table;
}

std::optional<std::string> law(const Lines& commands, const Lines& output) {
  return avengers().broken_law(commands, output, {});
}

TEST(AvengersKnownResults, TheBoardsTotal5500And5200) {
  Table table = known_boards();
  EXPECT_THAT(table({"show P"}),
              ElementsAre("HP = 5500", "받은 데미지 = 0", " |01|02|03|04|05|06|",
                          "A|BW|IM|..|..|HK|..|", "B|UL|..|..|BW|..|..|", "C|..|..|..|..|..|..|",
                          "D|TH|..|CA|UL|..|..|", "E|..|..|..|UL|..|HE|", " |01|02|03|04|05|06|"));
  EXPECT_EQ(table({"show C"}).at(0), "HP = 5200");
}

TEST(AvengersKnownResults, ThirteenHitsWin) {
  Table table = known_boards();
  EXPECT_THAT(table.barrage("P HK->B5", 8), ElementsAre("HIT(8)", "DOWN BW"));
  table({"C HE->B2"});
  EXPECT_THAT(table.barrage("P UL->D2", 5), ElementsAre("HIT(13)", "DOWN HE", "WINNER P"));
  EXPECT_THAT(table({"C ?", "P ?"}), ElementsAre("ERROR game-over", "ERROR game-over"));
}

TEST(AvengersOptions, OnlyTheLastUltronLoses) {
  Table table = known_boards({{"win", "ultrons"}});
  for (const auto& [attack, count] :
       {std::pair{"P UL->B5", 4}, {"P UL->D2", 5}, {"P UL->A5", 4}, {"P UL->B6", 4}}) {
    EXPECT_THAT(table.barrage(attack, count).back(), HasSubstr("DOWN"));
    table({"C HE->B2"});
  }
  EXPECT_THAT(table.barrage("P UL->C6", 4), ElementsAre("HIT(21)", "DOWN UL", "WINNER P"));
}

TEST(AvengersOptions, OneAttackerStrikes) {
  EXPECT_EQ(known_boards()({"P UL->A6", "hp C A6"}).at(1), "780");
  EXPECT_EQ(known_boards({{"attackers", "one"}})({"P UL->A6", "hp C A6"}).at(1), "860");
}

TEST(AvengersOptions, APeekShowsTheBoard) {
  EXPECT_THAT(known_boards()({"P ?", "P ?"}), ElementsAre("ROW C", "ERROR used"));
  EXPECT_EQ(known_boards({{"peek", "board"}})({"P ?"}), known_boards()({"show C"}));
}

TEST(AvengersDeal, MatchesTheGoldenFile) {
  std::ifstream file(SIMPAN_SOURCE_DIR "/engine/avengers/deals.golden");
  std::string golden;
  std::getline(file, golden, '\0');
  std::string dealt;
  for (const std::uint64_t seed : {0UL, 1UL, 42UL, UINT64_MAX}) {
    dealt += "# " + std::to_string(seed) + '\n';
    for (const std::string& line : avengers().deal(seed)) dealt += line + '\n';
  }
  EXPECT_EQ(dealt, golden);
}

TEST(AvengersGenerator, ReachesEveryRefusalMoveAndWinnerUnderEitherWayToWin) {
  for (const Options& options : {Options{}, Options{{"win", "ultrons"}, {"attackers", "one"}}}) {
    std::set<std::pair<Side, Refusal>> refusals;
    std::set<Hero> moved;
    std::set<Side> winners;
    for (std::size_t index = 0; index < 100; ++index) {
      Random random = Random::stream(1, index);
      Battle battle{edition_of(options)};
      for (const std::string& line : avengers().generate(random, index, {options})) {
        const Command command = parse_command(line).value_or(Command{});
        if (const auto refusal = perform(battle, command).refusal) {
          refusals.emplace(command.side, *refusal);
        } else if (command.verb == Verb::move) {
          moved.insert(battle.team(command.side).at(command.cell)->hero);
        }
      }
      if (battle.winner) winners.insert(*battle.winner);
    }
    EXPECT_EQ(refusals.size(), 2 * 10);
    EXPECT_EQ(moved.size(), all_heroes.size() - 1);  // Hawkeye never moves.
    EXPECT_EQ(winners.size(), 2);
  }
}

TEST(AvengersLaws, AreStatedWhenTheOutputProvesThemBroken) {
  EXPECT_THAT(law({"P UL->A1", "P UL->A1"}, {"MISS", "MISS"}), Optional(HasSubstr("alternate")));
  EXPECT_THAT(law({"spawn P HK A1", "spawn P HK B1"}, {}), Optional(HasSubstr("maximum")));
  EXPECT_THAT(law({"spawn P UL A1", "spawn P UL A2", "spawn P UL A3", "spawn P TH A4"}, {}),
              Optional(HasSubstr("in a row")));
  EXPECT_THAT(law({"place P TH A1", "place C BW A1", "P TH->A1", "show C"},
                  {"HIT(1)", "HP = 350", "받은 데미지 = 0"}),
              Optional(HasSubstr("plus its damage")));
  EXPECT_THAT(law({"place P TH A1", "show P", "P A1->A2", "show P"},
                  {"HP = 900", "받은 데미지 = 0", "HP = 850", "받은 데미지 = 50"}),
              Optional(HasSubstr("changes no HP")));
}

TEST(AvengersLaws, AreNotClaimedOfAnOutputThatIsOnlyWrong) {
  EXPECT_EQ(law({"P UL->A1", "C UL->A1"}, {"HIT(1)", "MISS"}), std::nullopt);
  EXPECT_EQ(law({"spawn P HK A1", "spawn P HK B1"}, {"ERROR occupied"}), std::nullopt);
  EXPECT_EQ(law({"place P TH A1", "place C BW A1", "P TH->A1", "show C"},
                {"HIT(1)", "HP = 360", "받은 데미지 = 40"}),
            std::nullopt);
}

}  // namespace
}  // namespace simpan::engine::avengers

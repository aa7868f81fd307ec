#include <gmock/gmock.h>

#include "engine/answers.hpp"
#include "engine/falling_stones/exercise.hpp"
#include "engine/falling_stones/protocol.hpp"

namespace simpan::engine::falling_stones {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Optional;

/// The lines printed, joined as a level's rows are.
std::string run(const Lines& commands) {
  return join_rows(play_lines(*exercise().start({}), commands));
}

std::string after_known_moves(const std::string& tick) {
  Lines commands;
  for (const char move : std::string_view("RRRDDDLUDLRULLRRDRR")) {
    commands.emplace_back(name_of(static_cast<Direction>(std::string_view("LRUD").find(move))));
    commands.push_back(tick);
  }
  commands.emplace_back("solved");
  return run(commands);
}

std::string map_of_size(int height, int width) {
  Lines rows(height, std::string(width, 'X'));
  rows[1][1] = 'P';
  return "map " + join_rows(rows);
}

TEST(FallingStones, KnownResult) {
  EXPECT_EQ(after_known_moves("tick 2"), "YES");
  EXPECT_EQ(after_known_moves("tick"), "NO");
}

TEST(FallingStones, StartsOnTheFirstLevel) {
  EXPECT_EQ(run({"show"}), "XXXXXXXX/XP.++X.X/XsXb+X.X/Xks++X.X/Xs+++K.X/XXXXXXXX");
  EXPECT_EQ(run({"draw"}), "XXXXXXXX/XP.++X.X/XsXb+X.X/Xks++X.X/Xs+++k.X/XXXXXXXX");
}

TEST(FallingStones, APushNeedsRestSupportAndRoom) {
  const auto pushes = [](const std::string& top, const std::string& bottom) {
    Level level = read_level("XXXXX/XP" + top + "X/XX" + bottom + "X/XXXXX").value();
    level.move(Direction::right);
    return level.player() == Position{1, 2};
  };
  EXPECT_TRUE(pushes("s.", "+."));
  EXPECT_TRUE(pushes("b.", "SX"));
  EXPECT_FALSE(pushes("S.", "XX"));
  EXPECT_FALSE(pushes("s.", ".X"));
  EXPECT_FALSE(pushes("b+", "XX"));
}

TEST(FallingStones, LevelsAreAtMost64By64) {
  EXPECT_EQ(run({map_of_size(64, 64), map_of_size(3, 3)}), "");
  for (const std::string& line :
       Lines{map_of_size(65, 3), map_of_size(3, 65), map_of_size(900, 900), "map /", "map P",
             "map XXX/XPX/XXX/", "map XXX/XPX"}) {
    EXPECT_EQ(run({line}), "ERROR map") << line.substr(0, 80);
  }
  EXPECT_EQ(Level::of({}), std::nullopt);
}

TEST(FallingStones, EveryDealtLevelCanBeSolved) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    Lines commands = exercise().deal(seed);
    for (const char* direction : {"DOWN", "UP", "RIGHT"}) {
      commands.insert(commands.end(), 12, direction);
      commands.emplace_back("tick 12");
    }
    commands.emplace_back("solved");
    EXPECT_EQ(run(commands), "YES") << seed;
  }
}

TEST(FallingStones, APageOnlyTakesKeysTicksAndDraws) {
  EXPECT_TRUE(exercise().allows({"LEFT", "tick", "tick 3", "draw"}, {.form = Form::page}));
  for (const char* line : {"show", "solved", "map XXX/XPX/XXX", "tick 0", "", " UP", "up"}) {
    EXPECT_FALSE(exercise().allows({line}, {.form = Form::page})) << line;
  }
}

TEST(FallingStones, AMapSimplifiesByRowsColumnsAndTiles) {
  const Lines simpler = exercise().simplify("map XXXX/XPsX/X+.X/XXXX");
  EXPECT_THAT(simpler, Contains("map XXXX/XPsX/XXXX"));
  EXPECT_THAT(simpler, Contains("map XXX/XPX/X+X/XXX"));
  EXPECT_THAT(simpler, Contains("map XXXX/XP.X/X+.X/XXXX"));
}

TEST(FallingStones, StatesALawOnlyWhenTheOutputShowsIt) {
  const auto law = [](const char* tick, const char* picture) {
    return exercise().broken_law({"map XXXX/XPsX/XX.X/XXXX", tick, "show"}, split_rows(picture),
                                 {});
  };
  EXPECT_THAT(law("tick", "XXXX/XPPX/XXSX/XXXX"), Optional(HasSubstr("one player")));
  EXPECT_THAT(law("tick", "XXXX/XP.X/X.SX/XXXX"), Optional(HasSubstr("Walls")));
  EXPECT_THAT(law("tick", "XXXX/XPsX/XXSX/XXXX"), Optional(HasSubstr("conserved")));
  EXPECT_THAT(law("tick 9", "XXXX/XP.X/XXSX/XXXX"), Optional(HasSubstr("comes to rest")));
  EXPECT_EQ(law("tick", "XXXX/XPsX/XX.X/XXXX"), std::nullopt);
  EXPECT_EQ(law("tick", "####/#P.#/##S#/####"), std::nullopt);
}

}  // namespace
}  // namespace simpan::engine::falling_stones

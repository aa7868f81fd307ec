#include <gmock/gmock.h>

#include <fstream>
#include <set>

#include "engine/answers.hpp"
#include "engine/blokus/protocol.hpp"
#include "engine/catalog.hpp"

namespace simpan::engine::blokus {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

const Exercise& blokus() { return *find_exercise("blokus"); }

Lines output_of(const Lines& commands) { return play_lines(*blokus().start({}), commands); }

std::optional<std::string> law(const Lines& commands, const Lines& output) {
  return blokus().broken_law(commands, output, {});
}

/// Player 0 lays every piece in its first legal place, `last` last.
Board perfect_game(int last) {
  Board board;
  for (int step = 1; step <= piece_count; ++step) {
    EXPECT_EQ(board.score(0), board.cells_of(0).count());
    EXPECT_EQ(board.place(board.moves(0, (last + step) % piece_count).at(0)), std::nullopt);
  }
  return board;
}

TEST(BlokusKnownResults, PiecesSquaresOrientationsAndPlaces) {
  int squares = 0;
  int places = 0;
  std::set<std::string> shapes;
  for (int piece = 0; piece < piece_count; ++piece) {
    squares += shape_of({piece}).size();
    for (const Orientation orientation : distinct_orientations(piece)) {
      EXPECT_TRUE(shapes.insert(to_text(shape_of(orientation))).second);
      for (int at = 0; at < board_size * board_size; ++at) {
        places += !Board().faults({0, orientation, {at / board_size, at % board_size}}).bounds;
      }
    }
  }
  EXPECT_EQ(piece_count, 21);
  EXPECT_EQ(squares, 89);
  EXPECT_EQ(shapes.size(), 91);
  EXPECT_EQ(places, 30433);
}

TEST(BlokusKnownResults, FirstMoves) {
  EXPECT_THAT(output_of({"moves 0", "moves 1", "moves 2", "moves 3"}),
              ElementsAre("58", "58", "58", "58"));
}

TEST(BlokusKnownResults, SequencesOfTwoMoves) {
  for (int player = 0; player < player_count; ++player) {
    int sequences = 0;
    for (int piece = 0; piece < piece_count; ++piece) {
      for (const Placement& first : Board().moves(player, piece)) {
        Board board;
        board.put(first);
        sequences += board.count_moves(player);
      }
    }
    EXPECT_EQ(sequences, 9729);
  }
}

TEST(BlokusKnownResults, PerfectGame) {
  EXPECT_EQ(perfect_game(single_square).score(0), 109);
  EXPECT_EQ(perfect_game(single_square - 1).score(0), 104);
}

TEST(BlokusProtocol, TurnsClockwiseAndThenReversesRows) {
  EXPECT_THAT(output_of({"shape 41 0 0", "shape 41 1 0", "shape 41 0 1", "shape 41 1 1"}),
              ElementsAre("XXX/X..", "XX/.X/.X", "X../XXX", ".X/.X/XX"));
}

TEST(BlokusProtocol, TheFirstRefusalListedWins) {
  EXPECT_THAT(output_of({"place 0 20 0 0 0 0", "place 0 20 0 0 0 20", "place 0 20 0 0 0 19",
                         "place 0 30 0 0 0 18", "place 1 10 0 0 0 0", "place 1 10 0 0 5 5",
                         "place 0 10 0 0 0 2", "place 0 10 0 0 5 5"}),
              ElementsAre("ERROR input", "ERROR used", "ERROR bounds", "ERROR overlap",
                          "ERROR first-move", "ERROR edge", "ERROR no-corner"));
}

TEST(BlokusDeal, MatchesTheGoldenFile) {
  std::ifstream file(SIMPAN_SOURCE_DIR "/engine/blokus/deals.golden");
  std::string golden;
  std::getline(file, golden, '\0');
  std::string dealt;
  for (const std::uint64_t seed : {0UL, 1UL, 42UL, UINT64_MAX}) {
    dealt += "# " + std::to_string(seed) + '\n';
    for (const std::string& line : blokus().deal(seed)) dealt += line + '\n';
  }
  EXPECT_EQ(dealt, golden);
}

TEST(BlokusGenerator, ReachesEveryPairOfFaultsAndBothPerfectScores) {
  std::set<Faults> met;
  std::set<int> scores;
  for (std::size_t index = 0; index < 100; ++index) {
    Random random = Random::stream(1, index);
    Board board;
    int searches = 0;
    for (const std::string& line : blokus().generate(random, index, {})) {
      const Command command = parse_command(line).value_or(Command{});
      searches += command.verb == Verb::moves
                      ? piece_count - board.pieces_placed(command.arguments.player)
                      : 0;
      if (command.verb == Verb::score) scores.insert(board.score(command.arguments.player));
      if (command.verb != Verb::place) continue;
      met.insert(board.faults(command.arguments));
      board.place(command.arguments);
    }
    EXPECT_LE(searches, 2 * piece_count) << "too costly for a plain solution";
  }
  constexpr std::array faults{&Faults::used,       &Faults::bounds, &Faults::overlap,
                              &Faults::first_move, &Faults::edge,   &Faults::no_corner};
  int pairs = 0;
  for (std::size_t first = 0; first < faults.size(); ++first) {
    for (std::size_t second = first + 1; second < faults.size(); ++second) {
      pairs += std::any_of(met.begin(), met.end(), [&](const Faults& found) {
        return found.first() == static_cast<Refusal>(first) && found.*faults[second];
      });
    }
  }
  // Of the 15, a first move rules out three: used, edge and no-corner.
  EXPECT_EQ(pairs, 12);
  EXPECT_THAT(scores, testing::IsSupersetOf({88, 104, 109}));
}

TEST(BlokusForms, AFunctionOnlyAnswersValidShapes) {
  const Settings function{.form = Form::function};
  EXPECT_TRUE(blokus().allows({"shape 41 1 1", "shape 10 0 0"}, function));
  for (const std::string line : {"shape 5c 0 0", "show", " shape 41 0 0", ""}) {
    EXPECT_FALSE(blokus().allows({line}, function)) << line;
    EXPECT_TRUE(blokus().allows({line}, {})) << line;
  }
}

TEST(BlokusLaws, AreStatedWhenTheOutputProvesThemBroken) {
  EXPECT_THAT(law({"shape 41 0 0"}, {"XX/X."}), Optional(HasSubstr("size")));
  EXPECT_THAT(law({"shape 31 0 0"}, {"XX./..X"}), Optional(HasSubstr("one part")));
  EXPECT_THAT(law({"shape 41 0 1", "shape 41 0 1"}, {"X../XXX", "XXX/X.."}),
              Optional(HasSubstr("piece table")));
  EXPECT_THAT(law({"shape 41 0 1", "shape 41 0 0"}, {"X../XXX", "X../XXX"}),
              Optional(HasSubstr("piece table")));
  EXPECT_THAT(law({"shape 20 3 0"}, {"XX"}), Optional(HasSubstr("Four rotations")));
  EXPECT_THAT(law({"shape 41 0 0", "shape 41 3 0"}, {"XXX/X..", "..X/XXX"}),
              Optional(HasSubstr("Four rotations")));
  EXPECT_THAT(law({"shape 41 0 0", "shape 41 0 1"}, {"XXX/X..", "XX/.X/.X"}),
              Optional(HasSubstr("Two flips")));
  EXPECT_THAT(law({"place 0 10 0 0 0 0", "place 0 20 0 0 0 1"}, {}),
              Optional(HasSubstr("share an edge")));
}

TEST(BlokusLaws, AreNotClaimedOfAnOutputThatIsOnlyWrong) {
  EXPECT_EQ(law({"shape 41 0 0", "shape 41 1 0"}, {"XXX/X..", "X./X./XX"}), std::nullopt);
  EXPECT_EQ(law({"shape 41 0 0", "shape 41 0 1"}, {"XXX/X..", "XXX/..X"}), std::nullopt);
  EXPECT_EQ(law({"shape 41 3 0"}, {"XX/.X/.X"}), std::nullopt);
  EXPECT_EQ(law({"shape 41 0 0", "shape 10 0 0"}, {"X"}), std::nullopt);
  EXPECT_EQ(law({"place 0 10 0 0 0 0", "place 0 20 0 0 0 1"}, {"ERROR no-corner"}), std::nullopt);
}

}  // namespace
}  // namespace simpan::engine::blokus

#include "engine/avengers/deal.hpp"
#include "engine/avengers/generator.hpp"
#include "engine/avengers/laws.hpp"
#include "engine/avengers/mistakes.hpp"
#include "engine/avengers/protocol.hpp"
#include "engine/simpler.hpp"
#include "engine/spelling.hpp"
#include "engine/words.hpp"

namespace simpan::engine::avengers {
namespace {

/// One part at a time moves toward `place P UL A1`.
std::vector<Command> plainer_commands(const Command& command) {
  std::vector<Command> plainer;
  const auto copy = [&]() -> Command& { return plainer.emplace_back(command); };
  if (command.verb == Verb::spawn) copy().verb = Verb::place;
  copy().side = Side::player;
  copy().hero = Hero::ultron;
  for (Cell Command::*cell : {&Command::from, &Command::cell}) {
    (copy().*cell).row = 0;
    (copy().*cell).column = 0;
  }
  return plainer;
}

class Avengers final : public Exercise {
 public:
  std::string_view name() const override { return "avengers"; }
  std::vector<OptionSpec> options() const override { return option_specs(); }

  std::unique_ptr<Game> start(const Options& options) const override {
    return std::make_unique<Protocol>(options);
  }

  Lines deal(std::uint64_t seed) const override {
    Lines lines;
    for (const Command& command : deal_spawns(seed)) lines.push_back(to_text(command));
    return lines;
  }

  Lines generate(Random& random, std::size_t index, const Settings& settings) const override {
    return generate_case(random, index, settings.options);
  }

  bool allows(const Lines& commands, const Settings& /*settings*/) const override {
    return has_settled_spacing(commands);
  }

  Lines simplify(std::string_view line) const override {
    const std::optional<Command> command = parse_command(line);
    if (!command || trim(line) != line) return shorter_lines(line);
    Lines lines;
    for (const Command& plainer : plainer_commands(*command)) {
      if (std::string text = to_text(plainer); text != line) lines.push_back(std::move(text));
    }
    return lines;
  }

  const std::vector<Mistake>& mistakes() const override { return known_mistakes(); }

  std::optional<std::string> broken_law(const Lines& commands, const Lines& output,
                                        const Options& /*options*/) const override {
    return find_broken_law(commands, output);
  }
};

}  // namespace

const Exercise& exercise() {
  static const Avengers instance;
  return instance;
}

}  // namespace simpan::engine::avengers

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/random.hpp"

namespace simpan::engine {

using Lines = std::vector<std::string>;

/// Option values by name. An option that is absent has its default.
using Options = std::map<std::string, std::string, std::less<>>;

struct OptionSpec {
  std::string name;
  /// The first is the default.
  std::vector<std::string> values;
  std::string meaning;
};

/// The shape in which work is handed in. It bounds what a case can express.
enum class Form { program, function, console, page };
inline constexpr std::array<std::string_view, 4> form_names{"program", "function", "console",
                                                            "page"};

std::string_view name_of(Form form);
std::optional<Form> form_named(std::string_view name);

/// What a suite fixes for all of its cases.
struct Settings {
  Options options;
  Form form = Form::program;
};

/// One run of an exercise's line protocol, from fresh state.
class Game {
 public:
  virtual ~Game() = default;

  /// Takes one line as typed, without its line feed, and appends whole lines to `output`.
  virtual void step(std::string_view line, std::string& output) = 0;

  /// The input has ended: appends whatever was held back.
  virtual void finish(std::string& /*output*/) {}
};

/// A small variant of the rules that students are known to implement.
struct Mistake {
  /// In kebab-case, unique within its exercise.
  std::string name;
  /// One sentence, addressed to the student.
  std::string advice;
  std::function<std::unique_ptr<Game>(const Options&)> start;
};

/// Stateless, so one instance serves every thread. Options must fit `options()`.
class Exercise {
 public:
  virtual ~Exercise() = default;

  virtual std::string_view name() const = 0;
  virtual std::vector<OptionSpec> options() const { return {}; }
  virtual std::vector<Form> forms() const { return {Form::program}; }

  virtual std::unique_ptr<Game> start(const Options& options) const = 0;

  /// The set-up commands of a board seed. They print nothing, and never change between releases.
  virtual Lines deal(std::uint64_t seed) const = 0;

  /// The commands of generated case number `index`, set-up included. `allows` holds for them.
  virtual Lines generate(Random& random, std::size_t index, const Settings& settings) const = 0;

  /// Whether the form can express these commands, and its handout settles all that they print.
  virtual bool allows(const Lines& /*commands*/, const Settings& /*settings*/) const {
    return true;
  }

  /// Simpler commands to try in place of `command` when shrinking, simplest first.
  /// Taking a suggestion again and again must come to an end.
  virtual Lines simplify(std::string_view command) const = 0;

  virtual const std::vector<Mistake>& mistakes() const = 0;

  /// The law that `output` provably breaks as an answer to `commands`, as a sentence.
  virtual std::optional<std::string> broken_law(const Lines& commands, const Lines& output,
                                                const Options& options) const = 0;
};

/// Feeds `game` every line of `input`, finishes it, and returns all that it printed.
std::string play(Game& game, std::string_view input);

}  // namespace simpan::engine

#include "judge/play/scene.hpp"

#include <map>

#include "engine/answers.hpp"

namespace simpan::play {

engine::Lines Scene::send(engine::Game& game, const std::string& command) {
  commands_.push_back(command);
  return engine::play_lines(game, {command});
}

std::unique_ptr<Scene> scene_for(const Opening& opening) {
  static const std::map<std::string_view, std::unique_ptr<Scene> (*)(const Opening&)> scenes{
      {"avengers", avengers::scene},
      {"baseball", baseball::scene},
      {"blokus", blokus::scene},
      {"falling-stones", falling_stones::scene},
      {"stack-calculator", stack_calculator::scene},
  };
  const auto found = scenes.find(opening.exercise.name());
  return found == scenes.end() ? nullptr : found->second(opening);
}

}  // namespace simpan::play

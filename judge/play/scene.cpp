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
      {"avengers", avengers_scene},
      {"baseball", baseball_scene},
      {"blokus", blokus_scene},
      {"falling-stones", falling_stones_scene},
      {"stack-calculator", stack_calculator_scene},
  };
  const auto found = scenes.find(opening.exercise.name());
  return found == scenes.end() ? nullptr : found->second(opening);
}

}  // namespace simpan::play

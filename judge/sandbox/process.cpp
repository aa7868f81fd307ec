#include "judge/sandbox/process.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/statfs.h>
#include <sys/wait.h>

#include <array>
#include <stdexcept>

#include "judge/sandbox/interruption.hpp"

namespace simpan::sandbox {
namespace {

using End = Outcome::End;

constexpr std::size_t longest_line = 64 << 10;
constexpr std::size_t kept_errors = 8 << 10;

/// Appends what can be read now, until `text` is longer than `limit`.
void drain(const Descriptor& source, std::string& text, std::size_t limit) {
  std::array<char, 1 << 16> buffer;
  ssize_t size = buffer.size();
  while (size == std::ssize(buffer) && text.size() <= limit) {
    size = read(source.get(), buffer.data(), buffer.size());
    if (size > 0) text.append(buffer.data(), size);
  }
}

/// Compilers say first what matters, and tracebacks last.
void cut_the_middle(std::string& errors) {
  if (errors.size() > 2 * kept_errors) {
    errors.replace(kept_errors, errors.size() - 2 * kept_errors, "\n...\n");
  }
}

std::optional<Folder> scratch_for(const Sandbox& sandbox) {
  if (sandbox.level() == Level::namespaces) return std::nullopt;
  return sandbox.make_folder();
}

InputFile holding(std::string_view bytes) {
  InputFile file;
  file.replace(bytes);
  return file;
}

}  // namespace

Process::Process(const Sandbox& sandbox, const Command& command, std::string_view input)
    : scratch_(scratch_for(sandbox)),
      writable_(command.writable),
      input_(holding(input)),
      launch_(plan_launch(sandbox.level(), command, sandbox.guard_,
                          scratch_ ? scratch_->path() : std::filesystem::path()),
              input_) {
  if (scratch_) writable_.push_back(scratch_->path());
}

void Process::request(std::string_view line, std::string_view input) {
  input_.replace(input);
  const std::string message = std::string(line) + '\n';
  // If the program is not listening, `await` finds out why.
  send(launch_.channel.get(), message.data(), message.size(), MSG_NOSIGNAL);
}

Outcome Process::await(const Budget& budget) {
  if (!running_) throw std::logic_error("waited for a process that has ended");
  Outcome outcome;
  Watchdog watchdog(budget, start_up_, writable_);
  std::optional<End> end;
  while (!end) end = next_event(outcome, budget, watchdog);
  // All that was written before the reply or the end is in the pipes by now.
  outcome.end = collect(outcome, budget) ? *end : End::output;
  outcome.starved = outcome.end == End::wall && watchdog.saw_work();
  if (outcome.end != End::replied) {
    running_ = false;
    launch_.stop();
  }
  return outcome;
}

std::optional<End> Process::next_event(Outcome& outcome, const Budget& budget, Watchdog& watchdog) {
  if (std::optional<std::string> line = take_line()) {
    outcome.reply = std::move(*line);
    return End::replied;
  }
  std::array<pollfd, 5> watched{{{launch_.output.get(), POLLIN},
                                 {launch_.errors.get(), POLLIN},
                                 {launch_.channel.get(), POLLIN},
                                 {launch_.lifeline.get(), POLLIN},
                                 {interruption_descriptor(), POLLIN}}};
  poll(watched.data(), watched.size(), static_cast<int>(watchdog.time_to_next_look().count()));
  throw_if_interrupted();
  if ((watched[0].revents | watched[1].revents) != 0 && !collect(outcome, budget)) {
    return End::output;
  }
  if (watched[2].revents != 0) {
    const std::size_t before = unread_.size();
    drain(launch_.channel, unread_, longest_line);
    if (unread_.size() == before) launch_.channel = {};
  }
  // The guard's first notice comes before any reply, and its last one after them all.
  const bool replied = unread_.find('\n') != std::string::npos;
  if (watched[3].revents != 0 && (!replied || launch_.guard == 0)) {
    return heed_guard(outcome, budget);
  }
  return replied ? std::nullopt : watchdog.look(launch_.guard);
}

bool Process::collect(Outcome& outcome, const Budget& budget) {
  drain(launch_.output, outcome.output, budget.output_bytes);
  drain(launch_.errors, outcome.errors, 1 << 20);
  cut_the_middle(outcome.errors);
  return outcome.output.size() <= budget.output_bytes;
}

std::optional<std::string> Process::take_line() {
  const std::size_t end = std::min(unread_.find('\n'), longest_line);
  if (end >= unread_.size() || launch_.guard == 0) return std::nullopt;
  std::string line = unread_.substr(0, end);
  unread_.erase(0, end + 1);
  return line;
}

std::optional<End> Process::heed_guard(Outcome& outcome, const Budget& budget) {
  const std::optional<guard::Notice> notice = launch_.receive();
  if (!notice) {
    launch_.stop();
    collect(outcome, budget);
    // Before the guard starts, only bubblewrap can have written there.
    throw std::runtime_error(launch_.guard == 0
                                 ? outcome.errors.substr(0, outcome.errors.find('\n'))
                                 : "the sandbox's guard was killed");
  }
  if (notice->kind == guard::Notice::Kind::started) return std::nullopt;
  if (notice->kind == guard::Notice::Kind::failed) throw std::runtime_error(notice->text.data());
  if (over_memory(notice->peak_kib, budget)) return End::memory;
  const int status = notice->wait_status;
  outcome.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
  return WIFEXITED(status) ? End::exited : End::signalled;
}

void Process::forgive_start_up() {
  start_up_ = measure(launch_.guard);
  const std::string path = fmt::format("/proc/{0}/task/{0}/children", launch_.guard);
  orphans_ = Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  first_traces_ = traces();
}

bool Process::over_memory(long peak_kib, const Budget& budget) const {
  return peak_kib > 0 &&
         Watchdog(budget, start_up_, writable_).over_memory(std::uint64_t(peak_kib) * 1024);
}

bool Process::pristine() const { return running_ && traces() == first_traces_; }

/// The guard's children, and a figure that changes when a file is left in the scratch space.
std::string Process::traces() const {
  std::array<char, 64> children{};
  if (pread(orphans_.get(), children.data(), children.size() - 1, 0) < 0) children.fill(0);
  if (scratch_) {
    std::error_code unreadable;
    return fmt::format("{}{}", children.data(), is_empty(scratch_->path(), unreadable));
  }
  struct statfs space {};
  fstatfs(launch_.scratch.get(), &space);
  return fmt::format("{}{}", children.data(), space.f_ffree);
}

}  // namespace simpan::sandbox

#pragma once

#include <exception>
#include <mutex>
#include <optional>

namespace simpan::submission {

/// A value that the first thread to ask makes. If making it throws, every asker gets that error.
template <typename Value>
class Once {
 public:
  template <typename Make>
  Value& get(const Make& make) {
    const std::lock_guard lock(mutex_);
    if (!value_ && !error_) {
      try {
        value_.emplace(make());
      } catch (...) {
        error_ = std::current_exception();
      }
    }
    if (error_) std::rethrow_exception(error_);
    return *value_;
  }

 private:
  std::mutex mutex_;
  std::optional<Value> value_;
  std::exception_ptr error_;
};

}  // namespace simpan::submission

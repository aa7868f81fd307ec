#pragma once

namespace simpan::sandbox {

/// Thrown to unwind after Ctrl-C. Not a std::exception, so that nothing takes it for a failure.
struct Interrupted {
  int signal;
};

/// From now on SIGINT, SIGTERM and SIGHUP end every wait for a process with Interrupted.
void catch_interruptions();

/// Becomes readable on an interruption, and stays so.
int interruption_descriptor();

/// For long loops that start no process.
void throw_if_interrupted();

}  // namespace simpan::sandbox

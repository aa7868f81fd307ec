// Linked into every C and C++ submission: forks once for each case, before the student's own
// constructors and main. It calls little of the C library, since students define their own `read`,
// `write` and `strlen`.

#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { channel = 3 };

static const char ready[] = "ready\n";
static const char refused[] = "judge: an allocation was refused\n";

static void say(int descriptor, const char* text, size_t size) {
  syscall(SYS_write, descriptor, text, size);
}

static void await_case(void) {
  char request[256];
  if (syscall(SYS_read, channel, request, sizeof request) <= 0) _exit(0);
  syscall(SYS_close, channel);
}

static void report_ending(void) {
  int status = 0;
  struct rusage usage;
  if (syscall(SYS_wait4, -1, &status, 0, &usage) < 0) _exit(1);
  char reply[64];
  const int size =
      snprintf(reply, sizeof reply, "%s %d %ld\nready\n", WIFEXITED(status) ? "exit" : "signal",
               WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status), usage.ru_maxrss);
  say(channel, reply, size);
}

/// Returns only in a child. Two wait for each request, so that one is forked while the other runs.
static void fork_for_each_case(void) {
  for (long forked = 1;; ++forked) {
    const pid_t child = fork();
    if (child == 0) return;
    if (child < 0) _exit(1);
    if (forked == 2) say(channel, ready, sizeof ready - 1);
    if (forked >= 2) report_ending();
  }
}

__attribute__((constructor(101))) static void serve(void) {
  const char* mode = getenv("SIMPAN_MODE");
  if (mode == NULL) return;  // the program has started itself again
  const int warm = mode[0] == 'w';
  unsetenv("SIMPAN_MODE");
  if (warm) {
    fork_for_each_case();
  } else {
    say(channel, ready, sizeof ready - 1);
  }
  await_case();
}

// The linker sends the program's allocations through these, so that dying of a null pointer from
// malloc is a memory-limit.
static void* noted(void* block, size_t size) {
  if (block == NULL && size > 0) say(STDERR_FILENO, refused, sizeof refused - 1);
  return block;
}

void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __real_realloc(void* block, size_t size);

void* __wrap_malloc(size_t size) { return noted(__real_malloc(size), size); }
void* __wrap_calloc(size_t count, size_t size) { return noted(__real_calloc(count, size), size); }
void* __wrap_realloc(void* block, size_t size) { return noted(__real_realloc(block, size), size); }

// Linked into every C and C++ submission: forks once for each case, before the student's own
// constructors and main. It makes raw system calls, since students define `read` and `write`.

#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

enum { channel = 3 };

static void say(int descriptor, const char* text) {
  syscall(SYS_write, descriptor, text, strlen(text));
}

static void await_case(void) {
  char request[256];
  say(channel, "ready\n");
  if (syscall(SYS_read, channel, request, sizeof request) <= 0) _exit(0);
  syscall(SYS_close, channel);
}

static void report_ending(pid_t child) {
  int status = 0;
  struct rusage usage;
  if (syscall(SYS_wait4, child, &status, 0, &usage) != child) _exit(1);
  char reply[64];
  snprintf(reply, sizeof reply, "%s %d %ld\n", WIFEXITED(status) ? "exit" : "signal",
           WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status), usage.ru_maxrss);
  say(channel, reply);
}

__attribute__((constructor(101))) static void serve(void) {
  const char* mode = getenv("SIMPAN_MODE");
  if (mode == NULL) return;  // the program has started itself again
  const int warm = strcmp(mode, "warm") == 0;
  unsetenv("SIMPAN_MODE");
  for (pid_t child = 0; warm && (child = fork()) != 0;) {
    if (child < 0) _exit(1);
    report_ending(child);
  }
  await_case();
}

// The linker sends the program's allocations through these, so that dying of a null pointer from
// malloc is a memory-limit.
static void* noted(void* block, size_t size) {
  if (block == NULL && size > 0) say(STDERR_FILENO, "judge: an allocation was refused\n");
  return block;
}

void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __real_realloc(void* block, size_t size);

void* __wrap_malloc(size_t size) { return noted(__real_malloc(size), size); }
void* __wrap_calloc(size_t count, size_t size) { return noted(__real_calloc(count, size), size); }
void* __wrap_realloc(void* block, size_t size) { return noted(__real_realloc(block, size), size); }

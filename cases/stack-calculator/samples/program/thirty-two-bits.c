// Right but for one thing: its values wrap around at 32 bits.
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static int32_t stack[8], registers[2];
static int depth, is_set[2];

static void push(int64_t value) {
  if (depth == 8) {
    puts("OVERFLOW");
  } else {
    stack[depth++] = (int32_t)value;
  }
}

static int is(const char* command, const char* name) { return strcmp(command, name) == 0; }

static void run(const char* command) {
  const int64_t a = registers[0], b = registers[1];
  if (is(command, "PUSH0") || is(command, "PUSH1") || is(command, "PUSH2")) {
    push(command[4] - '0');
  } else if (depth == 0 && (is(command, "POPA") || is(command, "POPB") || is(command, "PRINT"))) {
    puts("EMPTY");
  } else if (is(command, "POPA") || is(command, "POPB")) {
    registers[command[3] - 'A'] = stack[--depth];
    is_set[command[3] - 'A'] = 1;
  } else if (is(command, "PRINT")) {
    printf("%d\n", stack[--depth]);
  } else if (!is(command, "ADD") && !is(command, "SUB") && !is(command, "SWAP")) {
    puts("UNKNOWN");
  } else if (!is_set[0] || !is_set[1]) {
    puts("ERROR");
  } else if (is(command, "SWAP")) {
    registers[0] = (int32_t)b;
    registers[1] = (int32_t)a;
  } else {
    push(is(command, "ADD") ? a + b : a - b);
  }
}

int main(void) {
  static char commands[101][256];
  char line[256];
  int count = 0;
  while (count <= 100 && fgets(line, sizeof line, stdin)) {
    size_t end = strlen(line);
    while (end > 0 && strchr(" \t\r\n", line[end - 1])) line[--end] = '\0';
    if (end > 0) strcpy(commands[count++], line + strspn(line, " \t\r"));
  }
  if (count > 100) {
    puts("TOO MANY COMMANDS");
    return 0;
  }
  for (int index = 0; index < count; ++index) run(commands[index]);
  return 0;
}

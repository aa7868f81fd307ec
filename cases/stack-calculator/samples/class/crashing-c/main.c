// An unfinished start, whose PRINT follows a null pointer when the stack is empty.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct node {
  int value;
  struct node* below;
};

int main(void) {
  struct node* top = NULL;
  char command[64];
  while (scanf("%63s", command) == 1) {
    if (strncmp(command, "PUSH", 4) == 0) {
      struct node* pushed = malloc(sizeof *pushed);
      *pushed = (struct node){atoi(command + 4), top};
      top = pushed;
    } else if (strcmp(command, "PRINT") == 0) {
      printf("%d\n", top->value);
      top = top->below;
    } else {
      puts("UNKNOWN");
    }
  }
  return 0;
}

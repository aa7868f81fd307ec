// Linked in front of a `void main`, whose exit status would be whatever a register last held.

void __real_main(int count, char** arguments, char** environment);

int __wrap_main(int count, char** arguments, char** environment) {
  __real_main(count, arguments, environment);
  return 0;
}

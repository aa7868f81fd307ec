const CAPACITY = 8;
const stack = [];
const registers = { A: null, B: null };

function push(value) {
  if (stack.length === CAPACITY) return 'OVERFLOW';
  stack.push(value);
  return null;
}

function pop(register) {
  if (stack.length === 0) return 'EMPTY';
  registers[register] = stack.pop();
  return null;
}

function compute(command) {
  const { A, B } = registers;
  if (A === null || B === null) return 'ERROR';
  if (command !== 'SWAP') return push(command === 'ADD' ? A + B : A - B);
  Object.assign(registers, { A: B, B: A });
  return null;
}

function step(command) {
  if (/^PUSH[012]$/.test(command)) return push(Number(command[4]));
  if (/^POP[AB]$/.test(command)) return pop(command[3]);
  if (/^(ADD|SUB|SWAP)$/.test(command)) return compute(command);
  if (command === 'PRINT') return stack.length === 0 ? 'EMPTY' : stack.pop();
  return 'UNKNOWN';
}

const runAll = (commands) => commands.map(step).filter((line) => line !== null);

console.log(runAll(['PUSH1', 'PUSH1', 'PUSH2', 'POPA', 'POPB', 'SWAP', 'ADD', 'PRINT']));

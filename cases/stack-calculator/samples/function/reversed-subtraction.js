function solution(commands) {
  const stack = [];
  const output = [];
  const held = {};
  const push = (value) => (stack.length < 8 ? stack.push(value) : output.push('OVERFLOW'));
  for (const command of commands) {
    if (/^PUSH[012]$/.test(command)) push(Number(command[4]));
    else if (!/^(POP[AB]|PRINT|ADD|SUB|SWAP)$/.test(command)) output.push('UNKNOWN');
    else if (command[0] === 'P' && stack.length === 0) output.push('EMPTY');
    else if (command === 'PRINT') output.push(stack.pop());
    else if (command[0] === 'P') held[command[3]] = stack.pop();
    else if (!('A' in held && 'B' in held)) output.push('ERROR');
    else if (command === 'SWAP') [held.A, held.B] = [held.B, held.A];
    else push(command === 'ADD' ? held.A + held.B : held.B - held.A);
  }
  return output;
}

module.exports = solution;

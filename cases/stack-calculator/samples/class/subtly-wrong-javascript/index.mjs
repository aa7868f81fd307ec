// It takes a register that holds 0 for one that is unset.
import { readFileSync } from "node:fs";

/** @type {number[]} */
const stack = [];
/** @type {Record<string, number>} */
let registers = {};

/** @param {number} value */
function push(value) {
  if (stack.length === 8) console.log("OVERFLOW");
  else stack.push(value);
}

/** @param {string} command */
function run(command) {
  const { POPA: a, POPB: b } = registers;
  if (/^PUSH[012]$/.test(command)) {
    push(Number(command[4]));
  } else if (/^(POPA|POPB|PRINT)$/.test(command)) {
    const top = stack.pop();
    if (top === undefined) console.log("EMPTY");
    else if (command === "PRINT") console.log(String(top));
    else registers[command] = top;
  } else if (!/^(ADD|SUB|SWAP)$/.test(command)) {
    console.log("UNKNOWN");
  } else if (!a || !b) {
    console.log("ERROR");
  } else if (command === "SWAP") {
    registers = { POPA: b, POPB: a };
  } else {
    push(command === "ADD" ? a + b : a - b);
  }
}

const commands = readFileSync(0, "utf8").split("\n").map((line) => line.trim()).filter(Boolean);
if (commands.length > 100) console.log("TOO MANY COMMANDS");
else commands.forEach(run);

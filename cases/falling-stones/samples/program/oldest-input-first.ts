// Right but for one thing: a frame takes its inputs from the front of the queue.
import { readFileSync } from "fs";

const steps = new Map([
  ["LEFT", [0, -1]],
  ["RIGHT", [0, 1]],
  ["UP", [-1, 0]],
  ["DOWN", [1, 0]],
]);

const load = (text: string): string[][] => text.split("/").map((row) => [...row]);

let grid = load("XXXXXXXX/XP.++X.X/XsXb+X.X/Xks++X.X/Xs+++K.X/XXXXXXXX");
let inputs: number[][] = [];

function isLevel(text: string): boolean {
  const rows = text.split("/");
  return (
    /^X{3,64}(\/X[.+XPsbSBkqKQ]+X){1,62}\/X+$/.test(text) &&
    rows.every((row) => row.length === rows[0].length) &&
    text.split("P").length === 2
  );
}

function move([down, right]: number[]): void {
  const y = grid.findIndex((row) => row.includes("P"));
  const x = grid[y].indexOf("P");
  const tile = grid[y + down][x + right];
  if ("sb".includes(tile)) {
    if (down !== 0 || grid[y][x + 2 * right] !== "." || grid[y + 1][x + right] === ".") return;
    grid[y][x + 2 * right] = tile;
  } else if ("kq".includes(tile)) {
    grid = grid.map((row) => row.map((other) => (other === tile.toUpperCase() ? "." : other)));
  } else if (!".+".includes(tile)) {
    return;
  }
  grid[y][x] = ".";
  grid[y + down][x + right] = "P";
}

function frame(): void {
  inputs.splice(0).forEach(move);
  for (let y = grid.length - 2; y > 0; y--) {
    grid[y].forEach((tile, x) => {
      if (!"sbSB".includes(tile)) return;
      const drops = grid[y + 1][x] === ".";
      grid[y][x] = drops ? "." : tile.toLowerCase();
      if (drops) grid[y + 1][x] = tile.toUpperCase();
    });
  }
}

function run(line: string): void {
  const step = steps.get(line);
  const argument = line.split(" ")[1];
  if (step) {
    inputs.push(step);
  } else if (/^tick( [1-9]\d{0,2})?$/.test(line)) {
    for (let left = Number(argument ?? 1); left > 0; left--) frame();
  } else if (line === "show" || line === "draw") {
    const picture = grid.map((row) => row.join("")).join("\n");
    console.log(line === "show" ? picture : picture.replace(/[SBKQ]/g, (c) => c.toLowerCase()));
  } else if (line === "solved") {
    console.log("bB".includes(grid[grid.length - 2][grid[0].length - 2]) ? "YES" : "NO");
  } else if (!/^map [^ ]+$/.test(line)) {
    console.log("ERROR input");
  } else if (isLevel(argument)) {
    grid = load(argument);
    inputs = [];
  } else {
    console.log("ERROR map");
  }
}

for (const line of readFileSync(0, "utf8").split("\n")) {
  if (line.trim()) run(line.trim());
}

// Right but for one thing: \d matches 0 too.
const lines = require("fs").readFileSync(0, "utf8").split("\n");
let secret = "";

/** @param {string} guess */
function hint(guess) {
  const strikes = [...guess].filter((digit, place) => secret[place] === digit).length;
  const balls = [...guess].filter((digit) => secret.includes(digit)).length - strikes;
  const parts = [balls && `${balls}볼`, strikes && `${strikes}스트라이크`];
  return parts.filter(Boolean).join(" ") || "낫싱";
}

for (const line of lines.map((text) => text.trim()).filter(Boolean)) {
  const [, verb, number] = /^(secret|guess) (\d{3})$/.exec(line) ?? [];
  if (new Set(number).size !== 3) {
    console.log("ERROR input");
  } else if (verb === "secret") {
    secret = number;
  } else if (!secret) {
    console.log("ERROR no-game");
  } else {
    console.log(hint(number));
    if (number === secret) secret = "";
  }
}

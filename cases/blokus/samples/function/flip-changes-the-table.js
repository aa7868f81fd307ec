const LISTING = `50 XXXXX 51 XXX/X../X.. 52 .X./XXX/.X. 53 ..X/.XX/XX. 54 X../XXX/.X.
  55 XXX/.X./.X. 56 XXXX/X... 57 ..X/XXX/X.. 58 X./XX/XX 59 XX../.XXX 5a XX/X./XX 5b .X../XXXX
  40 XXXX 41 XXX/X.. 42 XXX/.X. 43 XX./.XX 44 XX/XX 30 XXX 31 XX/X. 20 XX 10 X`;

const table = {};
for (const [, type, rows] of LISTING.matchAll(/(\d\w) (\S+)/g)) {
  table[type] = rows.split('/').map((row) => [...row].map((cell) => cell === 'X'));
}

function getBlockMatrix({ type, rotation, flip }) {
  if (rotation === 0) return flip ? table[type].reverse() : table[type];
  const before = getBlockMatrix({ type, rotation: rotation - 1, flip: false });
  const turned = before[0].map((_, column) => before.map((row) => row[column]).reverse());
  return flip ? turned.reverse() : turned;
}

console.log(getBlockMatrix({ type: '41', rotation: 1, flip: false }));

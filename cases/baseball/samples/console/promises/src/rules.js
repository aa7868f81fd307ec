import { MissionUtils } from '@woowacourse/mission-utils';

export function drawSecret() {
  const digits = new Set();
  while (digits.size < 3) digits.add(MissionUtils.Random.pickNumberInRange(1, 9));
  return [...digits];
}

export function parseGuess(text) {
  if (!/^[1-9]{3}$/.test(text) || new Set(text).size < 3) {
    throw new Error('[ERROR] 숫자가 잘못된 형식입니다.');
  }
  return [...text].map(Number);
}

export function hintFor(secret, guess) {
  const places = guess.map((digit) => secret.indexOf(digit));
  const strikes = places.filter((found, place) => found === place).length;
  const balls = places.filter((found) => found >= 0).length - strikes;
  const ballText = balls > 0 ? `${balls}볼` : '';
  const strikeText = strikes > 0 ? `${strikes}스트라이크` : '';
  return `${ballText} ${strikeText}`.trim() || '낫싱';
}

export default class BaseballGame {
  constructor() {
    this.result = document.querySelector('#result');
    this.result.innerText = '';
  }

  play(computerInputNumbers, userInputNumbers) {
    const secret = String(computerInputNumbers);
    const guess = [...String(userInputNumbers)];
    const strikes = guess.filter((digit, place) => secret[place] === digit).length;
    const balls = guess.filter((digit) => secret.includes(digit)).length - strikes;
    if (strikes === 3) return '🎉 정답을 맞추셨습니다! 🎉';
    const parts = [balls && `${balls}볼`, strikes && `${strikes}스트라이크`];
    return parts.filter(Boolean).join(' ') || '낫싱';
  }
}

new BaseballGame();

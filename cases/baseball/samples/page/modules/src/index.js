import { Game } from './game.js';

const input = document.querySelector('#user-input');
const result = document.querySelector('#result');
const restart = document.querySelector('#game-restart-button');
let game = new Game();

document.querySelector('form').addEventListener('submit', (event) => {
  event.preventDefault();
  if (!Game.isValid(input.value)) {
    alert('1부터 9까지의 서로 다른 수 3개를 입력해주세요.');
    return;
  }
  const won = game.isWonBy(input.value);
  result.innerText = won
    ? '🎉 정답을 맞추셨습니다! 🎉\n다시 하시겠습니까?'
    : game.hint(input.value);
  restart.classList.toggle('hidden', !won);
});

restart.addEventListener('click', () => {
  game = new Game();
  result.innerText = '';
  restart.classList.add('hidden');
});

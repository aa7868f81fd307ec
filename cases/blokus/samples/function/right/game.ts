import { PIECES } from './pieces';

type Matrix = boolean[][];

interface Block {
  type: string;
  rotation: number;
  flip: boolean;
}

const turn = (matrix: Matrix): Matrix =>
  matrix[0].map((_, column) => matrix.map((row) => row[column]).reverse());

const getBlockMatrix = ({ type, rotation, flip }: Block): Matrix => {
  let matrix = PIECES[type].split('/').map((row) => [...row].map((cell) => cell === 'X'));
  for (let turns = 0; turns < rotation; turns++) matrix = turn(matrix);
  return flip ? matrix.reverse() : matrix;
};

export const countSquares = (block: Block): number =>
  getBlockMatrix(block).flat().filter(Boolean).length;

const TILE_SIZE = 30;
const LEVEL = ['XXXXXXXX', 'XP.++X.X', 'XsXb+X.X', 'Xks++X.X', 'Xs+++K.X', 'XXXXXXXX'];
const MAKERS: Record<string, () => Tile> = {
  '.': () => new Air(),
  '+': () => new Flux('#ccffcc'),
  X: () => new Tile('#999'),
  P: () => new Player('red'),
  s: () => new Boulder('#0000cc'),
  b: () => new Boulder('rgb(139, 69, 19)'),
  k: () => new Key('#fc0'),
  K: () => new Door('#fc0'),
};
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

class Cave {
  private rows = LEVEL.map((row) => [...row].map((letter) => MAKERS[letter]()));
  private x = 1;
  private y = 1;

  move(dx: number, dy: number): void {
    const [x, y] = [this.x + dx, this.y + dy];
    const ahead = this.rows[y][x];
    if (ahead instanceof Key) this.unlock();
    if (!ahead.isEdible() && !(dy === 0 && this.push(x, y, dx))) return;
    this.shift(this.x, this.y, x, y);
    [this.x, this.y] = [x, y];
  }

  applyGravity(): void {
    for (let y = this.rows.length - 2; y > 0; y--) {
      this.rows[y].forEach((tile, x) => {
        if (!(tile instanceof Boulder)) return;
        tile.falling = this.rows[y + 1][x] instanceof Air;
        if (tile.falling) this.shift(x, y, x, y + 1);
      });
    }
  }

  draw(g: CanvasRenderingContext2D): void {
    g.clearRect(0, 0, g.canvas.width, g.canvas.height);
    this.rows.forEach((row, y) =>
      row.forEach(({ color }, x) => {
        if (!color) return;
        g.fillStyle = color;
        g.fillRect(x * TILE_SIZE, y * TILE_SIZE, TILE_SIZE, TILE_SIZE);
      }),
    );
  }

  private push(x: number, y: number, dx: number): boolean {
    const tile = this.rows[y][x];
    if (!(tile instanceof Boulder) || tile.falling) return false;
    if (!(this.rows[y][x + dx] instanceof Air) || this.rows[y + 1][x] instanceof Air) return false;
    this.shift(x, y, x + dx, y);
    return true;
  }

  private shift(x: number, y: number, toX: number, toY: number): void {
    this.rows[toY][toX] = this.rows[y][x];
    this.rows[y][x] = new Air();
  }

  private unlock(): void {
    this.rows = this.rows.map((row) =>
      row.map((tile) => (tile instanceof Door ? new Air() : tile)),
    );
  }
}

const cave = new Cave();
const inputs: [number, number][] = [];

function gameLoop(): void {
  for (const step of inputs.splice(0).reverse()) cave.move(...step);
  cave.applyGravity();
  const canvas = document.getElementById('GameCanvas') as HTMLCanvasElement;
  cave.draw(canvas.getContext('2d') as CanvasRenderingContext2D);
  setTimeout(gameLoop, 1000 / 30);
}

window.onload = gameLoop;
window.addEventListener('keydown', ({ key }) => {
  if (key in STEPS) inputs.push(STEPS[key]);
});

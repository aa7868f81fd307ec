class Tile {
  constructor(readonly color?: string) {}

  isEdible(): boolean {
    return false;
  }
}

class Air extends Tile {
  isEdible(): boolean {
    return true;
  }
}

class Flux extends Tile {
  isEdible(): boolean {
    return true;
  }
}

class Key extends Flux {}

class Door extends Tile {}

class Player extends Tile {}

class Boulder extends Tile {
  falling = false;
}

"""A plain referee for the Avengers game, on the default options."""

import sys

# HP, attack, and the most that can spawn.
HEROES = {
    "UL": (400, 40, 3),
    "BW": (400, 10, 2),
    "HK": (800, 50, 1),
    "CA": (700, 30, 2),
    "IM": (600, 40, 2),
    "HE": (500, 20, 2),
    "TH": (900, 50, 2),
}
ROWS = "ABCDE"
COLUMNS = "123456"
CELLS = {row + column for row in ROWS for column in COLUMNS}
OTHER = {"P": "C", "C": "P"}
RULER = " |01|02|03|04|05|06|"


class Team:
    def __init__(self) -> None:
        self.heroes: dict[str, str] = {}
        self.hp: dict[str, int] = {}
        self.damage = 0
        self.hits = 0
        self.lost = 0
        self.moves = 0
        self.peeked = False

    def count(self, hero: str) -> int:
        return list(self.heroes.values()).count(hero)

    def in_row(self, row: str) -> int:
        return sum(cell[0] == row for cell in self.heroes)

    def show(self) -> str:
        lines = [f"HP = {sum(self.hp.values())}", f"받은 데미지 = {self.damage}", RULER]
        for row in ROWS:
            lines.append("|".join([row, *(self.heroes.get(row + c, "..") for c in COLUMNS), ""]))
        return "\n".join([*lines, RULER])


def reaches(hero: str, start: str, end: str) -> bool:
    down = abs(ord(end[0]) - ord(start[0]))
    across = abs(int(end[1]) - int(start[1]))
    return {
        "UL": down == 0,
        "BW": down + across == 1,
        "HK": across == 0,
        "CA": down == 0 or across == 0,
        "IM": down == across,
        "HE": False,
        "TH": down == 0 or across == 0 or down == across,
    }[hero]


class Game:
    def __init__(self) -> None:
        self.teams = {"P": Team(), "C": Team()}
        self.turn = "P"
        self.started = False
        self.over = False

    def create(self, limited: bool, team: Team, hero: str, cell: str) -> str:
        if limited and self.started:
            return "ERROR started"
        if cell in team.heroes:
            return "ERROR occupied"
        if limited and (team.count(hero) >= HEROES[hero][2] or len(team.heroes) >= 10):
            return "ERROR limit"
        if limited and team.in_row(cell[0]) >= 3:
            return "ERROR row-full"
        team.heroes[cell] = hero
        team.hp[cell] = HEROES[hero][0]
        return ""

    def attack(self, side: str, hero: str, cell: str) -> str:
        self.started = True
        self.turn = OTHER[side]
        enemy = self.teams[OTHER[side]]
        strikers = self.teams[side].count(hero)
        if strikers == 0 or cell not in enemy.heroes:
            return "MISS"
        damage = min(strikers * HEROES[hero][1], enemy.hp[cell])
        enemy.hp[cell] -= damage
        enemy.damage += damage
        enemy.hits += 1
        if enemy.hits % 5 == 0:
            enemy.moves += 1
        answer = f"HIT({enemy.hits})"
        if enemy.hp[cell] == 0:
            answer += "\nDOWN " + enemy.heroes.pop(cell)
            enemy.lost += 1
            if enemy.lost == 2:
                self.over = True
                answer += "\nWINNER " + side
        return answer

    def move(self, team: Team, start: str, end: str) -> str:
        if team.moves == 0:
            return "ERROR no-move"
        if start not in team.heroes:
            return "ERROR empty"
        if end in team.heroes:
            return "ERROR occupied"
        if not reaches(team.heroes[start], start, end):
            return "ERROR reach"
        team.moves -= 1
        team.heroes[end] = team.heroes.pop(start)
        team.hp[end] = team.hp.pop(start)
        return ""

    def peek(self, side: str) -> str:
        if self.teams[side].peeked:
            return "ERROR used"
        self.teams[side].peeked = True
        return "ROW " + max(ROWS, key=self.teams[OTHER[side]].in_row)

    def act(self, side: str, action: str) -> str:
        source, _, target = action.partition("->")
        if action != "?" and not ((source in HEROES or source in CELLS) and target in CELLS):
            return "ERROR input"
        if self.over:
            return "ERROR game-over"
        if side != self.turn:
            return "ERROR turn"
        if action == "?":
            return self.peek(side)
        if source in HEROES:
            return self.attack(side, source, target)
        return self.move(self.teams[side], source, target)

    def run(self, words: list[str]) -> str:
        if len(words) == 2 and words[0] in OTHER:
            return self.act(words[0], words[1])
        if len(words) < 2 or words[1] not in OTHER:
            return "ERROR input"
        verb, team = words[0], self.teams[words[1]]
        if verb == "show" and len(words) == 2:
            return team.show()
        if verb == "hp" and len(words) == 3 and words[2] in CELLS:
            return str(team.hp.get(words[2], 0))
        if verb in ("place", "spawn") and len(words) == 4:
            if words[2] in HEROES and words[3] in CELLS:
                return self.create(verb == "spawn", team, words[2], words[3])
        return "ERROR input"


game = Game()
for typed in sys.stdin:
    command = typed.strip(" \t\r\n")
    output = game.run(command.split(" ")) if command else ""
    if output:
        print(output)

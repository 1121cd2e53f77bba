"""Depth-first proof-number search: can one side win against all the others?

Each position has two numbers, guesses at the work of proving a win and of proving a loss. Zero is a proof.
The search always goes where the work looks least. The guesses only steer it, so they cannot make it wrong.
"""

from math import exp, inf
from typing import Any

from rules_engine.analysis.bounds import sure_side
from rules_engine.analysis.budget import Budget, Spent
from rules_engine.analysis.pace import Pace
from rules_engine.analysis.packed import MOST_SIGNATURES, Node, Space, move_name
from rules_engine.elios import Sun
from rules_engine.elios.pieces import side_of

Numbers = tuple[float, float]
_WIN, _LOSS = (0.0, inf), (inf, 0.0)
# A first guess grows with what is left to play, and is smaller for the side that leads.
_FOR_EACH_TURN_LEFT, _FOR_EACH_TURN_OF_LEAD = 0.45, 0.3
# Going well past a threshold saves coming back to the same position over and over.
_PATIENCE, _SLACK = 1.5, 1.6
# With so few turns left, finishing a proof is cheaper than coming back to it.
_TURNS_TO_FINISH_OFF = 17
# Teams repeat one fight while a partner's hand varies, so a move that has just won is likely to win again.
# With that record to order the moves, finishing a proof is always the cheaper way.
_FOR_A_GOOD_RECORD, _FOR_THE_LAST_RESULT = 2.0, 0.3
# A split gives the rivals nothing, and teams find it best more often than the estimate says.
_FOR_A_SPLIT = 0.3

USUAL_MEGABYTES = 256
# Upper estimates, in bytes, with room for a dict while it grows.
_BYTES_AN_ENTRY, _BYTES_A_HAND = 330, 3000
_POSITIONS_BETWEEN_WEIGHINGS = 16


class Prover:
    """What it learns is kept, so a search that ran out of budget can be asked again and carries on."""

    def __init__(self, players: int, hero: int, megabytes: float = USUAL_MEGABYTES) -> None:
        self.space = Space(players)
        self.pace = Pace(self.space, hero)
        self.side = self.space.sides.index(side_of(players, hero))
        self._goals = [int(seat not in self.space.sides[self.side]) for seat in range(players)]
        self._table: dict[bytes, Numbers] = {}
        self.by_record = len(self.space.sides) < players
        self._records: dict[int, float] = {}
        self._bytes = megabytes * 2**20
        self._budget = Budget(0)
        self.visited = 0

    def wins(self, sun: Sun, budget: Budget) -> bool | None:
        """Whether the hero's side wins, whoever is to move. None if the budget ends first."""
        if (known := self.known(sun)) is not None:
            return known
        self._budget, node = budget, self.space.node(sun)
        firsts = [self.space.node(sun.play(move)) for move in sun.legal_moves()] if sun.opening else None
        try:
            return not self._search(node, self._key(sun), inf, inf, firsts)[0]
        except Spent:
            return None

    def known(self, sun: Sun) -> bool | None:
        """The same, if that takes no search."""
        if sun.winners:
            return self.space.sides[self.side][0] in sun.winners
        if (numbers := self._table.get(self._key(sun))) in (_WIN, _LOSS):
            return numbers is _WIN
        side = None if sun.opening else sure_side(*self.space.node(sun), self.space.sides)
        return None if side is None else side == self.side

    def _key(self, sun: Sun) -> bytes:
        return self.space.key(*self.space.node(sun)) + b"opening" * sun.opening

    def _guess(self, node: Node, child: Node) -> Numbers:
        size = _FOR_EACH_TURN_LEFT * sum([hand.most for hand in child[1]])
        lead = _FOR_EACH_TURN_OF_LEAD * self.pace.lead(child)
        if self.by_record:
            lead += self._records.get(move_name(node, child), 0)
            if child[0] == node[0]:
                lead += -_FOR_A_SPLIT if self._goals[node[2]] else _FOR_A_SPLIT
        return exp(size - lead), exp(size + lead)

    def _record(self, node: Node, child: Node, won: bool) -> None:
        record = self._records.get(name := move_name(node, child), 0)
        result = _FOR_A_GOOD_RECORD if won else -_FOR_A_GOOD_RECORD
        self._records[name] = record + _FOR_THE_LAST_RESULT * (result - record)

    def _search(
        self, node: Node, key: bytes, to_win: float, to_lose: float, children: list[Node] | None = None
    ) -> Numbers:
        """Until the position is proved, or one of its numbers reaches its threshold."""
        self._budget.spend()
        self.visited += 1
        if not self.visited % _POSITIONS_BETWEEN_WEIGHINGS:
            self._keep_to_memory()
        goal = self._goals[node[2]]
        success, failure = (_LOSS, _WIN) if goal else (_WIN, _LOSS)
        if (moves := self._open_moves(node, children or self.space.children(*node), goal)) is None:
            self._table[key] = success
            return success
        if self.by_record or sum([hand.most for hand in node[1]]) <= _TURNS_TO_FINISH_OFF:
            to_win = to_lose = inf
        found = failure
        for_good, for_bad = (to_lose, to_win) if goal else (to_win, to_lose)
        while moves:
            moves.sort()
            best, all_bad = moves[0], sum([move[1] for move in moves])
            if best[0] >= for_good or all_bad >= for_bad:
                found = (all_bad, best[0]) if goal else (best[0], all_bad)
                break
            good = min(for_good, moves[1][0] * _PATIENCE) if len(moves) > 1 else for_good
            bad = for_bad - all_bad + best[1] * _SLACK
            numbers = self._search(best[3], best[2], *((bad, good) if goal else (good, bad)))
            if self.by_record:
                self._record(node, best[3], numbers is _WIN)
            if numbers is success:
                found = success
                break
            if numbers is failure:
                del moves[0]
            else:
                best[0], best[1] = numbers[goal], numbers[1 - goal]
        self._table[key] = found
        return found

    def _open_moves(self, node: Node, children: list[Node], goal: int) -> list[list[Any]] | None:
        """For each undecided move: the work to prove it good for the mover, then bad; its key; its position.

        None if a move is known to be good. The cheapest ways of knowing come first.
        """
        table, key_of, sides = self._table, self.space.key, self.space.sides
        success, failure = (_LOSS, _WIN) if goal else (_WIN, _LOSS)
        moves, fresh, undecided = {}, {}, []
        for child in children:
            if (numbers := table.get(key := key_of(*child))) is None:
                fresh[key] = child
            elif numbers is success:
                return None
            elif numbers is not failure:
                moves[key] = [numbers[goal], numbers[1 - goal], key, child]
        for key, child in fresh.items():
            if (side := sure_side(*child, sides)) is None:
                undecided.append((key, child))
            elif table.setdefault(key, _WIN if side == self.side else _LOSS) is success:
                return None
        for key, child in undecided:
            numbers = table[key] = self._guess(node, child)
            moves[key] = [numbers[goal], numbers[1 - goal], key, child]
        return list(moves.values())

    def _weight(self) -> int:
        space = self.space
        entries = len(self._table) + len(self._records) + len(self.pace.known)
        entries += len(space.levels) + len(space.signatures)
        return _BYTES_AN_ENTRY * entries + _BYTES_A_HAND * len(space.hands)

    def _keep_to_memory(self) -> None:
        """Forget what is quickest to work out again: hands and estimates, then guesses, then proofs."""
        if self._weight() < 0.8 * self._bytes:
            return
        self.space.forget()
        self.pace.known.clear()
        self._records.clear()
        if self._weight() > 0.6 * self._bytes:
            proofs = {key: numbers for key, numbers in self._table.items() if not min(numbers)}
            self._table.clear()
            if self._weight() + _BYTES_AN_ENTRY * len(proofs) < 0.6 * self._bytes:
                self._table.update(proofs)
        if self._weight() > 0.6 * self._bytes or len(self.space.signatures) > MOST_SIGNATURES / 2:
            raise Spent

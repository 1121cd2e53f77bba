"""The grouping stage of a sitting: who is arranging their rays, and each person's draft."""

from rules_engine.chance import Chance
from rules_engine.elios import Deal, Group
from rules_engine.elios.dealing import tidy_groups
from rules_engine.elios.grouping import group_breach
from rules_engine.elios.pieces import twin_in
from rules_engine.refusal import IllegalMove
from rules_engine.tables.elios.draft import Draft


class Grouper:
    """Drafts outlive an undo, so a player who takes their grouping back finds it as they left it."""

    def __init__(self, seed: int) -> None:
        self._chance = Chance(seed, "suggestions")
        self._drafts: dict[int, Draft] = {}
        self.preferred: int | None = None

    def seat(self, deal: Deal, bots: set[int]) -> int:
        """Bots finish first, so a person starts (E5). People go in turn, unless one asks to go now."""
        return min(deal.waiting, key=lambda seat: (seat not in bots, seat != self.preferred))

    def draft(self, deal: Deal, seat: int) -> Draft:
        if seat not in self._drafts:
            self._drafts[seat] = Draft(deal.rays[seat])
        return self._drafts[seat]

    def join(self, deal: Deal, seat: int, ray: int, onto: int | None) -> str:
        """Move a ray within the draft, if E4 allows it. Gives the colour that it doubles, or ""."""
        draft = self.draft(deal, seat)
        draft.held = None
        joined = draft.letters(sorted({ray, *(draft.group_of(onto) if onto is not None else ())}))
        if breach := group_breach(deal, joined):
            raise IllegalMove((breach,))
        draft.move(ray, onto)
        return twin_in(joined)

    def suggest(self, deal: Deal, seat: int) -> None:
        """Each time it is asked, it offers another arrangement."""
        self.draft(deal, seat).arrange(tidy_groups(deal.rays[seat], self._chance))

    def move(self, deal: Deal, seat: int) -> Group:
        return Group(seat, self.draft(deal, seat).hand)

"""One player's groups while they are still being arranged."""

from collections import defaultdict

from rules_engine.elios.pieces import Hand, in_order


class Draft:
    """A ray is known by its place in `rays`, which never changes."""

    def __init__(self, rays: str) -> None:
        self.rays = rays
        self.arrange(tuple(rays))

    @property
    def hand(self) -> Hand:
        return tuple(map(self.letters, self.groups))

    def letters(self, group: list[int]) -> str:
        return in_order("".join(self.rays[ray] for ray in group))

    def group_of(self, ray: int) -> list[int]:
        return next(group for group in self.groups if ray in group)

    def arrange(self, hand: Hand) -> None:
        places = defaultdict(list)
        for ray, letter in enumerate(self.rays):
            places[letter].append(ray)
        self.groups = [[places[letter].pop(0) for letter in group] for group in hand]
        self.held: int | None = None

    def move(self, ray: int, onto: int | None) -> None:
        """Put a ray with the ray `onto`, or by itself beside its old group."""
        source = self.group_of(ray)
        if onto is None:
            self.groups.insert(self.groups.index(source) + 1, target := [])
        else:
            target = self.group_of(onto)
        source.remove(ray)
        target.append(ray)
        self.groups = [sorted(group) for group in self.groups if group]
        self.held = None

from dataclasses import dataclass
from math import sqrt


@dataclass(frozen=True)
class Result:
    work: str
    ours: float
    beside: float
    unit: str
    target: float
    higher_is_better: bool = False

    @property
    def met(self) -> bool:
        ratio = self.ours / self.beside
        return ratio >= self.target if self.higher_is_better else ratio <= self.target

    def __str__(self) -> str:
        goal = f"{self.target:g}x at {'least' if self.higher_is_better else 'most'}"
        ratio = self.ours / self.beside
        figures = f"{self.ours:,.1f} {self.unit} | {self.beside:,.1f} {self.unit}"
        figures += f" | {ratio:.{2 if ratio >= 0.1 else 3}f}x"
        return f"| {self.work} | {figures} | {goal}{'' if self.met else ' (missed)'} |"


@dataclass(frozen=True)
class Share:
    """Games won, or positions solved, with Wilson's 95% interval."""

    work: str
    successes: int
    trials: int
    target: float | None
    remark: str = ""

    def __str__(self) -> str:
        n, share, z = self.trials, self.successes / self.trials, 1.96
        centre = (share + z * z / (2 * n)) / (1 + z * z / n)
        margin = z * sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n)
        interval = f"{share:.1%} ({max(0, centre - margin):.0%} to {centre + margin:.0%})"
        goal = (
            "" if self.target is None else f"{self.target:.0%}{'' if share >= self.target else ' (missed)'}"
        )
        return f"| {self.work} | {self.successes} of {n} | {self.remark} | {interval} | {goal} |"

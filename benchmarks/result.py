from dataclasses import dataclass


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

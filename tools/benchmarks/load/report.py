"""What a scenario is given, and what it reports."""

from dataclasses import dataclass
from functools import cached_property

from tools.benchmarks.load.client import encode

UNLIMITED = {"LIYANNA_RATE_LIMIT": "off"}


@dataclass(frozen=True)
class Plan:
    texts: list[str]
    """Real comments, all different."""
    clients: int
    scale: float
    """1 for the full run; less for a rehearsal."""

    @cached_property
    def comments(self) -> list[bytes]:
        """The texts as request bodies."""
        return [encode(text=text) for text in self.texts]

    def scaled(self, count: int) -> int:
        return max(1, round(count * self.scale))


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)

    def __str__(self) -> str:
        bounds = {"at most": self.at_most, "at least": self.at_least}
        target = " ".join(f"{words} {bound:g}" for words, bound in bounds.items() if bound is not None)
        value = f"{self.value:,}" if isinstance(self.value, int) else f"{self.value:,.2f}"
        return f"{self.name:66} {value:>9} {self.unit:4} {target}{'  MISSED' if self.missed else ''}".rstrip()

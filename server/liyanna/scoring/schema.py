"""What a caller can ask to have scored, and what comes back."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

TokenizerName = Literal["intl", "13a", "char", "unit", "moses", "moses-stock", "none"]
TER_WORDS = 500
"""The longest text for TER, whose search for shifts can take ten seconds on one pair of this length."""


class Pair(BaseModel):
    """One output, and what it should have been."""

    model_config = ConfigDict(extra="forbid")

    hypothesis: str = Field(description="The output to score. An empty one scores 0.")
    references: list[str] = Field(description="One or more right answers.")
    baseline: str | None = Field(None, description="Another system's output. Give it in every pair or in none.")

    @field_validator("references")
    @classmethod
    def _has_a_reference(cls, references: list[str]) -> list[str]:
        if not any(reference.strip() for reference in references):
            raise ValueError("the reference is missing: a pair needs at least 1 that is not blank, and this has 0")
        return references


class ScoreOptions(BaseModel):
    """How to score."""

    model_config = ConfigDict(extra="forbid")

    tokenize: TokenizerName = Field("intl", description="How BLEU and METEOR cut the text into tokens.")
    lowercase: bool = Field(False, description="Ignore case in BLEU and chrF, as the other metrics always do.")
    raw: bool = Field(
        False,
        description="Compute BLEU, chrF and TER just as the `sacrebleu` command does: no Unicode normalisation, "
        "blank references count, and a corpus without 4-grams has a BLEU of 0.",
    )
    chrf_pp: bool = Field(False, description="Also compute chrF++, which is chrF with word 1- and 2-grams.")
    ter: bool = Field(False, description="Also compute TER. It is slow on long texts, and has a limit of its own.")


class ScoreRequest(ScoreOptions):
    """A corpus to score. The web API adds its size limits to this schema."""

    pairs: list[Pair] = Field(min_length=1)

    @model_validator(mode="after")
    def _has_all_baselines_or_none(self) -> Self:
        missing = [index for index, pair in enumerate(self.pairs) if pair.baseline is None]
        if 0 < len(missing) < len(self.pairs):
            raise ValueError(
                f"pairs.{missing[0]}.baseline is missing: "
                f"only {len(self.pairs) - len(missing)} of the {len(self.pairs)} pairs have a baseline"
            )
        return self

    @model_validator(mode="after")
    def _suits_ter(self) -> Self:
        for index, pair in enumerate(self.pairs if self.ter else ()):
            if (words := most_words([pair.hypothesis, *pair.references, pair.baseline or ""])) > TER_WORDS:
                raise ValueError(f"pairs.{index} has a text of {words:,} words, and TER takes at most {TER_WORDS}")
        return self


def most_words(texts: Iterable[str]) -> int:
    """The length of the longest text, as TER counts it."""
    return max(len(text.split()) for text in texts)


class Metrics(BaseModel):
    """The scores of a pair or a corpus."""

    bleu: float = Field(description="0 to 100; higher is better.")
    chrf: float = Field(description="0 to 100; higher is better.")
    meteor: float = Field(description="0 to 1; higher is better.")
    wer: float = Field(description="Word edits per reference word; lower is better.")
    cer: float = Field(description="Character edits per reference character; lower is better.")
    chrf_pp: float | None = Field(None, description="0 to 100; higher is better. Null unless asked for.")
    ter: float | None = Field(None, description="Edits per 100 words; lower is better. Null unless asked for.")


class PairScores(Metrics):
    reference: int = Field(description="The index of the reference with the lowest word error rate.")


class Difference(BaseModel):
    """How the hypotheses differ from the baseline in one metric."""

    baseline: float = Field(description="The baseline's score.")
    difference: float = Field(description="The hypotheses' score minus the baseline's.")
    low: float = Field(description="The lower end of the difference's 95% confidence interval.")
    high: float = Field(description="The upper end of that interval.")
    p_value: float = Field(description="Two-sided.")
    significant: bool = Field(description="Whether the p-value is below 0.05.")


class Comparison(BaseModel):
    """A paired bootstrap of the hypotheses against the baseline."""

    resamples: int
    seed: int
    bleu: Difference
    chrf: Difference
    meteor: Difference
    wer: Difference
    cer: Difference
    chrf_pp: Difference | None = None
    ter: Difference | None = None


class Scores(Metrics):
    """The scores of a corpus."""

    signature: str = Field(description="sacreBLEU's record of the BLEU settings.")
    chrf_signature: str = Field(description="sacreBLEU's record of the chrF settings.")
    chrf_pp_signature: str | None = Field(None, description="The same for chrF++, if it was asked for.")
    ter_signature: str | None = Field(None, description="The same for TER, if it was asked for.")
    precisions: list[float] = Field(description="BLEU's 1- to 4-gram precisions, 0 to 100, after smoothing.")
    matches: list[int] = Field(description="How many 1- to 4-grams of the hypotheses are in a reference.")
    totals: list[int] = Field(description="How many 1- to 4-grams the hypotheses have.")
    brevity_penalty: float = Field(description="BLEU's factor for hypotheses that are too short; 1 is no penalty.")
    hypothesis_length: int = Field(description="In tokens.")
    reference_length: int = Field(description="In tokens, of the references closest in length.")
    pairs: list[PairScores]
    comparison: Comparison | None = Field(description="Null unless the pairs have a baseline.")

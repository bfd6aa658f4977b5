"""Measures two ideas that the converter leaves out, to see whether a new LSTM would change that.

One respells rare romanisations as frequent ones before the LSTM reads them (Kugathasan and Sumathipala 2021).
The other lets the LSTM choose among the hybrid engine's alternatives.
"""

from functools import partial
from pathlib import Path

import click
import torch

from liyanna import Converter
from liyanna.conversion.options import Options
from liyanna.conversion.result import Conversion, Segment
from liyanna.conversion.runs import RunFinder
from liyanna.conversion.sentence_engine import NETWORK, SentenceEngine
from liyanna.scoring.error_rates import wer
from liyanna.seq2seq import padded
from liyanna.text.sinhala import is_well_formed
from liyanna.torchscript import load_network
from tools.corpora import read_rows
from tools.evaluation.sets import read_set, set_names
from tools.lattice.self_training import real_comments
from tools.networks.singlish.respelling import Respeller
from tools.networks.singlish.scores import DEV_COMMENTS, Rewrite, rewrite_scores

_RARE, _FREQUENT = 1, 10
"""Sightings in the real comments: at most, and at least."""
_SHORTEST_RESPELT = (4, 8)
_RIVALS = 2
_LEADS = (0.0, 2.0, 4.0, 8.0)
"""By how many nats the LSTM must prefer a rival for it to be taken."""


class Rescorer:
    def __init__(self, zoo: Path, engine: SentenceEngine) -> None:
        self._engine, self._finder, self._network = engine, RunFinder(zoo), load_network(engine.model.path(NETWORK))

    def rivals(self, segments: list[Segment]) -> dict[int, tuple[float, str]]:
        """By place, the alternative that the LSTM likes best with the other words as chosen, and its lead."""
        best: dict[int, tuple[float, str]] = {}
        for run in self._finder.find(segments, with_english=False):
            chosen = {place: segments[place].text for place in run.places}
            swaps = [
                (place, text)
                for place in chosen
                for text in segments[place].alternatives[:_RIVALS]
                if is_well_formed(text)
            ]
            readings = [chosen, *(chosen | {place: text} for place, text in swaps)]
            source = padded([self._engine.latin.encode_all(run.slots)] * len(readings))
            targets = padded([self._engine.sinhala.encode_all(reading.values()) for reading in readings])
            with torch.inference_mode():
                own, *scores = self._network(source, targets).sum(1).tolist()
            for (place, text), score in zip(swaps, scores, strict=True):
                best[place] = max(best.get(place, (0.0, chosen[place])), (score - own, text))
        return best


def _try_respelling(data: Path, zoo: Path, engine: SentenceEngine) -> None:
    comments = (line for lines in real_comments(data).values() for line in lines)
    respeller, rows = Respeller(comments, zoo, _RARE, _FREQUENT), read_rows(data / DEV_COMMENTS)

    def respelt(shortest: int, texts: list[list[Segment]], options: Options) -> list[list[Segment]]:
        return engine.convert([[respeller.respell(each, shortest) for each in segments] for segments in texts], options)

    systems: dict[str, Rewrite] = {"as typed": engine.convert}
    systems |= {f"respelt from {shortest} letters": partial(respelt, shortest) for shortest in _SHORTEST_RESPELT}
    for label, rewrite in systems.items():
        scores = rewrite_scores(rows, zoo, rewrite)
        click.echo(f"{label:24}" + "".join(f"  {name} {value:.3f}" for name, value in scores.items()))


def _try_rescoring(data: Path, zoo: Path, engine: SentenceEngine, count: int) -> None:
    rescorer, converter = Rescorer(zoo, engine), Converter(zoo)
    for name in set_names(data, "*-dev"):
        chosen = read_set(data, name)
        texts, references = chosen.column("singlish")[:count], chosen.column(chosen.mode)[:count]
        conversions = converter.convert_many(texts, english=chosen.mode, alternatives=_RIVALS + 1)
        rivals = [rescorer.rivals(conversion.segments) for conversion in conversions]
        rates = {"hybrid": wer([conversion.text for conversion in conversions], references)}
        for lead in _LEADS:
            rates[f"lead {lead:g}"] = wer(list(map(partial(_swapped, lead), conversions, rivals)), references)
        click.echo(f"{name:24}" + "".join(f"  {label} {rate:.4f}" for label, rate in rates.items()))


def _swapped(lead: float, conversion: Conversion, rivals: dict[int, tuple[float, str]]) -> str:
    taken = {place: text for place, (gain, text) in rivals.items() if gain > lead}
    return "".join(taken.get(place, segment.text) for place, segment in enumerate(conversion.segments))


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--data", type=click.Path(exists=True, file_okay=False, path_type=Path), required=True)
@click.option("--zoo", type=click.Path(exists=True, file_okay=False, path_type=Path), default="model_zoo")
@click.option("--rows", type=click.IntRange(1), default=400, help="How many of each dev set to rescore.")
def main(data: Path, zoo: Path, rows: int) -> None:
    engine = SentenceEngine(zoo)
    _try_respelling(data, zoo, engine)
    _try_rescoring(data, zoo, engine, rows)


if __name__ == "__main__":
    main()

"""The table that `liyanna score` prints."""

from liyanna.scoring.schema import Scores

METRICS = {
    "bleu": ("BLEU", 2),
    "chrf": ("chrF", 2),
    "chrf_pp": ("chrF++", 2),
    "ter": ("TER", 2),
    "meteor": ("METEOR", 4),
    "wer": ("WER", 4),
    "cer": ("CER", 4),
}


def report(scores: Scores) -> list[str]:
    lines = []
    if scores.comparison:
        lines.append(f"{'':7}{'score':>8}{'baseline':>10}{'difference':>12}   95% interval")
    asked = {field: metric for field, metric in METRICS.items() if getattr(scores, field) is not None}
    for field, (name, digits) in asked.items():
        line = f"{name:7}{getattr(scores, field):8.{digits}f}"
        if scores.comparison:
            change = getattr(scores.comparison, field)
            interval = f"{change.low:+.{digits}f} to {change.high:+.{digits}f}"
            line += f"{change.baseline:10.{digits}f}{change.difference:+12.{digits}f}   {interval:20}"
            line += f" p = {change.p_value:.3f}{'' if change.significant else ', not significant'}"
        lines.append(line)
    return [
        *lines,
        "",
        f"Pairs              {len(scores.pairs)}",
        f"n-gram precisions  {' / '.join(f'{precision:.1f}' for precision in scores.precisions)}",
        f"Brevity penalty    {scores.brevity_penalty:.3f} "
        f"({scores.hypothesis_length} tokens against {scores.reference_length})",
        f"BLEU signature     {scores.signature}",
        *(
            f"{f'{name} signature':19}{signature}"
            for field, (name, _) in asked.items()
            if (signature := getattr(scores, f"{field}_signature", None))
        ),
    ]

"""travel-patterns report: describes a log's days for a doctor, as a home's dashboard does."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date
from pathlib import Path

from travel_patterns.engine.core import Engine
from travel_patterns.engine.languages import CODES, Language, language_for
from travel_patterns.engine.report.days import day_of
from travel_patterns.engine.report.documents import Present, make_report
from travel_patterns.engine.report.findings import RECORD_TYPES
from travel_patterns.engine.report.series import MOST_DAYS
from travel_patterns.engine.report.stored import Names, by_type
from travel_patterns.engine.travel.classifier import Classifier

from .arguments import add_log, whole_number
from .errors import FileError, UserError, quoted, writing
from .logs.log import Log
from .progress import counted


def add_arguments(parser: ArgumentParser) -> None:
    """Describe the command's arguments."""
    add_log(parser)
    period = parser.add_argument_group("the period (default: the whole log)")
    begins = period.add_mutually_exclusive_group()
    begins.add_argument("--from", dest="start", type=_date, metavar="DATE", help="its first day")
    begins.add_argument(
        "--days", type=whole_number(1, MOST_DAYS), metavar="N", help="so many, up to its last day"
    )
    period.add_argument("--to", dest="end", type=_date, metavar="DATE", help="its last day")
    files = parser.add_argument_group("the files (default: both, named after the period)")
    files.add_argument("--html", type=Path, metavar="FILE", help="the page to print")
    files.add_argument("--csv", type=Path, metavar="FILE", help="the figures of each day")
    parser.add_argument("--name", help="whose report it is (default: the log's name)")
    parser.add_argument(
        "--language",
        type=_language,
        default="en",
        metavar="CODE",
        help=f"{', '.join(CODES)}; en-US has AM and PM (default: %(default)s)",
    )


def run(arguments: Namespace) -> None:
    """Replay the log, and write the report."""
    _check_targets(arguments, [path for path in (arguments.html, arguments.csv) if path])
    log = Log(arguments.log, arguments.home)
    log.print_notes()
    home, (start, end) = log.home, _period(arguments, log)
    engine = Engine(home, Classifier.load())
    # Days before the period are replayed too, since the home learns from them.
    records = by_type(
        record.as_json(home.time_zone)
        for record in engine.replay(counted(log, "Replaying"))
        if record.type in RECORD_TYPES
    )
    title = arguments.name or arguments.log.name.partition(".")[0]
    present = Present(log.end, engine.figures_today(log.end), None)
    report = make_report(records, home, title, Names(arguments.language), start, end, present)
    files = {arguments.html: report.html, arguments.csv: report.csv}
    if not (arguments.html or arguments.csv):
        files = {
            Path(f"{report.file_name}.html"): report.html,
            Path(f"{report.file_name}.csv"): report.csv,
        }
    for path, text in files.items():
        if path:
            with writing(path):
                path.write_bytes(text.encode(errors="replace"))
            print(f"Wrote {path}")


def _period(arguments: Namespace, log: Log) -> tuple[date, date]:
    first, last = (day_of(moment, log.home.time_zone) for moment in (log.start, log.end))
    end = arguments.end or last
    start = arguments.start or (_days_up_to(end, arguments.days) if arguments.days else first)
    if arguments.start and arguments.end and start > end:
        raise UserError(f"--from {start} is after --to {end}")
    if start > last or end < first:
        raise FileError(
            arguments.log, f"runs from {first} to {last}, so none of it is in the period"
        )
    return max(start, first), min(end, last)


def _days_up_to(end: date, days: int) -> date:
    return date.fromordinal(max(1, end.toordinal() - days + 1))


def _check_targets(arguments: Namespace, targets: list[Path]) -> None:
    """Refuse before the replay, which may take minutes."""
    if len({path.resolve() for path in targets}) < len(targets):
        raise UserError("--html and --csv name the same file")
    inputs = [path for path in (arguments.log, arguments.home) if path and path.exists()]
    for path in targets:
        with writing(path):
            if path.exists() and any(map(path.samefile, inputs)):
                raise FileError(path, "is what the report is made from: choose another file")
            path.parent.stat()


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"{quoted(text)} is not a date such as 2027-01-31") from None


def _language(code: str) -> Language:
    language = language_for(code)
    if not code.lower().startswith(language.code):
        raise ArgumentTypeError(f"{quoted(code)} is not one of {', '.join(CODES)}")
    return language

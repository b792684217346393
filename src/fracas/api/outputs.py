"""The files that a command is asked to write."""

from pathlib import Path

from fracas.files.loader import File
from fracas.files.writing import Output

REPORT_MARK = '<meta name="generator" content="fracas'


def report_file(report: File | None, force: bool) -> Output | None:
    return None if report is None else Output(Path(report), REPORT_MARK, force)

"""The files that a command is asked to write."""

from pathlib import Path

from fracas.core.errors import InputError
from fracas.files.io.writing import Output
from fracas.files.load.loader import File

REPORT_MARK = '<meta name="generator" content="fracas'


def report_file(report: File | None, force: bool, beside: File | None = None) -> Output | None:
    if (
        report is not None
        and beside is not None
        and Path(report).resolve() == Path(beside).resolve()
    ):
        raise InputError(f"{report} is named for two things. Give the report a name of its own.")
    return None if report is None else Output(Path(report), REPORT_MARK, force, lines=10)

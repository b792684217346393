"""Writes a day's fights with one value changed. Each still takes its party from where it did."""

from collections.abc import Sequence
from pathlib import Path

from fracas.core.errors import InputError, os_errors_as
from fracas.core.text.names import fold
from fracas.core.text.words import listed
from fracas.files.edit.editable_file import check_suffix
from fracas.files.io.writing import Output
from fracas.files.vary.day_keys import DayKey, DayKeys
from fracas.files.vary.keys import Keys, Slot
from fracas.files.vary.variation import Variation
from fracas.files.vary.write_variant import text_of, variant_data


class DayWriter:
    """A file takes the one fight that changes, and a folder takes them all, numbered.

    Anything that would keep it from writing is raised as it is made, before the fights.
    """

    def __init__(self, day: DayKeys, key: DayKey, out: Path, force: bool) -> None:
        for place, part in key.parts.items():
            for slot in part.slots:
                if why := why_not_hold(day, day.keys[place], slot):
                    raise InputError(f"{why} Leave out --out, and make the change there.")
        self.force = force
        self.folder = out if out.is_dir() or not out.suffix else None
        sources = [keys.recipe.document for keys in day.keys]
        if self.folder is None:
            check_suffix(out)
            if any(sources[each].data != sources[min(key.parts)].data for each in key.parts):
                raise InputError(
                    f"{key.name} is in fights {listed([str(each + 1) for each in key.parts])}, "
                    "which one file can't hold. Give --out a folder."
                )
            self.paths = {min(key.parts): out}
        else:
            digits = len(str(len(sources)))
            self.paths = {
                place: out / f"{place + 1:0{digits}}-{each.path.stem.strip('<>')}.toml"
                for place, each in enumerate(sources)
            }
        if self.folder is None or out.is_dir():
            for path in self.paths.values():
                Output(path, force=force)
        elif out.exists():
            raise InputError(f"{out} is no folder. Name a folder, or a .toml or .json file.")
        else:
            Output(out)

    def write(self, variations: Sequence[Variation]) -> None:
        if self.folder is not None:
            with os_errors_as(f"{self.folder} can't be made", "Name another."):
                self.folder.mkdir(exist_ok=True)
        for place, path in self.paths.items():
            variation = variations[place]
            data = variant_data(variation.keys.recipe.document.data, variation)
            Output(path, force=self.force).write(text_of(data, variation, path))


def why_not_hold(day: DayKeys, keys: Keys, slot: Slot) -> str:
    """Why a fight's own file can't hold that value for the day, or else nothing."""
    if (entry := slot.entry) is None:
        return ""
    own = next((e for e in keys.recipe.entries if fold(e.name) == fold(entry.name)), None)
    # What a fight's file says of one whom it takes from the party's file ends with that fight.
    is_own = own is entry and set(entry.files) <= keys.recipe.fight_files
    if own is not None and (is_own or not day.travels(keys, slot)):
        return ""
    return f"{entry.name}'s sheet is in {(entry.original or entry).home[0].shown}."

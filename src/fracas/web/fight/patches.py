"""What has changed between two states of a screen, so that only that is sent and drawn."""

from fracas.core.live.saving import Data


def patch_between(old: Data, new: Data) -> Data:
    """Keys to `set`, `rows` of lists by place, and the `log` from where it first differs."""
    changed = {key: value for key, value in new.items() if key not in old or old[key] != value}
    patch: Data = {"set": changed}
    for key in ("combatants", "tokens", "tiles"):
        if key in changed and len(old[key]) == len(new[key]):
            pairs = enumerate(zip(old[key], changed.pop(key), strict=True))
            rows = [[place, row] for place, (was, row) in pairs if was != row]
            patch.setdefault("rows", {})[key] = rows
    if "log" in changed:
        log = changed.pop("log")
        kept = shared_start(old["log"], log)
        patch["log"] = {"kept": kept, "lines": log[kept:]}
    return patch if changed or len(patch) > 1 else {}


def shared_start(old: list[str], new: list[str]) -> int:
    if new[: len(old)] == old:
        return len(old)
    differing = (place for place, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))

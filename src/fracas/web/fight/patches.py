"""What has changed between two states of a screen, so that only that is sent and redrawn."""

from fracas.core.live import Data


def patch_between(old: Data, new: Data) -> Data:
    """Keys to `set`, `rows` of combatants by place, and the `log` from where it first differs."""
    changed = {key: value for key, value in new.items() if key not in old or old[key] != value}
    patch: Data = {"set": changed}
    if "combatants" in changed and len(old["combatants"]) == len(new["combatants"]):
        pairs = enumerate(zip(old["combatants"], changed.pop("combatants"), strict=True))
        patch["rows"] = [[place, row] for place, (was, row) in pairs if was != row]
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

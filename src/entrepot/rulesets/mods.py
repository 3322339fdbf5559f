"""Finds mods, and the files that make up each."""

from os import PathLike
from pathlib import Path

from entrepot.core.files import BadInput, suggestion

EXAMPLES = Path(__file__).with_name("examples")


def available_mods(folder: Path) -> dict[str, Path]:
    """The examples, and whatever is in the player's own folder, by name."""
    found = [*_entries(EXAMPLES), *_entries(folder)]
    return {
        path.name if path.is_dir() else path.stem: path
        for path in found
        if (path.is_dir() or _is_toml(path)) and path.name.isprintable()
    }


def files_of(mod: Path) -> list[Path]:
    return list(filter(_is_toml, _entries(mod))) if mod.is_dir() else [mod]


def _entries(folder: Path) -> list[Path]:
    """By name, without the hidden files that editors and archivers leave behind."""
    return sorted(folder.glob("[!.]*"), key=lambda path: path.name)


def _is_toml(path: Path) -> bool:
    return path.suffix.lower() == ".toml" and not path.is_dir()


def shipped_scenarios() -> dict[str, Path]:
    return {path.stem: path for path in files_of(Path(__file__).with_name("scenarios"))}


def scenario_path(name_or_file: str | PathLike[str]) -> Path:
    shipped, path = shipped_scenarios(), Path(name_or_file)
    if str(name_or_file) in shipped:
        return shipped[str(name_or_file)]
    if not path.exists():
        hint = suggestion(str(name_or_file), shipped)
        raise BadInput(f'There is no scenario or file called "{name_or_file}". {hint}')
    return path

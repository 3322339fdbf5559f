"""Finds mods, and the files that make up each."""

from pathlib import Path

from entrepot.core.files import BadInput

EXAMPLES = Path(__file__).with_name("examples")
MOST_FILES = 256


def available_mods(folder: Path) -> dict[str, Path]:
    """The examples, and whatever is in the player's own folder, by name."""
    found = [*entries(EXAMPLES), *entries(folder)]
    return {
        path.name if path.is_dir() else path.stem: path
        for path in found
        if (path.is_dir() or is_toml(path)) and path.name.isprintable()
    }


def files_of(mod: Path) -> list[Path]:
    if not mod.is_dir():
        return [mod]
    files = [path for path in entries(mod) if is_toml(path)]
    if not 0 < len(files) <= MOST_FILES:
        raise BadInput(f"{mod}: a mod's folder must hold from 1 to {MOST_FILES} .toml files")
    return files


def entries(folder: Path) -> list[Path]:
    """By name, without the hidden files that editors and archivers leave behind."""
    return sorted(folder.glob("[!.]*"), key=lambda path: path.name)


def is_toml(path: Path) -> bool:
    return path.suffix.lower() == ".toml" and not path.is_dir()

"""Finds mods, and the files that make up each."""

from pathlib import Path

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

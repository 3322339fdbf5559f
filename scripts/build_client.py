"""Bundles the browser client. ./play runs this, and so does the build of a wheel."""

import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

NEEDED = "20.19 or a later 20, or 22.12 or newer"


def is_supported(version: str) -> bool:
    """What Vite and its native parts ask for."""
    number = tuple(map(int, re.findall(r"\d+", version)[:2]))
    return (20, 19) <= number < (21,) or number >= (22, 12)


def find_node() -> tuple[str, str]:
    """Node's version, and the path of npm."""
    node, npm = shutil.which("node"), shutil.which("npm")
    found = "npm is not on PATH" if node else "none is on PATH"
    if node and npm:
        version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
        if is_supported(version):
            return version, npm
        found = f"found {version}"
    raise SystemExit(
        f"Building Entrepôt needs Node.js {NEEDED}, with npm ({found}). "
        "Get it from https://nodejs.org, or install a built wheel, which needs neither."
    )


def build(web: Path) -> None:
    version, npm = find_node()

    def succeeds(*arguments: str) -> bool:
        return subprocess.run([npm, *arguments], cwd=web).returncode == 0

    # npm leaves out the native parts that do not suit the Node or the system that it runs on, and
    # calls that success. So packages are trusted only once they have built the client here.
    proof = web / "node_modules" / ".built-with"
    tools = f"{version} {sys.platform} {platform.machine()}"
    is_proven = proof.exists() and proof.read_text("utf-8") == tools
    is_current = packages_are_current(web)
    built = is_current and succeeds("run", "--silent", "build")
    if not built and not (is_current and is_proven):
        built = succeeds("ci", "--include=dev", "--no-audit") and succeeds(
            "run", "--silent", "build"
        )
    if not built:
        raise SystemExit("The client could not be built. npm says why above.")
    proof.write_text(tools, "utf-8")


def packages_are_current(web: Path) -> bool:
    installed = web / "node_modules" / ".package-lock.json"
    wanted = web / "package-lock.json"
    return installed.exists() and installed.stat().st_mtime >= wanted.stat().st_mtime


if __name__ == "__main__":
    build(Path(__file__).parents[1] / "web")

"""The build hook that bundles the browser client into the package."""

import re
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

OLDEST_NODE = (20, 19)


class BundleClient(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        web = Path(self.root) / "web"
        npm = find_npm()
        if not packages_are_current(web):
            subprocess.run([npm, "ci", "--include=dev", "--no-audit"], cwd=web, check=True)
        subprocess.run([npm, "run", "build"], cwd=web, check=True)


def find_npm() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    found = "none is on PATH"
    if node and npm:
        printed = subprocess.run([node, "--version"], capture_output=True, text=True).stdout
        if tuple(map(int, re.findall(r"\d+", printed))) >= OLDEST_NODE:
            return npm
        found = f"found {printed.strip()}"
    raise SystemExit(
        f"Building Entrepôt needs Node.js {OLDEST_NODE[0]}.{OLDEST_NODE[1]} or newer, with npm "
        f"({found}). Get it from https://nodejs.org, or install a built wheel, which needs neither."
    )


def packages_are_current(web: Path) -> bool:
    installed = web / "node_modules" / ".package-lock.json"
    wanted = web / "package-lock.json"
    return installed.exists() and installed.stat().st_mtime >= wanted.stat().st_mtime

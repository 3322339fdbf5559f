"""The client's build, against stand-ins for node and npm in a temporary folder."""

import os
from pathlib import Path
from runpy import run_path

import pytest

build = run_path(str(Path(__file__).parents[1] / "scripts" / "build_client.py"))["build"]

NPM = """#!/bin/sh
echo "$1" >> calls
if [ "$1" = ci ]; then
  rm -rf node_modules && mkdir node_modules
  touch node_modules/.package-lock.json node_modules/native
else
  [ -e node_modules/native ] && [ ! -e typo ]
fi
"""


@pytest.fixture
def web(tmp_path, monkeypatch):
    (tmp_path / "package-lock.json").touch()
    for name, script in {"node": '#!/bin/sh\necho "$STAND_IN_NODE"', "npm": NPM}.items():
        (tmp_path / name).write_text(script)
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("STAND_IN_NODE", "v22.12.0")
    return tmp_path


def calls(web):
    return (web / "calls").read_text().split()


@pytest.mark.parametrize("version", ["v18.20.4", "v20.18.3", "v21.7.3", "v22.0.0", "v22.11.0", ""])
def test_a_node_that_vite_does_not_support_is_refused_before_anything_is_installed(
    web, monkeypatch, version
):
    monkeypatch.setenv("STAND_IN_NODE", version)

    with pytest.raises(SystemExit, match=f"22.12 or newer.*found {version}"):
        build(web)

    assert not (web / "calls").exists()


@pytest.mark.parametrize("version", ["v20.19.0", "v22.12.0", "v23.0.0", "v24.1.0"])
def test_a_supported_node_installs_once_and_builds(web, monkeypatch, version):
    monkeypatch.setenv("STAND_IN_NODE", version)

    build(web)
    build(web)

    assert calls(web) == ["ci", "run", "run"]


def test_packages_that_another_node_left_broken_are_installed_again(web):
    (web / "node_modules").mkdir()
    (web / "node_modules" / ".package-lock.json").touch()

    build(web)

    assert calls(web) == ["run", "ci", "run"]


def test_an_error_in_the_source_does_not_cost_packages_that_have_worked(web):
    build(web)
    (web / "typo").touch()

    with pytest.raises(SystemExit, match="could not be built"):
        build(web)

    assert calls(web) == ["ci", "run", "run"]

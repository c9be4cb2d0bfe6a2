"""The docs name everything public, and imports point one way."""

import ast
import re
from dataclasses import fields

import pytest

from tests.helpers import ROOT
from webapp.cli import main
from webapp.settings import Settings

MAY_USE = {
    "problems": {"message"},
    "store": set(),
    "paste": {"message", "problems"},
    "compare": {"message", "problems", "paste"},
    "judge": {"message", "problems", "paste", "compare"},
    "web": {"message", "translations", "problems", "paste", "compare", "store", "settings"},
}


def doc(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def test_every_route_is_documented(make_app):
    for rule in make_app().url_map.iter_rules():
        for verb in rule.methods & {"GET", "POST"} if rule.endpoint != "assets.file" else ():
            assert f"`{verb} {rule.rule.replace('id:', '')}`" in doc("reference")


def test_every_command_and_flag_is_documented():
    for name, command in main.commands.items():
        [row] = re.findall(rf"^\| `sharkstep {name} .*", doc("reference"), re.MULTILINE)
        flags = {flag for each in command.params for flag in each.opts if flag.startswith("--")}
        assert set(re.findall(r"--[a-z-]+", row)) == flags


def test_every_setting_is_documented():
    names = {f"SHARKSTEP_{setting.name.upper()}" for setting in fields(Settings)}
    assert set(re.findall(r"SHARKSTEP_\w+", doc("hosting"))) == names


def test_every_mistake_is_documented(problem):
    assert [m.slug for m in problem.printed.mistakes if f"`{m.slug}`" not in doc("comparing")] == []


def test_every_dependency_has_its_reason():
    names = re.findall(r"^[\w-]+", (ROOT / "requirements.txt").read_text(), re.MULTILINE)
    assert [name for name in names if name.lower() not in doc("development").lower()] == []


@pytest.mark.parametrize("package", MAY_USE)
def test_imports_point_one_way(package):
    used = set()
    for path in (ROOT / "webapp" / package).rglob("*.py"):
        depth = len(path.relative_to(ROOT / "webapp").parts)
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level == depth:
                used.add(node.module.partition(".")[0])
    assert used == MAY_USE[package]

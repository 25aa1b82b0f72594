"""The rules of docs/architecture.md that import-linter cannot hold."""

import ast
import json
import re
from pathlib import Path

import duckdb
import pytest

from pysem.models.presets import PRESETS, ThesaurusSettings
from pysem.resources import SQL
from pysem.store import sqlfiles, views
from tests.helpers import rows

SOURCE = Path(__file__).parent.parent / "pysem"
STEPS, FORMULAS = (
    sorted(path.relative_to(SQL).with_suffix("").as_posix() for path in SQL.glob(pattern))
    for pattern in ("steps/*/*.sql", "formulas/*.sql")
)


def walk(node):
    if isinstance(node, dict):
        yield node
    for child in (
        node.values() if isinstance(node, dict) else node if isinstance(node, list) else []
    ):
        yield from walk(child)


def test_every_step_is_one_query_over_its_named_inputs_and_stored_relations():
    schema = "".join(path.read_text() for path in SQL.glob("schema/*.sql"))
    stored = {*re.findall(r"(?:table|view) (_\w+)", schema), *views.view_files(), "_relations"}
    for file in [*STEPS, *FORMULAS]:
        inputs = {name: f"input_{name}" for name in sqlfiles.inputs(file)}
        text = sqlfiles.expand(file, inputs)
        [statement] = duckdb.extract_statements(text)
        assert statement.type == duckdb.StatementType.SELECT, file
        [(tree,)] = duckdb.execute("select json_serialize_sql(?)", [text]).fetchall()
        read = {n["table_name"] for n in walk(json.loads(tree)) if n.get("type") == "BASE_TABLE"}
        own = set(re.findall(r"(\w+)(?: \([\w, ]+\))? as (?:not )?(?:materialized )?\(", text))
        assert read - own - stored == set(inputs.values()), file


def test_every_step_is_used_and_called_with_its_inputs_and_values():
    named = set()
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                named.add(f"steps/{node.value.removeprefix('steps/')}")
            first = node.args[0] if isinstance(node, ast.Call) and node.args else None
            file = f"steps/{getattr(first, 'value', '')}"
            if file in STEPS and all(keyword.arg for keyword in node.keywords):
                wanted = {*sqlfiles.inputs(file), *re.findall(r"\$(\w+)", sqlfiles.body(file))}
                if getattr(node.func, "attr", "") in ("step", "query", "rows"):
                    assert {keyword.arg for keyword in node.keywords} == wanted, file
    assert set(STEPS) - named == set()


def test_a_step_refuses_to_run_without_its_inputs():
    with pytest.raises(TypeError, match=r"takes \['pair_priors', 'pairs', 'priors'\]"):
        sqlfiles.expand("steps/preferences/first_split", {"pairs": "mine"})


@pytest.mark.parametrize(
    "formula", ["split", "accumulation", "association", "chi_square", "jaccard", "plausibility"]
)
def test_a_formula_serves_both_a_step_and_a_view(formula):
    for files in (STEPS, views.view_files().values()):
        assert any(re.search(rf"\b{formula}\(\w+ :=", sqlfiles.body(file)) for file in files)


def test_a_new_preset_needs_only_its_settings(copy, monkeypatch):
    mixed = ThesaurusSettings("mixed", 9, relations="grefenstette", window=1, near_prefix="by:")
    monkeypatch.setitem(PRESETS, "mixed", mixed)
    built = copy.build_thesaurus().iloc[0]
    assert (built["model"], built["is_default"]) == ("mixed", True)
    assert json.loads(built["settings"])["near_prefix"] == "by:"
    query = "select attribute from contexts where model = 'mixed' and word = 'bread'"
    assert {("eat-obj",), ("by:fresh",)} <= set(rows(copy, query))


def test_the_parts_of_numba_that_the_kernels_use_are_still_there():
    """They are not in numba's public interface. If this fails, adapt simd.py and its users."""
    import numpy as np
    from numba import njit
    from numba.core import base, cgutils
    from numba.core.cpu import CPUTargetOptions

    source = "".join(path.read_text() for path in SOURCE.rglob("*.py"))
    helpers = set(re.findall(r"\bcgutils\.(\w+)", source))
    assert [name for name in helpers if not hasattr(cgutils, name)] == [], "numba.core.cgutils"
    methods = ("make_array", "get_dummy_value")
    assert [name for name in methods if not hasattr(base.BaseContext, name)] == [], "the context"
    assert hasattr(CPUTargetOptions, "_nrt"), "the option _nrt, which turns off reference counts"
    assert njit(_nrt=False)(lambda values: values[0])(np.ones(1)) == 1

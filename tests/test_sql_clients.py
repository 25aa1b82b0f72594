"""The file as other programs see it."""

import os
import shutil
import subprocess
import sys
from datetime import date

import pytest
import sqlalchemy

import pysem
from tests.helpers import rows

PUBLIC = (
    "select view_name from duckdb_views() where not internal and view_name[1] <> '_' order by all"
)
READ_EVERYTHING = f"""
import sys, duckdb
assert duckdb.__version__.startswith("1.4."), duckdb.__version__
direct = duckdb.connect(sys.argv[1], read_only=True)
for name in "sense_trace class_trace chi_square_tables chi_square_tests".split():
    assert direct.sql(f"from {{name}}('clark_weir', 'obj', 'eat')").fetchall()
views = [view for (view,) in direct.sql({PUBLIC!r}).fetchall()]
direct.close()
db = duckdb.connect()
db.execute(f"attach '{{sys.argv[1]}}' as other (read_only)")
for view in views:
    print(view, len(db.sql(f"from other.{{view}}").fetchall()))
"""


def test_every_public_relation_and_column_has_a_comment(built):
    for catalog, name in (("duckdb_views()", "view_name"), ("duckdb_columns()", "table_name")):
        query = (
            f"select {name} from {catalog} where not internal and {name}[1] <> '_' and"
            " coalesce(comment, '') = ''"
        )
        assert rows(built, query) == []
    query = (
        "select view_name from duckdb_views() where comment like '%Needs a filter%' order by all"
    )
    assert rows(built, query) == [
        ("class_counts",),
        ("jaccard",),
        ("plausibility",),
        ("similarity",),
    ]


def test_duckdb_1_4_reads_every_relation_without_pysem(built, tmp_path):
    if not (folder := os.environ.get("PYSEM_OLD_DUCKDB")):
        pytest.skip("`make test` installs DuckDB 1.4 and sets PYSEM_OLD_DUCKDB")
    built.export("snapshot", tmp_path / "snapshot.duckdb")
    expected = [
        f"{v} {rows(built, f'select count(*) from {v}')[0][0]}" for (v,) in rows(built, PUBLIC)
    ]
    for path in (built.path, tmp_path / "snapshot.duckdb"):
        words = [sys.executable, "-S", "-c", READ_EVERYTHING, path]
        output = subprocess.check_output(words, env={"PYTHONPATH": folder}, cwd=tmp_path, text=True)
        assert output.splitlines() == expected


@pytest.mark.parametrize("name", ["pysem", "main", "private", "pysem_private"])
def test_main_has_only_public_relations_whatever_the_file_is_called(built, tmp_path, name):
    path = shutil.copyfile(built.path, tmp_path / f"{name}.duckdb")
    query = "select table_name from information_schema.tables where table_schema = 'main'"
    assert sorted(rows(path, query)) == rows(built, PUBLIC)
    assert len(pysem.open(path).similar("bread")) == 20
    query = "select model, built_at > '2020-01-01' from models where is_default order by all"
    assert rows(path, query) == [("combined", True), ("informed", True)]


def test_sqlalchemy_lists_and_queries_every_relation_with_plain_types(built):
    engine = sqlalchemy.create_engine(f"duckdb:///{built.path}", connect_args={"read_only": True})
    views = [view for (view,) in rows(built, PUBLIC)]
    try:
        assert sqlalchemy.__version__.startswith("1.4.")  # which Superset has
        inspector = sqlalchemy.inspect(engine)
        assert "built.main" in inspector.get_schema_names()
        assert inspector.get_table_names(schema="built.main") == []
        assert sorted(inspector.get_view_names(schema="built.main")) == views
        assert "year" in [
            c["name"] for c in inspector.get_columns("document_details", "built.main")
        ]
        with engine.connect() as connection:
            for view in views:
                found = connection.execute(
                    sqlalchemy.text(f"select * from {view} limit 5")
                ).fetchall()
                assert all(
                    isinstance(cell, str | int | float | date | None)
                    for row in found
                    for cell in row
                )
    finally:
        engine.dispose()
    types = rows(
        built,
        "select distinct data_type from duckdb_columns() where not internal and"
        " table_name[1] <> '_'",
    )
    assert {kind for (kind,) in types} <= {
        "VARCHAR",
        "BOOLEAN",
        "SMALLINT",
        "INTEGER",
        "BIGINT",
        "FLOAT",
        "DOUBLE",
        "TIMESTAMP",
    }

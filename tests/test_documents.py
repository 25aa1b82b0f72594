"""What a document is known by, and what adding and removing do to it."""

import gzip
import io
import os
import shutil
import tarfile
import unicodedata
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from pysem import PysemError
from pysem.corpus.metadata import matching
from pysem.file.opening import reading
from tests.helpers import cli, rows, triples_of

CASES = Path(__file__).with_name("cases")


def matches(corpus, conditions):
    with reading(corpus.path) as db:
        return {
            where: sorted(n for (n,) in db.fetch(matching(db, where)).rows) for where in conditions
        }


def texts(corpus):
    return [text for (text,) in rows(corpus, "select text from sentences order by text")]


def described(corpus):
    query = """select parse_filename(source), key, value
        from documents left join document_metadata using (document_id) order by all"""
    return rows(corpus, query)


def table(**columns):
    size = len(next(iter(columns.values())))
    return pd.DataFrame({"text": [f"Dogs ate {n} bones." for n in range(size)], **columns})


@pytest.mark.parametrize(
    ("name", "where"),
    [("ids.jsonl", "id = 1346889436626259969"), ("codes.csv", "section = '3.10'")],
)
def test_remove_takes_only_the_document_that_is_meant(corpus, name, where):
    corpus.add(CASES / name)
    corpus.remove(where=where)
    assert texts(corpus) == ["The child drew a horse.", "The cook baked bread."]


def test_conditions_read_each_key_as_its_constant_is_written(corpus, caplog):
    corpus.add(
        table(
            zip=["01234", "1234", "9"],
            stars=["10", "N/A", "2"],
            grade=["10", "poor", "2"],
            price=["1.50", "2.5", "10"],
            big=["123456789012345678901", "123456789012345678902", "3"],
            part=["3.10", "4.2", "5"],
            share=np.array([0.1, 0.2, 0.3], np.float32),
            day=["2020-01-05", "2021-03-04", None],
            ok=[True, False, False],
        )
    )

    expected = {
        "zip = '01234'": [1],
        "zip in ('1234', '9')": [2, 3],
        "zip like '0%'": [1],
        "stars < 3": [3],
        "stars = 'N/A'": [2],
        "stars + 1 = 3": [3],
        "3 > grade": [3],
        "price between 1 and 3": [1, 2],
        "price = 1.5": [1],
        "part = '3.1'": [],
        "big = 123456789012345678902": [2],
        "share = 0.1": [1],
        "share <= 0.2": [1, 2],
        "day like '2020%'": [1],
        "day > '2020-06'": [2],
        "year(day) = 2021": [2],
        "ok": [1],
        "not ok and DAY is null -- a comment": [3],
        "source like '%:2'": [2],
    }
    assert matches(corpus, expected) == expected
    for where, message in [
        ("zip = 1234", "in quotes"),
        ("grade", "no condition"),
        ("stars", "no cond"),
    ]:
        with pytest.raises(PysemError, match=message):
            corpus.remove(where=where)
    assert len(texts(corpus)) == 3


def test_a_single_precision_number_in_parquet_equals_its_spelling(corpus, tmp_path):
    table(share=np.array([0.1, 0.2], np.float32)).to_parquet(tmp_path / "t.parquet")
    corpus.add(tmp_path / "t.parquet")
    corpus.remove(where="share = 0.1")
    assert described(corpus) == [("t.parquet:2", "share", "0.2")]


def test_documents_have_a_typed_column_for_each_key(corpus):
    corpus.add(
        table(
            Year=["1999", "NaN"],
            price=["1.50", "2.25"],
            zip=["01234", "99999"],
            part=["3.10", "4.2"],
            day=pd.to_datetime(["2020-01-05", "2021-03-04"]),
            at=["2020-01-05T10:00:00Z", "2020-01-05 11:30"],
            ok=[True, False],
            source=["web", "it's"],
        )
    )
    assert {name: kind for name, kind, *_ in rows(corpus, "describe document_details")} == {
        "document_id": "INTEGER",
        "source": "VARCHAR",
        "metadata_source": "VARCHAR",
        "year": "BIGINT",
        "price": "DOUBLE",
        "zip": "VARCHAR",
        "part": "VARCHAR",
        "day": "DATE",
        "at": "TIMESTAMP",
        "ok": "BOOLEAN",
    }
    query = "select year, zip, month(day) from document_details order by document_id"
    assert rows(corpus, query) == [(1999, "01234", 1), (None, "99999", 3)]


def test_removing_a_renamed_folders_old_name_removes_nothing(corpus, write, tmp_path, caplog):
    corpus.add(write("old/a.txt", "Dogs bark.").parent)
    corpus.add(shutil.move(tmp_path / "old", tmp_path / "new"))
    assert corpus.remove(tmp_path / "old") is None
    assert "No document comes from" in caplog.text
    assert rows(corpus, "select source from documents") == [(f"{tmp_path}/new/a.txt",)]


@pytest.mark.parametrize("deleted", ["a.txt", "b.txt"])
def test_removing_a_deleted_copy_leaves_the_other(corpus, write, tmp_path, deleted, caplog):
    corpus.add([write("a.txt", "Dogs bark."), write("b.txt", "Dogs bark.")])
    assert len(described(corpus)) == 1
    (tmp_path / deleted).unlink()
    corpus.remove(tmp_path / deleted)
    assert described(corpus) == [(*{"a.txt", "b.txt"} - {deleted}, None, None)]
    assert (texts(corpus), "same content stays" in caplog.text) == (["Dogs bark."], True)


@pytest.mark.parametrize("order", ["ab", "ba"])
def test_identical_files_keep_their_own_metadata_and_count_once(corpus, write, order):
    years = write("years.csv", "file,year\na.txt,1990\nb.txt,2000\n")
    for name in order:
        path = write(f"{name}.txt", "Dogs chase cats.")
        done = cli("add", path, "--metadata", years, "--db", corpus.path)
    assert "a.txt" in done.stderr.partition("Duplicates")[2]
    assert described(corpus) == [("a.txt", "year", "1990"), ("b.txt", "year", "2000")]
    assert ("cat", "obj", "chase", 1) in triples_of(corpus)
    corpus.build_thesaurus(name="late", where="year = 2000", min_freq=1)
    assert ("cat", 1) in rows(corpus, "select word, freq from vocabulary")
    corpus.remove(where="year = 1990")
    assert (described(corpus), texts(corpus)) == ([("b.txt", "year", "2000")], ["Dogs chase cats."])


def test_identical_tables_of_triples_are_reported_and_count_once(corpus, write):
    tables = [
        write(name, "noun,relation,predicate\nbread,obj,eat\n") for name in ("a.csv", "b.csv")
    ]
    done = cli("add", *tables, "--db", corpus.path)
    assert f"{tables[1]} = {tables[0]}" in done.stderr
    assert triples_of(corpus) == {("bread", "obj", "eat", 1)}
    assert not corpus.check()["faults"].any()


def test_removed_rows_stay_out_until_they_are_restored(corpus, write, tmp_path):
    path = write("in/t.csv", "kind,text\nspam,Buy pills.\nham,Dogs bark.\n")
    corpus.add(path.parent)
    corpus.remove(where="kind = 'spam'")
    assert corpus.add(path.parent)["removed_documents"][0] == 1
    write("in/t.csv", "kind,text\nham,Cats sleep.\nspam,Buy pills.\nham,Dogs bark.\n")
    corpus.add(path.parent)
    write("in/t.csv.gz", gzip.compress(path.read_bytes()))
    corpus.add(path.parent)
    assert texts(corpus) == ["Cats sleep.", "Dogs bark."]
    corpus.add(path.parent, restore=True)
    assert texts(corpus) == ["Buy pills.", "Cats sleep.", "Dogs bark."]


def test_options_carry_over_and_a_blanked_value_does_not(corpus, write):
    path = write("a.txt", "Geese drink tea. Dogs bark.")
    corpus.add(
        path,
        mentioning="beverage.n.01",
        lemmas=write("l.csv", "form,lemma\ngeese,gander\n"),
        metadata=write("m.csv", "file,year,note\na.txt,1999,old\n"),
    )
    assert corpus.add(path)["unchanged_files"][0] == 1
    corpus.add(write("a.txt", "Geese drink beer. Cats sleep."))
    assert {triple[0] for triple in triples_of(corpus)} == {"gander", "beer"}
    corpus.add(path, metadata=write("m.csv", "file,year,note\na.txt,1999,\n"))
    assert described(corpus) == [("a.txt", "year", "1999")]
    corpus.add(path, metadata=write("m.csv", "file,year,note\na.txt,,\n"))
    assert described(corpus) == [("a.txt", None, None)]


def test_the_parser_carries_over(corpus, write, monkeypatch):
    from pysem.parsing.batch import Sentence, Token

    def annotate(passages, model):
        return [[Sentence([Token(word) for word in [*text.split(), model]])] for text in passages]

    monkeypatch.setattr("pysem.parsing.spacy_parser.annotate", annotate)
    corpus = type(corpus)(corpus.path, threads=1)
    corpus.add(write("a.txt", "Dogs bark"), parser="spacy:mine")
    corpus.add(write("a.txt", "Cats sleep"))
    assert texts(corpus) == ["Cats sleep mine"]
    corpus.add(write("a.txt", "Cats sleep"), parser="builtin")
    assert texts(corpus) == ["Cats sleep"]


@pytest.mark.parametrize("skip_bad", [False, True])
@pytest.mark.parametrize("name", ["cut.tar", "badheader.tar", "flipped.tar.gz", "at a block"])
def test_a_damaged_archive_changes_nothing(corpus, write, name, skip_bad):
    whole = (CASES / "whole.tar").read_bytes()
    path = write("a.tar.gz" if "gz" in name else "a.tar", whole)
    corpus.add(path)
    path.write_bytes(whole[:1024] if name == "at a block" else (CASES / name).read_bytes())
    if skip_bad:
        assert corpus.add(path, skip_bad=True)["skipped_records"][0] == 1
    else:
        with pytest.raises(PysemError, match="not a whole archive"):
            corpus.add(path)
    assert len(texts(corpus)) == 3


def test_an_archive_is_one_file_and_its_later_member_wins(corpus, write):
    corpus.add(write("a.tar", (CASES / "whole.tar").read_bytes()))
    corpus.add(write("a.tar", (CASES / "updated.tar").read_bytes()))
    assert texts(corpus) == ["The cook baked cake."]


@pytest.mark.parametrize("stray", [b"\xff", b"\0"])
def test_skip_bad_skips_only_the_row_with_a_stray_byte(corpus, write, stray):
    lines = [f"{n},The café’s cook baked.\n".encode() for n in range(5000)]
    lines[1000] = b"1000,A" + stray + b" cook.\n"
    path = write("t.csv", b"id,text\n" + b"".join(lines))
    with pytest.raises(PysemError, match="line 1002"):
        corpus.add(path)
    corpus.add(path, skip_bad=True)
    assert texts(corpus) == ["The café’s cook baked."] * 4999
    assert rows(corpus, "select line from skipped_records") == [(1002,)]


@pytest.mark.parametrize(
    ("name", "good", "bad"),
    [
        ("t.csv", "text\nDogs bark.\n", "txet\nCats sleep.\n"),
        ("t.jsonl", '{"text": "Dogs bark."}\n', "nonsense\n"),
        ("t.txt", "Dogs bark.", "Cats sleep. " * 50_000 + "\0"),
    ],
    ids=["header", "every row", "late"],
)
def test_a_file_that_cannot_be_read_keeps_its_documents(corpus, write, name, good, bad):
    corpus.add(write(name, good))
    corpus.add(write(name, bad), skip_bad=True)
    assert (texts(corpus), len(rows(corpus, "from skipped_records"))) == (["Dogs bark."], 1)
    corpus.add(write(name, good))
    assert rows(corpus, "from skipped_records") == []


def test_links_are_followed_once_and_known_by_the_path_given(corpus, write, tmp_path):
    folder = write("in/own.txt", "Dogs bark.").parent
    (folder / "link.txt").symlink_to(write("out/real.txt", "Cats sleep."))
    (folder / "more").symlink_to(write("far/b.txt", "Birds sing.").parent)
    (folder / "loop").symlink_to(folder)
    (folder / "twice").symlink_to(tmp_path / "far")
    corpus.add(folder, metadata=write("m.csv", "file,year\nlink.txt,1999\n"))
    assert rows(corpus, "select source from documents order by all") == [
        (f"{folder}/{name}",) for name in ("link.txt", "more/b.txt", "own.txt")
    ]
    assert ("link.txt", "year", "1999") in described(corpus)
    corpus.add(write("out/real.txt", "Cats purr."))
    assert texts(corpus) == ["Birds sing.", "Cats purr.", "Dogs bark."]
    corpus.remove([folder, tmp_path / "out"])
    assert texts(corpus) == []


@pytest.mark.parametrize("packed", [False, True])
def test_metadata_finds_names_however_they_are_encoded(corpus, write, packed, caplog):
    decomposed = write(unicodedata.normalize("NFD", "in/café.txt"), "Dogs bark.").parent
    corpus.add(CASES / "noflag.zip" if packed else decomposed, metadata=CASES / "meta.csv")
    assert ("1999",) in rows(corpus, "select value from document_metadata")
    assert ("1 row(s) match no file: b.txt" in caplog.text) != packed


def test_a_metadata_table_in_the_folder_is_never_taken_for_text(corpus, write):
    folder = write("in/a.txt", "Dogs bark.").parent
    corpus.add(folder, metadata=write("in/m.csv", "file,year\na,1999\n"))
    assert corpus.add(folder)["unchanged_files"][0] == 1


def test_a_row_with_a_known_id_replaces_its_document_and_the_rest_stay(corpus, write):
    first = write("in/1.csv", "id,text\n1,Dogs bark.\n2,Cats sleep.\n3,Birds sing.\n")
    corpus.add(first, id_column="ID")
    ids = "select document_id from sentences where text = 'Birds sing.'"
    kept = rows(corpus, ids)
    night = pd.DataFrame({"id": [2, 3, 4], "text": ["Cats purr.", "Birds sing.", "Cows moo."]})
    added = corpus.add(night, id_column="id").iloc[0]
    assert (added["documents"], added["replaced_rows"], added["unchanged_rows"]) == (2, 1, 1)
    assert texts(corpus) == ["Birds sing.", "Cats purr.", "Cows moo.", "Dogs bark."]
    assert rows(corpus, ids) == kept
    corpus.add(write("in/1.csv", "id,text\n2,Cats hiss.\n2,Cats sleep.\n"))  # the option is kept
    assert texts(corpus) == ["Birds sing.", "Cats sleep.", "Cows moo.", "Dogs bark."]
    assert not corpus.check()["faults"].any()


def test_nightly_files_added_again_change_nothing(corpus, write):
    write("in/1.csv", "id,text\n1,Dogs chase cats.\n2,Cats eat fish.\n")
    folder = write("in/2.csv", "id,text\n1,Dogs eat fish.\n").parent
    corpus.add(folder, id_column="id")
    corpus.build_thesaurus(min_freq=1)
    assert corpus.add(folder, id_column="id")["documents"][0] == 0
    assert rows(corpus, "select is_current from models") == [(True,)]
    corpus.remove(where="id = 1")
    corpus.add(write("in/3.csv", "id,text\n1,Dogs bark.\n"), id_column="id")
    assert texts(corpus) == ["Cats eat fish."]
    corpus.add(folder / "3.csv", restore=True)
    assert texts(corpus) == ["Cats eat fish.", "Dogs bark."]


def test_a_table_added_without_ids_can_be_given_them(corpus, write):
    path = write("t.csv", "id,text\n1,Dogs bark.\n")
    corpus.add(path)
    corpus.add(path, id_column="id")
    assert texts(corpus) == ["Dogs bark."]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "id,text\n1,Fine.\n,None.\n", "line 3: has no id"),
        ("t.csv", "key,text\n1,Fine.\n", "no column 'id'"),
        ("t.txt", "Fine.", "is for tables"),
    ],
)
def test_a_missing_id_is_named(corpus, write, name, content, message):
    with pytest.raises(PysemError, match=message):
        corpus.add(write(name, content), id_column="id")


def test_a_remove_that_matches_nothing_says_so(copy):
    for words in (["nothing.txt"], ["--where", "year = 1"], ["--model", "x"], ["--gold", "x"]):
        done = cli("remove", *words, "--db", copy.path)
        assert (done.returncode, "no " in done.stderr.lower()) == (0, True)
    assert rows(copy, "select distinct is_current from models") == [(True,)]


def test_many_files_cost_no_statement_each(corpus, write, monkeypatch):
    from pysem.store.session import Session

    paths = [write(f"in/{n}.txt", f"Dogs ate {n} bones.") for n in range(300)]
    corpus.add(paths[0].parent)
    run, statements = Session._run, []
    monkeypatch.setattr(Session, "_run", lambda *given: statements.append(1) or run(*given))
    corpus.add(paths[0].parent, dedupe=True)
    corpus.remove(list(map(os.fspath, paths[:200])))
    assert (len(texts(corpus)), len(statements) < 300) == (100, True)


def tarred(members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, text in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


def test_a_file_in_an_archive_or_a_folder_keeps_its_format(corpus, write):
    archive = write("x.tar", tarred({"a.dat": "Dogs bark.", "b.txt": "Cats sleep."}))
    folder = write("in/c.dat", "Birds sing.").parent
    corpus.add([archive, folder], input_format="text")
    write("in/c.dat", "Birds fly.")
    corpus.add([archive, folder])
    assert texts(corpus) == ["Birds fly.", "Cats sleep.", "Dogs bark."]


def test_a_packed_file_that_was_emptied_or_zeroed_changes_nothing(corpus, write):
    whole = tarred({"a.txt": "Cats sleep.", "b.txt": "Birds sing." + " " * 20_000})
    long_record = write("y.tar", tarred({"a.txt": "Cows moo."}).ljust(1 << 16, b"\0"))
    corpus.add([write("a.gz", gzip.compress(b"Dogs bark.")), write("x.tar", whole), long_record])
    for path in (write("a.gz", b""), write("x.tar", whole[:1024].ljust(len(whole), b"\0"))):
        with pytest.raises(PysemError, match=r"no bytes|only zeros"):
            corpus.add(path)
    assert len(texts(corpus)) == 4


def test_an_unchanged_table_does_not_bring_its_old_rows_back(corpus, write):
    corpus.add(write("in/mon.csv", "id,text\n1,Dogs bark.\n"), id_column="id")
    friday = write("in/fri.csv", "id,text\n1,Dogs howl.\n")
    corpus.add(friday, id_column="id")
    for options in ({}, {"dedupe": True}):
        corpus.add(friday.parent, **options)
        assert texts(corpus) == ["Dogs howl."]


@pytest.mark.parametrize(("gone", "kept"), [("mon", "tue"), ("tue", "mon")])
def test_a_row_stays_while_a_table_has_it(corpus, write, tmp_path, caplog, gone, kept):
    for day in ("mon", "tue"):
        path = write(f"{day}.csv", f"id,text\n1,Dogs bark.\n2,We met on {day}.\n")
        corpus.add(path, id_column="id")
    corpus.remove(tmp_path / f"{gone}.csv")
    assert (f"{kept}.csv:1", "id", "1") in described(corpus)
    assert ("had replaced" in caplog.text) == (gone == "tue")
    corpus.add(tmp_path / f"{kept}.csv")
    assert texts(corpus) == ["Dogs bark.", f"We met on {kept}."]
    assert not corpus.check()["faults"].any()


def test_a_removed_id_stays_out_while_a_table_has_it(corpus, write):
    corpus.add(monday := write("mon.csv", "id,text\n1,Dogs bark.\n2,Buy pills.\n"), id_column="id")
    corpus.remove(where="id = 2")
    corpus.add(tuesday := write("tue.csv", "id,text\n2,Buy more.\n3,Cows moo.\n"), id_column="id")
    corpus.remove(monday)
    corpus.add(tuesday)
    assert texts(corpus) == ["Cows moo."]
    corpus.remove(tuesday)
    corpus.add(tuesday, id_column="id")
    assert texts(corpus) == ["Buy more.", "Cows moo."]


def test_another_id_column_is_refused_since_earlier_rows_would_go(corpus, write):
    corpus.add(write("t.csv", "id,text\n1,Dogs bark.\n"), id_column="id")
    with pytest.raises(PysemError, match="was added with --id-column id"):
        corpus.add(write("t.csv", "id,key,text\n2,9,Cats sleep.\n"), id_column="key")
    assert texts(corpus) == ["Dogs bark."]


def test_a_copy_that_is_given_ids_counts_once(corpus, write):
    first, second = (write(name, "id,text\n1,Dogs bark.\n") for name in ("a.csv", "b.csv"))
    corpus.add(first)
    corpus.add(second, id_column="id")
    assert texts(corpus) == ["Dogs bark."]
    corpus.remove(second)
    assert described(corpus) == [("a.csv:1", "id", "1")]


def test_a_new_table_in_a_folder_takes_the_id_column_of_the_others(corpus, write, caplog):
    folder = write("in/a.csv", "id,text\n1,Dogs bark.\n").parent
    corpus.add(folder, id_column="id")
    write("in/b.csv", "ID,text\n1,Dogs howl.\n")
    write("in/notes.csv", "text\nCats sleep.\n")
    corpus.add(folder)
    assert texts(corpus) == ["Cats sleep.", "Dogs howl."]
    corpus.add(write("in/unrelated.csv", "id,text\n1,Cows moo.\n"))
    assert texts(corpus) == ["Cats sleep.", "Cows moo.", "Dogs howl."]
    assert "unrelated.csv: no --id-column" in caplog.text


def test_an_id_written_as_a_float_is_the_same_id(corpus, write):
    corpus.add(table(id=[1]), id_column="id")
    corpus.add(write("t.csv", "id,text\n1.0,Cats sleep.\n1.10,Cows moo.\n"), id_column="id")
    assert texts(corpus) == ["Cats sleep.", "Cows moo."]


def test_a_night_without_rows_is_no_error(corpus, write):
    empty = write("t.csv", "id,text\n")
    with pytest.raises(PysemError, match="is empty"):
        corpus.add(empty, id_column="id")
    corpus.add(table(id=[1]), id_column="id")
    for night in (empty, table(id=[])):
        assert corpus.add(night, id_column="id")["documents"][0] == 0


def test_only_rows_that_were_left_out_are_counted_as_such(corpus, write):
    corpus.add(write("t.csv", "likes,text\n1,Buy pills.\n2,Buy more.\n9,Dogs bark.\n"))
    corpus.remove(where="likes < 5")
    added = corpus.add(write("t.csv", "likes,text\n1,Buy pills.\n3,Buy more.\n9,Dogs bark.\n"))
    assert (added["removed_documents"][0], added["documents"][0]) == (1, 2)


def test_conditions_compare_dates_as_times_and_two_keys_as_numbers(corpus):

    corpus.add(
        table(
            day=["2019-01-01", "N/A", "2021-01-01"],
            due=["tbd", "2020-02-02", "2019-01-01"],
            d=pd.to_datetime(["2020-01-05", "2020-01-06", "2020-01-07"]),
            sent=["2020-01-05T23:00:00-05:00", "2020-01-06T01:00:00Z", "2020-01-06 02:00"],
            p=["9.50", "1.5", "20"],
            q=["10.5", "5.00", "3"],
        )
    )
    expected = {
        "day > '2020-01-01'": [3],
        "day > '2020'": [3],
        "left(day, 4) > '2020'": [3],
        "day = 'N/A'": [2],
        "day = date '2019-01-01'": [1],
        "day > d": [3],
        "due > '2020-01-01'": [2],
        "d > '2020-01-06'": [3],
        "d = '2020-01-05'": [1],
        "d between '2020-01-05' and '2020-01-06'": [1, 2],
        "sent > '2020-01-05T22:00:00-05:00'": [1],
        "p > q": [3],
    }
    assert matches(corpus, expected) == expected
    query = "select document_id, hour(sent) from document_details order by sent"
    assert rows(corpus, query) == [(2, 1), (3, 2), (1, 4)]

"""Small inputs whose right results can be worked out on paper."""

import random
import resource
import signal
import subprocess
import sys

import duckdb

# Each concept's lemmas and parents. Milk is food and drink at once: a diamond under substance.
TOY = {
    "entity": ("entity", ""),
    "substance": ("substance", "entity"),
    "food": ("food", "substance"),
    "drink": ("drink", "substance"),
    "milk": ("milk", "food drink"),
    "bread": ("bread", "food"),
    "fowl": ("chicken", "food"),
    "wine": ("wine port", "drink"),
    "place": ("place", "entity"),
    "harbour": ("harbour port", "place"),
    "town": ("town Paris", "place"),
    "person": ("person", "entity"),
    "coward": ("coward chicken", "person"),
    "teacher": ("teacher", "person"),
}
TOY_TRIPLES = [
    *[("bread", "eat", 30), ("chicken", "eat", 12), ("milk", "eat", 2)],
    *[("wine", "drink", 25), ("port", "drink", 8), ("milk", "drink", 10)],
    *[
        ("town", "visit", 28),
        ("port", "visit", 9),
        ("harbour", "visit", 6),
        ("teacher", "visit", 3),
    ],
    *[("coward", "mock", 14), ("teacher", "mock", 16), ("chicken", "mock", 4), ("blog", "mock", 5)],
]


def write_wordnet(folder, concepts):
    """Princeton's format. The offsets are only numbers, in the order of the concepts."""
    folder.mkdir(exist_ok=True)
    offsets = {name: f"{100 * number:08}" for number, name in enumerate(concepts, 1)}
    lines = ["  1 A licence stands here.\n"]
    for name, (lemmas, parents) in concepts.items():
        words = " ".join(f"{lemma} 0" for lemma in lemmas.split())
        links = "".join(f" @ {offsets[parent]} n 0000" for parent in parents.split())
        counts = f"{len(lemmas.split()):02x} {words} {len(parents.split()):03}"
        lines.append(f"{offsets[name]} 03 n {counts}{links} | the gloss of {name}\n")
    (folder / "data.noun").write_text("".join(lines))
    return folder


def write_triples(path, triples):
    rows = (f"{noun},obj,{verb},{freq}\n" for noun, verb, freq in triples)
    path.write_text("noun,relation,predicate,freq\n" + "".join(rows))
    return path


def story(seed, sentences=600):
    """Text in which people eat food, drink drinks, build buildings and drive vehicles."""
    rng = random.Random(seed)
    people = ["teacher", "farmer", "doctor", "soldier", "lawyer"]
    kinds = [
        ("ate cooked bought", "fresh warm stale", "bread cheese soup cake meat"),
        ("drank poured bought", "cold sweet fresh", "wine beer tea coffee juice"),
        ("built painted visited", "tall old wooden", "house church bridge tower school"),
        ("repaired parked washed", "fast old rusty", "car truck bus tractor van"),
    ]
    lines = []
    for _ in range(sentences):
        verb, adjective, noun = (rng.choice(words.split()) for words in rng.choice(kinds))
        ending = rng.choice(["", "", " in the morning", " at a low interest rate"])
        lines.append(f"The {rng.choice(people)} {verb} the {adjective} {noun}{ending}.")
    return " ".join(lines) + "\n"


def rows(file, query, *parameters):
    with duckdb.connect(getattr(file, "path", file), read_only=True) as db:
        return db.execute(query, parameters).fetchall()


def triples_of(file):
    return set(rows(file, "select noun, relation, predicate, freq from triples"))


def command(*words):
    return [sys.executable, "-m", "pysem", *map(str, words)]


def cli(*words, **options):
    return subprocess.run(command(*words), capture_output=True, encoding="utf-8", **options)


def full_disk(size):
    """For `preexec_fn`. A file that may not grow past a size fails as one on a full disk does."""

    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    return limit


# Signals itself at a step of its SQL. A kill comes a little later, in the midst of the work.
SIGNALLING = """if True:
    import logging, os, signal, sys, threading, time
    from pysem.cli import main
    how, moment = int(sys.argv.pop(1)), sys.argv.pop(1)

    def watch(record):
        if moment in record.getMessage() and how == signal.SIGINT:
            signal.raise_signal(how)
        elif moment in record.getMessage():
            threading.Timer(0.005, os.kill, [os.getpid(), how]).start()
        elif "set snapshot_size" in record.getMessage():  # the last step before the commit
            time.sleep(30)

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    logging.getLogger("pysem.sql").addFilter(watch)
    main()"""

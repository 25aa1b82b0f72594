"""Measure pysem and its peers side by side, and print the results as Markdown tables."""

import argparse
import compileall
import importlib
from pathlib import Path

import pysem
from benchmarks.harness import Bench

SECTIONS = ["parser", "quality", "peers", "interfaces", "scale"]

options = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
options.add_argument("data", type=Path, help="the folder of measuring data (see docs/results.md)")
options.add_argument("--only", action="append", choices=SECTIONS, help="run only this section")
options.add_argument("--work", type=Path, default=Path(".bench"), help="for corpora and databases")
options.add_argument("--scorer", type=Path, help="score_triples.py; by default in DATA/../tools")
args = options.parse_args()
scorer = args.scorer or args.data / "../tools/score_triples.py"
bench = Bench(args.data.resolve(), args.work.resolve(), scorer.resolve())
# As pip does on installing, whatever PYTHONDONTWRITEBYTECODE says.
compileall.compile_dir(Path(pysem.__file__).parent, quiet=1)
for section in args.only or SECTIONS:
    print(f"\n## {section}", flush=True)
    importlib.import_module(f"benchmarks.{section}").main(bench)

"""Measure pysem and its peers side by side, and print the results as Markdown tables."""

import compileall
import importlib
from pathlib import Path

import pysem
from benchmarks.harness import arguments

SECTIONS = [
    "parser",
    "quality",
    "senses",
    "synonyms",
    "peers",
    "cores",
    "memory",
    "patterns",
    "browsing",
    "interfaces",
    "scale",
]

bench, sections = arguments(__doc__, SECTIONS)
# As pip does on installing, whatever PYTHONDONTWRITEBYTECODE says.
compileall.compile_dir(Path(pysem.__file__).parent, quiet=1)
for section in sections:
    print(f"\n## {section}", flush=True)
    importlib.import_module(f"benchmarks.{section}").main(bench)

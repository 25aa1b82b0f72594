"""What pysem can do to a file. The command line and the Python API are both these methods.

Each method opens the file, works, and closes it, so no lock is held between calls. Heavy
imports wait inside the methods that need them.
"""

from pysem.commands.base import Result
from pysem.commands.bench import Bench
from pysem.commands.building import Building
from pysem.commands.lookup import Lookup
from pysem.commands.outputs import Outputs


class Commands(Building[Result], Lookup[Result], Bench[Result], Outputs[Result]):
    pass

"""`python -m benchmarks.everything` runs a part of the table."""

import sys
from argparse import ArgumentParser

from benchmarks.everything.running import PLACES, SIZES, measure

parser = ArgumentParser(description="Time a part of the table of every call and action.")
parser.add_argument("--places", nargs="+", choices=PLACES, default=PLACES)
parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES)
parser.add_argument("--rows", default="", help="only the rows that hold this text")
asked, missed = parser.parse_args(), False
for finding in measure(asked.places, asked.sizes, asked.rows):
    print(finding, flush=True)
    missed |= not finding.is_met
sys.exit(missed)

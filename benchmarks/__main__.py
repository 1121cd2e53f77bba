"""python3 start.py benchmark [clicks] [opening] [perft] [memory]"""

import sys

from benchmarks import clicks, memory, opening, perft
from tools import browser

MEASURES = {
    "clicks": clicks.measure,
    "opening": opening.measure,
    "perft": perft.measure,
    "memory": memory.measure,
}

if unknown := set(sys.argv[1:]) - set(MEASURES):
    sys.exit(f"No such measure: {', '.join(unknown)}. Choose from {', '.join(MEASURES)}.")
browser.ensure()
print("| Work | Ours | Beside | Ratio | Target |\n|---|---|---|---|---|")
for name in sys.argv[1:] or MEASURES:
    for result in MEASURES[name]():
        print(result, flush=True)

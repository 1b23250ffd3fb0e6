import gc
import sys

# The pack starts at every preview, and compiling its rules each time would double that. Images often switch this off.
sys.dont_write_bytecode = False
# Nearly all that the pack allocates is kept, so frequent collections would only rescan it.
gc.freeze()
gc.set_threshold(100_000)

from policies import all_rules, serve  # noqa: E402

serve(all_rules())

"""Limits on input, set well above real use. docs/limits.md states each of them."""

# Reading packs and variants
MAX_FILE_BYTES = 10_000_000
MAX_PACK_BYTES = 30_000_000
MAX_PACK_FILES = 1_000
MAX_YAML_DEPTH = 40
MAX_YAML_NODES = 1_000_000
MAX_PACK_NODES = 1_500_000
MAX_ALIAS_NODES = 200_000
MAX_NUMBER = 1_000_000_000
MAX_EXTENDS_DEPTH = 32
MAX_VARIANTS = 100

# Play
STEPS_BETWEEN_QUESTIONS = 200_000
STEPS_IN_A_GAME = 5_000_000
SECONDS_BETWEEN_QUESTIONS = 2  # of the processor's time
LONGEST_LOG = 1_000_000
MOST_REMEMBERED = 5_000_000  # members of lists that the log and lasting effects keep
LONGEST_LIST = 100_000  # of numbers
MOVES_IN_A_GAME = 200_000
LARGEST_NUMBER_IN_PLAY = 10**12
MOST_DICE = 1_000
LARGEST_SAVE = 20_000_000  # characters

# Effects
DEEPEST_BLOCK = 12
WORDS_IN_A_LINE = 200
DEEPEST_BRACKETS = 8
LARGEST_SUBJECT = 2_000  # nodes in the subject of a test, which each of its `or`s repeats
MOST_READINGS = 200  # of one sentence, before names and types strike any out
MOST_STACKS = 2_000  # readings of a sentence's first words that are still open
DEEPEST_DEFINITIONS = 16  # terms, and phrases that give a result, each resting on the next
DEEPEST_DEFINITIONS_IN_FORMAT_1 = 100  # which past the usual limit gets a warning
DEEPEST_NESTING = 16  # a loop counts 2, and a choice or a condition a half
MOST_PIECES = 200_000  # on one table, with their parts

# Printing
MAX_ASSET_BYTES = 50_000_000  # a picture or a font
MAX_PICTURE_PIXELS = 50_000_000
MAX_PRINTED_CARDS = 20_000

# The editor
MAX_REQUEST_BYTES = 1_000_000

# Spreadsheets
MAX_SPREADSHEET_BYTES = 20_000_000
MAX_UNPACKED_WORKBOOK_BYTES = 50_000_000
MAX_SPREADSHEET_CELLS = 3_000_000  # empty ones too: a sheet may run on to its last row
MAX_CELL_CHARACTERS = 32_767  # in a workbook, as the format has it

# Playtesting
DECISIONS_IN_A_PLAYTEST_GAME = 20_000
MOST_TUNING_RUNS = 24

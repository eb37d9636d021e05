"""How `new pack --from`, importing again and `gaps` grow with the rows, in new processes."""

import csv
import shutil
import tempfile
from pathlib import Path

import openpyxl
from scaling import cost

SIZES = (500, 5_000)
ROUNDS = 2
LIMIT = 12

# Half compile. No two are alike, so that no cache can stand in for the work.
RULES = (
    "Gain {n} coins, then draw a card.",
    "Deal {n} damage to a creature beside you.",
    "Each other player loses {n} points.",
    "Gain {n} acorns for each Beast in your hand.",
)


def write_list(path, size, shift=0):
    rows = [["Name", "Qty", "Type", "Cost", "Description"]]
    for n in range(size):
        rule = RULES[n % len(RULES)].format(n=n + 2 + shift)
        rows.append([f"Beast {n}", 1 + (n + shift) % 3, ("Beast", "Spell")[n % 2], n % 9, rule])
    if path.suffix == ".csv":
        with path.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows(rows)
        return path
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)
    return path


def one_round(scratch, size):
    pack = scratch / "pack"
    for ending in ("xlsx", "csv"):
        shutil.rmtree(pack, ignore_errors=True)
        file = write_list(scratch / f"cards.{ending}", size)
        yield f"new pack --from, {ending}", cost("new", "pack", pack, "--from", file, status=0)
    yield "gaps", cost("gaps", pack, status=0)
    write_list(file, size, shift=1)
    yield "import again, every row changed", cost("import", pack, file, status=0)


def main():
    best = {}
    with tempfile.TemporaryDirectory() as scratch:
        for size in SIZES * ROUNDS:
            for work, spent in one_round(Path(scratch), size):
                best[work, size] = min(spent, best.get((work, size), spent))
    for work in dict.fromkeys(work for work, _ in best):
        (few, _), (many, megabytes) = (best[work, size] for size in SIZES)
        print(
            f"{work:34}{few:6.2f} s {many:7.2f} s {megabytes:5.0f} MB {many / few:5.1f}x the time"
        )
    print(f"{SIZES[0]} and {SIZES[1]:,} rows, the faster of {ROUNDS} runs. The limit is {LIMIT}x.")


if __name__ == "__main__":
    main()

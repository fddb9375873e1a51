"""Keeps the translations: `update [CODE]` brings in new messages, `check` finds faults, `compile` makes them usable."""

import argparse
import sys

from catalogues import checking, compiling, messages


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("update", "check", "compile"))
    parser.add_argument("code", nargs="?", help="one language, such as pt; by default all")
    args = parser.parse_args()
    if args.job == "compile":
        compiling.compile_all()
        return 0
    paths = [compiling.FOLDER / f"{args.code}.po"] if args.code else sorted(compiling.FOLDER.glob("*.po"))
    template, faults = messages.template(), []
    for path in paths:
        if args.job == "update":
            checking.update(path, template)
        else:
            faults += [f"{path.name}: {fault}" for fault in checking.faults(compiling.read(path), template)]
    print(*faults, f"{len(template):,} messages, {len(paths)} languages, {len(faults):,} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())

"""Collects the licence notices that must go with a built program."""

import json
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The names of the files in which crates keep their licences and those of their fonts.
LICENCE_FILES = re.compile(r"(?i)licen[sc]e|copying|copyright|notice|^(ofl|ufl|hack-regular)\.txt")


def output_of(*command):
    """Runs a command in the checkout, and returns what it prints."""
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def cargo_metadata(target):
    """Returns what Cargo knows of the project and of its dependencies on a target."""
    return json.loads(output_of("cargo", "metadata", "--locked", "--format-version", "1", "--filter-platform", target))


def linked_crates(packages, target):
    """Returns the packages that are linked into the program for a target, this one first."""
    tree = output_of(
        "cargo", "tree", "--locked", "--target", target, "--edges", "normal,no-proc-macro",
        "--prefix", "none", "--format", "{p}",
    )
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    found = [package for package in packages if (package["name"], f"v{package['version']}") in linked]
    return sorted(found, key=lambda package: (bool(package["source"]), package["name"]))


def licence_texts(package):
    """Returns the text of each of a package's licence files that applies.

    Where a package offers a choice that includes MIT, that is the one that is taken.
    """
    folder = Path(package["manifest_path"]).parent
    files = [*folder.iterdir(), *folder.glob("fonts/*"), *folder.glob("assets/fonts/*"), *folder.glob("native/*/*")]
    files = sorted(file for file in files if file.is_file() and LICENCE_FILES.search(file.name))
    # No crate is used under the GPL, though one offers it as a choice.
    files = [file for file in files if "GPL" not in file.name.upper()]
    offers_choice = " AND " not in package["license"] and any("MIT" in file.name.upper() for file in files)
    if offers_choice:
        files = [file for file in files if not re.search("(?i)apache|zlib|unlicense", file.name)]
    return [file.read_text(encoding="utf-8", errors="replace").strip() for file in files]


def licence_notice(introduction, packages, target):
    """Returns an introduction, the list of the crates in the program for a target, and each different licence text once."""
    lines = [introduction, ""]
    users_of_text = {}
    for package in linked_crates(packages, target):
        label = f"{package['name']} {package['version']}"
        texts = licence_texts(package)
        # A crate that has no licence file has its authors named here.
        authors = ", ".join(re.sub(r" *<.*>", "", author) for author in package["authors"])
        credit = "" if texts else f", by {authors or 'its developers'}"
        lines.append(f"{label}: {package['license']}{credit}")
        for text in texts:
            users_of_text.setdefault(" ".join(text.split()), (text, []))[1].append(package["name"])
    for text, users in users_of_text.values():
        lines += ["", f"==== For {', '.join(users)}", "", text]
    return "\n".join(lines) + "\n"

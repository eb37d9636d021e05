import errno
import os
import stat
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from rulewright.source.files import write_atomically, write_together


def write_into(folder, files):
    write_together({folder / name: data for name, data in files.items()})


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def failing(code, after=0):
    calls = iter(range(100))

    def fail(*arguments, **options):
        if next(calls) >= after:
            raise OSError(code, os.strerror(code))

    return fail


def test_text_is_utf8_with_its_own_line_ends(tmp_path):
    write_atomically(tmp_path / "new földer" / "a.md", "é\n")
    assert contents(tmp_path / "new földer") == {"a.md": b"\xc3\xa9\n"}


def test_a_full_disk_leaves_every_old_file(tmp_path, monkeypatch):
    write_into(tmp_path, {"a": "old", "b": "old"})
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC, after=1))
    with pytest.raises(OSError) as raised:
        write_into(tmp_path, {"a": "new", "b": "new"})
    assert (raised.value.errno, raised.value.filename) == (errno.ENOSPC, str(tmp_path / "b"))
    assert contents(tmp_path) == {"a": b"old", "b": b"old"}


def test_a_read_only_folder_is_reported_by_the_file(tmp_path, monkeypatch):
    (tmp_path / "a").write_text("old")
    with monkeypatch.context() as patch, pytest.raises(OSError) as raised:
        patch.setattr(type(tmp_path), "open", failing(errno.EROFS))
        write_atomically(tmp_path / "a", "new")
    assert raised.value.filename == str(tmp_path / "a")
    assert contents(tmp_path) == {"a": b"old"}


def test_a_read_only_file_or_a_folder_in_the_way_stops_the_whole_set(tmp_path):
    write_into(tmp_path, {"a": "old", "b": "old", "c/d": "old"})
    (tmp_path / "b").chmod(stat.S_IREAD)
    for blocked in "bc":
        with pytest.raises(OSError):
            write_into(tmp_path, {"a": "new", blocked: "new"})
    assert (tmp_path / "a").read_text() == (tmp_path / "b").read_text() == "old"


def test_a_kill_leaves_the_old_file_and_a_later_run_tidies_up(tmp_path):
    target = tmp_path / "a"
    target.write_text("old")
    program = (
        "import os, sys; from rulewright.source.files import write_atomically\n"
        "os.fsync = lambda file: os._exit(9)\n"
        "write_atomically(sys.argv[1], 'new')"
    )
    assert subprocess.run([sys.executable, "-c", program, target]).returncode == 9
    assert target.read_text() == "old"
    (draft,) = set(tmp_path.iterdir()) - {target}
    os.utime(draft, (0, 0))
    write_atomically(target, "new")
    assert contents(tmp_path) == {"a": b"new"}


def test_two_writers_never_mix(tmp_path):
    versions = [bytes([letter]) * 200_000 for letter in b"abcd"]

    def write_and_read(version):
        write_atomically(tmp_path / "a", version)
        return (tmp_path / "a").read_bytes() in versions

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(write_and_read, versions * 10))


@pytest.mark.skipif(os.name != "posix", reason="needs permissions and links")
def test_permissions_are_kept_and_links_are_not_followed(tmp_path):
    secret, link = tmp_path / "secret", tmp_path / "link"
    secret.touch(0o600)
    link.symlink_to(secret)
    write_atomically(secret, "mine")
    write_atomically(link, "theirs")
    assert (secret.read_text(), stat.S_IMODE(secret.stat().st_mode)) == ("mine", 0o600)

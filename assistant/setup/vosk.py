"""Takes a Vosk model out of a zip or a folder."""

import os
import shutil
import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from assistant.errors import HearthError

NEEDED = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf")
GRAPHS = ("graph/HCLr.fst", "graph/Gr.fst"), ("graph/HCLG.fst",)  # a model has one of these sets
LIMIT_BYTES = 8 * 10**9  # the largest English model unpacks to about half of this


def lacking(folder: Path) -> list[str]:
    """The files that the folder needs before Vosk could load it."""

    def absent(names: Iterable[str]) -> list[str]:
        return [name for name in names if not ((folder / name).is_file() and (folder / name).stat().st_size)]

    graphs = [absent(names) for names in GRAPHS]
    return absent(NEEDED) + (graphs[0] if all(graphs) else [])


def unpack(source: Path, target: Path) -> None:
    """Fills the new folder `target`. In `source`, the model may lie below another folder."""
    if source.is_dir():
        found = [path for above in ("", "*/", "*/*/") for path in source.glob(above + NEEDED[0])]
        root = _only_model(source, [PurePosixPath(path.relative_to(source).as_posix()) for path in found])
        if target.resolve().is_relative_to((source / root).resolve()):
            raise HearthError(f"{source}: the models folder lies inside it; choose the model's own folder")
        shutil.copytree(source / root, target, copy_function=shutil.copyfile)
        for folder, _, _ in os.walk(target):
            Path(folder).chmod(0o755)  # the source may be read-only
    else:
        _unzip(source, target)
    if names := lacking(target):
        raise HearthError(f"{source}: the Vosk model in it lacks {', '.join(names)}")


def _unzip(source: Path, target: Path) -> None:
    try:
        with zipfile.ZipFile(source) as archive:
            members = {PurePosixPath(member.filename.replace("\\", "/")): member for member in archive.infolist()}
            for name in members:
                if name.is_absolute() or ".." in name.parts or ":" in str(name):
                    raise HearthError(f'{source}: "{name}" in it would land outside the model\'s folder')
            root = _only_model(source, [name for name in members if name.match(NEEDED[0])])
            files = {name: file for name, file in members.items() if name.is_relative_to(root) and not file.is_dir()}
            if sum(file.file_size for file in files.values()) > LIMIT_BYTES:
                raise HearthError(f"{source}: it unpacks to more than the limit of {LIMIT_BYTES // 10**9} GB")
            for name, member in files.items():
                path = target / name.relative_to(root)
                path.parent.mkdir(parents=True, exist_ok=True)
                with archive.open(member) as packed, path.open("wb") as file:
                    shutil.copyfileobj(packed, file)
                    file.flush()
                    os.fsync(file.fileno())
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise HearthError(f"{source}: this is no zip file, or it is damaged or cut short ({error})") from error


def _only_model(source: Path, networks: list[PurePosixPath]) -> PurePosixPath:
    if not networks:
        raise HearthError(f"{source}: there is no Vosk model in it (it has no {NEEDED[0]})")
    if len(networks) > 1:
        names = ", ".join(sorted(str(network.parent.parent) for network in networks))
        raise HearthError(f"{source}: it holds several Vosk models ({names}); choose one")
    return networks[0].parent.parent

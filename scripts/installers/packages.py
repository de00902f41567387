"""Wraps a gathered environment with dpkg-deb or NSIS."""

import os
import shutil
import sys
import tempfile
import tomllib
from pathlib import Path

from scripts.installers.environment import BUILD, DEBIAN, GLIBC, HERE, PREFIX, WINDOWS, gather, run
from scripts.launch import QT, ROOT, SOUND, apt_install, by_hand, tell

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
DEPENDS = [
    *(f"libc6 (>= {GLIBC})", "libstdc++6", "libbrotli1", "libzstd1", "libgssapi-krb5-2"),
    *SOUND.values(),
    *QT.values(),
    *("libwayland-client0", "libwayland-cursor0", "libwayland-egl1"),  # Raspberry Pi's desktop
    "libcups2",  # printing
]
# Where each file of debian/ goes, and its mode.
DEBIAN_FILES = {
    "debian/postinst": ("DEBIAN", 0o755),
    "debian/prerm": ("DEBIAN", 0o755),
    "debian/hearth": ("usr/bin", 0o755),
    "debian/hearth.desktop": ("usr/share/applications", 0o644),
    "debian/hearth-doctor.desktop": ("usr/share/applications", 0o644),
    "debian/copyright": ("usr/share/doc/hearth", 0o644),
    "hearth.svg": ("usr/share/icons/hicolor/scalable/apps", 0o644),
}


def build_deb(folder: Path, architecture: str, models: Path | None, fast: bool) -> Path:
    package = folder / f"hearth_{VERSION}_{architecture}.deb"
    os.umask(0o022)
    with tempfile.TemporaryDirectory(dir=BUILD) as work:
        root = Path(work, "root")
        gather(DEBIAN[architecture], root / PREFIX.lstrip("/"), models)
        for name, (place, mode) in DEBIAN_FILES.items():
            (root / place).mkdir(parents=True, exist_ok=True)
            Path(shutil.copy(HERE / name, root / place)).chmod(mode)
        control = (HERE / "debian/control").read_text(encoding="utf-8")
        fields = {"version": VERSION, "architecture": architecture, "depends": ", ".join(DEPENDS)}
        (root / "DEBIAN/control").write_text(control.format(**fields, kilobytes=_kilobytes(root)), encoding="utf-8")
        run("chmod", "-R", "u+w,go-w,a+rX", root)  # Hearth keeps the models that it downloads private
        tell(f"Compressing {package.name}")
        run("dpkg-deb", "--root-owner-group", "-Zzstd", "-z1" if fast else "-z12", "--build", root, Path(work, "new"))
        shutil.move(Path(work, "new"), package)
    return package


def build_windows(folder: Path, models: Path | None, fast: bool) -> Path:
    installer = folder / f"Hearth-{VERSION}-setup.exe"
    if not shutil.which("makensis") and not apt_install(["nsis"]):
        sys.exit(f"The Windows installer is built by NSIS. {by_hand(['nsis'])}")
    with tempfile.TemporaryDirectory(dir=BUILD) as work:
        gather(WINDOWS, Path(work, "app"), models)
        names = {"VERSION": VERSION, "WORK": work, "KILOBYTES": _kilobytes(Path(work))}
        names["COMPRESSOR"] = "zlib" if fast else "lzma"
        tell(f"Compressing {installer.name}")
        defines = (f"-D{name}={value}" for name, value in names.items())
        run("makensis", "-V2", "-WX", *defines, HERE / "windows/hearth.nsi", LC_ALL="C.UTF-8")
        shutil.move(Path(work, "new.exe"), installer)
    return installer


def _kilobytes(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*")) // 1024

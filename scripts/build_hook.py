"""Hatchling's hook: builds the kernel and the site into the wheel."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatchling loads this file by its path, with the project nowhere on `sys.path`.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from scripts import kernel, page


# No type arguments, because their number differs between releases of hatchling.
class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Removed when the build ends, even if it fails.
        self._scratch = tempfile.TemporaryDirectory(prefix="solitaire-", ignore_cleanup_errors=True)
        root = Path(self.root)
        if version != "editable":
            copy = self._build()
            for built in (page.SITE, kernel.KERNEL):
                build_data["force_include"][str(copy / built)] = f"solitaire/{built.name}"
        elif not ((root / page.SITE / "index.html").is_file() and (root / kernel.KERNEL).is_file()):
            copy = self._build()
            shutil.copytree(copy / page.SITE, root / page.SITE, dirs_exist_ok=True)
            shutil.copy(copy / kernel.KERNEL, root / kernel.KERNEL)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()

    def _build(self) -> Path:
        """Builds in a copy, because `npm ci` would wipe a contributor's web/node_modules."""
        root, copy = Path(self.root), Path(self._scratch.name).resolve()
        for source in page.input_files(root):
            destination = copy / source.relative_to(root)
            destination.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, destination)
        try:
            page.install_packages(copy, dev=False)
            page.build(copy)
        except page.BuildError as error:
            sys.exit(str(error))
        return copy

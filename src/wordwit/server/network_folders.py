"""Whether the saved games lie on another computer, where a write-ahead log is unsafe."""

from pathlib import Path

import psutil

# Found anywhere in the name of a file system: "nfs4", "smbfs", "fuse.sshfs". Folders that a virtual
# machine shares with its host, and all others behind FUSE, may be as far away.
_NETWORKS = (
    *("nfs", "smb", "cifs", "afp", "afs", "dav", "ceph", "lustre", "gfs", "gpfs", "ocfs"),
    *("fuse", "9p", "virtiofs", "vboxsf", "prl_fs", "drvfs"),
)


def is_on_network(folder: Path) -> bool:
    folder = folder.resolve()
    holders = [
        mount
        for mount in psutil.disk_partitions(all=True)
        if folder.is_relative_to(mount.mountpoint)
    ]
    if not holders:  # on Windows, \\server\share
        return folder.drive.startswith("\\\\")
    # Of two at one place, the later hides the earlier.
    mount = max(reversed(holders), key=lambda each: len(each.mountpoint))
    return "remote" in mount.opts.split(",") or any(name in mount.fstype for name in _NETWORKS)

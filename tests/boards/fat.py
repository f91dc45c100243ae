"""Run by MicroPython: break each write of a save to a FAT disk in turn, and load what is left."""

import vfs

from logreg_pure import LogisticRegression


class Disk:
    def __init__(self, blocks):
        self.blocks, self.writes, self.breaks = dict(blocks), 0, ()

    def readblocks(self, first, buffer):
        for k in range(len(buffer) // 512):
            buffer[512 * k : 512 * (k + 1)] = self.blocks.get(first + k, bytes(512))

    def writeblocks(self, first, buffer):
        self.writes += 1
        if self.writes in self.breaks:
            return -5
        for k in range(len(buffer) // 512):
            self.blocks[first + k] = bytes(buffer[512 * k : 512 * (k + 1)])

    def ioctl(self, request, _):
        return {4: 200, 5: 512}.get(request, 0)


def on(disk, job):
    vfs.mount(vfs.VfsFat(disk), "/disk")
    try:
        return job("/disk/model.json")
    finally:
        vfs.umount("/disk")


def broken_saves(blocks, model):
    """What the disk holds after each bad write, and after a power cut at each."""
    trial = Disk(blocks)
    on(trial, model.save)
    for n in range(1, trial.writes + 1):
        for breaks in (n,), range(n, 1000):
            disk = Disk(blocks)
            disk.breaks = breaks
            try:
                on(disk, model.save)
                assert name_in(disk.blocks) == model.feature_names_[0]
            except OSError:
                pass
            yield disk.blocks


def name_in(blocks):
    return on(Disk(blocks), LogisticRegression.load).feature_names_[0]


old, new, newer = (
    LogisticRegression().fit([[0], [0], [1], [1], [1]], [0, 1, 0, 1, 1], [name])
    for name in ("old", "new", "newer")
)
disk = Disk({})
vfs.VfsFat.mkfs(disk)
on(disk, old.save)
found = set()
for blocks in broken_saves(disk.blocks, new):
    survivor = name_in(blocks)
    found.add(survivor)
    for later in broken_saves(blocks, newer):  # The next save fails too.
        assert name_in(later) in (survivor, "newer")
print(sorted(found))

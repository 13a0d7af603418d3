package wallet

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"roulette/engine/durable"
	"roulette/engine/settings"
)

// A replacement is built in swapDir+draft/incoming. Renaming that folder to
// swapDir decides the matter: from then on, whoever opens the table finishes the swap.
const (
	swapDir  = "restoring"
	incoming = "incoming"
)

// Replace gives a data folder the table that build makes in an empty one. The
// files that it had are moved to a folder inside it, which is returned if
// there were any. A power cut leaves the old table or the new one.
func Replace(dir string, build func(empty string) error) (aside string, err error) {
	lock, err := Lock(dir)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, lock.Unlock()) }()
	if _, err := finishSwap(dir); err != nil {
		return "", err
	}
	swap := filepath.Join(dir, swapDir)
	empty := filepath.Join(swap+draft, incoming)
	defer os.RemoveAll(swap + draft)
	if err := errors.Join(os.RemoveAll(swap+draft), os.MkdirAll(empty, 0o700)); err != nil {
		return "", err
	}
	if err := build(empty); err != nil {
		return "", err
	}
	if present(empty, JournalFile+"-wal") {
		return "", errors.New("the new journal was not closed cleanly: the disk may be full")
	}
	err = filepath.WalkDir(swap+draft, func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, giveToOwner(path, dir), durable.Sync(path))
	})
	if err := errors.Join(err, giveToOwner(lock.Path(), dir), durable.Sync(filepath.Join(dir, ".."))); err != nil {
		return "", err
	}
	if err := durable.Rename(swap+draft, swap); err != nil {
		return "", err
	}
	return finishSwap(dir)
}

// finishSwap does whatever is left of a swap. It can be cut off anywhere and run again.
func finishSwap(dir string) (aside string, err error) {
	if !present(dir, swapDir) {
		return "", nil
	}
	swap := filepath.Join(dir, swapDir)
	// The last name of each group is the file that comes in. A journal must never meet another's log.
	for _, names := range [][]string{{KeyFile + draft, KeyFile}, {settings.FileName}, {JournalFile + "-wal", JournalFile + "-shm", JournalFile}} {
		name := names[len(names)-1]
		if !present(filepath.Join(swap, incoming), name) {
			continue
		}
		for _, old := range names {
			if err := moveIfPresent(dir, swap, old); err != nil {
				return "", err
			}
		}
		if err := moveIfPresent(filepath.Join(swap, incoming), dir, name); err != nil {
			return "", err
		}
	}
	if err := os.RemoveAll(filepath.Join(swap, incoming)); err != nil {
		return "", err
	}
	if os.Remove(swap) == nil { // It was empty.
		return "", durable.Sync(dir)
	}
	name := "set-aside-" + time.Now().Format("2006-01-02-150405")
	for present(dir, name) {
		name += "+"
	}
	return filepath.Join(dir, name), durable.Rename(swap, filepath.Join(dir, name))
}

func moveIfPresent(from, to, name string) error {
	if !present(from, name) {
		return nil
	}
	return errors.Join(durable.Rename(filepath.Join(from, name), filepath.Join(to, name)), durable.Sync(from))
}

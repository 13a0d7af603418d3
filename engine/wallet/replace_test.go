package wallet_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"roulette/engine/settings"
	"roulette/engine/wallet"
	"roulette/engine/wallet/wallettest"
)

func headOf(t *testing.T, dir string) wallet.Head {
	t.Helper()
	w, state, err := wallet.Open(dir)
	must(t, err)
	must(t, w.Close())
	return state.Head
}

func TestASwapIsFinishedFromEveryStep(t *testing.T) {
	var moves [][2]string
	for _, name := range []string{wallet.KeyFile, settings.FileName, wallet.JournalFile + "-wal", wallet.JournalFile + "-shm", wallet.JournalFile} {
		moves = append(moves, [2]string{name, "restoring/" + name})
		if filepath.Ext(name) != ".db-wal" && filepath.Ext(name) != ".db-shm" {
			moves = append(moves, [2]string{"restoring/incoming/" + name, name})
		}
	}
	// The old table is copied while open, so its newest entries are in its log, as after a crash.
	old := wallettest.Eventful(t, 1)
	for done := range len(moves) + 1 {
		dir := t.TempDir()
		incoming := filepath.Join(dir, "restoring", "incoming")
		must(t, errors.Join(os.CopyFS(dir, os.DirFS(old.Dir)), create(incoming), settings.Practice().Save(dir), settings.Practice().Save(incoming)))
		want := headOf(t, incoming)
		for _, move := range moves[:done] {
			must(t, os.Rename(filepath.Join(dir, move[0]), filepath.Join(dir, move[1])))
		}
		if _, err := wallet.OpenReader(dir); err == nil {
			t.Fatalf("after %d moves: a reader took the half-made folder", done)
		}
		if headOf(t, dir) != want {
			t.Fatalf("after %d moves: the new table is not in place", done)
		}
		aside, _ := filepath.Glob(filepath.Join(dir, "set-aside-*"))
		if len(aside) != 1 || headOf(t, aside[0]) != old.State.Head {
			t.Fatalf("after %d moves: the old table is not whole in %v", done, aside)
		}
	}
}
